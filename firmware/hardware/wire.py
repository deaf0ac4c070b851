"""Where the drivers meet the kernel. Tests replace this, and nothing above it."""

from functools import cached_property
from pathlib import Path
from typing import Any

from firmware.config.wiring import I2C_BOOT_LINE, SPI_BOOT_LINES
from firmware.errors import Fault
from firmware.hardware.gpio import GpioChip


class Wire:
    def __init__(self, dev: Path = Path("/dev")) -> None:
        self._chip = GpioChip(dev)

    @cached_property
    def pins(self) -> Any:
        """gpiozero's pin factory."""
        return self._chip.pin_factory()

    def write(self, pin: int, high: bool) -> None:
        """Drive one of the display's control pins, which must work before gpiozero has loaded."""
        self._chip.write(pin, high)

    def refusal(self, part: str, pin: int, error: Exception) -> Fault:
        return self._chip.refusal(part, pin, error)

    def spi(self) -> Any:
        """A `SpiDev` that is not open yet."""
        from spidev import SpiDev

        return SpiDev()

    def i2c(self, port: int) -> Any:
        from smbus2 import SMBus

        return SMBus(port)


def spi_fault(part: str, port: int, error: Exception) -> Fault:
    if isinstance(error, ImportError):
        return Fault(f"{part}: cannot load spidev. Run `sudo apt install python3-spidev`.")
    fix = f"Add {SPI_BOOT_LINES[port]} to config.txt and reboot."
    if isinstance(error, PermissionError):
        fix = "Add this user to the group spi."
    return Fault(f"{part}: cannot open SPI{port} (/dev/spidev{port}.0). {fix}")


def i2c_fault(part: str, port: int, error: OSError) -> Fault:
    fix = f"Add {I2C_BOOT_LINE} to config.txt and i2c-dev to /etc/modules, and reboot."
    if isinstance(error, PermissionError):
        fix = "Add this user to the group i2c."
    return Fault(f"{part}: cannot open I2C (/dev/i2c-{port}). {fix}")
