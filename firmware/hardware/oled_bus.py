"""luma's SPI and I2C interfaces, on our wire."""

from typing import Protocol

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi

from firmware.config.schema import DisplayConfig
from firmware.config.wiring import DISPLAY_SPI
from firmware.hardware.wire import Wire, i2c_fault, spi_fault

BUS_ERRORS = (OSError, LumaError)


class OledBus(Protocol):
    jump_cost: int
    """What a jump to another column costs, in bytes of data."""
    advice: str
    """What to check when a write fails."""

    def command(self, *command: int) -> None: ...

    def data(self, data: bytes) -> None: ...

    def cleanup(self) -> None: ...


def open_bus(config: DisplayConfig, wire: Wire) -> OledBus:
    return _Spi(config, wire) if config.bus == "spi" else _I2c(config, wire)


class _Gpio:
    """Stands in for RPi.GPIO, which luma would use for DC, and which fails on the Pi 5."""

    LOW, HIGH, OUT = False, True, None

    def __init__(self, wire: Wire) -> None:
        self.output = wire.write

    def setup(self, pin: int, _direction: None) -> None:
        self.output(pin, self.LOW)


class _Spi(spi):  # type: ignore[misc]
    jump_cost = 16  # only two bytes, but also four more system calls
    advice = "Check its wires, or lower display.spi_mhz."

    def __init__(self, config: DisplayConfig, wire: Wire) -> None:
        try:
            super().__init__(
                spi=wire.spi(),
                gpio=_Gpio(wire),
                port=DISPLAY_SPI,
                bus_speed_hz=config.spi_mhz * 1_000_000,
                gpio_DC=config.dc_pin,
                gpio_RST=None,
            )
        except (ImportError, *BUS_ERRORS) as error:
            raise spi_fault("Display", DISPLAY_SPI, error) from error

    def data(self, data: bytes) -> None:
        super().data(list(data))


class _I2c(i2c):  # type: ignore[misc]
    jump_cost = 6  # two column commands, and an address and a control byte for two messages

    def __init__(self, config: DisplayConfig, wire: Wire) -> None:
        from smbus2 import I2cFunc, i2c_msg

        try:
            self._smbus = wire.i2c(config.i2c_port)
        except OSError as error:
            raise i2c_fault("Display", config.i2c_port, error) from error
        super().__init__(bus=self._smbus, address=config.i2c_address)
        self._address = config.i2c_address
        self._message = i2c_msg.write
        self._takes_long_messages = bool(self._smbus.funcs & I2cFunc.I2C)
        self.advice = (
            f"Check its wires, and that `i2cdetect -y {config.i2c_port}` shows "
            f"display.i2c_address, {config.i2c_address:#04x}. apt has it in i2c-tools."
        )

    def data(self, data: bytes) -> None:
        # Given a bus, luma cuts data into SMBus blocks of 32, and addresses each one anew.
        if self._takes_long_messages:
            self._smbus.i2c_rdwr(self._message(self._address, b"\x40" + data))
        else:
            super().data(data)

    def cleanup(self) -> None:
        self._smbus.close()
