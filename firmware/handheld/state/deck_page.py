"""Whether the deck page is switched on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # aiohttp is loaded only when the page is switched on
    from firmware.web.deck_server import DeckServer


class DeckPage:
    def __init__(self, start_server: Callable[[], DeckServer], port: int) -> None:
        self.start_server = start_server
        """Slow, so it is called off the loop, and its result given to `switched_on`."""
        self.port = port
        self.server: DeckServer | None = None

    def switched_on(self, server: DeckServer) -> None:
        self.server = server

    def switch_off(self) -> None:
        if self.server:
            self.server.close()
        self.server = None
