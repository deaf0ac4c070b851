"""The two columns of a wider table that are most likely meant to play."""

from collections.abc import Sequence
from itertools import pairwise

from firmware.decks.importing.shapes import known
from firmware.decks.importing.shapes.cells import CellKind, content
from firmware.decks.importing.shapes.known import Use
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shares import share
from firmware.decks.material import Shape

# Words without glyphs come before what plays but was not meant, so that the message names the font.
_BY_CONTENT = {
    CellKind.WORDS: 6,
    CellKind.NO_GLYPHS: 4,
    CellKind.NUMBERS: 3,
    CellKind.CODES: 2.5,
    CellKind.REPEATS: 2,
    CellKind.NOTHING_TO_PLAY: 0,
}
_BY_HEADING: dict[tuple[CellKind, Use | None], float] = {
    **{(CellKind.WORDS, use): 9 for use in known.SURE_USES},
    **{(CellKind.WORDS, use): 8 for use in (Use.SUBJECT, Use.PARTNER)},
    **{
        (kind, use): 7
        for kind in (CellKind.NUMBERS, CellKind.CODES, CellKind.REPEATS)
        for use in (*known.SURE_USES, Use.SUBJECT, Use.PARTNER)
    },
    (CellKind.WORDS, Use.TRANSCRIPTION): 5,
    (CellKind.WORDS, Use.GROUP): 5,
    (CellKind.REPEATS, Use.GROUP): 5,
}
_SIDES = ({Use.TERM, Use.SUBJECT}, {Use.MEANING})
# What a column's score loses
_FOR_THE_SAME_SIDE = 1.5
_FOR_AN_ECHO = 1
_FOR_BEING_EMPTY = 6
_FULL_ENOUGH = 0.9
_ECHOING_SHARE = 0.6
_STEM = 3
_COUNTED_ROWS = 4


def likeliest_two(layout: TableLayout, columns: Sequence[int], shape: Shape | None) -> list[int]:
    """The best column and the best partner for it, in the table's order. The earlier wins a tie."""
    if len(columns) == 2:
        return list(columns)
    sample = layout.sample
    contents = {column: content(sample.values(column)) for column in columns}
    scores = {column: _score(sample, column, contents[column]) for column in columns}
    best = max(columns, key=scores.__getitem__)
    others = [column for column in columns if column != best]
    if shape is Shape.GROUPS:
        others = [column for column in others if contents[column] is CellKind.REPEATS] or others
    partner = max(others, key=lambda column: scores[column] - _overlap(sample, best, column))
    return sorted((best, partner))


def lists_side_by_side(layout: TableLayout, gaps: Sequence[int]) -> list[range]:
    """The columns of each list, if the table is several alike. `gaps` follow an empty column."""
    if layout.header:
        labels = [label.lower() for label in layout.labels()]
        repeats = (n for n in range(2, len(labels) - 1) if labels[n:] == labels[:-n])
        step = next((n for n in repeats if any(labels[:n])), 0)
        starts = list(range(0, layout.width - 1, step)) if step else [0]
    else:
        starts = sorted({0, *gaps, *(n for n in range(layout.width) if _counts_up(layout, n))})
    blocks = [range(start, end) for start, end in pairwise([*starts, layout.width])]
    if layout.header or len(blocks) == 1:
        return blocks
    forms = {tuple(content(layout.sample.values(column)) for column in block) for block in blocks}
    return blocks if len(forms) == 1 and len(blocks[0]) > 1 else [range(layout.width)]


def _counts_up(layout: TableLayout, column: int) -> bool:
    cells = [line.cell(column).rstrip(".)") for line in layout.body[:_COUNTED_ROWS]]
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 4]
    return len(numbers) == _COUNTED_ROWS and all(b == a + 1 for a, b in pairwise(numbers))


def _score(sample: TableLayout, column: int, holds: CellKind) -> float:
    use = known.use_of(sample.heading(column))
    score = 0 if use is Use.ASIDE else _BY_HEADING.get((holds, use), _BY_CONTENT[holds])
    # A few empty cells must not put a column behind the next one.
    empty = max(0, _FULL_ENOUGH - sample.filled[column] / len(sample.body))
    return score - _FOR_BEING_EMPTY * empty


def _overlap(sample: TableLayout, column: int, other: int) -> float:
    """How much less two columns are worth together than apart."""
    first, second = (known.heading(sample.heading(n)) for n in (column, other))
    if first and second:
        on_one_side = any({first.use, second.use} <= side for side in _SIDES)
        return _FOR_THE_SAME_SIDE if on_one_side or first == second else 0
    # Plurals, other forms and examples hold the start of their word.
    rows = [(line.cell(column).lower(), line.cell(other).lower()) for line in sample.body]
    echoes = share(len(word) >= _STEM and word.split()[-1][:_STEM] in cell for word, cell in rows)
    return _FOR_AN_ECHO if echoes > _ECHOING_SHARE else 0
