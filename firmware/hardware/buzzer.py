"""A passive buzzer on one pin, through gpiozero."""

from contextlib import suppress
from typing import Any

from firmware.hardware.wire import Wire

HIGHEST_HERTZ = 10_000
"""The limit of lgpio's PWM."""


class GpioBuzzer:
    """Takes its pin at the first tone. PWM is timed in software, so it stops between tones."""

    def __init__(self, pin: int, wire: Wire) -> None:
        self._pin = pin
        self._wire = wire
        self._output: Any = None
        self._hertz: int | None = 0
        """None after a fault, so that even silence tries the pin again."""

    def sound(self, hertz: int) -> None:
        if hertz == self._hertz:
            return
        self._hertz = None
        try:
            if self._output is None:
                # Not an OutputDevice: one that fails to open blocks its pin for the next try.
                output = self._wire.pins.pin(self._pin)
                output.output_with_state(False)
                self._output = output
            self._output.frequency = min(hertz, HIGHEST_HERTZ) or None
            self._output.state = 0.5 if hertz else 0
        except Exception as error:  # lgpio's and gpiozero's errors share no other base
            raise self._wire.refusal("Buzzer", self._pin, error) from error
        self._hertz = hertz

    def close(self) -> None:
        if self._output is not None:
            with suppress(Exception):
                self.sound(0)
                self._output.close()
            self._output = None


class NoBuzzer:
    def sound(self, hertz: int) -> None:
        pass

    def close(self) -> None:
        pass
