"""One question a row: with right and wrong columns, or with options and a key to the right ones."""

import re
from collections.abc import Iterator, Sequence

from firmware.base.words import Phrase
from firmware.decks.cards.written import side_name
from firmware.decks.importing.shapes import roles
from firmware.decks.importing.shapes.answer_keys import (
    Keyed,
    find_style,
    flagged,
    listed,
    without_labels,
)
from firmware.decks.importing.shapes.question_layout import QuestionLayout
from firmware.decks.importing.shapes.roles import ANSWER, QUESTION, RIGHT, WRONG, ColumnRole
from firmware.decks.importing.shares import share
from firmware.decks.importing.table import Line, Table, cell_problem
from firmware.decks.material import Draft, Problem
from firmware.errors import quoted

_ANSWERS = (RIGHT, WRONG, ANSWER)
_LISTING_SHARE = 0.4
_ONE_PLACE = re.compile("[a-h0-8]", re.IGNORECASE)


class QuestionSheet:
    def __init__(self, table: Table, found: QuestionLayout) -> None:
        self._table, self._header, self._columns = table, found.layout.header, found.columns
        self._lines = [self._aligned(line) for line in found.layout.body if self._is_used(line)]
        self._is_keyed = bool(self._columns[ANSWER]) and not self._columns[WRONG]
        # A lone column may list several answers in each cell.
        self._listing = {
            kind
            for kind in _ANSWERS
            if len(self._columns[kind]) == 1
            and _lists_answers(found.layout.values(self._columns[kind][0]))
        }
        sound = [line for line in self._lines if not self._surplus(line)]
        rows = [self._keyed(line) for line in sound] if self._is_keyed else []
        headings = found.layout.headings(self._columns[RIGHT])
        self.style = find_style(rows, any(map(roles.promises_places, headings)))
        self.lacks_a_key = bool(rows) and not any(row.keys for row in rows)

    def drafts(self) -> Iterator[Draft]:
        for line in self._lines:
            right, wrong, key_problem = self._answers(line)
            yield Draft(
                self._first(line, QUESTION),
                tuple(filter(None, right)),
                tuple(filter(None, wrong)),
                side_name(self._first(line, ColumnRole.SIDE)),
                self._first(line, ColumnRole.TOPIC),
                self._first(line, ColumnRole.FACT),
                self._first(line, ColumnRole.ID),
                self._problem(line) or key_problem,
                self._table.where(line),
            )

    def _cells(self, line: Line, *kinds: ColumnRole) -> list[str]:
        return [line.cell(column) for kind in kinds for column in self._columns[kind]]

    def _first(self, line: Line, kind: ColumnRole) -> str:
        return next(filter(None, self._cells(line, kind)), "")

    def _is_used(self, line: Line) -> bool:
        """A template has rows with nothing but a number and a time limit."""
        if self._header and line.cells == self._header.cells:
            return False
        has_words = any(re.search(r"[^\W\d]", cell) for cell in line.cells)
        return has_words or any(self._cells(line, QUESTION, *_ANSWERS))

    def _surplus(self, line: Line) -> int:
        """Cells beyond the header, in a file where a stray separator may have made them."""
        if not (self._table.split_cell and self._header):
            return 0
        return max(0, len(line.cells) - len(self._header.cells))

    def _aligned(self, line: Line) -> Line:
        """Mends a row with too many cells, where its key shows which separators are too many."""
        surplus, keys = self._surplus(line), self._columns[RIGHT]
        if not surplus or len(keys) != 1:
            return line
        key, last = keys[0], len(line.cells) - surplus - 1
        if not any(line.cells[key - 1 : key + surplus]):  # typed for options that are not there
            return line._replace(cells=line.cells[:key] + line.cells[key + surplus :])
        options = set(filter(None, self._cells(line, ANSWER)))
        # A separator too many before the key would have pushed it into one of the next cells.
        cells = line.cells[key : key + surplus + 1]
        in_place, *pushed = (cell in options or _ONE_PLACE.fullmatch(cell) for cell in cells)
        if in_place and not any(pushed) and max(self._columns[ANSWER], default=key) < key < last:
            remark = f"{self._table.separator} ".join(line.cells[last:])
            return line._replace(cells=(*line.cells[:last], remark))
        return line

    def _problem(self, line: Line) -> Problem:
        used = self._cells(line, QUESTION, *_ANSWERS, ColumnRole.FACT)
        split = self._table.split_cell if self._surplus(line) else None
        return self._first(line, ColumnRole.PROBLEM) or cell_problem(line, used) or split or ""

    def _each(self, line: Line, kind: ColumnRole) -> list[str]:
        cells = self._cells(line, kind)
        return listed(cells[0]) if kind in self._listing else cells

    def _keyed(self, line: Line) -> Keyed:
        options = self._each(line, ANSWER)
        if keys := self._cells(line, RIGHT):
            options = without_labels(options)
            marked = flagged(options, keys)
            return Keyed(options, list(filter(None, keys if marked is None else marked)))
        plain = [option.strip("* ") for option in options]
        starred = [text for text, option in zip(plain, options, strict=True) if text != option]
        return Keyed(plain, starred) if starred else Keyed(options, [])

    def _answers(self, line: Line) -> tuple[Sequence[str], Sequence[str], Problem]:
        """The right ones, the wrong ones, and the problem if the key is unclear."""
        if not self._is_keyed:
            right = self._each(line, RIGHT) or self._each(line, ANSWER)
            return right, self._each(line, WRONG), ""
        row = self._keyed(line)
        if self.style.is_the_answer:
            return row.keys, row.options, ""
        places = self.style.right_places(row) if row.keys else set()
        if places is None:
            return (), row.options, Phrase("unread.unclear_key", given=quoted(", ".join(row.keys)))
        right = [option for place, option in enumerate(row.options) if place in places]
        return right, [option for n, option in enumerate(row.options) if n not in places], ""


def _lists_answers(cells: Sequence[str]) -> bool:
    return share(len(listed(cell)) > 1 for cell in cells) > _LISTING_SHARE
