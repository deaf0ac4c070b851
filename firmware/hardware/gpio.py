"""The Pi's GPIO chip, through lgpio."""

import os
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from firmware.config.wiring import pin_name
from firmware.errors import Fault

HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
ZERO_2_W = 0x902120
INSTALL_LGPIO = (
    "Run `sudo apt install python3-lgpio`, and use a venv made with --system-site-packages."
)


class GpioChip:
    """The chip behind the 40-pin header. Its number changes between kernels; its label does not."""

    def __init__(self, dev: Path) -> None:
        nodes = sorted(dev.glob("gpiochip[0-9]*"))
        if not nodes:
            raise Fault(f"Buttons and display: no GPIO chip in {dev}. They need a Raspberry Pi.")
        self._lgpio = lgpio = _import_lgpio()
        labels = []
        for node in nodes:
            self._number = int(node.name.removeprefix("gpiochip"))
            try:
                self._handle = lgpio.gpiochip_open(self._number)
            except lgpio.error:
                continue
            labels.append(lgpio.gpio_get_chip_info(self._handle)[3])
            if labels[-1] in HEADER_CHIPS:
                return
            self.close()
        if len(labels) < len(nodes):
            raise Fault(f"GPIO: may not open {dev}/gpiochip*. Add this user to the group gpio.")
        raise Fault(f"GPIO: found {', '.join(labels)}, but no Raspberry Pi header chip.")

    def pin_factory(self) -> Any:
        from gpiozero.exc import PinUnknownPi
        from gpiozero.pins.lgpio import LGPIOFactory

        class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
            def _get_revision(self) -> int:
                # gpiozero wants the model only for its header, which all 40-pin boards share.
                with suppress(PinUnknownPi):
                    return int(super()._get_revision())
                return ZERO_2_W

        return HeaderFactory(chip=self._number)

    def write(self, pin: int, high: bool) -> None:
        """Drive a pin, which lgpio claims as an output the first time."""
        try:
            self._lgpio.gpio_write(self._handle, pin, int(high))
        except self._lgpio.error as error:
            raise self.refusal("Display", pin, error) from error

    def refusal(self, part: str, pin: int, error: Exception) -> Fault:
        """The kernel says only "GPIO busy", but it also knows who holds the line."""
        owner = ""
        with suppress(self._lgpio.error):
            owner = self._lgpio.gpio_get_line_info(self._handle, pin)[4]
        if owner == "lg":
            fix = "Another program has it, most likely the game: sudo systemctl stop four-of-eight"
        elif owner:
            fix = f'It belongs to "{owner}". Take that out of config.txt, or choose another pin.'
        else:
            fix = "Look in config.txt for an overlay that uses it, or choose another pin."
        return Fault(f"{part}: cannot use {pin_name(pin)}: {error}. {fix}")

    def close(self) -> None:
        with suppress(self._lgpio.error):
            self._lgpio.gpiochip_close(self._handle)


def _import_lgpio() -> Any:
    """On import, lgpio makes a FIFO in the working directory, and fails if it may not."""
    home = os.open(".", os.O_PATH)
    try:
        with _writable_folder() as scratch:
            os.chdir(scratch)
            lgpio = import_module("lgpio")
    except ImportError as error:
        raise Fault(f"GPIO: cannot load lgpio ({error}). {INSTALL_LGPIO}") from error
    except OSError as error:
        raise Fault(f"GPIO: lgpio needs a writable folder ({error}). Set TMPDIR.") from error
    finally:
        os.fchdir(home)
        os.close(home)
    if not hasattr(lgpio, "gpiochip_open"):
        raise Fault(f"GPIO: the installed lgpio is empty. Uninstall it with pip. {INSTALL_LGPIO}")
    return lgpio


def _writable_folder() -> AbstractContextManager[str]:
    if given_by_systemd := os.environ.get("RUNTIME_DIRECTORY"):
        return nullcontext(given_by_systemd)
    from tempfile import TemporaryDirectory

    return TemporaryDirectory()
