"""The routes of a team on a phone. They need no login, and reach nothing but that phone's team."""

import secrets

from aiohttp import web

from firmware.base.words import Phrase, worded
from firmware.errors import Fault
from firmware.host.http import forms
from firmware.host.http.guard import host_page
from firmware.host.http.logins import digest_of
from firmware.host.http.play_feed import PhoneFeed
from firmware.host.room.phones import Phones, TooManyGuesses, WrongPin
from firmware.host.room.room import Room
from firmware.web.words import language_asked_for

_COOKIE_SECONDS = 365 * 24 * 60 * 60
_COOKIE_LENGTH = 32
_STATUS = {WrongPin: 403, TooManyGuesses: 429, Fault: 409}


class PlayRoutes:
    def __init__(self, room: Room, phones: Phones) -> None:
        self._room, self._phones, self._feed = room, phones, PhoneFeed(room)
        self._cookie = f"four-of-eight-team-{room.roster.identity.room}"

    def add_to(self, app: web.Application) -> None:
        app.add_routes(
            [
                web.get("/play", self._page),
                web.post("/api/play/join", self._join),
                web.get("/api/play/live", self._live),
            ]
        )

    async def _page(self, request: web.Request) -> web.Response:
        """The cookie comes before the PIN, so that two tabs or two presses are one phone."""
        page = host_page("index", folder="play")
        token = self._token(request) or secrets.token_hex(_COOKIE_LENGTH // 2)
        # A strict cookie would not come with the link from a camera's app, and be replaced here.
        page.set_cookie(self._cookie, token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
        return page

    async def _join(self, request: web.Request) -> web.Response:
        form = await forms.read(forms.Pin, request)
        if not (phone := self._phone(request)):
            return self._refusal(request, 400, Phrase("room.no_cookie"))
        try:
            self._phones.admit(phone, form.pin, request.remote or "")
        except Fault as fault:
            return self._refusal(request, _STATUS[type(fault)], fault)
        return web.Response(status=204)

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        """A tab without a cookie is a phone of its own, which can never have a team."""
        return await self._feed.serve(request, self._phone(request) or secrets.token_hex())

    def _token(self, request: web.Request) -> str:
        token = request.cookies.get(self._cookie, "")
        return token if len(token) == _COOKIE_LENGTH and token.isascii() else ""

    def _phone(self, request: web.Request) -> str:
        """Only a digest is stored, so a backup holds no team's token."""
        token = self._token(request)
        return token and digest_of(token)

    def _refusal(self, request: web.Request, status: int, why: Phrase | Fault) -> web.Response:
        language = self._room.language or language_asked_for(request)
        return web.Response(status=status, text=worded(language, why))
