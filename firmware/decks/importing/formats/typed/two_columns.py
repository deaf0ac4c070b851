"""Worksheets that are set in two columns: "1. Hund - dog      6. Katze - cat"."""

import re
from collections.abc import Sequence

from firmware.decks import limits
from firmware.decks.importing.formats.typed import separators
from firmware.decks.importing.formats.typed.separators import ARROW, DASH, EQUALS, Separator
from firmware.decks.importing.table import Line, collect

_GAP = re.compile(r"(?<=[^\s=>–-])(?: *\t\s*| {3,})(?=[^\s=–-])")
_NUMBER = re.compile(r"(?<!\S)\(?\d{1,3}[.)]\s+(?=[^\W\d])")
_WORD = re.compile(r"[^\W\d]{2}")
_FEWEST_LINES = 4
_USUAL = 0.7


def separator(sample: Sequence[str], chosen: str) -> Separator | None:
    """What stands within the entries, if most lines hold several."""
    for within in (EQUALS, ARROW, DASH):
        rows = [_entries(line, within) for line in sample]
        rows = [row for row in rows if len(row) > 1 and all(map(_is_a_pair, row))]
        is_usual = len(rows) >= max(_FEWEST_LINES, _USUAL * len(sample))
        # "Hund - Hunde<tab>dog - dogs" is one pair.
        if is_usual and sum(any(map(_are_forms, row)) for row in rows) * 2 < len(rows):
            is_overruled = chosen == "\t" or chosen.strip() not in ("", within.text.strip())
            return None if is_overruled else within
    return None


def read(lines: Sequence[str], within: Separator) -> Sequence[Line]:
    """A row for each entry, under its line's number."""
    return collect(
        Line(number, tuple(sides))
        for number, line in enumerate(lines, 1)
        for sides in _entries(line, within)
    )


def _entries(line: str, within: Separator) -> list[list[str]]:
    line = line.strip()
    if _NUMBER.match(line):
        line = _NUMBER.sub("\t", line).strip()
    return [separators.split(part, within) for part in _GAP.split(line, limits.COLUMNS)]


def _is_a_pair(sides: Sequence[str]) -> bool:
    """Of words: "x + 1 = 3" beside "x = 2" is a task and its answer."""
    return len(sides) == 2 and all(map(_WORD.search, sides))


def _are_forms(sides: Sequence[str]) -> bool:
    first, second = (side.split()[-1].lower() for side in sides)
    return first[0] == second[0]
