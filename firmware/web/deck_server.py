"""Serves a handheld's deck page: inside the simulator's pages, or with the pages beside it."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from aiohttp import web

from firmware.base.actions import Action
from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.stall.control import StallControl
from firmware.web import wifi_page
from firmware.web.deck_page.access import AccessCode
from firmware.web.deck_page.app import create_app
from firmware.web.server import LOOPBACK, Server, guarded_app, own_address
from firmware.web.stall_page import app as stall_page
from firmware.wifi.setup import WifiSetup
from firmware.wifi.wishes import RadioUse, WifiReport


def mount(app: web.Application, page: web.Application, path: str = "/decks/") -> None:
    # First, since the page's application would claim the address without the slash too.
    app.router.add_get(path.rstrip("/"), partial(_lead_to, path))
    app.add_subapp(path, page)


async def _lead_to(path: str, request: web.Request) -> NoReturn:
    raise web.HTTPFound(path)


class DeckServer:
    """Guarded by a code that only the OLED shows. Callbacks come on the server's threads."""

    def __init__(
        self,
        library: Library,
        on_change: Action,
        on_try: Callable[[Deck], None],
        host: str,
        port: int,
        wifi: WifiSetup | None = None,
        stall: StallControl | None = None,
    ) -> None:
        self.code = AccessCode()
        app = guarded_app()
        stalls = ["/stall/"] if stall else []
        mount(app, create_app(library, on_change, on_try, self.code, wifi is not None, stalls))
        if stall:
            mount(app, stall_page.create_app(stall, self.code), *stalls)
        if wifi is not None:
            mount(app, wifi_page.create_app(wifi, self.code), "/wifi/")
        app.router.add_get("/", partial(_lead_to, "/decks/"))
        self._server = Server(app, host, port)
        self._host, self._wifi = host, wifi
        self.port = self._server.port

    @property
    def address(self) -> str:
        """Where a browser finds it now. A hotspot has no router, so only the radio knows it."""
        if self._host == LOOPBACK:
            return f"{LOOPBACK}:{self.port}"
        report = self._wifi.report if self._wifi else WifiReport()
        is_in_a_room = report.use is not RadioUse.OWN and report.address
        return f"{report.address if is_in_a_room else own_address()}:{self.port}"

    def close(self) -> None:
        self._server.close()
