"""The deck page, joined to a handheld."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, NoReturn

from aiohttp import web

from engine.cards import Side
from engine.deal import CARDS_IN_A_GAME
from firmware.decks.deck import Deck
from firmware.handheld.state.dealer import new_game
from firmware.handheld.state.match import Match
from firmware.web.deck_page import AccessCode, create_app
from firmware.web.server import LOOPBACK, Server, guarded_app, own_address

if TYPE_CHECKING:
    from firmware.handheld.app import Device


def mount(app: web.Application, device: Device, code: AccessCode | None) -> None:
    """Serve the page at /decks/. Its callbacks come on the server's threads."""

    def try_deck(deck: Deck) -> None:
        game = new_game(deck, Side.GREEN, CARDS_IN_A_GAME, frozenset(), Random())

        def start() -> None:
            Match(device, game).go_on()
            device.wake()

        device.post(start)

    def changed() -> None:
        device.post(device.dealer.library_changed)

    app.add_subapp("/decks/", create_app(device.library, changed, try_deck, code))
    app.router.add_get("/decks", _to_the_page)


async def _to_the_page(request: web.Request) -> NoReturn:
    raise web.HTTPFound("/decks/")


class DeckPage:
    """Switched on from the menu, and guarded by a code that only the OLED shows."""

    def __init__(self, device: Device) -> None:
        self.code = AccessCode()
        app, host = guarded_app(), device.services.deck_page_host
        mount(app, device, self.code)
        app.router.add_get("/", _to_the_page)
        self._server = Server(app, host, device.config.deck_page.port)
        self.address = f"{host if host == LOOPBACK else own_address()}:{self._server.port}"

    def close(self) -> None:
        self._server.close()
