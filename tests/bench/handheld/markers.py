"""Four markers on every card of the deck, laid on the firmware and on the baseline in turn."""

from contextlib import closing
from random import Random
from statistics import mean
from time import thread_time
from typing import NamedTuple

from tests.bench.handheld.bench import switched_on
from tests.bench.handheld.report import Row, percentile
from tests.bench.handheld.usual import PINS, UsualWay

GAMES_A_COLOUR = 15
GREEN, YELLOW = 1, 5
DOWN_SECONDS, UP_SECONDS = 0.1, 0.4


class Press(NamedTuple):
    cpu: float
    """Milliseconds from the edge to the last byte of the first frame."""
    latency: float
    """The same, with the bus's time."""
    all_cpu: float
    """With all else that the press and its release set off."""
    bytes: int
    transfers: int


def _press(meter, pin, handheld=None):
    """The baseline does its work within the edge. The firmware does it in turns of its loop."""
    sent, transfers, on_the_bus = meter.bytes, meter.transfers, meter.seconds
    began = thread_time()
    pin.drive_low()
    all_cpu = thread_time() - began
    if handheld:
        handheld.cpu = 0
        handheld.turn()
    assert meter.bytes > sent
    cpu = meter.cpu_at_last_byte - began
    latency = cpu + meter.seconds - on_the_bus
    if handheld:
        handheld.wait(DOWN_SECONDS)
    began = thread_time()
    pin.drive_high()
    all_cpu += thread_time() - began
    if handheld:
        handheld.wait(UP_SECONDS)
        all_cpu += handheld.cpu
    traffic = meter.bytes - sent, meter.transfers - transfers
    return Press(1e3 * cpu, 1e3 * latency, 1e3 * all_cpu, *traffic)


def _on_the_firmware(handheld, slot):
    press = _press(handheld.wire.display, handheld.pin(slot), handheld)
    assert slot in handheld.game.out
    return press


def lay_markers(chip, bus, games):
    ours, theirs, rng = [], [], Random(1)
    with switched_on(chip, bus=bus) as handheld, closing(UsualWay(chip, bus)) as usual:
        pins = {slot: usual.wire.pins.pin(pin) for slot, pin in enumerate(PINS, start=1)}
        for colour in [GREEN] * games + [YELLOW] * games:
            handheld.tap(colour)
            while handheld.screen.name == "card":
                card, slots = handheld.game.card, rng.sample(range(1, 9), 4)
                ours += [_on_the_firmware(handheld, slot) for slot in slots]
                usual.show_card(card.text, card.answers)
                theirs += [_press(usual.wire.display, pins[slot]) for slot in slots]
                handheld.check_and_go_on()
            handheld.leave_result()
    return ours, theirs


def measure(chip, games=GAMES_A_COLOUR):
    for bus in ("i2c", "spi"):
        ours, theirs = (Press(*zip(*side, strict=True)) for side in lay_markers(chip, bus, games))
        name, sent = bus.upper(), mean(ours.bytes)
        label = f"{name}: bytes for a marker, mean of {len(ours.bytes)}"
        yield Row(label, sent, "B", mean(theirs.bytes), 0.2)
        yield Row("  transfers", mean(ours.transfers), "", mean(theirs.transfers))
        for percent, rank in [(50, "median"), (99, "99th percentile")]:
            mine, usual = (percentile(side.latency, percent) for side in (ours, theirs))
            yield Row(
                f"  edge to last byte, {rank}", mine, "ms", usual, 0.1 if bus == "i2c" else None
            )
        yield Row("  CPU from edge to last byte, mean", mean(ours.cpu), "ms", mean(theirs.cpu), 0.2)
        label = "  CPU with release, sound, later frames and saving"
        yield Row(label, mean(ours.all_cpu), "ms", mean(theirs.all_cpu))
