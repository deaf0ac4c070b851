"""Switching the deck page on and off, and showing its address and code."""

from functools import partial
from typing import Protocol

from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.handheld.runtime.screen import ONWARD, Next, Screen, Step
from firmware.handheld.screens.menu import Busy, Choice, Submenu
from firmware.handheld.state.deck_page import DeckPage

_REDRAW_SECONDS = 2


def with_deck_page(back: Screen, deck_page: DeckPage, then: Step) -> Next:
    """Switches it on first, if need be."""

    def failed() -> Next:
        back.ui.report("deck_page", port=deck_page.port)
        return back

    if deck_page.server:
        return then()
    return Busy(
        back.ui,
        "decks.page_starting",
        deck_page.start_server,
        then=lambda server: then(),
        failed=failed,
        keep=deck_page.switched_on,
    )


class OverHotspot(Protocol):
    @property
    def is_on_hotspot(self) -> bool: ...

    def show(self, back: Screen, path: str) -> Next: ...


class DeckPageSwitch(Submenu):
    name = "deck-page"

    def __init__(
        self,
        back: Screen,
        deck_page: DeckPage,
        over_hotspot: OverHotspot | None,
        path: str = "",
        about: str = "decks.page_is_off",
    ) -> None:
        """`over_hotspot` is None on a handheld without a radio. For another page of the same
        server, give its `path`, and the key of what it is `about`."""
        super().__init__(back.ui, back)
        self._page, self._over_hotspot = deck_page, over_hotspot
        self._path, self._about = path, about

    def heading(self) -> str:
        return self.say("decks.page_locked" if self._page.server else self._about)

    def large_heading(self) -> str:
        if not (server := self._page.server) or server.code.locked:
            return self.heading()
        return f"{self._way_in(server.address)}\n{server.code.digits}"

    def choices(self) -> dict[int, Choice]:
        server, hotspot = self._page.server, self._over_hotspot
        start = partial(with_deck_page, self, self._page, lambda: self)
        on, off = self.choice("decks.page_on", start), self.choice("decks.page_off", self._stop)
        offered = {ONWARD: off if server else on}
        if hotspot and (not server or (hotspot.is_on_hotspot and not server.code.locked)):
            key = "decks.page_codes" if server else "decks.page_on_hotspot"
            offered[7] = self.choice(key, partial(hotspot.show, self, self._path or "decks"))
        return super().choices() | offered

    def draw(self, canvas: Canvas) -> None:
        server = self._page.server
        if not server or server.code.locked:
            super().draw(canvas)
            return
        page.paragraph(canvas, self._way_in(server.address), 0, 30, "centre")
        canvas.text(page.CENTRE, 34, server.code.digits, "centre", scale=2)
        page.choices(canvas, self.labels())

    def next_frame(self) -> float:
        """Wrong guesses may lock the page at any time."""
        if self._page.server:
            return self.frames_until(rate=1 / _REDRAW_SECONDS)
        return super().next_frame()

    def _way_in(self, address: str) -> str:
        return self.say("decks.page_open", address=f"{address}/{self._path}".rstrip("/"))

    def _stop(self) -> None:
        self._page.switch_off()
        self.ui.turn_page()
