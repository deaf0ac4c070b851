"""Numbering. "1. Mai" looks the same, so the list as a whole decides."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple
from unicodedata import normalize

from firmware.base.words import LANGUAGES, say
from firmware.decks.importing.formats.typed.bullets import TEXT, without_bullets
from firmware.decks.importing.shares import NEARLY_ALL

_COUNTER = re.compile(
    r"\s*(?:"
    r"[(\[]?(\d{1,5}|[ivxl]{2,7}|[IVXL]{2,7}|(?:\d\d?)?[a-z]|[A-Z])"
    rf"(?:\.?\)\s*|\.-\s*|[.\]/]\s+){TEXT}"  # 1.  1)  (1)  1.-  a)  iv.  2b)
    rf"|(?:#|(?:No|Nr)\. ?)(\d{{1,5}})[.:)]?\s+{TEXT}"  # #1  Nr. 1
    rf"|([①-⑳])\s*{TEXT}"
    r"|(\d{1,5})(?:\.|\s*\t\s*|:\s+|\s[-–]\s)(?=[^\W\d]|[¿¡])"  # 1.Hund  1 - Hund  1<tab>Hund
    r"|(?:[1-9]\d?\.)(\d\d?)\.?\s+(?=[^\W\d])"  # 2.1 Hund
    r"|(?P<bare>\d{1,5}) +(?=[^\W\d])"  # 1 Hund
    r")"
)
_ROMAN = {
    tens + ones: 10 * ten + one
    for ten, tens in enumerate(("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"))
    for one, ones in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
}
_AMOUNT = re.compile(r"\d|\b(two|zwei|deux|dos|due|duo)\b", re.IGNORECASE)
_ENTRY = re.compile(r"[^\t=;,:|–—]*?(?= - |[\t=;,:|–—]|$)")
_MONTHS = {
    month: number
    for language in LANGUAGES
    for number, month in enumerate(say(language, "cells.months").split(", "), 1)
}
_SHORTEST_RUN = 3
_SHORTEST_BARE_RUN = 8
_WIDEST_GAP = 3
"""Between two numbers of a run, where entries were deleted."""


class _Counted(NamedTuple):
    position: int
    system: str
    """Which of 1, a and i it counts from. Each has runs of its own."""
    value: int
    rest: str
    is_bare: bool


def without_markers(texts: Sequence[str]) -> list[str]:
    bare = without_bullets(texts)
    counted = list(_counted(bare))
    if not all(item.is_bare for item in counted):
        counted = [item for item in counted if not item.is_bare]
    runs = []
    for system in ("1", "a", "i"):
        items = [item for item in counted if item.system == system]
        found = [run for run in _runs(items) if _counts_up(run) and not _needs_its_numbers(run)]
        # Among initials, as in "A. Volta", a few count up by chance.
        if system != "a" or sum(map(len, found)) >= NEARLY_ALL * len(items):
            runs += found
    if any(len(run) >= _SHORTEST_RUN for run in runs):
        for item in chain.from_iterable(runs):
            bare[item.position] = item.rest
    return bare


def _counted(texts: Sequence[str]) -> Iterator[_Counted]:
    markers = {n: marker for n, text in enumerate(texts) if (marker := _COUNTER.match(text))}
    counters = {n: "".join(marker.groups("")).lower() for n, marker in markers.items()}
    has_roman = "ii" in counters.values()  # else i and v are letters
    for position, marker in markers.items():
        counter = counters[position]
        if counter.isnumeric():
            system, value = "1", int(normalize("NFKC", counter))
        elif has_roman and counter in _ROMAN:
            system, value = "i", _ROMAN[counter]
        else:
            system, value = "a", ord(counter[-1]) - ord("a") + 1
        yield _Counted(position, system, value, marker.string[marker.end() :], bool(marker["bare"]))


def _runs(items: Sequence[_Counted]) -> Iterator[list[_Counted]]:
    run: list[_Counted] = []
    for item, following in zip(items, [*items[1:], None], strict=False):
        if run and not _follows(run[-1], item):
            if following and following.value - run[-1].value in (1, 2) and len(run) > 1:
                yield [item]  # a date amid the numbers does not end their run
                continue
            yield run
            run = []
        run.append(item)
    if run:
        yield run


def _follows(earlier: _Counted, later: _Counted) -> bool:
    return 0 <= later.value - earlier.value <= _WIDEST_GAP


def _counts_up(run: Sequence[_Counted]) -> bool:
    """Markdown lets every item have the number 1."""
    steps = [later.value - earlier.value for earlier, later in pairwise(run)]
    all_ones = len(run) > _SHORTEST_RUN and {item.value for item in run} == {1}
    return steps.count(1) * 2 >= len(steps) or all_ones


def _needs_its_numbers(run: Sequence[_Counted]) -> bool:
    """Dates do, and so do entries that would be alike without them: "1. Fall", "2. Fall"."""
    entries = [entry[0].strip() for item in run if (entry := _ENTRY.match(item.rest))]
    if any(item.is_bare for item in run) and _are_amounts(run):
        return True
    if len(run) == 1:
        return run[0].value != 1 or bool(_month(entries[0]))
    dates = sum(_month(e) not in (0, item.value) for e, item in zip(entries, run, strict=True))
    return dates * 2 >= len(run) or len(set(entries)) * 2 <= len(run)


def _are_amounts(run: Sequence[_Counted]) -> bool:
    """Such as "2 Katzen = two cats". Bare numbers are numbering only in a long run from 1."""
    is_long = run[0].value == 1 and len(run) >= _SHORTEST_BARE_RUN
    return not is_long or any(item.value == 2 and _AMOUNT.search(item.rest) for item in run)


def _month(text: str) -> int:
    """From 1, or 0 if the text starts with no month."""
    return _MONTHS.get(text.partition(" ")[0], 0)
