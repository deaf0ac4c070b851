"""A wire that counts bytes and works out their time, and does as little else as it can.

It is in the start-up measurement too, so it imports nothing before the real wire would.
"""

from functools import cached_property
from pathlib import Path
from time import thread_time

I2C_HERTZ, SPI_HERTZ, TRACK_HERTZ = 400_000, 4_000_000, 2_000_000


class Meter:
    """A `SpiDev` or an `SMBus`. `spend` is called with the seconds that each transfer takes."""

    funcs = 1  # I2C_FUNC_I2C, as on the Pi

    def __init__(self, hertz, spend):
        self.hertz, self._spend = hertz, spend
        self.bytes = self.transfers = 0
        self.seconds = 0.0
        self.cpu_at_last_byte = 0.0

    def _count(self, size, clocks):
        self.bytes += size
        self.transfers += 1
        self.seconds += clocks / self.hertz
        self.cpu_at_last_byte = thread_time()
        self._spend(clocks / self.hertz)

    def _message(self, size):
        """With the address. Each byte takes nine clocks, and start and stop one each."""
        self._count(size + 1, 9 * (size + 1) + 2)

    def write_i2c_block_data(self, address, register, values):
        self._message(1 + len(values))

    def i2c_rdwr(self, *messages):
        for message in messages:
            self._message(len(message))

    def writebytes(self, values):
        self._count(len(values), 8 * len(values))

    def open(self, port, device):
        pass

    def close(self):
        pass


class MeteredWire:
    def __init__(self, bus, spend=lambda seconds: None):
        self.display = Meter(I2C_HERTZ if bus == "i2c" else SPI_HERTZ, spend)
        self.track = Meter(TRACK_HERTZ, spend)
        self._unopened = [self.display] if bus == "spi" else []

    @cached_property
    def pins(self):
        from gpiozero.pins.mock import MockFactory, MockPWMPin

        return MockFactory(pin_class=MockPWMPin)

    def write(self, pin, high):
        pass

    def spi(self):
        return self._unopened.pop() if self._unopened else self.track

    def i2c(self, port):
        return self.display


def written():
    """In KiB: `wchar` is what the kernel was given, `write_bytes` the blocks that this changed."""
    lines = Path("/proc/self/io").read_text().splitlines()
    return {name: int(value) / 1024 for name, value in (line.split(":") for line in lines)}
