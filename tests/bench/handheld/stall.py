"""What 300 closed days add to a kiosk's start, and to the save of a score."""

import shutil
from pathlib import Path
from statistics import median

import assets
from tests.bench.handheld import museum
from tests.bench.handheld.bench import scratch
from tests.bench.handheld.report import Row
from tests.bench.handheld.start import RUNS, run_python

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
    figures = {0: [], days: []}
    with scratch() as folder:
        state = Path(folder, "state")
        for number in range(runs + 1):  # the first compiles
            for age in sorted(figures, reverse=number % 2):
                museum.lay_out(state, age)
                run = run_python(FIRMWARE, folder, assets.ROOT / "config.toml", state)
                assert run["days"] == age + 1
                figures[age].append(run)
                shutil.rmtree(state)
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
        new, old = (median(run[name] for run in figures[age][1:]) for age in (0, days))
        yield Row(what, old, unit, new, at_most)
