"""Logging in, joining and the pages, and the login check in front of every other route."""

import asyncio
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from firmware.base.records import Malformed, to_plain
from firmware.base.words import say, worded
from firmware.errors import Fault
from firmware.host.http import forms
from firmware.host.http.feed import Feed
from firmware.host.http.logins import LOGIN_SECONDS, Logins
from firmware.host.room.admission import Admission
from firmware.host.room.room import Room, Section
from firmware.link.joining import JoinRefusal, JoinRequest
from firmware.web.server import PAGES
from firmware.web.words import language_asked_for, serve_words

_PAGES = {"/": "teacher", "/projector": "projector", "/scores": "scores"}
_OPEN_TO_ALL = {
    ("POST", "/join"),
    ("POST", "/api/login"),
    ("GET", "/play"),
    ("POST", "/api/play/join"),
    ("GET", "/api/play/live"),
}
_SECONDS_TO_SAVE = 4


class AuthRoutes:
    def __init__(self, room: Room, logins: Logins) -> None:
        self._admission: Admission | None = None
        self._room, self._logins = room, logins
        self._feed = Feed(room)
        # Cookies ignore the port, so two rooms on one computer need two names.
        self._cookie = f"four-of-eight-{room.roster.identity.room}"

    def add_to(self, app: web.Application) -> None:
        app.middlewares.append(self._guard)
        app.add_routes(
            [
                *(web.get(path, self._page) for path in _PAGES),
                web.post("/join", self._join),
                web.get("/api/login", self._still_logged_in),
                web.post("/api/login", self._log_in),
                web.delete("/api/login", self._log_out),
                web.get("/api/live", self._live),
                web.put("/api/door", self._set_joining),
            ]
        )

    def admit_with(self, admission: Admission) -> None:
        """Until this is called, once the broker runs, nobody can join."""
        self._admission = admission

    def _is_logged_in(self, request: web.Request) -> bool:
        return self._logins.knows(request.cookies.get(self._cookie, ""))

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        is_static = isinstance(request.match_info.route.resource, web.StaticResource)
        is_words = request.match_info.handler is serve_words
        is_open = is_static or is_words or (request.method, request.path) in _OPEN_TO_ALL
        if not is_open and not self._is_logged_in(request):
            if request.path in (*_PAGES, "/decks/"):
                return _html("login")
            raise web.HTTPUnauthorized(text=_say(request, "room.log_in_first"))
        try:
            return await handler(request)
        except Malformed as why:
            raise web.HTTPBadRequest(text=_say(request, "room.malformed", why=why)) from None
        except Fault as fault:
            raise web.HTTPConflict(text=worded(language_asked_for(request), fault)) from None

    async def _page(self, request: web.Request) -> web.Response:
        return _html(_PAGES[request.path])

    async def _join(self, request: web.Request) -> web.Response:
        asked, admission = await forms.read(JoinRequest, request), self._ready(request)
        cannot_save = web.HTTPServiceUnavailable(text=_say(request, "room.cannot_save"))
        if self._room.archive.trouble:
            raise cannot_save
        roster = self._room.roster
        given_before = roster.identity.seats_given
        answer = admission.admit(asked, request.remote or "")
        if isinstance(answer, JoinRefusal):
            return web.json_response({"refused": answer}, status=403)
        self._room.changed(answer.seat)
        # A seat that the host forgot would be given out again, with the same password.
        saved = asyncio.Event()
        self._room.archive.after_saving(saved.set)
        try:
            await asyncio.wait_for(saved.wait(), _SECONDS_TO_SAVE)
        except TimeoutError:
            if answer.seat > given_before and answer.seat in roster.seats:
                self._room.remove(answer.seat)
            raise cannot_save from None
        return web.json_response(to_plain(answer), headers={"Cache-Control": "no-store"})

    async def _still_logged_in(self, request: web.Request) -> web.Response:
        return web.Response(status=204)

    async def _log_in(self, request: web.Request) -> web.Response:
        form, address = await forms.read(forms.Password, request), request.remote or ""
        if not self._logins.throttle.allows(address):
            raise web.HTTPTooManyRequests(text=_say(request, "room.too_many_passwords"))
        if (token := self._logins.log_in(form.password, address)) is None:
            raise web.HTTPUnauthorized(text=_say(request, "room.wrong_password"))
        response = web.Response(status=204)
        response.set_cookie(
            self._cookie, token, max_age=LOGIN_SECONDS, httponly=True, samesite="Strict"
        )
        return response

    async def _log_out(self, request: web.Request) -> web.Response:
        self._logins.log_out(request.cookies[self._cookie])
        self._room.changed(Section.ROOM)
        response = web.Response(status=204)
        response.del_cookie(self._cookie)
        return response

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        return await self._feed.serve(request, partial(self._is_logged_in, request))

    async def _set_joining(self, request: web.Request) -> web.Response:
        form, admission = await forms.read(forms.Joining, request), self._ready(request)
        (admission.open if form.open else admission.close)()
        self._room.changed(Section.ROOM)
        return web.Response(status=204)

    def _ready(self, request: web.Request) -> Admission:
        if self._admission is None:
            raise web.HTTPServiceUnavailable(text=_say(request, "room.starting"))
        return self._admission


def _say(request: web.Request, key: str, **values: object) -> str:
    return say(language_asked_for(request), key, **values)


def _html(name: str) -> web.Response:
    """Never cached, since one address gives the login or the page."""
    text = (PAGES / "host" / f"{name}.html").read_text(encoding="utf-8")
    return web.Response(text=text, content_type="text/html", headers={"Cache-Control": "no-store"})
