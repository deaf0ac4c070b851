"""What every screen is. It decides what a press means, and returns where to go next."""

from collections.abc import Callable
from enum import Enum, auto
from math import floor, inf
from typing import TYPE_CHECKING, TypeAlias

from firmware.display.canvas import Canvas
from firmware.display.views import lights
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.ui import Ui

if TYPE_CHECKING:
    from firmware.tv.show import Labels, MenuShow, Show

FRAMES_A_SECOND = 30
ROUNDING = 1e-6
"""Sums of seconds are inexact. With this much added, a time that is due has surely come."""
BACK, ONWARD = 4, 8
"""The bottom buttons mean the same everywhere."""


class Go(Enum):
    HOME = auto()
    """The first screen of the mode."""


Next: TypeAlias = "Screen | Go | None"
"""None stays on the same screen."""
Step: TypeAlias = Callable[[], Next]
Description: TypeAlias = "Show"
"""Its kinds are imported where they are made, so that a start without a TV never loads them."""


class Screen:
    """The picture depends on the state and the time alone, so a late frame is simply dropped."""

    name = "blank"
    times_out = True
    """Whether being left alone leads to sleep, or to the kiosk's attract loop."""
    is_waiting = False
    """Whether it takes no press, and goes on by itself. Sleep and a kiosk's lock wait for that."""
    yields_to_lesson = True
    has_a_listener = False
    """Whether it is for several players, and so read aloud for one who is not playing now."""
    tests_the_parts = False
    """Then easy reading leaves it alone: it gets each contact and hold, and draws what it tests."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.say = ui.say
        self.since = ui.now
        self.timer_at = inf
        self._on_timer: Step = lambda: None

    @property
    def age(self) -> float:
        return self.ui.now - self.since

    @property
    def is_dark(self) -> bool:
        return False

    @property
    def reading_seconds(self) -> float:
        """How much longer than usual the screen may be left alone, as its pages turn unasked."""
        return 0.0

    def open(self) -> None:
        """Called each time that the screen is shown. Subclasses extend it."""
        self.since, self.timer_at = self.ui.now, inf

    def press(self, button: int) -> Next:
        """A redraw follows by itself. After any other event, call `ui.redraw()`."""
        return None

    def hold(self, button: int) -> Next:
        return None

    def release(self, button: int) -> Next:
        return None

    def draw(self, canvas: Canvas) -> None: ...

    def draw_large(self, canvas: Canvas) -> None:
        """In easy reading. A short message needs no more than this. Anything else stays small."""
        from firmware.display.views import large
        from firmware.tv.show import MenuShow

        show = self.describe()
        if isinstance(show, MenuShow) and not show.labels and large.is_short(show.heading):
            large.message(canvas, show.heading)
        else:
            self.draw(canvas)

    def lights(self) -> Lights:
        return lights.bird_at(0)

    def next_frame(self) -> float:
        """When the picture will next change by itself."""
        return inf

    def labels(self) -> dict[int, str]:
        """The names of the choices, by the buttons that pick them."""
        return {}

    def sorted_labels(self) -> "Labels":
        return tuple(sorted(self.labels().items()))

    def describe(self) -> Description:
        """What is on show, for the TV, `replay`'s `look` and the simulator's screen reader.

        A whole room may see it, so a screen that says nothing here stays private.
        """
        from firmware.tv.show import PrivateShow

        return PrivateShow(self.ui.language)

    def describe_aloud(self) -> Description:
        """For read aloud, which only those who stand close hear."""
        return self.describe()

    def as_menu(self, heading: str) -> "MenuShow":
        """A description in plain form: a text, and the choices."""
        from firmware.tv.show import MenuShow

        return MenuShow(self.ui.language, heading, self.sorted_labels())

    def look(self) -> dict[str, object]:
        """This screen's fields of `replay`'s `look`."""
        from firmware.handheld.runtime.look import fields_of

        return fields_of(self.describe())

    def after(self, seconds: float, step: Step) -> None:
        """Set the screen's one timer. It runs only while the screen is shown."""
        self.timer_at, self._on_timer = self.ui.now + seconds, step

    def fire_timer(self) -> Next:
        self.timer_at = inf
        return self._on_timer()

    def frames_until(self, end: float = inf, rate: float = FRAMES_A_SECOND) -> float:
        """A value for `next_frame` that animates until a time."""
        if self.ui.now >= end:
            return inf
        return min(end, self.since + (floor(self.age * rate + ROUNDING) + 1) / rate)


class TapScreen(Screen):
    """Any tap goes on. It counts when the button comes up, since it may yet become a hold."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._pressed: set[int] = set()

    def open(self) -> None:
        super().open()
        self._pressed.clear()

    def press(self, button: int) -> Next:
        self._pressed.add(button)
        return None

    def release(self, button: int) -> Next:
        if button not in self._pressed:
            return None
        self._pressed.remove(button)
        return self.tap(button)

    def tap(self, button: int) -> Next:
        return None
