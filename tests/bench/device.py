"""The handheld beside the usual way to write one. docs/performance.md gives the method.

python -m tests.bench.device [PART ...]
"""

import argparse
import platform

from tests.bench.handheld import animations, disk, history, live, markers, speech, stall, start, tv
from tests.bench.handheld.report import line

CHIPS = {"ssd1309": "SSD1309 and SSD1306", "sh1106": "SH1106"}
FOR_EACH_CHIP = {
    "markers": markers.measure,
    "animations": animations.measure,
    "presses": live.presses,
    "idle": live.idle,
    "start": start.measure,
}
FOR_ANY_CHIP = {
    "history": history.measure,
    "stall": stall.measure,
    "disk": disk.measure,
    "lgpio": start.lgpio_idle,
    "tv": tv.measure,
    "speech": speech.measure,
}


def main():
    known = [*FOR_EACH_CHIP, *FOR_ANY_CHIP]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(known)}")
    parts = parser.parse_args().parts or known
    if unknown := set(parts) - set(known):
        parser.error(f"{', '.join(unknown)}: choose from {', '.join(known)}")
    print(f"Python {platform.python_version()} on {platform.machine()}. The bus is modelled.")
    sections = [(title, FOR_EACH_CHIP, [chip]) for chip, title in CHIPS.items()]
    missed = 0
    for title, measures, arguments in [*sections, ("Any display", FOR_ANY_CHIP, [])]:
        if chosen := [measure for part, measure in measures.items() if part in parts]:
            print("\n" + line(title, "ours", "baseline", "", "ratio", "target"))
        for measure in chosen:
            for row in measure(*arguments):
                print(row, flush=True)
                missed += row.is_missed
    print(f"\nTargets missed: {missed}")


if __name__ == "__main__":
    main()
