"""Switching the deck page on and off, and showing its address and code."""

from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.handheld.runtime.screen import ONWARD, Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Busy, Choice, Submenu
from firmware.handheld.state.deck_page import DeckPage

_REDRAW_SECONDS = 2


class DeckPageSwitch(Submenu):
    name = "deck-page"

    def __init__(self, ui: Ui, back: Screen, deck_page: DeckPage) -> None:
        super().__init__(ui, back)
        self._page = deck_page

    def heading(self) -> str:
        return self.say("decks.page_locked" if self._page.server else "decks.page_is_off")

    def choices(self) -> dict[int, Choice]:
        if self._page.server:
            return super().choices() | {ONWARD: self.choice("decks.page_off", self._stop)}
        return super().choices() | {ONWARD: self.choice("decks.page_on", self._start)}

    def draw(self, canvas: Canvas) -> None:
        server = self._page.server
        if not server or server.code.locked:
            super().draw(canvas)
            return
        page.paragraph(canvas, self.say("decks.page_open", address=server.address), 0, 30, "centre")
        canvas.text(page.CENTRE, 34, server.code.digits, "centre", scale=2)
        page.choices(canvas, self.labels())

    def next_frame(self) -> float:
        """Wrong guesses may lock the page at any time."""
        if self._page.server:
            return self.frames_until(rate=1 / _REDRAW_SECONDS)
        return super().next_frame()

    def _start(self) -> Next:
        return Busy(
            self.ui,
            "decks.page_starting",
            self._page.start_server,
            then=lambda server: self,
            failed=self._failed,
            keep=self._page.switched_on,
        )

    def _stop(self) -> None:
        self._page.switch_off()
        self.ui.turn_page()

    def _failed(self) -> Next:
        self.ui.report("deck_page", port=self._page.port)
        return self
