"""The baseline: gpiozero's `Button`, luma's `canvas` and Pillow's text, as tutorials use them.

It is spared what it can be: the font is loaded once, a frame is one I2C message where luma
allows it, and there is no track, sound or saving.
"""

import warnings
from functools import partial
from unittest.mock import patch

import luma.oled.device
from gpiozero import Button
from luma.core.interface.serial import i2c, spi
from luma.core.render import canvas
from PIL import ImageFont

from firmware.config import Config
from tests.bench.handheld.meter import MeteredWire

PINS = Config().buttons.pins


class _Gpio:
    LOW, HIGH, OUT = range(3)

    def output(self, pin, level):
        pass

    setup = output


class UsualWay:
    def __init__(self, chip, bus):
        warnings.filterwarnings("ignore", "Image.Image.getdata")
        self.wire = MeteredWire(bus)
        with patch("smbus2.SMBus", self.wire.i2c):
            link = i2c(port=1) if bus == "i2c" else spi(self.wire.spi(), _Gpio())
        self._oled = getattr(luma.oled.device, chip)(link)
        self._font = ImageFont.load_default(9)
        self._buttons = [Button(pin, pin_factory=self.wire.pins) for pin in PINS]
        for slot, button in enumerate(self._buttons, start=1):
            button.when_pressed = partial(self._toggle, slot)

    def show_card(self, question, answers):
        self._question, self._answers, self._out = question, answers, set()
        self._draw()

    def _toggle(self, slot):
        self._out ^= {slot}
        self._draw()

    def _draw(self):
        with canvas(self._oled) as draw:
            write = partial(draw.text, fill="white", font=self._font)
            write((0, 0), self._question)
            write((0, 14), f"{len(self._out)} of 4 out")
            for slot, answer in enumerate(self._answers, start=1):
                column, row = divmod(slot - 1, 4)
                write((64 * column, 24 + 10 * row), "x " * (slot in self._out) + answer)

    def close(self):
        for button in self._buttons:
            button.close()
