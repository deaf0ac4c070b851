"""Whether a table is a sheet of questions, and what each of its columns holds."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from firmware.decks import limits
from firmware.decks.cards.written import side_name
from firmware.decks.importing.shapes.answer_keys import is_letter_key
from firmware.decks.importing.shapes.cells import CellKind, content, mostly
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shapes.roles import ColumnRole, label, role
from firmware.decks.importing.table import Line

Columns = dict[ColumnRole, list[int]]

_ASKS = re.compile(r"\?|__|(:|…|\.\.\.)$")
_FEWEST_OPTIONS = 3
"""Without headings, fewer are as likely to be a word's forms or translations."""


class QuestionLayout(NamedTuple):
    layout: TableLayout
    columns: Columns
    """Has every role. Where there are answers and no wrong ones, the right ones are a key."""


def find_by_headings(lines: tuple[Line, ...]) -> QuestionLayout | None:
    for position, line in enumerate(lines[: limits.HEAD_ROWS]):
        if line.filled > 2 and (found := under_header(TableLayout.cut(lines, position, True))):
            return found
    return None


def under_header(layout: TableLayout) -> QuestionLayout | None:
    columns: Columns = defaultdict(list)
    for column, cell in enumerate(layout.top.cells):
        if found := role(cell):
            columns[found].append(column)
    if (
        columns[ColumnRole.QUESTION]
        and columns[ColumnRole.RIGHT]
        and not columns[ColumnRole.ANSWER]
    ):
        columns[ColumnRole.ANSWER] = [
            n for n, cell in enumerate(layout.top.cells) if cell.isdigit()
        ]
    if (
        sum(len(columns[kind]) for kind in (ColumnRole.RIGHT, ColumnRole.WRONG, ColumnRole.ANSWER))
        < 2
    ):
        return None
    sample = layout.sample
    _settle_the_key(sample, columns)
    if (
        not columns[ColumnRole.QUESTION]
        and len(columns[ColumnRole.ANSWER]) > 2
        and columns[ColumnRole.RIGHT]
    ):
        before = [n for n in range(min(columns[ColumnRole.ANSWER])) if not role(layout.heading(n))]
        columns[ColumnRole.QUESTION] = sorted(before, key=lambda n: -_letters(sample, n))[:1]
    if not columns[ColumnRole.QUESTION] or _is_a_list(sample, columns):
        return None
    # "Seite" may be a page, and "Colour" anything.
    columns[ColumnRole.SIDE] = [
        n for n in columns[ColumnRole.SIDE] if _names_sides(layout.values(n))
    ]
    for kind in (ColumnRole.RIGHT, ColumnRole.WRONG, ColumnRole.ANSWER):
        columns[kind] = _in_their_own_order(columns[kind], layout.top)
    return QuestionLayout(layout, columns)


def find_by_content(layout: TableLayout, guess_header: bool) -> QuestionLayout | None:
    """Questions with their options beside them, under no header or one that is not known."""
    sample = layout.sample
    asking = (n for n in range(min(3, layout.width)) if mostly(_ASKS.search, sample.values(n)))
    if (question := next(asking, None)) is None:
        return None
    rest = [n for n in range(question + 1, layout.width) if sample.filled[n] * 2 > len(sample.body)]
    key = next((n for n in reversed(rest) if _is_key(sample, n, rest, numbers=True)), None)
    options = [n for n in rest if n != key and _may_be_options(sample.values(n))]
    if key is not None and key > rest[0]:
        options = [n for n in options if n < key]
    if len(options) < _FEWEST_OPTIONS or not _are_alike(sample, options):
        return None
    columns: Columns = defaultdict(
        list, {ColumnRole.QUESTION: [question], ColumnRole.ANSWER: options}
    )
    columns[ColumnRole.RIGHT] = [] if key is None else [key]
    if guess_header:
        top = layout.top.cell(question)
        is_heading = len(top.split()) <= 2 and not _ASKS.search(top)
        lines = (*layout.titles, *filter(None, [layout.header]), *layout.body)
        layout = TableLayout.cut(lines, len(layout.titles), is_heading)
    return QuestionLayout(layout, columns)


def _settle_the_key(sample: TableLayout, columns: Columns) -> None:
    """A lone "Answer" beside the options is their key, and so is a column that points at them."""
    answers = columns[ColumnRole.ANSWER]
    if columns[ColumnRole.RIGHT] or columns[ColumnRole.WRONG]:
        return
    plain = [column for column in answers if not label(sample.heading(column))]
    if len(plain) == 1 and len(answers) > 2:
        columns[ColumnRole.RIGHT] = plain
    elif len(plain) == len(answers) == 2:
        columns[ColumnRole.RIGHT] = sorted(plain, key=lambda column: _letters(sample, column))[:1]
    else:
        unknown = (n for n in range(sample.width) if not role(sample.heading(n)))
        columns[ColumnRole.RIGHT] = [
            n for n in unknown if _is_key(sample, n, answers, numbers=False)
        ]
    columns[ColumnRole.ANSWER] = [
        column for column in answers if column not in columns[ColumnRole.RIGHT]
    ]


def _is_key(sample: TableLayout, column: int, options: Sequence[int], numbers: bool) -> bool:
    """Numbers under some other heading may well be points or seconds."""
    rows = [line for line in sample.body if line.cell(column)]
    others = [n for n in options if n != column]

    def points_at_one(line: Line) -> bool:
        key = line.cell(column)
        is_number = numbers and len(key) == 1 and "0" <= key <= str(len(others))
        return is_number or is_letter_key(key, len(others)) or key in map(line.cell, others)

    return sum(map(points_at_one, rows)) >= len(rows) * 0.8 > 0


def _is_a_list(sample: TableLayout, columns: Columns) -> bool:
    """Flashcards have one answer, and may count how often it was right and wrong."""
    right, wrong, answers = (
        columns[kind] for kind in (ColumnRole.RIGHT, ColumnRole.WRONG, ColumnRole.ANSWER)
    )
    if len(answers) != 1:
        return False
    if not wrong:
        cells = sample.values(answers[0])
        return bool(cells) and not mostly(re.compile("[,;|]").search, cells)
    return bool(right) and all(mostly(str.isdigit, sample.values(n)) for n in right + wrong)


def _may_be_options(cells: Sequence[str]) -> bool:
    holds = content(cells)
    is_plain = holds not in (CellKind.NOTHING_TO_PLAY, CellKind.REPEATS)
    return is_plain and not mostly(_ASKS.search, cells)


def _are_alike(sample: TableLayout, options: Sequence[int]) -> bool:
    """An answer, an explanation and a source are of very different lengths."""
    lengths = [_letters(sample, column) / sample.filled[column] for column in options]
    return max(lengths) < min(lengths) * 2.5


def _letters(sample: TableLayout, column: int) -> int:
    return sum(map(len, sample.values(column)))


def _names_sides(cells: Sequence[str]) -> bool:
    return not cells or any(side_name(cell) in ("green", "yellow", "") for cell in set(cells))


def _in_their_own_order(columns: list[int], header: Line) -> list[int]:
    """A key of 1 means the column headed "Answer 1", wherever that stands."""
    labels = [label(header.cell(column)) for column in columns]
    if not all(labels) or len(set(labels)) < len(columns):
        return columns
    return [column for _, column in sorted(zip(labels, columns, strict=True))]
