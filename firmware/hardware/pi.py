"""Builds the set of real parts. It never falls back to a fake.

Each driver is imported where it is opened, so that the display is lit while the rest loads.
"""

from __future__ import annotations

from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from firmware.config import Config
from firmware.errors import Fault
from firmware.hardware.clock import MonotonicClock
from firmware.hardware.interfaces import Buttons, Buzzer, Clock, Display, Hardware, Track
from firmware.hardware.wire import Wire

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from PIL.Image import Image

TRY_SIM = "To play without the hardware, run `four-of-eight sim`."


def open_hardware(
    config: Config,
    wire: Wire | None = None,
    clock: Clock | None = None,
    splash: Callable[[], Image] | None = None,
) -> Hardware:
    """Raises `Fault` without the buttons or the display's bus.

    A silent display, track or buzzer does not stop the start: each raises `Fault` when it is
    used, and tries afresh the next time.
    """
    clock = clock or MonotonicClock()
    wire = wire or open_wire()
    with _pointing_to_sim(), ExitStack() as undo:
        display = open_display(config, wire, clock)
        undo.callback(display.close)
        if splash:
            with suppress(Fault):  # the loop meets it again, and reports it
                display.show(splash())
        buttons = open_buttons(config, wire)
        undo.pop_all()
    return Hardware(buttons, display, open_track(config, wire), open_buzzer(config, wire), clock)


def open_wire() -> Wire:
    with _pointing_to_sim():
        return Wire()


def open_display(config: Config, wire: Wire, clock: Clock) -> Display:
    from firmware.hardware.oled import Oled

    return Oled(config.display, wire, clock)


def open_buttons(config: Config, wire: Wire) -> Buttons:
    from firmware.hardware.buttons import GpioButtons

    return GpioButtons(config.buttons.by_number(), wire)


def open_track(config: Config, wire: Wire) -> Track:
    from firmware.hardware.track import NoTrack, SpiTrack

    return NoTrack() if config.track.chip == "none" else SpiTrack(config.track, wire)


def open_buzzer(config: Config, wire: Wire) -> Buzzer:
    from firmware.hardware.buzzer import GpioBuzzer, NoBuzzer

    return NoBuzzer() if config.buzzer.pin is None else GpioBuzzer(config.buzzer.pin, wire)


@contextmanager
def _pointing_to_sim() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise Fault(f"{fault}\n{TRY_SIM}") from fault
