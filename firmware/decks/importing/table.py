"""Rows of text: what every format is read into, and every shape is found in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from firmware.decks import limits
from firmware.decks.text import tidy
from firmware.errors import quoted

NOT_CALCULATED = "#NOT CALCULATED"
_CELL_ERROR = re.compile(
    r"#(N/A|NV|(DIV/0|VALUE|WERT|REF|BEZUG|NUM|ZAHL|NULL|ERROR|SPILL)!|NAME\?|##+)|Err:5\d\d"
)


class Line(NamedTuple):
    number: int
    """As the teacher's program counts it."""
    cells: tuple[str, ...]
    bold: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


@dataclass(frozen=True)
class Table:
    lines: tuple[Line, ...]
    """Without the empty ones."""
    kind: str
    """Such as "UTF-8 text with commas"."""
    sheet: str = ""
    """Set only where a workbook has several."""
    separator: str = ""
    """Set where a separator inside a text could have split a cell."""

    def where(self, line: Line) -> str:
        return (
            f"sheet {quoted(self.sheet)}, row {line.number}" if self.sheet else f"row {line.number}"
        )

    def split_cell(self) -> str:
        return f"has more cells than the others; put text that holds {self.separator} in quotes"

    def without_empty_columns(self) -> "Table":
        used = sorted({n for line in self.lines for n, cell in enumerate(line.cells) if cell})
        if not used or len(used) == used[-1] + 1:
            return self
        lines = (
            line._replace(cells=tuple(line.cells[n] for n in used if n < len(line.cells)))
            for line in self.lines
        )
        return replace(self, lines=tuple(lines))


def collect(rows: Iterable[Line]) -> tuple[Line, ...]:
    """Tidy the cells, drop empty rows, and stop as soon as a limit is passed."""
    lines = []
    letters = 0
    for row in rows:
        # A workbook can repeat one long text in every cell at no cost to its own size.
        letters += sum(map(len, row.cells))
        if letters > limits.FILE_BYTES:
            raise limits.too_many(limits.FILE_BYTES, "characters in a sheet")
        cells = [cell and tidy(cell) for cell in row.cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            lines.append(Line(row.number, tuple(cells), row.bold))
            limits.check_size(len(lines), len(cells))
    return tuple(lines)


def cell_problem(cells: Iterable[str]) -> str:
    """Why these cells hold something other than what their author meant, if they do."""
    for cell in cells:
        if cell == NOT_CALCULATED:
            return "has a formula without a result; open and save the file in a spreadsheet program"
        if _CELL_ERROR.fullmatch(cell):
            return f"shows the spreadsheet error {cell}"
    return ""
