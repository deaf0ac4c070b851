"""The show of a draw. It is public, and the winner stays on it when the menus lock."""

from bisect import bisect
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import sqrt

from engine.rating import LAST_SPACE, Tier
from firmware.display.canvas import Canvas
from firmware.display.views import lights, page
from firmware.display.views.lights import Lights
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import BACK, ONWARD, Description, Go, Next, Screen, Step
from firmware.handheld.screens.code_lock import CodeLock
from firmware.handheld.screens.idle import ASK_AFTER
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.state.kiosk.stall import Stall
from firmware.tv.show import DRAW_SECONDS, DrawShow

_CALLING_SECONDS = 300
"""How long the winner stays on show after the menus have locked."""
_FIREWORKS_SECONDS = 8.0
_FLIPS = 24
_FLIPS_AT = [DRAW_SECONDS * (1 - sqrt(1 - flip / _FLIPS)) for flip in range(_FLIPS + 1)]
"""Like a wheel that slows down evenly."""
_TICKS: sounds.Tune = tuple(
    note
    for start, end in pairwise(_FLIPS_AT)
    for note in (*sounds.CLICK, (0, end - start - sounds.SHORTEST_NOTE))
)
_LAPS = 3


def _draw_initials(canvas: Canvas, above: str, initials: str) -> None:
    canvas.text(page.CENTRE, 1, above, "centre")
    canvas.text(page.CENTRE, 15, initials, "centre", scale=3)


class Drawing(Screen):
    """The winner is saved already. It takes no press, so a second one draws nobody."""

    name = "drawing"
    is_waiting = True

    def __init__(self, winner: Screen, show: DrawShow) -> None:
        super().__init__(winner.ui)
        self._winner, self._show = winner, show

    def open(self) -> None:
        super().open()
        self.ui.play(_TICKS)
        self.after(DRAW_SECONDS, self._reveal)

    def draw(self, canvas: Canvas) -> None:
        _draw_initials(canvas, self.say("stall_menu.drawing"), self._passing)

    def draw_large(self, canvas: Canvas) -> None:
        from firmware.display.views import large

        large.message(canvas, f"{self.say('stall_menu.drawing')}\n{self._passing}")

    def lights(self) -> Lights:
        run = 1 - (1 - min(1, self.age / DRAW_SECONDS)) ** 2
        spaces = LAST_SPACE + 1
        return lights.bird_alone(round(run * (_LAPS * spaces - 1)) % spaces, self._show.side)

    def next_frame(self) -> float:
        return self.frames_until()

    def describe(self) -> Description:
        return self._show

    def describe_aloud(self) -> Description:
        return self.as_menu(self.say("stall_menu.drawing"))

    @property
    def _passing(self) -> str:
        entrants = self._show.entrants
        return entrants[bisect(_FLIPS_AT, self.age) % len(entrants)]

    def _reveal(self) -> Screen:
        self.ui.play(sounds.fanfare(Tier.FIREWORKS))
        return self._winner


class _WinnerOnShow(Menu):
    times_out = False

    def __init__(self, back: Screen, show: DrawShow) -> None:
        super().__init__(back.ui)
        self._back, self._show = back, show

    def heading(self) -> str:
        initials, points, _ = self._show.winner
        return self.say("stall_menu.winner", initials=initials, count=points)

    def draw(self, canvas: Canvas) -> None:
        initials, points, _ = self._show.winner
        _draw_initials(canvas, self.say("stall_menu.winner_with", count=points), initials)
        page.choices(canvas, self.labels())

    def lights(self) -> Lights:
        return lights.bird_alone(LAST_SPACE, self._show.side)

    def describe(self) -> Description:
        return self._show

    def describe_aloud(self) -> Description:
        initials, points, _ = self._show.winner
        spelt = " ".join(initials)
        return self.as_menu(f"{self.say('stall_menu.winner_with', count=points)}\n{spelt}")


class Winner(_WinnerOnShow):
    name = "winner"

    def __init__(
        self,
        back: Screen,
        stall: Stall,
        show: DrawShow,
        draw_again: Step,
        ask_to_strike: Callable[[Screen], Next],
    ) -> None:
        super().__init__(back, show)
        self._stall, self._draw_again, self._ask_to_strike = stall, draw_again, ask_to_strike

    def open(self) -> None:
        super().open()
        self._await_lock()

    def press(self, button: int) -> Next:
        self._await_lock()
        return super().press(button)

    def choices(self) -> dict[int, Choice]:
        return {
            ONWARD: self.choice("menu.done", lambda: Go.HOME),
            7: self.choice("stall_menu.draw_again", self._draw_again),
            3: self.choice("stall_menu.strike", self._strike),
            BACK: self.choice("menu.back", lambda: self._back),
        }

    def lights(self) -> Lights:
        if self.age < _FIREWORKS_SECONDS:
            return lights.with_fireworks(super().lights(), self.age)
        return super().lights()

    def next_frame(self) -> float:
        return self.frames_until(self.since + _FIREWORKS_SECONDS)

    def _await_lock(self) -> None:
        self.after(ASK_AFTER * self.ui.patience, self._lock)

    def _lock(self) -> Screen:
        self._stall.end_visit()
        return LockedWinner(self, self._stall, self._at_rest())

    def _strike(self) -> Next:
        self._at_rest()
        return self._ask_to_strike(self)

    def _at_rest(self) -> DrawShow:
        """Coming back from another screen must not spin the TV's wheel again."""
        self._show = self._show._replace(at_rest=True)
        return self._show


class LockedWinner(_WinnerOnShow):
    """While the stallholder calls the winner. Only the code leads back to the draw."""

    name = "winner-locked"

    def __init__(self, winner: Screen, stall: Stall, show: DrawShow) -> None:
        super().__init__(winner, show)
        self._stall, self._ends = stall, self.ui.now + _CALLING_SECONDS

    def open(self) -> None:
        super().open()
        self.after(max(0, self._ends - self.ui.now), lambda: Go.HOME)

    def choices(self) -> dict[int, Choice]:
        code = partial(CodeLock, self.ui, self, self._stall, lambda: self._back)
        return {
            ONWARD: self.choice("menu.done", lambda: Go.HOME),
            BACK: self.choice("kiosk.stall", code),
        }
