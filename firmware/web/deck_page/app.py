"""The deck page's application."""

from collections.abc import Callable, Sequence

from aiohttp import web

from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.web.deck_page.access import Access
from firmware.web.deck_page.api import Api
from firmware.web.deck_page.locked_app import locked_app


def create_app(
    library: Library,
    on_change: Callable[[], None],
    on_try: Callable[[Deck], None] | None,
    code: Access | None,
    has_wifi_page: bool = False,
    stall_pages: Sequence[str] = (),
) -> web.Application:
    """To be mounted one level down in a `guarded_app`. Callbacks come on the server's threads.

    `on_try` is None where there is no handheld to play on. `stall_pages` are paths to link to.
    """

    async def stop_printing(app: web.Application) -> None:
        api.jobs.cancel()

    api = Api(library, on_change, on_try)
    facts = {
        "can_try": bool(on_try),
        "simulator": bool(on_try) and (code is None or code.is_simulator),
        "wifi_page": has_wifi_page,
        "stall_pages": stall_pages,
    }
    app = locked_app("decks", code, facts)
    app.add_routes(api.routes())
    app.on_cleanup.append(stop_printing)
    return app
