import atexit
import random
from contextlib import suppress

import luma.oled.device
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops
from smbus2 import I2cFunc

from firmware.errors import Fault
from firmware.hardware import oled
from firmware.hardware.fakes import FakeClock
from firmware.hardware.oled import REFRESH_SECONDS, Oled
from firmware.hardware.oled_bus import open_bus
from tests.hardware.builds import DISPLAYS, build
from tests.hardware.models.board import Board

each_display = pytest.mark.parametrize(("chip", "bus"), DISPLAYS)
BLANK = Image.new("1", (128, 64))


def noise(seed):
    return Image.frombytes("1", (128, 64), random.Random(seed).randbytes(1024))


def flipped(picture, x, y, width=1, height=1):
    box = BLANK.copy()
    box.paste(255, (x, y, x + width, y + height))
    return ImageChops.logical_xor(picture, box)


def connect(config, clock=None):
    board = Board(config)
    return board, Oled(config.display, board, clock or FakeClock())


@pytest.mark.filterwarnings("ignore:Image.Image.getdata")
@each_display
def test_the_models_agree_with_lumas_own_drivers(chip, bus, monkeypatch):
    monkeypatch.setattr(atexit, "register", lambda hook: None)
    board = Board(build(chip, bus))
    board.write(25, False)
    board.write(25, True)
    link = open_bus(board.config.display, board)
    monkeypatch.setattr(link, "data", lambda values, send=link.data: send(bytes(values)))
    getattr(luma.oled.device, chip)(link).display(noise(1))
    assert board.oled.picture() == noise(1)


@each_display
def test_an_unchanged_picture_and_level_cost_nothing(chip, bus):
    board, display = connect(build(chip, bus))
    display.show(noise(1))
    display.set_brightness(0.5)
    sent = board.display_line.bytes
    display.show(noise(1))
    display.set_brightness(0.5)
    assert board.display_line.bytes == sent
    assert (board.oled.picture(), board.oled.contrast) == (noise(1), 128)


@pytest.mark.parametrize(("bus", "cost"), [("spi", 4), ("i2c", 8)])
def test_one_pixel_costs_one_byte_and_its_address(bus, cost):
    board, display = connect(build(bus=bus))
    display.show(noise(1))
    sent = board.display_line.bytes
    display.show(flipped(noise(1), 127, 0))
    assert board.display_line.bytes - sent == cost


@each_display
def test_upside_down(chip, bus):
    board, display = connect(build(chip, bus, upside_down=True))
    display.show(noise(1))
    assert board.oled.picture() == noise(1).rotate(180)


@each_display
def test_the_power_up_noise_is_never_lit(chip, bus):
    board, display = connect(build(chip, bus))
    lit_while_writing = []
    write = board.oled.data
    board.oled.data = lambda content: (lit_while_writing.append(board.oled.on), write(content))
    display.show(noise(1))
    assert set(lit_while_writing) == {False}
    assert board.oled.on


def test_level_zero_is_off_and_the_faintest_level_is_not():
    board, display = connect(build())
    display.show(noise(1))
    display.set_brightness(0)
    assert board.oled.picture() == BLANK
    display.set_brightness(0.001)
    assert (board.oled.picture(), board.oled.contrast) == (noise(1), 1)


def test_an_adapter_that_only_speaks_smbus_gets_short_blocks():
    config = build(bus="i2c")
    board = Board(config)
    board.i2c_functions = I2cFunc.SMBUS_WRITE_I2C_BLOCK
    Oled(config.display, board, FakeClock()).show(noise(1))
    assert board.oled.picture() == noise(1)


def test_a_module_without_a_reset_pin():
    board, display = connect(build("ssd1306", "i2c", reset_pin=None))
    display.show(noise(1))
    assert (board.oled.picture(), board.levels) == (noise(1), {})


def test_the_wrong_i2c_address_is_named():
    board = Board(build(bus="i2c", i2c_address=0x3D))
    with pytest.raises(
        Fault, match=r"`i2cdetect -y 1` shows display\.i2c_address, 0x3c.*i2c-tools"
    ):
        Oled(build(bus="i2c").display, board, FakeClock()).show(BLANK)


