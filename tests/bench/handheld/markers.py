"""Four markers on every card of the deck, laid on the firmware and on the baseline in turn."""

from contextlib import closing
from itertools import chain
from random import Random
from statistics import mean
from time import thread_time
from typing import NamedTuple

from firmware.hardware.pages import pack
from tests.bench.handheld.bench import switched_on
from tests.bench.handheld.report import Row, percentile
from tests.bench.handheld.usual import UsualWay

GAMES_A_COLOUR = 15
GREEN, YELLOW = 1, 5
DOWN_SECONDS, UP_SECONDS = 0.1, 0.4


class Press(NamedTuple):
    latency: float
    """Milliseconds of CPU and bus, from the edge to the last byte of the first frame."""
    cpu: float
    """Milliseconds, for all that the press and its release set off."""
    bytes: int
    transfers: int
    changed: int = 0


def _on_the_firmware(handheld, slot):
    meter, pin = handheld.wire.display, handheld.pin(slot)
    before = pack(handheld.loop.frame.canvas.image)
    sent, transfers, on_the_bus, handheld.cpu = meter.bytes, meter.transfers, meter.seconds, 0
    began = thread_time()
    pin.drive_low()
    edges = thread_time() - began
    handheld.turn()
    latency = meter.cpu_at_last_byte - began + meter.seconds - on_the_bus
    assert slot in handheld.game.out and meter.bytes > sent
    handheld.wait(DOWN_SECONDS)
    began = thread_time()
    pin.drive_high()
    edges += thread_time() - began
    handheld.wait(UP_SECONDS)
    after = pack(handheld.loop.frame.canvas.image)
    changed = sum(map(int.__ne__, chain(*before), chain(*after)))
    cpu = edges + handheld.cpu
    return Press(1e3 * latency, 1e3 * cpu, meter.bytes - sent, meter.transfers - transfers, changed)


def _the_usual_way(usual, number):
    meter, pin = usual.wire.display, usual.wire.pins.pin(number)
    sent, transfers, on_the_bus = meter.bytes, meter.transfers, meter.seconds
    began = thread_time()
    pin.drive_low()
    latency = meter.cpu_at_last_byte - began + meter.seconds - on_the_bus
    pin.drive_high()
    cpu = thread_time() - began
    return Press(1e3 * latency, 1e3 * cpu, meter.bytes - sent, meter.transfers - transfers)


def lay_markers(chip, games):
    ours, theirs, rng = [], [], Random(1)
    with switched_on(chip) as handheld, closing(UsualWay(chip)) as usual:
        for colour in [GREEN] * games + [YELLOW] * games:
            handheld.tap(colour)
            while handheld.device.screen.name == "card":
                card, slots = handheld.game.card, rng.sample(range(1, 9), 4)
                ours += [_on_the_firmware(handheld, slot) for slot in slots]
                usual.show_card(card.text, card.answers)
                pins = handheld.config.buttons.by_number()
                theirs += [_the_usual_way(usual, pins[slot]) for slot in slots]
                handheld.check_and_go_on()
            handheld.leave_result()
    return ours, theirs


def measure(chip, games=GAMES_A_COLOUR):
    both = [Press(*zip(*presses, strict=True)) for presses in lay_markers(chip, games)]
    ours = both[0]

    def row(measure, unit, figure, at_most=None):
        mine, baseline = map(figure, both)
        return Row(measure, mine, unit, baseline, at_most)

    yield row(f"Bytes for a marker, mean of {len(ours.bytes)}", "B", lambda p: mean(p.bytes), 0.1)
    yield Row("  beside the bytes that changed", mean(ours.bytes), "B", mean(ours.changed), 1.5)
    yield row("  in this many I2C messages", "", lambda p: mean(p.transfers))
    yield row("Edge to last byte, median", "ms", lambda p: percentile(p.latency, 50), 0.1)
    yield row("Edge to last byte, 99th percentile", "ms", lambda p: percentile(p.latency, 99), 0.1)
    yield row("CPU for a marker, mean", "ms", lambda p: mean(p.cpu), 0.2)
