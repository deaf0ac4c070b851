"""The kinds of screen that show the stallholder what visitors and their TV are not to see."""

from collections.abc import Callable, Iterable
from functools import partial

from firmware.display import paging
from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.handheld.runtime.screen import ONWARD, Description, Next, Screen
from firmware.handheld.screens.menu import Choice, Submenu

_STRIDES = {1: (1, 5), 10: (2, 6), 100: (3, 7)}
"""With the buttons that go down and up by each."""


class PrivateMenu(Submenu):
    """It holds no code, so it is read aloud."""

    def describe_aloud(self) -> Description:
        return self.as_menu(self.heading())


class TextPages(PrivateMenu):
    """Each section begins a page, and takes as many as its lines need."""

    name = "text-pages"

    def __init__(self, back: Screen, sections: Iterable[list[str]]) -> None:
        super().__init__(back.ui, back)
        self._sections = list(sections)
        self._pages = [shown for lines in self._sections for shown in paging.listed("", lines)]
        self._number = 0

    def heading(self) -> str:
        return self._pages[self._number].text

    def large_heading(self) -> str:
        return "\n".join(line for lines in self._sections for line in lines)

    def choices(self) -> dict[int, Choice]:
        if len(self._pages) == 1 or self.is_large:
            return super().choices()
        more = self.say("menu.page", page=self._number + 1, of=len(self._pages))
        return super().choices() | {ONWARD: Choice(more, self._turn)}

    def draw(self, canvas: Canvas) -> None:
        canvas.lines(0, 0, *self._pages[self._number], page.LINE_PITCH)
        page.choices(canvas, self.labels())

    def _turn(self) -> None:
        self._number = (self._number + 1) % len(self._pages)
        self.ui.turn_page()


class Stepper(PrivateMenu):
    """Goes through a range in ones, tens and hundreds, and stops at its ends."""

    name = "stepper"

    def __init__(
        self,
        back: Screen,
        values: range,
        value: int,
        caption: Callable[[int], str],
        onward_key: str,
        onward: Callable[[int], Next],
    ) -> None:
        super().__init__(back.ui, back)
        self._values, self._value, self._caption = values, value, caption
        self._onward = self.choice(onward_key, lambda: onward(self._value))

    def heading(self) -> str:
        return self._caption(self._value)

    def large_heading(self) -> str:
        """Only a single line stays on show above the steps."""
        return self.heading().partition("\n")[0]

    def choices(self) -> dict[int, Choice]:
        steps = {}
        for stride, (down, up) in _STRIDES.items():
            if stride < len(self._values):
                steps[down] = Choice(f"−{stride}", partial(self._step, -stride))
                steps[up] = Choice(f"+{stride}", partial(self._step, stride))
        return steps | {ONWARD: self._onward} | super().choices()

    def _step(self, by: int) -> None:
        self._value = min(max(self._values[0], self._value + by), self._values[-1])
