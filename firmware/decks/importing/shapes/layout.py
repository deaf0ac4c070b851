"""Where a list or table begins: its titles, its header, and the columns that matter."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.options import Unclear
from firmware.decks.importing.shapes.headers import (
    are_list_headings,
    is_numbering,
    is_remark,
    words,
)
from firmware.decks.importing.table import Line, Table
from firmware.decks.text import key
from firmware.errors import quoted

_NUMBER = re.compile(r"[-+−]?\d[\d.,:/ -]*%?")
_NAMED_IN_A_MESSAGE = 30


@dataclass(frozen=True)
class TableLayout:
    titles: tuple[Line, ...]
    header: Line | None
    body: tuple[Line, ...]

    @property
    def top(self) -> Line:
        return self.header or self.body[0]

    @property
    def width(self) -> int:
        return max(len(line.cells) for line in (self.top, *self.body))

    def with_header(self) -> "TableLayout":
        return self if self.header else TableLayout(self.titles, self.body[0], self.body[1:])

    def values(self, column: int) -> list[str]:
        return [cell for line in self.body if (cell := line.cell(column))]

    def labels(self) -> list[str]:
        """The top cell of each column."""
        return [self.top.cell(column) for column in range(self.width)]

    def listing(self) -> str:
        named = [f"{n} {quoted(label)}" for n, label in enumerate(self.labels(), 1)]
        return ", ".join(named[:_NAMED_IN_A_MESSAGE]) + ", …" * (len(named) > _NAMED_IN_A_MESSAGE)

    def column(self, name: str) -> int:
        if name.isascii() and name.isdigit() and len(name) < 4 and 1 <= int(name) <= self.width:
            return int(name) - 1
        found = _named(self.top, name)
        if len(found) != 1:
            why = "shapes.several_such_columns" if found else "shapes.no_such_column"
            raise Unclear(
                Phrase(why, name=quoted(name), columns=self.listing()),
                Phrase("shapes.name_the_columns"),
            )
        return found[0]

    def main_columns(self) -> list[int]:
        """Those that are mostly filled, without remarks and without the rows' numbers."""
        filled = Counter(n for line in self.body for n, cell in enumerate(line.cells) if cell)
        columns = sorted(n for n, count in filled.items() if count * 3 > len(self.body))
        if len(columns) < 2:
            columns = sorted(filled)
        plain = [n for n in columns if not (self.header and is_remark(self.header.cell(n)))]
        columns = plain if len(plain) > 1 else columns
        counting = [column for column in columns if self.counts_rows(column)]
        return (
            [c for c in columns if c != counting[0]] if counting and len(columns) > 2 else columns
        )

    def counts_rows(self, column: int) -> bool:
        values = [value.rstrip(".)") for value in self.values(column)]
        if self.header and is_numbering(self.header.cell(column)):
            return all(value.isdigit() for value in values)
        return values == [str(number) for number in range(1, len(values) + 1)]


def find_layout(table: Table, names: Sequence[str] = ()) -> TableLayout:
    """`names` are columns that the user asked for. A row that holds them is the header."""
    lines = table.lines
    head = lines[: limits.HEAD_ROWS]
    names = [name for name in names if not name.isdigit()]
    for position, line in enumerate(head):
        if names and line.filled > 1 and all(_named(line, name) for name in names):
            return TableLayout(lines[:position], line, lines[position + 1 :])
    start = _first_of_the_table(head)
    first, rest = lines[start], lines[start + 1 :]
    if rest and _is_header(first, rest):
        return TableLayout(lines[:start], first, rest)
    return TableLayout(lines[:start], None, lines[start:])


def _named(line: Line, name: str) -> list[int]:
    def squeezed(text: str) -> str:
        return re.sub(r"[\s_*:-]", "", key(text))

    for same in (str, key, squeezed, words):
        if found := [n for n, cell in enumerate(line.cells) if same(cell) == same(name) != ""]:
            return found
    return []


def _first_of_the_table(head: Sequence[Line]) -> int:
    """Titles are narrower than the table, or are a short block with an empty row below it."""
    widest = sorted(line.filled for line in head)[len(head) * 3 // 4]
    wide = [n for n, line in enumerate(head) if line.filled > 1 and line.filled * 2 > widest]
    if not wide:
        return 0
    gaps = [n for n in range(1, len(head)) if head[n].number > head[n - 1].number + 1]
    for position in wide[:4]:
        line = head[position]
        set_apart = position in gaps[:2] and len(gaps) * 3 < len(head)
        if (position == wide[0] or set_apart) and are_list_headings(list(line.cells)):
            return position
    return next((n for n in wide[:4] if not _is_caption(head[n])), wide[0])


def _is_caption(line: Line) -> bool:
    """Such as "Class:, 6b", or a comment."""
    first = next(filter(None, line.cells))
    return first.startswith("# ") or (first.endswith(":") and not line.cells[-1].endswith(":"))


def _is_header(first: Line, rest: Sequence[Line]) -> bool:
    if are_list_headings(list(first.cells)) or (first.bold and not rest[0].bold):
        return True
    if first.cells and is_numbering(first.cells[0]) and rest[0].cell(0).rstrip(".").isdigit():
        return True
    for column, top in enumerate(first.cells):
        below = [cell for line in rest if (cell := line.cell(column))]
        if len(below) < 4 or not top or re.search(r"\d", top):
            continue
        if all(map(_NUMBER.fullmatch, below)):
            return True
        if repeats_a_few(below) and key(top) not in map(key, below):
            return True
    return False


def repeats_a_few(values: Sequence[str]) -> bool:
    """Whether these look like the names of groups. A word list has a few repeats too."""
    counts = Counter(map(key, values)).values()
    in_groups = sum(count for count in counts if count >= 4)
    return len(counts) * 2 <= len(values) and in_groups * 2 >= len(values) > 0
