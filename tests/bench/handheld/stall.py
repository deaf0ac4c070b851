"""What 300 closed days add to a kiosk's start, and to the save of a score."""

from tests.bench.handheld import museum
from tests.bench.handheld.ageing import old_and_new
from tests.bench.handheld.report import Row
from tests.bench.handheld.start import RUNS

FIRMWARE = """
import sys
from firmware.cli.main import main
from tests.bench.handheld.launch import rig_up

def save_and_list(handheld, wire):
    from tests.bench.handheld.stall_work import save_and_list
    save_and_list(handheld, report, report_memory)

rig_up(report_time, report_memory, then=save_and_list)
main(["run", "--config", sys.argv[1], "--state-dir", sys.argv[2]])
"""


def measure(runs=RUNS, days=museum.DAYS):
    """The baseline is the stall's first day. Today is equally full in both."""
    old, new = old_and_new(FIRMWARE, museum.lay_out, days, runs)
    assert (old["days"], new["days"]) == (days + 1, 1)
    for name, what, unit, at_most in [
        ("menu", f"A kiosk after {days} days: start to the invitation, CPU", "ms", 1.1),
        ("deck", "  with deck and history read behind it", "ms", None),
        ("first-save", "The first score after a start: until it is on the disk", "ms", 1.1),
        ("first-written", "  written, give or take two pages of 1 KiB", "KiB", None),
        ("save", "A later score: until it is on the disk", "ms", 1.1),
        ("written", "  written", "KiB", 1.1),
        ("memory-before-listing", "Peak memory by then", "MiB", None),
        ("listing", "Reading the days for their first listing, CPU", "ms", None),
        ("memory", "  peak memory by then", "MiB", None),
    ]:
        yield Row(what, old[name], unit, new[name], at_most)
