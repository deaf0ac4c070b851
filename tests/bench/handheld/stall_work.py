"""Runs inside the kiosk's process, once its start has been measured."""

from statistics import mean, median
from time import perf_counter, process_time

from tests.bench.handheld.meter import written

LATER_SCORES = 10


def save_and_list(handheld, report, report_memory):
    first, *later = (_save_a_score(handheld) for _ in range(1 + LATER_SCORES))
    report("first-save", first[0])
    report("first-written", first[1])
    report("save", median(milliseconds for milliseconds, _ in later))
    report("written", mean(kibibytes for _, kibibytes in later))
    report_memory("memory-before-listing")

    days, began = handheld.stall.days, process_time()
    days.take(days.reader()())
    listed = days.newest_first()
    report("listing", 1e3 * (process_time() - began))
    report("days", len(listed))


def _save_a_score(handheld):
    """As **Done** under the initials does. The time is the real clock's, with the disk's flush."""
    stall, store = handheld.stall, handheld.store
    before, began = written()["wchar"], perf_counter()
    stall.scores.add(stall.category, "JOY", 40)
    store.dispatch()
    store.wait()
    return 1e3 * (perf_counter() - began), written()["wchar"] - before
