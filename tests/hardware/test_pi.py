import subprocess
import sys

import pytest
from gpiozero import InputDevice
from luma.core.error import DeviceNotFoundError
from PIL import Image

from firmware.display.views.lights import bird_at
from firmware.errors import Fault
from firmware.hardware import pi
from firmware.hardware.pi import open_hardware
from firmware.hardware.wire import Wire
from tests.hardware.builds import build
from tests.hardware.models.board import Board
from tests.hardware.models.leds import brightest

LIT = Image.new("1", (128, 64), 255)
ABSENT, FORBIDDEN = FileNotFoundError(2, "absent"), PermissionError(13, "forbidden")


def test_a_machine_without_gpio_is_pointed_to_the_simulator(tmp_path, monkeypatch):
    monkeypatch.setattr(pi, "Wire", lambda: Wire(tmp_path))
    with pytest.raises(Fault, match=r"no GPIO chip in .*\n.*`four-of-eight sim`"):
        open_hardware(build())


@pytest.mark.parametrize(
    ("bus", "error", "message"),
    [
        ("spi", ABSENT, "cannot open SPI0 (/dev/spidev0.0). Add dtparam=spi=on to config.txt"),
        ("spi", DeviceNotFoundError(), "Add dtparam=spi=on"),
        ("spi", FORBIDDEN, "Add this user to the group spi"),
        ("spi", ImportError(), "sudo apt install python3-spidev"),
        ("i2c", ABSENT, "cannot open I2C (/dev/i2c-1). Add dtparam=i2c_arm=on to config.txt"),
        ("i2c", FORBIDDEN, "Add this user to the group i2c"),
    ],
)
def test_a_bus_that_does_not_open_is_named_with_its_fix(bus, error, message):
    board = Board(build(bus=bus))
    board.display_line.missing = error
    with pytest.raises(Fault, match=r"^Display: ") as caught:
        open_hardware(board.config, board)
    assert message in str(caught.value)


def test_a_start_that_fails_half_way_leaves_the_display_dark():
    board = Board(build())
    _rival = InputDevice(5, pin_factory=board.pins)
    with pytest.raises(Fault, match="Button 1"):
        open_hardware(board.config, board, splash=lambda: LIT)
    assert board.display_line.bytes > 1024
    assert not board.oled.on


def test_a_silent_display_and_a_missing_track_do_not_stop_the_start():
    board = Board(build(bus="i2c"))
    board.display_line.room, board.track_line.missing = 0, ABSENT
    hardware = open_hardware(board.config, board, splash=lambda: LIT)
    with pytest.raises(Fault, match="Add dtoverlay=spi1-1cs"):
        hardware.track.show(bird_at(5))
    board.display_line.room = board.track_line.missing = None
    hardware.display.show(LIT)
    hardware.track.show(bird_at(5))
    assert (board.oled.picture(), brightest(board.leds)) == (LIT, 5)


def test_rpi_gpio_is_never_imported(tmp_path, pytestconfig):
    (tmp_path / "RPi.py").write_text("raise SystemExit('RPi.GPIO fails on the Pi 5')")
    code = f"""
import sys; sys.path.append({str(tmp_path)!r})
from firmware.hardware.pi import open_hardware
from tests.hardware.test_pi import LIT, Board, build
board = Board(build())
hardware = open_hardware(board.config, board, splash=lambda: LIT)
assert board.oled.picture() == LIT
hardware.close()
"""
    subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath, check=True)


@pytest.mark.parametrize("bus", ["spi", "i2c"])
def test_the_ssd1309_gets_its_reset_pulse(bus, monkeypatch):
    board, seen = Board(build(bus=bus)), []
    write = board.write
    board.write = lambda pin, high: (pin == 25 and seen.append(high), write(pin, high))
    monkeypatch.setattr("firmware.hardware.oled.sleep", seen.append)
    open_hardware(board.config, board, splash=lambda: LIT)
    low, held, high, settled = seen
    assert (low, high) == (False, True)
    assert min(held, settled) >= 0.001
    assert board.oled.picture() == LIT


def test_the_modelled_ssd1309_stays_blank_without_the_pulse():
    board = Board(build())
    open_hardware(build(reset_pin=None), board, splash=lambda: LIT)
    assert board.oled.picture().getbbox() is None
