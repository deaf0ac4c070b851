"""What a year of daily games by four players adds to the start."""

from tests.bench.handheld import family
from tests.bench.handheld.ageing import old_and_new
from tests.bench.handheld.report import Row
from tests.bench.handheld.start import RUNS

FIRMWARE = """
import sys
from firmware.cli.main import main
from tests.bench.handheld.launch import rig_up
rig_up(report_time, report_memory)
main(["run", "--config", sys.argv[1], "--state-dir", sys.argv[2]])
"""


def measure(runs=RUNS, days=family.YEAR):
    """The baseline is the same four players before their first game."""
    old, new = old_and_new(FIRMWARE, family.lay_out, days, runs)
    for name, what, unit, at_most in [
        ("menu", "Start after a year: to a menu that takes a press, CPU", "ms", 1.05),
        ("deck", "  with deck and history read behind it", "ms", None),
        ("memory", "  peak memory by then", "MiB", None),
    ]:
        yield Row(what, old[name], unit, new[name], at_most)
