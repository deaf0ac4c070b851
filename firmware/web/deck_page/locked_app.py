"""A page behind an access code, with faults as JSON. All such pages share one login."""

from aiohttp import web
from aiohttp.typedefs import Handler

from firmware.errors import Fault
from firmware.web.deck_page.access import Access
from firmware.web.deck_page.messages import read_json, worded_response
from firmware.web.deck_page.refusal import Json, RequestFault, field
from firmware.web.server import PAGES

_COOKIE = "four-of-eight-decks"
_LONGEST_GUESS = 1024


def locked_app(
    folder: str, code: Access | None, facts: Json, *, polls: bool = False
) -> web.Application:
    """Every route that is added needs the code. `facts` are told to anyone, with the session.

    If the page `polls`, its GET requests are no sign that anyone is at it.
    """

    def is_admitted(request: web.Request) -> bool:
        return code is None or code.admits(request.cookies.get(_COOKIE, ""))

    async def page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGES / folder / "index.html")

    async def session(request: web.Request) -> web.Response:
        asks_its_own = {"prompt": code.prompt} if code and code.is_simulator else {}
        return worded_response(request, {"admitted": is_admitted(request)} | facts | asks_its_own)

    async def enter(request: web.Request) -> web.Response:
        guess = field(await read_json(request, _LONGEST_GUESS), "code", "")
        response = web.json_response({})
        if code:
            response.set_cookie(_COOKIE, code.enter(guess), httponly=True, samesite="Strict")
        return response

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if code and is_admitted(request):
                if not (polls and request.method == "GET"):
                    code.note_use()
            elif code and request.match_info.handler not in (page, session, enter):
                raise RequestFault(401, code.prompt)
            return await handler(request)
        except RequestFault as refusal:
            return worded_response(request, {"error": refusal, **refusal.fields}, refusal.status)
        except Fault as fault:
            return worded_response(request, {"error": fault}, 422)

    app = web.Application(middlewares=[guard])
    app.router.add_get("/", page)
    app.add_routes([web.get("/api/session", session), web.post("/api/session", enter)])
    return app
