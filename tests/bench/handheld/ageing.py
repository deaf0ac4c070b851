"""Starts a handheld that has been used for a while, and a new one, in alternating order."""

import shutil
from pathlib import Path
from statistics import median

import assets
from tests.bench.handheld.bench import scratch
from tests.bench.handheld.start import run_python


def old_and_new(firmware, lay_out, days, runs):
    """The median of each figure that `firmware` reports, after `days` and after none."""
    figures = {days: [], 0: []}
    with scratch() as folder:
        state = Path(folder, "state")
        for number in range(runs + 1):  # the first compiles
            for age in sorted(figures, reverse=number % 2):
                lay_out(state, age)
                run = run_python(firmware, folder, assets.ROOT / "config.toml", state)
                figures[age].append(run)
                shutil.rmtree(state)
    return [
        {name: median(run[name] for run in timed) for name in first}
        for first, *timed in figures.values()
    ]
