"""Twelve hours at a fair, on the fake clock."""

import gc
import tracemalloc

from tests.support.fair import BEHIND_THE_CODE, HOURS, VISITORS_MAY_SEE, enter_code, run_fair
from tests.support.player import Player

MEBIBYTE = 2**20
NOT_INTERNED_NAMES = tracemalloc.Filter(False, "*/pathlib*")
"""Paths intern their parts. Now and then Python rebuilds that table, as one block of megabytes."""


def load_the_menus():
    """Some are imported when first shown, which would count as growth."""
    for way in BEHIND_THE_CODE.values():
        enter_code(kiosk := Player(mode="kiosk"))
        kiosk.choose(*way)
        kiosk.close()


def test_a_thousand_visitors_never_leave_it_stuck_or_swollen(tmp_path):
    load_the_menus()
    kiosk = Player(tmp_path, mode="kiosk")
    settings, growth = kiosk.handheld.preferences.settings, []

    def weigh(hour):
        gc.collect()
        if hour == 1:
            tracemalloc.start()
        held = tracemalloc.take_snapshot().filter_traces([NOT_INTERNED_NAMES])
        growth.append(sum(trace.size for trace in held.traces))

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
