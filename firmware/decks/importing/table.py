"""Rows of text: what every format is read into, and every shape is found in."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.material import FilePlace, Problem
from firmware.decks.text import tidy

NOT_CALCULATED = "#NOT CALCULATED"
_SHORT = 16
_CELL_ERROR = re.compile(
    r"#(N/A|NV|(DIV/0|VALUE|WERT|REF|BEZUG|NUM|ZAHL|NULL|ERROR|SPILL)!|NAME\?|##+)|Err:5\d\d"
)


class Line(NamedTuple):
    number: int
    """As the teacher's program counts it."""
    cells: tuple[str, ...]
    bold: bool = False
    literal: tuple[str, ...] = ()
    """Cells that the workbook marks as typed text. "#N/A" among them is no error."""
    doubt: Phrase | None = None
    """Why the reader does not trust the line, such as a break in the middle of it."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def with_cell(self, column: int, text: str) -> "Line":
        cells = (*map(self.cell, range(column)), text, *self.cells[column + 1 :])
        return self._replace(cells=cells)

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


@dataclass(frozen=True)
class Table:
    lines: tuple[Line, ...]
    """Without the empty ones."""
    kind: Phrase
    """Such as "UTF-8 text with commas"."""
    sheet: str = ""
    """Set only where a workbook has several."""
    split_cell: Phrase | None = None
    """Set where a separator inside a text could have split a cell: what to say of such a row."""
    encoding: str = ""
    """As `--encoding` takes it. Empty for a workbook."""
    separator: str = ""
    """The text between the cells of most rows. Empty where there is none, as in a workbook."""
    titles: tuple[Line, ...] = ()
    """Headings, comments and prose, from anywhere in the file. They are not among `lines`."""

    def where(self, line: Line, column: str | int = "") -> FilePlace:
        return FilePlace("place.row", line.number, self.sheet, column)

    def without_empty_columns(self) -> "Table":
        width = max((len(line.cells) for line in self.lines), default=0)
        used = [n for n in range(width) if any(line.cell(n) for line in self.lines)]
        if len(used) == width:
            return self
        lines = (
            line._replace(cells=tuple(line.cells[n] for n in used if n < len(line.cells)))
            for line in self.lines
        )
        return replace(self, lines=tuple(lines))


class Collector:
    """Tidies the cells, drops empty rows, and stops as soon as a limit is passed."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._letters = 0

    def add(self, row: Line) -> None:
        # A workbook can repeat one long text in every cell at no cost to its own size.
        self._letters += sum(map(len, row.cells))
        if self._letters > limits.FILE_BYTES:
            raise limits.too_many(limits.FILE_BYTES, "limits.characters")
        cells = [_tidy_short(cell) if len(cell) < _SHORT else tidy(cell) for cell in row.cells]
        if kept := trimmed(cells):
            self.lines.append(row._replace(cells=kept, literal=tuple(filter(_error, row.literal))))
            limits.check_size(len(self.lines), len(kept))


def trimmed(cells: list[str]) -> tuple[str, ...]:
    """Without the empty cells at the end."""
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def collect(rows: Iterable[Line]) -> tuple[Line, ...]:
    collector = Collector()
    for row in rows:
        collector.add(row)
    return tuple(collector.lines)


@lru_cache(maxsize=4096)
def _tidy_short(cell: str) -> str:
    """Equal cells share one string. Five million strings of their own would fill the memory."""
    return sys.intern(cell if cell.isascii() and cell.isalnum() else tidy(cell))


def cell_problem(line: Line, cells: Iterable[str]) -> Problem:
    """Why these cells of the line hold something other than what their author meant, if they do."""
    if line.doubt:
        return line.doubt
    for cell in cells:
        if (error := _error(cell)) and line.cells.count(cell) > line.literal.count(cell):
            return error
    return ""


def _error(cell: str) -> Problem:
    if cell == NOT_CALCULATED:
        return Phrase("bad_cell.not_calculated")
    return Phrase("bad_cell.cell_error", error=cell) if _CELL_ERROR.fullmatch(cell) else ""
