"""The handheld as a service: with a real power switch, USB sticks, signals, a TV and a battery."""

from __future__ import annotations

import logging
import signal
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING

from firmware.base import service
from firmware.config import Config
from firmware.decks.library import Library
from firmware.handheld.app import Handheld
from firmware.handheld.services import (
    Services,
    installed_radio,
    installed_voice,
    time_from_the_network,
)
from firmware.hardware.interfaces import Hardware

if TYPE_CHECKING:
    from firmware.hardware.battery import Charge
    from firmware.tv.supervisor import TvSupervisor

log = logging.getLogger(__name__)
_EVERY_NETWORK = "0.0.0.0"  # only once the deck page is switched on from the menu
DEVICES = Path("/dev")
POWER_SUPPLIES = Path("/sys/class/power_supply")
LOOK_SECONDS = 2.0
GAUGE_SECONDS = 5.0
_BLANKING_SECONDS = 3.0


def start(config: Config, hardware: Hardware, state_dir: Path) -> Handheld:
    services = Services(
        service.power_off,
        service.USB_ROOT,
        _EVERY_NETWORK,
        radio=installed_radio,
        voice=installed_voice,
        local_time=time_from_the_network,
    )
    handheld = Handheld(config, hardware, state_dir, Library(state_dir), services)
    if warning := service.state_warning(state_dir):
        log.warning("%s", warning)
        handheld.ui.report("volatile")
    return handheld


def obey_signals(handheld: Handheld) -> None:
    """SIGHUP says that a stick has come or gone, or that `deck` has changed the library."""

    def look_again(*_: object) -> None:
        handheld.decks_changed()
        handheld.scheduler.post(handheld.sticks.look)

    for ending in (signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, lambda *_: handheld.loop.stop())
    signal.signal(signal.SIGHUP, look_again)
    handheld.sticks.look()


class TvSearch:
    """Looks for a TV on a thread, and drives it. Its code is loaded only once a device is there."""

    def __init__(self, handheld: Handheld) -> None:
        self._handheld, self._closed = handheld, Event()
        self.supervisor: TvSupervisor | None = None
        self._thread = Thread(target=self._look, name="tv", daemon=True)
        if handheld.config.tv.enabled:
            self._thread.start()

    def close(self) -> None:
        """Waits until the TV is blank."""
        self._closed.set()
        if self.supervisor:
            self.supervisor.stop()
            self._thread.join(_BLANKING_SECONDS)

    def _look(self) -> None:
        while not self._closed.wait(LOOK_SECONDS):
            if _framebuffers():
                from firmware.handheld.tv_cues import CueSource
                from firmware.tv.supervisor import TvSupervisor

                self.supervisor = supervisor = TvSupervisor(_framebuffers)
                if not self._closed.is_set():
                    supervisor.run(CueSource(self._handheld, supervisor.offer).switch)


class BatterySearch:
    """Reads the battery on a thread, and disturbs the loop only when the charge has changed.

    Its driver may be loaded long after the game, and its code is loaded only then.
    """

    def __init__(self, handheld: Handheld) -> None:
        self._handheld, self._closed = handheld, Event()
        Thread(target=self._look, name="battery", daemon=True).start()

    def close(self) -> None:
        """It does not wait: a read may hang on a stuck bus."""
        self._closed.set()

    def _look(self) -> None:
        while not self._closed.wait(GAUGE_SECONDS):
            if any(POWER_SUPPLIES.glob("*")):
                self._read_on()

    def _read_on(self) -> None:
        from firmware.hardware.battery import Gauge

        gauge, told = Gauge(POWER_SUPPLIES), None
        while not self._closed.is_set():
            if (charge := gauge.read()) != told:
                self._handheld.scheduler.post(partial(self._tell, charge))
                told = charge
            self._closed.wait(GAUGE_SECONDS)

    def _tell(self, charge: Charge | None) -> None:
        self._handheld.battery.hear(charge)


def _framebuffers() -> list[Path]:
    return sorted(DEVICES.glob("fb[0-9]*"))
