"""`four-of-eight run`: the firmware on real hardware."""

import logging
import signal
from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random

from firmware import service
from firmware.config import Config, load_config
from firmware.decks.library import Library
from firmware.device import Device, Services
from firmware.hardware import pi
from firmware.hardware.interfaces import Hardware
from firmware.loop import Loop
from firmware.paths import default_state_dir
from firmware.ui.menus.decks import look_for_stick

log = logging.getLogger(__name__)
_EVERY_NETWORK = "0.0.0.0"  # only once the deck page is switched on from the menu


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="parts and pins, as TOML")
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help="where games and decks go")


def run(args: Namespace) -> int:
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # a stick that is in at boot must not end us
    config = load_config(args.config)
    loop = assemble(config, pi.open_hardware(config), args.state_dir or default_state_dir())
    device = loop.device
    for ending in (signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, lambda *_: loop.stop())
    signal.signal(signal.SIGHUP, lambda *_: device.post(lambda: look_for_stick(device)))
    look_for_stick(device)
    loop.run()
    return 0


def assemble(config: Config, hardware: Hardware, state_dir: Path) -> Loop:
    services = Services(service.power_off, service.USB_ROOT, _EVERY_NETWORK)
    device = Device(config, state_dir, Library(state_dir), Random(), services, {})
    loop = Loop(hardware, device)
    device.start()
    if warning := service.state_warning(state_dir):
        log.warning("%s", warning)
        device.report("volatile")
    return loop
