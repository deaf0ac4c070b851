"""The stall's last word to a visitor, and its link."""

from collections.abc import Callable
from functools import partial

from engine.cards import Side
from firmware.display import paging
from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.display.views import stall as view
from firmware.handheld.runtime.screen import BACK, ONWARD, Description, Next, Step
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.state.kiosk.stall import Stall
from firmware.hardware.interfaces import NINTH_BUTTON
from firmware.stall.preview import words_of


class ClosingScreen(Menu):
    """It keeps the words that it began with, as the page may change them at any time."""

    name = "closing"

    def __init__(self, ui: Ui, stall: Stall, side: Side, onward: Step) -> None:
        super().__init__(ui)
        self._side, self._onward = side, onward
        self._words = words_of(stall.setup, ui.language)
        self._branding = stall.branding(ui.language)
        self._pages = self._large_pages() if ui.is_easy else view.closing_pages(self._words)
        self._number = 0

    @property
    def is_large(self) -> bool:
        """It has large pages of its own, since a menu's cannot hold a QR code."""
        return False

    def choices(self) -> dict[int, Choice]:
        choices = {ONWARD: self.choice("menu.next", partial(self._turn, 1))}
        if self._number and self.ui.is_easy:
            choices[BACK] = self.choice("menu.back", partial(self._turn, -1))
        return choices

    def press(self, button: int) -> Next:
        if self.ui.is_easy:
            from firmware.display.views.large import turn_of

            button = ONWARD if turn_of(button) > 0 else BACK
        return super().press(ONWARD if button == NINTH_BUTTON else button)

    def draw(self, canvas: Canvas) -> None:
        self._pages[self._number](canvas)
        if not self.ui.is_easy:
            page.choices(canvas, self.labels())

    def describe(self) -> Description:
        from firmware.tv.show import ClosingShow

        return ClosingShow(self.ui.language, self._side, self._branding, self.sorted_labels())

    def _turn(self, by: int) -> Next:
        if self._number + by == len(self._pages):
            return self._onward()
        self._number += by
        self.ui.turn_page()
        return None

    def _large_pages(self) -> list[Callable[[Canvas], None]]:
        from firmware.display.views import large

        words = self._words
        texts = paging.listed("", [words.name, words.closing], paging.LARGE)
        count = len(texts) + bool(words.link)

        def draw(canvas: Canvas, number: int) -> None:
            if number < len(texts):
                large.text(canvas, texts[number])
                large.foot(canvas, back=number > 0)
                large.place(canvas, number, count)
            else:
                view.large_link(canvas, words)
                large.onward_arrow(canvas)

        return [partial(draw, number=number) for number in range(count)]
