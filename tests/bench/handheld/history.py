"""What a year of daily games by four players adds to the start."""

import shutil
from pathlib import Path
from statistics import median

import assets
from tests.bench.handheld import family
from tests.bench.handheld.bench import scratch
from tests.bench.handheld.report import Row
from tests.bench.handheld.start import RUNS, run_python

FIRMWARE = """
import sys
from firmware.cli.main import main
from tests.bench.handheld.launch import rig_up
rig_up(report_time, report_memory)
main(["run", "--config", sys.argv[1], "--state-dir", sys.argv[2]])
"""


def measure(runs=RUNS, days=family.YEAR):
    """The baseline is the same four players before their first game."""
    figures = {0: [], days: []}
    with scratch() as folder:
        state = Path(folder, "state")
        for number in range(runs + 1):  # the first compiles
            for age in sorted(figures, reverse=number % 2):
                family.lay_out(state, age)
                figures[age].append(
                    run_python(FIRMWARE, folder, assets.ROOT / "config.toml", state)
                )
                shutil.rmtree(state)
    for name, what, unit, at_most in [
        ("menu", "Start after a year: to a menu that takes a press, CPU", "ms", 1.05),
        ("deck", "  with deck and history read behind it", "ms", None),
        ("memory", "  peak memory by then", "MiB", None),
    ]:
        new, old = (median(run[name] for run in figures[age][1:]) for age in (0, days))
        yield Row(what, old, unit, new, at_most)
