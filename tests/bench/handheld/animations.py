"""Frames a second in each animation, and what happens to them on a bus that is too slow."""

from itertools import pairwise
from unittest.mock import patch

from firmware.handheld.runtime.screen import FRAMES_A_SECOND, Go
from tests.bench.handheld.bench import switched_on
from tests.bench.handheld.report import Row

FRAME_MS = 1e3 / FRAMES_A_SECOND
SLOW_HERTZ = 25_000


def frames(handheld, seconds):
    """When each frame of the next seconds was begun."""
    times = []
    display = handheld.loop.hardware.display

    def show(picture, send=display.show):
        times.append(handheld.firmware.ui.now)
        send(picture)

    with patch.object(display, "show", show):
        handheld.wait(seconds)
    return times


def cover_the_wrong_ones(handheld, pause=0.08):
    right = handheld.game.card.right_slots
    for slot in set(range(1, 9)) - right:
        handheld.tap(slot, up=pause)
    return min(right)


def play_up_to_the_fireworks(handheld):
    while handheld.screen.name == "card":
        cover_the_wrong_ones(handheld)
        handheld.check_and_go_on()


def _animations(handheld):
    for button in (2, 8, 9, 8):  # to its check, which moves
        handheld.tap(button)
    yield "tutorial", frames(handheld, 2)
    handheld.firmware.navigator.go(Go.HOME)
    handheld.tap(1)
    handheld.pin(kept := cover_the_wrong_ones(handheld)).drive_low()
    yield "hold and reveal", frames(handheld, 3)
    handheld.pin(kept).drive_high()
    handheld.wait(1)
    handheld.tap(1)
    play_up_to_the_fireworks(handheld)
    yield "fireworks", frames(handheld, 7)
    handheld.firmware.preferences.change(mode="kiosk")
    handheld.firmware.navigator.go(Go.HOME)
    yield "kiosk's attract loop", frames(handheld, 30)


def measure(chip):
    with switched_on(chip) as handheld:
        for name, times in _animations(handheld):
            rate = round((len(times) - 1) / (times[-1] - times[0]), 1)
            yield Row(f"Frames a second: {name}", rate, at_least=FRAMES_A_SECOND)
            longest = max(later - earlier for earlier, later in pairwise(times))
            yield Row("  longest gap", 1e3 * longest, "ms")
    yield from on_a_slow_bus(chip)


def on_a_slow_bus(chip):
    with switched_on(chip) as handheld:
        handheld.tap(1)
        play_up_to_the_fireworks(handheld)
        handheld.wire.display.hertz = SLOW_HERTZ
        began = handheld.screen.since
        times = frames(handheld, 20)
        yield Row("Fireworks at 25 kHz: frames a second", len(times) / (times[-1] - times[0]))
        yield Row("  their length, beside the 8 s meant", times[-1] - began, "s", 8, 1.05)
