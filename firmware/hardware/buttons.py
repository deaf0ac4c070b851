"""Buttons between a pin and ground, through gpiozero."""

import logging
from collections.abc import Callable, Mapping
from functools import partial

from gpiozero import DigitalInputDevice

from firmware.hardware.wire import Wire

log = logging.getLogger(__name__)
PULSE_SECONDS = 0.003


class GpioButtons:
    """Passes on every level that lasts `PULSE_SECONDS`. Anything shorter is noise on the wire.

    lgpio filters by the kernel's timestamps, and delays each edge by that long. So a switch's
    longer chatter is left to the loop, as are holds, for which gpiozero's `Button` starts threads.
    """

    def __init__(self, pins: Mapping[int, int], wire: Wire) -> None:
        self._listeners: list[Callable[[int, bool], None]] = []
        self._inputs: dict[int, DigitalInputDevice] = {}
        factory = wire.pins
        for button, pin in pins.items():
            try:
                device = DigitalInputDevice(
                    pin, pull_up=True, bounce_time=PULSE_SECONDS, pin_factory=factory
                )
            except Exception as error:  # lgpio's and gpiozero's errors share no other base
                self.close()
                raise wire.refusal(f"Button {button}", pin, error) from error
            device.when_activated = partial(self._edge, button, True)
            device.when_deactivated = partial(self._edge, button, False)
            self._inputs[button] = device

    def listen(self, on_edge: Callable[[int, bool], None]) -> None:
        self._listeners.append(on_edge)

    def is_down(self, button: int) -> bool:
        return button in self._inputs and self._inputs[button].is_active

    def close(self) -> None:
        self._listeners.clear()
        while self._inputs:
            _, device = self._inputs.popitem()
            device.pin.when_changed = None  # or gpiozero leaves the pin deaf for its next user
            device.close()

    def _edge(self, button: int, down: bool) -> None:
        for on_edge in self._listeners:
            try:
                on_edge(button, down)
            except Exception:  # it would end the one thread that serves every button
                log.exception("Button %d: an edge was lost.", button)
