"""Switching the deck page on and off, and showing its address and code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.errors import Fault
from firmware.handheld.runtime.screen import ONWARD, Busy, Choice, Submenu

if TYPE_CHECKING:
    from firmware.handheld.deck_server import DeckPage

_LOOK_AGAIN_SECONDS = 2


class DeckPageSwitch(Submenu):
    name = "deck-page"

    def heading(self) -> str:
        return self.say("decks.page_locked" if self.device.deck_page else "decks.page_is_off")

    def choices(self) -> dict[int, Choice]:
        if self.device.deck_page:
            return {**super().choices(), ONWARD: Choice(self.say("decks.page_off"), self._stop)}
        return {**super().choices(), ONWARD: Choice(self.say("decks.page_on"), self._start)}

    def draw(self, canvas: Canvas) -> None:
        running = self.device.deck_page
        if not running or running.code.locked:
            super().draw(canvas)
            return
        page.paragraph(
            canvas, self.say("decks.page_open", address=running.address), 0, 30, "centre"
        )
        canvas.text(page.CENTRE, 34, running.code.digits, "centre", scale=2)
        page.choices(canvas, self.labels())

    def next_frame(self) -> float:
        """Wrong guesses may lock the page at any time."""
        if self.device.deck_page:
            return self.frames_until(rate=1 / _LOOK_AGAIN_SECONDS)
        return super().next_frame()

    def _start(self) -> None:
        device = self.device
        busy = Busy(device, self.say("decks.page_starting"))

        def start() -> DeckPage:
            from firmware.handheld.deck_server import DeckPage

            return DeckPage(device)

        def started(running: DeckPage | None) -> None:
            if running:
                device.deck_page = running
                device.closing.callback(running.close)
            if device.screen is busy:
                device.show(self)

        def failed(fault: Fault) -> None:
            started(None)
            device.report("deck_page", port=device.config.deck_page.port)

        device.show(busy)
        device.in_background(start, started, failed)

    def _stop(self) -> None:
        if self.device.deck_page:
            self.device.deck_page.close()
        self.device.deck_page = None
