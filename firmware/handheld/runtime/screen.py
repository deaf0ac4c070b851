"""What every screen is. A screen decides what a press means; views draw for it."""

from __future__ import annotations

from collections.abc import Callable
from math import floor, inf
from typing import TYPE_CHECKING, NamedTuple

from firmware.display.canvas import Canvas
from firmware.display.views import lights, page
from firmware.display.views.lights import Lights
from firmware.handheld.runtime import sounds

if TYPE_CHECKING:
    from firmware.handheld.app import Device

FRAMES_A_SECOND = 30
BACK, ONWARD = 4, 8
"""The bottom buttons mean the same everywhere."""


class Screen:
    """The picture depends on the state and the time alone, so a late frame is simply dropped."""

    name = "blank"
    rests = True
    """Whether being left alone leads anywhere: to sleep, or to the kiosk's attract loop."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.say = device.say
        self.since = device.now

    @property
    def age(self) -> float:
        return self.device.now - self.since

    @property
    def is_dark(self) -> bool:
        return False

    def enter(self) -> None:
        """Called each time that the screen is shown."""

    def press(self, button: int) -> None:
        """A redraw follows by itself. After any other event, call `device.redraw()`."""

    def hold(self, button: int) -> None: ...

    def release(self, button: int) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def lights(self) -> Lights:
        return lights.bird_at(0)

    def next_frame(self) -> float:
        """When the picture will next change by itself."""
        return inf

    def look(self) -> dict[str, object]:
        """This screen's fields of `replay`'s `look`."""
        return {}

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        """A screen has one timer, which ends when another screen is shown."""
        self.device.timers.set("screen", self.device.now + seconds, action)

    def frames_until(self, end: float = inf, rate: float = FRAMES_A_SECOND) -> float:
        """A value for `next_frame` that animates until a time."""
        if self.device.now >= end:
            return inf
        return min(end, self.since + (floor(self.age * rate + 1e-6) + 1) / rate)


class Choice(NamedTuple):
    label: str
    action: Callable[[], None]


class Menu(Screen):
    """Choices beside the buttons that pick them."""

    def heading(self) -> str:
        return ""

    def choices(self) -> dict[int, Choice]:
        return {}

    def labels(self) -> dict[int, str]:
        return {button: choice.label for button, choice in self.choices().items()}

    def opens(self, key: str, make: Callable[[], Screen]) -> Choice:
        return Choice(self.say(key), lambda: self.device.show(make()))

    def press(self, button: int) -> None:
        if choice := self.choices().get(button):
            self.device.play(sounds.CLICK)
            choice.action()

    def draw(self, canvas: Canvas) -> None:
        page.menu(canvas, self.heading(), self.labels())


class Submenu(Menu):
    def __init__(self, device: Device, back: Screen) -> None:
        super().__init__(device)
        self.back = back

    def choices(self) -> dict[int, Choice]:
        return {BACK: self.opens("menu.back", lambda: self.back)}

    def lights(self) -> Lights:
        return self.back.lights()


class MessageScreen(Submenu):
    """A text to read, and the way back."""

    name = "message"

    def __init__(self, device: Device, back: Screen, text: str) -> None:
        super().__init__(device, back)
        self._text = text

    def heading(self) -> str:
        return self._text


class Confirm(MessageScreen):
    """Yes stands on a row of its own, where no double tap on the menu before can reach it."""

    name = "confirm"
    YES = 7

    def __init__(self, device: Device, back: Screen, question: str, yes: Choice) -> None:
        super().__init__(device, back, question)
        self._yes = yes

    def choices(self) -> dict[int, Choice]:
        return {**super().choices(), self.YES: self._yes}


class Busy(Screen):
    """Shown while work is done in the background."""

    name = "busy"

    def __init__(self, device: Device, text: str) -> None:
        super().__init__(device)
        self._text = text

    def draw(self, canvas: Canvas) -> None:
        page.menu(canvas, self._text, {})
