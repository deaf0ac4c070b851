"""What happens when nobody presses: a pocket device sleeps, and a kiosk starts afresh."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from firmware.display.canvas import Canvas
from firmware.display.views import lights, page
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.screen import BACK, ONWARD, Screen

if TYPE_CHECKING:
    from firmware.handheld.app import Device

ASK_AFTER = 60
GIVE_UP_AFTER = 90


def watch(device: Device) -> None:
    """Start counting again."""

    def when_idle(timer: str, seconds: float, action: Callable[[Device], None]) -> None:
        def fire() -> None:
            if device.screen.rests:
                action(device)
                device.redraw()

        device.timers.set(timer, device.now + seconds, fire)

    if device.settings.mode == "kiosk":
        when_idle("idle", ASK_AFTER, _ask)
        when_idle("long idle", GIVE_UP_AFTER, type(device).go_home)
    else:
        when_idle("idle", device.config.game.dim_after, _dim)
        when_idle("long idle", device.config.game.sleep_after, _sleep)


def _dim(device: Device) -> None:
    device.is_dimmed = True


def _sleep(device: Device) -> None:
    device.cover = Sleep(device)


def _ask(device: Device) -> None:
    device.cover = AnyoneThere(device)


class Sleep(Screen):
    name = "sleep"

    @property
    def is_dark(self) -> bool:
        return True

    def lights(self) -> Lights:
        return lights.OFF


class AnyoneThere(Screen):
    """Any press plays on, but for the one that a new visitor is offered."""

    name = "anyone-there"

    def press(self, button: int) -> None:
        if button == BACK:
            self.device.go_home()

    def draw(self, canvas: Canvas) -> None:
        left = ceil(GIVE_UP_AFTER - ASK_AFTER - self.age - 1e-6)
        page.paragraph(canvas, self.say("kiosk.anyone_there"), 4, 20, "centre")
        canvas.text(page.CENTRE, 28, str(left), "centre", scale=2)
        page.choices(canvas, {BACK: self.say("menu.new_game"), ONWARD: self.say("play.play_on")})

    def lights(self) -> Lights:
        return self.device.screen.lights()

    def next_frame(self) -> float:
        return self.frames_until(rate=1)
