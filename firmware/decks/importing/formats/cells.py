"""What people type into cells and do not mean as text: numbering, bullets, a dash for nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from firmware.base.words import Phrase
from firmware.decks.importing.formats.typed.bullets import BULLETS
from firmware.decks.importing.formats.typed.numbering import without_markers
from firmware.decks.importing.shares import mostly
from firmware.decks.importing.table import Line, Table, trimmed

_DASHES = frozenset(("-", "–", "—", "--", "---"))
_OTHER_SIGN = re.compile(r"[^\w\s?\"–—-]|[.·]+-[.·-]*|-+[.·][.·-]*")
_WITH_END_SIGN = re.compile(r"[^=&{}]*[^=&{})];")
_FEWEST_ROWS = 4
_START = 100
"""So many letters of a cell are enough to tell it from the others."""
_COMMENTED = re.compile(
    r"(?!(?:the|an?|das|ein) #)(?P<text>[^#]+?) (?P<comment>(?:#|//) [^\W\d]{2}.*)"
)
_LETTER = re.compile(r"\(?[a-zA-Z][.)] ")


def cleaned(table: Table) -> Table:
    lines = list(_without_numbering(_without_end_signs(table.lines)))
    return replace(table, lines=tuple(line for line in _without_dashes(lines) if line.filled))


def without_comments(table: Table) -> Table:
    """What follows # or // in a list of words becomes a title. A definition may hold such signs."""
    rows = [line.cells for line in table.lines if line.filled > 1]
    are_words = mostly(len(cells[-1].split()) <= 3 for cells in rows)
    is_about_signs = any("#" in cells[0] or "//" in cells[0] for cells in rows)
    if not are_words or is_about_signs or any(len(cells) > 2 for cells in rows):
        return table
    lines, titles = [], list(table.titles)
    for line in table.lines:
        if commented := _COMMENTED.fullmatch(line.cell(1)):
            titles.append(Line(line.number, (commented["comment"],)))
            line = line.with_cell(1, commented["text"])
        lines.append(line)
    return replace(table, lines=tuple(lines), titles=tuple(titles))


def _without_end_signs(lines: Sequence[Line]) -> Sequence[Line]:
    """Quizlet can end each row with a semicolon. In lines of code it is meant."""
    ends = [line.cells[-1] for line in lines if line.filled > 1]
    if len(ends) < _FEWEST_ROWS or not all(map(_WITH_END_SIGN.fullmatch, ends[:-1])):
        return lines
    return [line.with_cell(len(line.cells) - 1, line.cells[-1].rstrip("; ")) for line in lines]


def _without_numbering(lines: Sequence[Line]) -> Iterator[Line]:
    column = min((next(n for n, c in enumerate(line.cells) if c) for line in lines), default=0)
    only_bullets = mostly(line.cell(column) in BULLETS for line in lines)
    is_exercise = _is_matching_exercise(lines, column)
    # Its partner shows whether a number is meant, as in "2 Katzen = two cats".
    starts = [f"{line.cell(column)[:_START]} = {line.cell(column + 1)[:_START]}" for line in lines]
    for line, start, bare in zip(lines, starts, without_markers(starts), strict=True):
        if only_bullets and line.cell(column) in BULLETS:
            line = line.with_cell(column, "")
        elif bare != start:
            line = line.with_cell(column, line.cell(column)[len(start) - len(bare) :])
            if is_exercise:
                line = line._replace(doubt=Phrase("bad_cell.matching_exercise"))
        yield line


def _is_matching_exercise(lines: Sequence[Line], column: int) -> bool:
    """Whether the partners are lettered, as on a worksheet where they are shuffled."""
    seconds = [line.cell(column + 1) for line in lines]
    lettered = [second for second in seconds if _LETTER.match(second)]
    return len(lettered) * 2 > len(lines) and without_markers(lettered) != lettered


def _without_dashes(lines: Sequence[Line]) -> Iterator[Line]:
    """A dash is meant where other signs stand in its row or column, such as + and ×."""

    @cache
    def is_meant(column: int) -> bool:
        return any(_OTHER_SIGN.fullmatch(line.cell(column)) for line in lines)

    for line in lines:
        if not _DASHES.isdisjoint(line.cells) and not any(map(_OTHER_SIGN.fullmatch, line.cells)):
            cells = [
                "" if c in _DASHES and not is_meant(n) else c for n, c in enumerate(line.cells)
            ]
            line = line._replace(cells=trimmed(cells))
        yield line
