"""Questions with their options beside them, under no header or one that is not known.

Read as pairs, such a sheet would make every first option right.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import dropwhile, pairwise
from string import digits

from firmware.decks.importing.shapes.answer_keys import is_key_column, listed
from firmware.decks.importing.shapes.cells import CellKind, content
from firmware.decks.importing.shapes.known import Use, use_of
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shapes.question_layout import QuestionLayout
from firmware.decks.importing.shapes.roles import ANSWER, QUESTION, RIGHT
from firmware.decks.importing.shares import mostly, nearly_all

_ASKS = re.compile(r"\?|__|(:|…|\.\.\.)$")
_USUAL_OPTIONS = 3
"""Fewer are as likely to be an answer and a remark, unless a key points at them."""
_LATEST_QUESTION = 4
"""A number, a topic and a level may stand before it."""
_MOST_COLUMNS = 12
_LENGTHS_APART = 2.5
_QUESTION_IS_LONGER = 1.5
_LETTERS = "abcdefgh"
_Found = tuple[list[int], list[int]]
"""The key's column, if there is one, and those of the options."""


def find_by_content(layout: TableLayout, guess_header: bool) -> QuestionLayout | None:
    sample = layout.sample
    full = [n for n in range(layout.width) if sample.filled[n] * 2 > len(sample.body)]
    asking = [n for n in full[:_LATEST_QUESTION] if mostly(map(_ASKS.search, sample.values(n)))]
    wordy = [n for n in full[:_LATEST_QUESTION] if content(sample.values(n)) is CellKind.WORDS]
    if not (asking or wordy):
        return None
    question = (asking or wordy)[0]
    rest = [column for column in full if column > question][:_MOST_COLUMNS]
    key, options = (
        (_in_one_cell(sample, rest) if asking else None)
        or _with_a_key(sample, rest, bool(asking))
        or _with_numbers(sample, rest)
    )
    if not (asking or _is_plainly_keyed(sample, question, key, options)):
        return None
    # Under "Answer", the first of them is the partner, and the others are further columns.
    if not options or (not key and use_of(sample.heading(options[0])) is Use.MEANING):
        return None
    if key and key[0] > options[-1]:
        options = list(range(options[0], key[0]))  # a fifth may be there in a few rows only
    layout = _under_its_header(layout, question) if guess_header else layout
    columns = {QUESTION: [question], ANSWER: options, RIGHT: key}
    return QuestionLayout(layout, defaultdict(list, columns))


def _in_one_cell(sample: TableLayout, columns: list[int]) -> _Found | None:
    """Options such as "Oslo;Bern;Riga", and beside them the right one."""
    for options, key in pairwise(columns):
        rows = [(listed(line.cell(options)), line.cell(key)) for line in sample.body]
        if nearly_all(len(texts) > 1 and right in texts for texts, right in rows):
            return [key], [options]
    return None


def _with_a_key(sample: TableLayout, columns: list[int], asks: bool) -> _Found | None:
    """A column that holds the letters or the texts of options before it, or after it."""
    for key in reversed(columns):
        before = _alike(sample, [n for n in reversed(columns) if n < key])[::-1]
        for options in (before, _alike(sample, [n for n in columns if n > key])):
            # A topic may stand before them. "True" and "False" repeat too, but then all do.
            options = list(dropwhile(lambda n: not _may_be_options(sample, n), options)) or options
            is_enough = len(options) >= (2 if asks else _USUAL_OPTIONS)
            if is_enough and is_key_column(sample.body, key, options):
                places = _places(sample.values(key), _LETTERS)
                if not places or max(places) == len(options) - 1:
                    return [key], options
    return None


def _with_numbers(sample: TableLayout, columns: list[int]) -> _Found:
    """A key of numbers, or none. Levels from 1 to 3 beside four options are no key."""
    places = {n: _places(sample.values(n), digits) for n in columns}
    options = _alike(sample, [n for n in columns if not places[n] and _may_be_options(sample, n)])
    if len(options) < _USUAL_OPTIONS:
        return [], []
    keys = [n for n, at in places.items() if len(at) > 2 and max(at) + (0 in at) == len(options)]
    return keys if len(keys) == 1 else [], options


def _places(cells: Sequence[str], labels: str) -> set[int]:
    """Which of the labels a column holds, if it holds little else."""
    found = [labels.find(cell.lower()) if len(cell) == 1 else -1 for cell in cells]
    return set(found) - {-1} if found.count(-1) * 4 < len(found) else set()


def _is_plainly_keyed(
    sample: TableLayout, question: int, key: list[int], options: list[int]
) -> bool:
    """Without question marks, it may be a word, its forms, and a form spelt alike or a level."""
    if not key:
        return False
    if _places(sample.values(key[0]), digits):
        return sample.usual_length(options[0]) * _QUESTION_IS_LONGER < sample.usual_length(question)
    return not any(is_key_column(sample.body, key[0], [column]) for column in options)


def _alike(sample: TableLayout, columns: Sequence[int]) -> list[int]:
    """The first columns, as far as their cells are about as long, as an explanation's are not."""
    for count in range(len(columns), 0, -1):
        lengths = [sample.usual_length(column) + 2 for column in columns[:count]]
        if max(lengths) < min(lengths) * _LENGTHS_APART:
            return list(columns[:count])
    return []


def _may_be_options(sample: TableLayout, column: int) -> bool:
    cells = sample.values(column)
    is_plain = content(cells) not in (CellKind.NOTHING_TO_PLAY, CellKind.REPEATS)
    return is_plain and not mostly(map(_ASKS.search, cells))


def _under_its_header(layout: TableLayout, question: int) -> TableLayout:
    if not mostly(map(_is_a_sentence, layout.sample.values(question))):
        return layout  # a short cell stands out only above sentences
    has_header = not _is_a_sentence(layout.top.cell(question))
    return layout.with_header() if has_header else layout.without_header()


def _is_a_sentence(cell: str) -> bool:
    return len(cell.split()) > 2 or bool(_ASKS.search(cell))
