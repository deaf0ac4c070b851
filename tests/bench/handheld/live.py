"""On the real clock, with the loop and the store's writer on their own threads."""

import os
import time
from queue import SimpleQueue
from random import Random
from threading import Event
from unittest.mock import patch

from firmware.handheld.state.store import database
from tests.bench.handheld.animations import FRAME_MS
from tests.bench.handheld.bench import LiveHandheld, switched_on
from tests.bench.handheld.report import Row, percentile

PRESSES = 20
DISK_SECONDS = 0.2
MARKED, KEPT = 1, 8


class Stopwatch:
    """Times a press until the display has taken the first frame that shows its marker."""

    def __init__(self, handheld):
        self._handheld, self._shown = handheld, SimpleQueue()
        display = handheld.loop.hardware.display
        show = display.show

        def timed(picture):
            show(picture)
            self._shown.put((MARKED in handheld.game.out, time.perf_counter()))

        display.show = timed

    def lift(self):
        """Lift the marker and lay it again, which leaves four out for the next hold."""
        while not self._shown.empty():
            self._shown.get()
        began = time.perf_counter()
        self._handheld.pin(MARKED).drive_low()
        is_out = True
        while is_out:
            is_out, ended = self._shown.get(timeout=10)
        self._handheld.pin(KEPT).drive_high()
        self._handheld.wait(0.05)
        self._handheld.pin(MARKED).drive_high()
        self._handheld.wait(0.05)
        self._handheld.tap(MARKED, 0.05, 0.1)
        return 1e3 * (ended - began)


def presses(chip, count=PRESSES):
    rng, saving, write = Random(1), Event(), database.write
    at_rest, animated, waiting = [], [], []

    def slow_write(*arguments):
        saving.set()
        time.sleep(DISK_SECONDS)
        write(*arguments)

    with switched_on(chip, LiveHandheld) as handheld:
        for button in (1, 1, 2, 3, 4):
            handheld.tap(button)
        stopwatch, firmware = Stopwatch(handheld), handheld.firmware
        for _ in range(count):
            at_rest.append(stopwatch.lift())
            handheld.pin(KEPT).drive_low()  # the hold bar starts to fill
            handheld.wait(rng.uniform(0.05, 0.15))
            animated.append(stopwatch.lift())
            saving.clear()
            with patch.object(database, "write", slow_write):
                firmware.scheduler.post(lambda: firmware.preferences.change(sound=True))
                assert saving.wait(10)
            waiting.append(stopwatch.lift())
    usual = percentile(at_rest, 50)
    yield Row("A press on the real clock, median", usual, "ms")
    for name, times in [("during an animation", animated), ("during a 200 ms save", waiting)]:
        late = percentile(times, 95) - usual
        yield Row(f"  later {name}, 95th percentile", late, "ms", at_most=FRAME_MS)


def idle_on_the_modelled_clock(chip):
    with switched_on(chip) as handheld:
        handheld.tap(1, up=2)
        for name, seconds in [("on a card for 55 s", 55), (None, 300), ("asleep for 1 h", 3600)]:
            wire, handheld.turns = handheld.wire, 0
            sent = wire.display.bytes + wire.track.bytes
            handheld.wait(seconds)
            if name:
                traffic = wire.display.bytes + wire.track.bytes - sent
                yield Row(f"Bus traffic {name}", traffic, "B", at_most=0)
                yield Row("  turns of the loop, without the watchdog", handheld.turns, at_most=0)


def idle(chip):
    yield from idle_on_the_modelled_clock(chip)
    watchdog = patch.dict(os.environ, WATCHDOG_USEC="3000000")
    with watchdog, switched_on(chip, LiveHandheld) as handheld:
        handheld.tap(1, up=1)
        with patch.object(handheld.loop, "turn", wraps=handheld.loop.turn) as turn:
            handheld.wait(3)
        yield Row(
            "Turns in 3 s of real time, the watchdog fed each second", turn.call_count, at_most=3
        )
