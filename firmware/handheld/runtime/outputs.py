"""Sends each frame to the display, the track and the buzzer, and outlasts their faults."""

import logging
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from firmware.display.canvas import Canvas
from firmware.display.views.lights import Lights
from firmware.errors import Fault
from firmware.hardware.interfaces import Hardware

log = logging.getLogger(__name__)
RETRY_SECONDS = 1.0


class Frame(NamedTuple):
    canvas: Canvas
    brightness: float
    lights: Lights


class Outputs:
    """A part that fails is reported once, and tried again every second until it answers."""

    def __init__(self, hardware: Hardware, on_fault: Callable[[str], None]) -> None:
        self._hardware = hardware
        self._on_fault = on_fault
        self._sent: dict[str, object] = {"buzzer": 0}
        self._retry_at: dict[str, float] = {}

    @property
    def deadline(self) -> float:
        return min(self._retry_at.values(), default=inf)

    def send(self, frame: Frame, hertz: int, now: float) -> None:
        if (
            frame is self._sent.get("display")
            and hertz == self._sent.get("buzzer")
            and not self._retry_at
        ):
            return
        self._send("display", frame, now, lambda: self._show(frame))
        self._send("track", frame.lights, now, lambda: self._hardware.track.show(frame.lights))
        self._send("buzzer", hertz, now, lambda: self._hardware.buzzer.sound(hertz))

    def _show(self, frame: Frame) -> None:
        self._hardware.display.show(frame.canvas.image)
        self._hardware.display.set_brightness(frame.brightness)

    def _send(self, part: str, value: object, now: float, write: Callable[[], None]) -> None:
        if self._sent.get(part) == value or now < self._retry_at.get(part, now):
            return
        try:
            write()
        except Fault as fault:
            if part not in self._retry_at:
                log.warning("%s", fault)
                self._on_fault(part)
            self._sent.pop(part, None)
            self._retry_at[part] = now + RETRY_SECONDS
        else:
            self._sent[part] = value
            if self._retry_at.pop(part, None) is not None:
                log.info("%s: working again.", part.capitalize())