@pytest.mark.parametrize("picture", [Image.new("L", (128, 64)), Image.new("1", (64, 128))])
def test_a_picture_that_the_panel_cannot_show_is_refused(picture):
    with pytest.raises(ValueError, match="cannot show"):
        connect(build())[1].show(picture)


@each_display
def test_a_panel_that_lost_power_unnoticed_returns_with_a_new_screen(chip, bus):
    clock = FakeClock()
    board, display = connect(build(chip, bus), clock)
    display.show(noise(1))
    board.oled.power_up()
    clock.time += REFRESH_SECONDS
    display.show(noise(2))
    assert board.oled.picture() == noise(2)


@each_display
def test_a_panel_that_lost_power_in_its_sleep_wakes_to_the_smallest_picture(chip, bus):
    clock = FakeClock()
    board, display = connect(build(chip, bus), clock)
    display.show(BLANK)
    clock.time += 1
    display.set_brightness(0)
    board.oled.power_up()
    clock.time += REFRESH_SECONDS
    display.show(flipped(BLANK, 0, 0))
    display.set_brightness(1)
    assert board.oled.picture() == flipped(BLANK, 0, 0)


@pytest.mark.parametrize("chip", ["ssd1306", "sh1106"])
def test_a_set_up_cut_at_any_byte_is_made_good_without_a_reset_pin(chip):
    config = build(chip, "i2c", reset_pin=None)
    sound, display = connect(config)
    display.show(noise(1))
    for room in range(40):
        board, display = connect(config)
        board.display_line.room = room
        with pytest.raises(Fault):
            display.show(noise(1))
        board.display_line.room = None
        display.show(noise(1))
        assert (board.oled.settings, board.oled.picture()) == (sound.oled.settings, noise(1))


def test_recovery_adds_no_exit_hooks():
    board, display = connect(build())
    display.show(BLANK)
    hooks = atexit._ncallbacks()
    board.display_line.room = 0
    with pytest.raises(Fault):
        display.show(noise(1))
    board.display_line.room = None
    display.show(noise(1))
    assert atexit._ncallbacks() == hooks


@each_display
def test_closing_blanks_the_panel(chip, bus):
    board, display = connect(build(chip, bus))
    display.show(noise(1))
    display.close()
    assert (board.oled.on, board.oled.stored()) == (False, BLANK)


def test_closing_a_dead_display_does_not_raise():
    board, display = connect(build(bus="i2c"))
    board.display_line.room = 0
    display.close()
    assert board.display_line.transfers == 1


boxes = st.tuples(st.integers(0, 127), st.integers(0, 63), st.integers(1, 128), st.integers(1, 40))
steps = st.fixed_dictionaries(
    {
        "boxes": st.lists(boxes, max_size=4),
        "level": st.sampled_from([1, 1, 0.2, 0]),
        "seconds": st.sampled_from([0, REFRESH_SECONDS]),
        "bytes until an error": st.none() | st.integers(0, 40) | st.integers(0, 1200),
        "power is lost with it": st.booleans(),
    }
)


@pytest.mark.parametrize(
    ("chip", "bus", "reset_pin"),
    [(*display, 25) for display in DISPLAYS] + [("ssd1306", "i2c", None), ("sh1106", "i2c", None)],
)
@settings(max_examples=40)
@given(st.lists(steps, min_size=3, max_size=12))
def test_after_any_updates_and_bus_errors_the_chip_holds_the_picture(chip, bus, reset_pin, series):
    clock = FakeClock()
    board, display = connect(build(chip, bus, reset_pin=reset_pin), clock)
    picture = noise(0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(oled, "RESET_SECONDS", 0)
        patch.setattr(oled, "REFRESH_RESET_SECONDS", 0)
        for step in [*series, series[0] | {"bytes until an error": None}]:
            for box in step["boxes"]:
                picture = flipped(picture, *box)
            clock.time += step["seconds"]
            board.display_line.room = step["bytes until an error"]
            with suppress(Fault):
                display.show(picture)
                display.set_brightness(step["level"])
                assert board.oled.stored() == picture
                assert board.oled.picture() == (picture if step["level"] else BLANK)
                assert not step["level"] or board.oled.contrast == 255 * step["level"]
                continue
            assert step["bytes until an error"] is not None
            if step["power is lost with it"]:
                board.oled.power_up()
