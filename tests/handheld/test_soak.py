"""Twelve hours at a fair, on the fake clock."""

import gc
import tracemalloc

from tests.support.fair import HOURS, VISITORS_MAY_SEE, run_fair
from tests.support.player import Player

MEBIBYTE = 2**20


def test_a_thousand_visitors_never_leave_it_stuck_or_swollen(tmp_path):
    kiosk = Player(tmp_path, mode="kiosk")
    settings, growth = kiosk.handheld.preferences.settings, []

    def weigh(hour):
        gc.collect()
        if hour == 1:
            tracemalloc.start()
        growth.append(tracemalloc.get_traced_memory()[0])

    try:
        met = run_fair(kiosk, weigh)
    finally:
        tracemalloc.stop()
        kiosk.close()
    print(f"{kiosk.clock.time / 3600:.1f} h, grew by {max(growth) / MEBIBYTE:.2f} MiB, {met}")
    assert kiosk.clock.time >= HOURS * 3600
    assert {"initials", "scores", "code"} <= set(met) <= VISITORS_MAY_SEE
    assert kiosk.handheld.preferences.settings == settings
    assert len(growth) == HOURS and max(growth) < 2 * MEBIBYTE
