"""How to play, shown on a card that plays itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from firmware.display.canvas import Canvas
from firmware.display.views import demo, lights
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.screen import Screen

if TYPE_CHECKING:
    from firmware.handheld.app import Device


class Tutorial(Screen):
    """Each step waits for a press, so that nobody has to read against the clock."""

    name = "lesson"

    def __init__(self, device: Device, then: Callable[[], None]) -> None:
        super().__init__(device)
        self._then = then
        self._step = 0

    def press(self, button: int) -> None:
        if self._step + 1 < demo.STEPS:
            self._step += 1
            self.since = self.device.now
        else:
            self._then()

    def draw(self, canvas: Canvas) -> None:
        demo.draw(canvas, self.device.language, self._step, self.age, self.say("play.press"))

    def lights(self) -> Lights:
        return lights.bird_at(demo.bird_space(self._step, self.age))

    def next_frame(self) -> float:
        return self.frames_until(self.since + demo.STEP_SECONDS)
