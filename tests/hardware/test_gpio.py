"""The real `Wire` and gpiozero's real lgpio backend."""

import subprocess
import sys
from collections import defaultdict
from importlib.util import find_spec

import pytest
from gpiozero.pins.local import LocalPiFactory

from firmware.config.schema import ButtonsConfig
from firmware.errors import Fault
from firmware.hardware.buttons import GpioButtons
from firmware.hardware.buzzer import GpioBuzzer
from firmware.hardware.wire import Wire
from tests.hardware.models.lgpio import Lgpio

PINS = ButtonsConfig().by_number()
ZERO = {0: "pinctrl-bcm2835"}


@pytest.fixture
def dev(tmp_path):
    (tmp_path / "dev").mkdir()
    (tmp_path / "dev" / "gpiochip0").touch()
    return tmp_path / "dev"


@pytest.fixture
def kernel(dev, monkeypatch):
    def kernel(labels):
        for number in labels:
            (dev / f"gpiochip{number}").touch()
        monkeypatch.setitem(sys.modules, "lgpio", Lgpio(labels))
        return sys.modules["lgpio"]

    monkeypatch.setattr(LocalPiFactory, "pins", {})
    monkeypatch.setattr(LocalPiFactory, "_reservations", defaultdict(list))
    yield kernel
    sys.modules.pop("gpiozero.pins.lgpio", None)


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        (ZERO, 0),
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "gpio-brcmstb@107d508500", 1: None, 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d517c00"}, 0),
        ({0: "ftdi-cbus", 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_chip_is_found_by_its_label(kernel, dev, labels, header):
    lgpio = kernel(labels)
    wire = Wire(dev)
    wire.write(24, True)
    buttons, edges = GpioButtons(PINS, wire), []
    buttons.listen(lambda *edge: edges.append(edge))
    lgpio.edge(header, 13, 0)
    assert edges == [(3, True)]
    assert [button for button in PINS if buttons.is_down(button)] == [3]
    assert {chip for chip, _ in lgpio.modes} == {header}
    buttons.close()


@pytest.mark.parametrize(("seconds", "is_a_press"), [(0.001, False), (0.002, False), (0.005, True)])
def test_a_short_pulse_on_a_wire_is_no_press(kernel, dev, seconds, is_a_press):
    lgpio = kernel(ZERO)
    buttons, edges = GpioButtons(PINS, Wire(dev)), []
    buttons.listen(lambda *edge: edges.append(edge))
    for pin in PINS.values():
        lgpio.edge(0, pin, 0, lasting=seconds)
        lgpio.edge(0, pin, 1)
    buttons.close()
    assert edges == [(button, down) for button in PINS for down in (True, False)] * is_a_press


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ({0: None}, "Add this user to the group gpio"),
        ({0: "INT34C6:00"}, "found INT34C6:00, but no Raspberry Pi header chip"),
    ],
)
def test_without_the_header_chip_the_cause_is_named(kernel, dev, labels, message):
    kernel(labels)
    with pytest.raises(Fault, match=message):
        Wire(dev)


@pytest.mark.parametrize(
    ("owner", "fix"),
    [("lg", "sudo systemctl stop four-of-eight"), ("onewire@0", 'It belongs to "onewire@0"')],
)
def test_a_busy_pin_is_named_with_its_owner(kernel, dev, owner, fix):
    lgpio = kernel(ZERO)
    lgpio.owners = dict.fromkeys((17, 24, 12), owner)
    wire = Wire(dev)
    for use, place in [
        (lambda: GpioButtons(PINS, wire), "Button 5: cannot use GPIO 17 (header pin 11)"),
        (lambda: wire.write(24, True), "Display: cannot use GPIO 24 (header pin 18)"),
        (lambda: GpioBuzzer(12, wire).sound(440), "Buzzer: cannot use GPIO 12 (header pin 32)"),
    ]:
        with pytest.raises(Fault) as caught:
            use()
        assert str(caught.value).startswith(f"{place}: GPIO busy.")
        assert fix in str(caught.value)
    assert lgpio.listeners == {}


def test_a_buzzer_whose_pin_comes_free_sounds(kernel, dev):
    lgpio = kernel(ZERO)
    lgpio.owners[12] = "lg"
    buzzer = GpioBuzzer(12, Wire(dev))
    with pytest.raises(Fault):
        buzzer.sound(440)
    lgpio.owners.clear()
    buzzer.sound(440)
    assert lgpio.tones[12] == (440, 50)


def test_the_buzzer_sounds_and_then_rests_low(kernel, dev):
    lgpio = kernel(ZERO)
    buzzer = GpioBuzzer(12, Wire(dev))
    for hertz, tone in [(440, (440, 50)), (20_000, (10_000, 50)), (0, (0, 0)), (880, (880, 50))]:
        buzzer.sound(hertz)
        assert lgpio.tones[12] == tone
    buzzer.close()
    assert (lgpio.tones[12], lgpio.levels[0, 12]) == ((0, 0), 0)


@pytest.mark.parametrize("kind", ["missing", "hollow"])
def test_a_missing_or_hollow_lgpio_gives_the_apt_line(dev, monkeypatch, kind):
    monkeypatch.setitem(sys.modules, "lgpio", type(sys)("lgpio") if kind == "hollow" else None)
    with pytest.raises(Fault, match="sudo apt install python3-lgpio"):
        Wire(dev)


@pytest.mark.skipif(not find_spec("lgpio"), reason="needs lgpio: pip install lgpio")
def test_the_real_lgpio_loads_from_a_read_only_directory(pytestconfig):
    def python(code):
        code = f"import os; from firmware.hardware import gpio; os.chdir('/proc'); {code}"
        command = [sys.executable, "-c", code]  # not even root may write to /proc
        return subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)

    assert ".lgd-nfy" in python("import lgpio").stderr
    ours = python("gpio._import_lgpio(); print(os.getcwd())")
    assert (ours.stdout, ours.stderr) == ("/proc\n", "")
