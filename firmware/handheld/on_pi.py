"""The firmware as the system's service: with a real power switch, USB sticks and signals."""

import logging
import signal
from pathlib import Path
from random import Random

from firmware.base import service
from firmware.config import Config
from firmware.decks.library import Library
from firmware.handheld.app import Device, Services
from firmware.handheld.runtime.loop import Loop
from firmware.handheld.screens.menus.decks import look_for_stick
from firmware.hardware.interfaces import Hardware

log = logging.getLogger(__name__)
_EVERY_NETWORK = "0.0.0.0"  # only once the deck page is switched on from the menu


def assemble(config: Config, hardware: Hardware, state_dir: Path) -> Loop:
    services = Services(service.power_off, service.USB_ROOT, _EVERY_NETWORK)
    device = Device(config, state_dir, Library(state_dir), Random(), services, {})
    loop = Loop(hardware, device)
    device.go_home()
    if warning := service.state_warning(state_dir):
        log.warning("%s", warning)
        device.report("volatile")
    return loop


def obey_signals(loop: Loop) -> None:
    """SIGHUP says that a stick has come or gone, or that `deck` has changed the library."""
    device = loop.device

    def look_around() -> None:
        device.dealer.library_changed()
        look_for_stick(device)

    for ending in (signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, lambda *_: loop.stop())
    signal.signal(signal.SIGHUP, lambda *_: device.post(look_around))
    look_for_stick(device)
