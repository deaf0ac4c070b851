"""A table cut into its titles, its header and its body."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from firmware.base.words import Phrase, joined
from firmware.decks.importing.options import Unclear
from firmware.decks.importing.shapes.known import Use, is_numbering, use_of, words
from firmware.decks.importing.table import Line
from firmware.errors import quoted

_NAMED_IN_A_MESSAGE = 30
_SAMPLED_ROWS = 300
_LIST_LABEL = re.compile(r"\(?(\d{1,4}|[a-z]|[ivxl]+|[IVXL]+)[.)]")


@dataclass(frozen=True)
class TableLayout:
    titles: tuple[Line, ...]
    header: Line | None
    body: tuple[Line, ...]

    @classmethod
    def cut(cls, lines: tuple[Line, ...], top: int, has_header: bool) -> "TableLayout":
        layout = cls(lines[:top], None, lines[top:])
        return layout.with_header() if has_header else layout

    def with_header(self) -> "TableLayout":
        return self if self.header else TableLayout(self.titles, self.body[0], self.body[1:])

    def without_header(self) -> "TableLayout":
        return TableLayout(self.titles, None, (self.header, *self.body)) if self.header else self

    @property
    def top(self) -> Line:
        return self.header or self.body[0]

    @cached_property
    def width(self) -> int:
        return max(len(line.cells) for line in (self.top, *self.body))

    @cached_property
    def filled(self) -> Counter[int]:
        """How many cells each column has below the header."""
        return Counter(n for line in self.body for n, cell in enumerate(line.cells) if cell)

    @cached_property
    def sample(self) -> "TableLayout":
        """Enough rows to guess from, spread over the table."""
        trusted = tuple(line for line in self.body if not line.doubt) or self.body
        return TableLayout(self.titles, self.header, trusted[:: len(trusted) // _SAMPLED_ROWS + 1])

    def values(self, column: int) -> list[str]:
        return [cell for line in self.body if (cell := line.cell(column))]

    def usual_length(self, column: int) -> float:
        return sum(map(len, self.values(column))) / max(1, self.filled[column])

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def headings(self, columns: Iterable[int]) -> list[str]:
        return [self.heading(column) for column in columns]

    def labels(self) -> tuple[str, ...]:
        """The top cell of each column."""
        return tuple(self.top.cell(column) for column in range(self.width))

    def listing(self) -> Phrase | str:
        return numbered(self.labels())

    def column(self, name: str) -> int:
        if (number := place_among(name, self.width)) is not None:
            return number
        found = named(self.top.cells, name)
        if len(found) != 1:
            why = "shapes.several_such_columns" if found else "shapes.no_such_column"
            cause = Phrase(why, name=quoted(name), columns=self.listing())
            raise Unclear(cause, Phrase("shapes.name_the_columns"))
        return found[0]

    @cached_property
    def plain_columns(self) -> list[int]:
        """All that hold anything, however short."""
        return self._without_spare(sorted(self.filled))

    @cached_property
    def main_columns(self) -> list[int]:
        """Those that are filled in more than a third of the rows."""
        columns = sorted(n for n, count in self.filled.items() if count > len(self.body) / 3)
        return self._without_spare(columns) if len(columns) > 1 else self.plain_columns

    def _without_spare(self, columns: list[int]) -> list[int]:
        """Without the rows' numbers and asides, as long as two columns remain."""
        for is_spare in (self.counts_rows, lambda n: use_of(self.heading(n)) is Use.ASIDE):
            rest = [column for column in columns if not is_spare(column)]
            columns = rest if len(rest) > 1 else columns
        return columns

    def counts_rows(self, column: int) -> bool:
        if (some := self.sample.values(column)) and all(map(_LIST_LABEL.fullmatch, some)):
            return True
        cells = (cell.rstrip(".)") for line in self.body if (cell := line.cell(column)))
        if is_numbering(self.heading(column)):
            return all(cell.isdigit() for cell in cells)
        return all(cell == str(number) for number, cell in enumerate(cells, 1))


def numbered(names: Sequence[str]) -> Phrase | str:
    """Such as `1 “Word”, 2 “Partner”`."""
    first = enumerate(names[:_NAMED_IN_A_MESSAGE], 1)
    parts = [Phrase("place.numbered", number=n, name=quoted(name)) for n, name in first]
    return joined("account.commas", [*parts, "…"] if len(names) > len(parts) else parts)


def place_among(typed: str, count: int) -> int | None:
    """The place from 0, if a number from 1 to `count` was typed."""
    is_number = re.fullmatch("[0-9]{1,3}", typed)
    return int(typed) - 1 if is_number and 1 <= int(typed) <= count else None


def named(names: Sequence[str], typed: str) -> list[int]:
    """The places of the names that come closest to what was typed."""

    def squeezed(text: str) -> str:
        return re.sub(r"[\s_*:-]", "", text.lower().replace("’", "'"))

    for same in (str, str.lower, squeezed, words):
        found = [n for n, name in enumerate(names) if same(name) == same(typed)]
        if found and same(typed):
            return found
    return []
