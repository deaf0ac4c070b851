"""Whether a header makes a table a sheet of questions, and what each of its columns holds."""

import re
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from firmware.decks import limits
from firmware.decks.cards.written import side_name
from firmware.decks.importing.shapes.answer_keys import is_key_column
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shapes.roles import (
    ANSWER,
    QUESTION,
    RIGHT,
    WRONG,
    ColumnRole,
    label,
    role,
)
from firmware.decks.importing.shares import mostly
from firmware.decks.importing.table import Line

Columns = dict[ColumnRole, list[int]]
_LIST_MARK = re.compile("[,;|]")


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
    # Bare letters head options only as A, B, C. Else they are cells, such as a noun's gender.
    letters = sorted(cell.lower() for n in columns[ANSWER] if len(cell := layout.heading(n)) == 1)
    if not ascii_lowercase.startswith("".join(letters)):
        columns[ANSWER] = [column for column in columns[ANSWER] if len(layout.heading(column)) > 1]
    if columns[QUESTION] and columns[RIGHT] and not columns[ANSWER]:
        columns[ANSWER] = [n for n, cell in enumerate(layout.top.cells) if cell.isdigit()]
    if len(columns[RIGHT] + columns[WRONG] + columns[ANSWER]) < 2:
        return None
    sample = layout.sample
    unknown = [column for column in range(sample.width) if not role(layout.heading(column))]
    if not (columns[RIGHT] or columns[WRONG]):
        columns[RIGHT] = _key_among(sample, columns[ANSWER], unknown)
        columns[ANSWER] = [column for column in columns[ANSWER] if column not in columns[RIGHT]]
    if not columns[QUESTION] and columns[RIGHT] and len(columns[ANSWER] + columns[WRONG]) > 2:
        texts = [n for n in unknown if not mostly(map(str.isdigit, sample.values(n)))]
        columns[QUESTION] = sorted(texts, key=sample.usual_length)[-1:]
    if not columns[QUESTION] or _is_a_list(sample, columns):
        return None
    # "Seite" may be a page, and "Colour" anything.
    sides = columns[ColumnRole.SIDE]
    columns[ColumnRole.SIDE] = [column for column in sides if _names_sides(layout.values(column))]
    for kind in (RIGHT, WRONG, ANSWER):
        columns[kind] = _in_their_own_order(columns[kind], layout.top)
    return QuestionLayout(layout, columns)


def _key_among(sample: TableLayout, answers: list[int], unknown: list[int]) -> list[int]:
    """A lone "Answer" beside the options is their key, and so is a column that points at them."""
    plain = [column for column in answers if not label(sample.heading(column))]
    if len(plain) == 1 and len(answers) > 2:
        return plain
    if len(plain) == len(answers) == 2:  # "Options" and "Answer"
        return [min(plain, key=sample.usual_length)]
    return [column for column in unknown if is_key_column(sample.body, column, answers)]


def _is_a_list(sample: TableLayout, columns: Columns) -> bool:
    """Flashcards have one answer, and may count how often it was right and wrong."""
    if len(columns[ANSWER]) != 1:
        return False
    if not columns[WRONG]:
        cells = sample.values(columns[ANSWER][0])
        are_rare = len(cells) * 2 < len(sample.body)
        return bool(cells) and (are_rare or not mostly(map(_LIST_MARK.search, cells)))
    counts = map(sample.values, columns[RIGHT] + columns[WRONG])
    return bool(columns[RIGHT]) and all(mostly(map(str.isdigit, cells)) for cells in counts)


def _names_sides(cells: Sequence[str]) -> bool:
    return not cells or any(side_name(cell) in ("green", "yellow", "") for cell in set(cells))


def _in_their_own_order(columns: list[int], header: Line) -> list[int]:
    """A key of 1 means the column headed "Answer 1", wherever that stands."""
    labels = [label(header.cell(column)) for column in columns]
    if not all(labels) or len(set(labels)) < len(columns):
        return columns
    return [column for _, column in sorted(zip(labels, columns, strict=True))]
