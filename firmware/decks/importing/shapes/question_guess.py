"""Questions with their options beside them, under no header or one that is not known.

Read as pairs, such a sheet would make every first option right.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from firmware.decks.importing.shapes.answer_keys import is_key_column
from firmware.decks.importing.shapes.cells import CellKind, content, mostly
from firmware.decks.importing.shapes.known import Use, use_of
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shapes.question_layout import QuestionLayout
from firmware.decks.importing.shapes.roles import ANSWER, QUESTION, RIGHT
from firmware.decks.importing.table import Line

_ASKS = re.compile(r"\?|__|(:|…|\.\.\.)$")
_USUAL_OPTIONS = 3
"""Fewer are as likely to be an answer and a remark, unless a key points at them."""
_LENGTHS_APART = 2.5


def find_by_content(layout: TableLayout, guess_header: bool) -> QuestionLayout | None:
    sample = layout.sample
    full = [n for n in range(layout.width) if sample.filled[n] * 2 > len(sample.body)]
    for place, question in enumerate(full[:4]):
        cells = sample.values(question)
        asks = mostly(_ASKS.search, cells)
        if not (asks or mostly(lambda cell: len(cell.split()) > 2, cells)):
            continue
        rest = full[place + 1 :]
        key, options = _with_a_key(sample, rest) or _with_numbers(sample, rest, question, asks)
        if options:
            layout = _under_its_header(layout, question) if guess_header else layout
            columns = {QUESTION: [question], ANSWER: options, RIGHT: key}
            return QuestionLayout(layout, defaultdict(list, columns))
    return None


def _with_a_key(sample: TableLayout, columns: list[int]) -> tuple[list[int], list[int]] | None:
    """The key's column and the options', if a column holds their letters or their texts."""
    for key in reversed(columns[:12]):
        before, after = [n for n in columns if n < key], [n for n in columns if n > key]
        for options in (_alike(sample, before[::-1])[::-1], _alike(sample, after)):
            if len(options) > 1 and is_key_column(sample.body, key, options):
                return [key], _with_sparse_ones(options, key)
    return None


def _with_numbers(
    sample: TableLayout, columns: list[int], question: int, asks: bool
) -> tuple[list[int], list[int]]:
    """Likewise for a key of numbers, or for no key at all. Both are empty for a list."""
    keys = [n for n in columns if mostly(re.compile(r"\d").fullmatch, sample.values(n), 0.75)]
    plain = [n for n in columns if n not in keys and _may_be_options(sample.values(n))]
    options = _alike(sample, plain)
    if len(options) < _USUAL_OPTIONS:
        return [], []
    is_short = sample.usual_length(options[0]) * 1.5 < sample.usual_length(question)
    keys = [key for key in keys if _counts_up_to(sample.values(key), len(options))]
    if len(keys) == 1 and (asks or is_short):
        return keys, _with_sparse_ones(options, keys[0])
    has_its_answer = use_of(sample.heading(options[0])) is Use.MEANING
    return [], options if asks and not has_its_answer else []


def _alike(sample: TableLayout, columns: Sequence[int]) -> list[int]:
    """The first columns, as far as their cells are about as long, as an explanation's are not."""
    for count in range(len(columns[:12]), 0, -1):
        lengths = [sample.usual_length(column) + 2 for column in columns[:count]]
        if max(lengths) < min(lengths) * _LENGTHS_APART:
            return list(columns[:count])
    return []


def _with_sparse_ones(options: list[int], key: int) -> list[int]:
    """A fifth option may be there in a few rows only."""
    return list(range(options[0], key)) if key > options[-1] else options


def _may_be_options(cells: Sequence[str]) -> bool:
    is_plain = content(cells) not in (CellKind.NOTHING_TO_PLAY, CellKind.REPEATS)
    return is_plain and not mostly(_ASKS.search, cells)


def _counts_up_to(cells: Sequence[str], options: int) -> bool:
    """Levels from 1 to 3 beside four options are no key."""
    numbers = {int(cell) for cell in cells if len(cell) == 1 and cell.isdecimal()}
    return max(numbers) + (0 in numbers) == options and len(numbers) > 2


def _under_its_header(layout: TableLayout, question: int) -> TableLayout:
    top = layout.top.cell(question)
    lines: tuple[Line, ...] = (*layout.titles, *filter(None, [layout.header]), *layout.body)
    is_heading = len(top.split()) <= 2 and not _ASKS.search(top)
    return TableLayout.cut(lines, len(layout.titles), is_heading)
