"""Reading decks: growth, refusals, and the memory of the largest. See docs/deck-limits.md.

python -m tests.bench.decks [--only speed|memory] [--files TEXT] [--all-steps] [--baseline DIR]
"""

import argparse
import csv
import io
import platform
import time
import tracemalloc
import zipfile
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

from openpyxl import load_workbook

from firmware.decks import limits
from firmware.errors import Fault
from tests.bench import deck_memory
from tests.bench.large_decks import groups, pairs, questions
from tests.decks.files import as_ods, as_text, as_xlsx, ods_of, ods_row, read, zipped

SIZES = (1_000, 10_000)
RUNS = 3


def plain_csv(data):
    return list(csv.reader(io.StringIO(data.decode())))


def plain_xlsx(data):
    return list(load_workbook(io.BytesIO(data), read_only=True).active.values)


def plain_ods(data):
    return ElementTree.parse(zipfile.ZipFile(io.BytesIO(data)).open("content.xml"))


CASES = {
    "pairs, CSV": (pairs, as_text, plain_csv),
    "groups of ten, CSV": (groups, as_text, plain_csv),
    "questions, CSV": (questions, as_text, plain_csv),
    "questions, XLSX": (questions, as_xlsx, plain_xlsx),
    "questions, ODS": (questions, as_ods, plain_ods),
}


def past_the_limits():
    cell = "<table:table-cell><text:p>&e9;</text:p></table:table-cell>"
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    yield "21 MB of CSV", b"a,b\n" * (21 * limits.MEGABYTE // 4)
    yield "1,000,000 rows of CSV", as_text(pairs(1000)) * 1000
    yield "100,000 rows of XLSX", as_xlsx(pairs(100_000))
    yield "100,000 rows of ODS", as_ods(pairs(100_000))
    yield "101 MB unpacked", zipped({"xl/workbook.xml": bytes(101 * limits.MEGABYTE)})
    yield (
        "a billion XML entities",
        ods_of(ods_row(cell), f'<!DOCTYPE x [<!ENTITY e0 "ha">{entities}]>'),
    )


def seconds(job, *arguments):
    """Processor time, the best of a few runs."""
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        job(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def megabytes(job, *arguments):
    """The peak of what Python allocates, beyond the file itself."""
    tracemalloc.start()
    job(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / limits.MEGABYTE


def read_whole(data):
    deck = read(data)
    assert deck.questions
    assert not deck.skipped


def refuse(data):
    with suppress(Fault):
        read(data)
        raise AssertionError("the file was not refused")


def growth(name, job, inputs, baseline=""):
    (t0, t1), (m0, m1) = ([measure(job, i) for i in inputs] for measure in (seconds, megabytes))
    times = f"{t0:6.2f} {t1:6.2f} {t1 / t0:5.1f}x"
    print(f"{name:28}{times}   {m0:6.1f} {m1:6.1f} {m1 / m0:5.1f}x   {baseline}", flush=True)


def speed():
    print(f"Python {platform.python_version()} on {platform.machine()}, at 1,000 and 10,000 rows")
    print(f"{'':28}{'seconds':^20}   {'MB':^20}   parsing alone, seconds")
    for name, (rows, save, parse) in CASES.items():
        files = [save(rows(size)) for size in SIZES]
        growth(name, read_whole, files, f"{seconds(parse, files[-1]):.3f}")
    print(f"\n{'Refusing':28}seconds     MB")
    for name, data in past_the_limits():
        print(f"{name:28}{seconds(refuse, data):7.3f} {megabytes(refuse, data):6.1f}", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--only", choices=["speed", "memory"])
    parser.add_argument("--files", default="", help="only those with this in their name")
    parser.add_argument("--all-steps", action="store_true", help="also open, try, export and print")
    parser.add_argument("--baseline", type=Path, help="a checkout of another release")
    args = parser.parse_args()
    if args.only != "memory":
        speed()
    if args.only != "speed":
        baseline = {", baseline": args.baseline} if args.baseline else {}
        deck_memory.measure({"": Path(__file__).parents[2], **baseline}, args.files, args.all_steps)


if __name__ == "__main__":
    main()
