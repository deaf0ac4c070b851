"""Switching off."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from firmware.display.canvas import Canvas
from firmware.display.views import lights, page
from firmware.display.views.lights import Lights
from firmware.errors import Fault
from firmware.handheld.runtime.screen import Choice, Confirm, Menu, Screen

if TYPE_CHECKING:
    from firmware.handheld.app import Device

log = logging.getLogger(__name__)
_GOODBYE_SECONDS = 10.0


def switch_off_choice(menu: Menu) -> Choice:
    device = menu.device
    yes = Choice(menu.say("menu.switch_off"), lambda: _switch_off(device, menu))
    question = menu.say("menu.really_switch_off")
    return menu.opens("menu.switch_off", lambda: Confirm(device, menu, question, yes))


def _switch_off(device: Device, back: Screen) -> None:
    try:
        device.services.power_off()
    except Fault as fault:
        log.warning("%s", fault)
        device.show(back)
        device.report("power")
    else:
        device.show(Off(device))


class Off(Screen):
    """On a Pi, SIGTERM follows at once. Elsewhere a hold stands in for the power button."""

    name = "off"
    rests = False

    @property
    def is_dark(self) -> bool:
        return self.device.now >= self.since + _GOODBYE_SECONDS

    def hold(self, button: int) -> None:
        self.device.go_home()

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(page.CENTRE - 5, 10, "bird-sad")
        page.paragraph(canvas, self.say("menu.goodbye"), 24, 36, "centre")

    def lights(self) -> Lights:
        return lights.OFF

    def next_frame(self) -> float:
        return self.frames_until(self.since + _GOODBYE_SECONDS, rate=1 / _GOODBYE_SECONDS)
