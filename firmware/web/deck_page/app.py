"""The deck page's application: the page itself, the access code's check, and faults as JSON."""

from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.errors import Fault
from firmware.web.deck_page.access import Access
from firmware.web.deck_page.api import Api
from firmware.web.deck_page.messages import read_json, worded_response
from firmware.web.deck_page.refusal import RequestFault, field
from firmware.web.server import PAGES

_COOKIE = "four-of-eight-decks"
_LONGEST_GUESS = 1024


def create_app(
    library: Library,
    on_change: Callable[[], None],
    on_try: Callable[[Deck], None] | None,
    code: Access | None,
) -> web.Application:
    """To be mounted one level down in a `guarded_app`. Callbacks come on the server's threads.

    `on_try` is None where there is no handheld to play on.
    """

    def is_admitted(request: web.Request) -> bool:
        return code is None or code.admits(request.cookies.get(_COOKIE, ""))

    async def page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGES / "decks" / "index.html")

    async def session(request: web.Request) -> web.Response:
        answer = {
            "admitted": is_admitted(request),
            "can_try": bool(on_try),
            "simulator": bool(on_try) and (code is None or code.is_simulator),
        }
        asks_its_own = {"prompt": code.prompt} if code and code.is_simulator else {}
        return worded_response(request, answer | asks_its_own)

    async def enter(request: web.Request) -> web.Response:
        guess = field(await read_json(request, _LONGEST_GUESS), "code", "")
        response = web.json_response({})
        if code:
            response.set_cookie(_COOKIE, code.enter(guess), httponly=True, samesite="Strict")
        return response

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            needs_code = request.match_info.handler not in (page, session, enter)
            if code and needs_code and not is_admitted(request):
                raise RequestFault(401, code.prompt)
            return await handler(request)
        except RequestFault as refusal:
            return worded_response(request, {"error": refusal, **refusal.fields}, refusal.status)
        except Fault as fault:
            return worded_response(request, {"error": fault}, 422)

    async def stop_printing(app: web.Application) -> None:
        api.jobs.cancel()

    api = Api(library, on_change, on_try)
    app = web.Application(middlewares=[guard])
    app.add_routes([web.get("/", page), web.get("/api/session", session)])
    app.add_routes([web.post("/api/session", enter), *api.routes()])
    app.on_cleanup.append(stop_printing)
    return app
