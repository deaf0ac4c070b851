"""Where a list begins, and whether its first row is a header."""

from collections.abc import Callable, Sequence

from firmware.decks import limits
from firmware.decks.importing.options import NO_HEADER, Options
from firmware.decks.importing.shapes import kinds, known, own
from firmware.decks.importing.shapes.cells import NUMBER, repeats_a_few
from firmware.decks.importing.shapes.layout import TableLayout, named
from firmware.decks.importing.shares import mostly, share
from firmware.decks.importing.table import Line
from firmware.decks.text import key

_ENOUGH_ROWS = 8
"""To say that a cell is unlike all those below it."""
_ENOUGH_NUMBERS = 4
_LONGEST_HEADING = 30
_MOST_CAPTIONS = 4
_LIKE_THE_TOP = 0.3
"""If more of a column's cells could be headings, its top cell is just one of them."""
_STYLES: tuple[Callable[[str], bool], ...] = (
    lambda cell: cell[0].isupper(),
    str.isupper,
    str.islower,
    lambda cell: len(cell.split()) == 1,
)


def find_layout(lines: tuple[Line, ...], options: Options) -> TableLayout:
    head = lines[: limits.HEAD_ROWS]
    if options.header == NO_HEADER:
        return TableLayout.cut(lines, _first_of_the_table(head), has_header=False)
    names = [name for name in options.columns if not name.isdigit()]
    for position, line in enumerate(head):
        if names and line.filled > 1 and all(named(line.cells, name) for name in names):
            return TableLayout.cut(lines, position, has_header=True)
    start = _first_of_the_table(head)
    headed = TableLayout.cut(lines, start, has_header=True)
    return headed if headed.body and _is_header(headed) else TableLayout.cut(lines, start, False)


def are_headings(cells: Sequence[str], uses: Sequence[known.Use] = tuple(known.Use)) -> bool:
    """Whether at least two cells are known headings, and not translations of each other."""
    return _two_concepts([c for c in cells if known.use_of(c) in uses and not _has_digit(c)])


def _two_concepts(cells: Sequence[str]) -> bool:
    return len({known.heading(cell) for cell in cells if _is_label(cell)}) > 1


def _first_of_the_table(head: Sequence[Line]) -> int:
    """Titles are narrower than the table, or are a short block with an empty row below it."""
    usual = sorted(line.filled for line in head)[len(head) * 3 // 4]  # the upper quartile
    wide = [n for n, line in enumerate(head) if line.filled > max(1, usual / 2)]
    if not wide:
        return 0
    gaps = [n for n in range(1, len(head)) if head[n].number > head[n - 1].number + 1]
    for position in wide[:_MOST_CAPTIONS]:
        set_apart = position in gaps[:2] and len(gaps) * 3 < len(head)
        if (position == wide[0] or set_apart) and are_headings(head[position].cells):
            return position
    # A first row that leaves its further columns empty is no title.
    first = next((n for n in wide[:_MOST_CAPTIONS] if not _is_caption(head[n])), wide[0])
    while first and first not in gaps and _is_short_row(head[first - 1], head[first]):
        first -= 1
    return first


def _is_caption(line: Line) -> bool:
    """Such as "Class:, 6b", or a comment."""
    first = next(filter(None, line.cells))
    is_labelled = _is_label(first) and first.endswith(":") and not line.cells[-1].endswith(":")
    return is_labelled or first.startswith("# ")


def _is_short_row(line: Line, below: Line) -> bool:
    starts_alike = all(line.cell(n) and below.cell(n) for n in (0, 1))
    return starts_alike and not (_is_caption(line) or line.bold or are_headings(below.cells))


def _is_header(layout: TableLayout) -> bool:
    top, first = layout.top, layout.body[0]
    if (top.bold and not first.bold) or own.declared_shape(top.cells[:2]):
        return True
    if known.belong_together(top.cells):
        return True
    if known.are_opposites(top.cells) and kinds.lists_opposites(layout):  # "left, right"
        return False
    if known.are_numbered(top.cell(0), top.cell(1)) or kinds.names_kinds(layout):
        return True
    if known.heading(top.cell(0)) and len(set(map(known.heading, top.cells))) == 1:  # "Wort, word"
        return False
    if known.is_numbering(top.cell(0)) and first.cell(0).rstrip(".").isdigit():
        return True
    rows = [line for line in layout.sample.body if line.cells != top.cells]
    columns = [
        (cell, [below for line in rows if (below := line.cell(n))])
        for n, cell in enumerate(top.cells)
        if cell
    ]
    return (
        _has_known_headings(columns)
        or _differs_in_style(columns)
        or any(_stands_out(*column) for column in columns)
    )


def _has_known_headings(columns: Sequence[tuple[str, list[str]]]) -> bool:
    cells = [top for top, below in columns if known.heading(top) and not _is_one_of(top, below)]
    if len(cells) != 1:
        return _two_concepts(cells)
    tops = [top for top, _ in columns]
    is_sure = known.use_of(cells[0]) in known.SURE_USES or all(top[0].isupper() for top in tops)
    is_one_word = len(known.words(cells[0]).split()) == 1 and len(cells[0]) > 3
    is_repeated = len(set(map(str.lower, tops))) < len(tops)
    is_translated = len(tops) == 2 and kinds.are_related(*tops)  # "Remarque, Remark"
    return (
        is_sure and is_one_word and not (is_repeated or is_translated) and all(map(_is_label, tops))
    )


def _is_one_of(top: str, below: list[str]) -> bool:
    """Such as "noun" in a column of parts of speech, or "German" in one of languages."""

    def is_like_top(cell: str) -> bool:
        alike = len(cell.split()) == len(top.split()) and _has_digit(cell) == _has_digit(top)
        return alike and known.heading(cell) is not None

    return below.count(top) > 1 or share(map(is_like_top, below)) > _LIKE_THE_TOP


def _differs_in_style(columns: Sequence[tuple[str, list[str]]]) -> bool:
    """Such as "Animal, Noise" above cells in lower case, or two words above whole sentences."""
    tops = [top for top, _ in columns]
    names = set(map(known.words, tops))
    are_the_same = len(tops) > 1 and len(names) == 1  # "Paris, Paris"
    if are_the_same or names & known.GREETINGS or not all(map(_is_label, tops)):
        return False
    words_below = [below for _, below in columns if not mostly(map(NUMBER.fullmatch, below))]
    words_below = [below for below in words_below if len(below) >= _ENOUGH_ROWS]
    # A phrase may start with a capital, and a verb may stand above German nouns.
    may_be_a_pair = all(" " in top for top in tops) or all(map(str.islower, tops))
    enough = all if may_be_a_pair else any
    return bool(words_below) and any(
        all(map(style, tops)) and enough(not any(map(style, below)) for below in words_below)
        for style in _STYLES
    )


def _stands_out(top: str, below: list[str]) -> bool:
    """A word above numbers, or above the names of groups."""
    if len(below) < _ENOUGH_NUMBERS or _has_digit(top):
        return False
    return all(map(NUMBER.fullmatch, below)) or (
        repeats_a_few(below) and key(top) not in map(key, below)
    )


def _is_label(cell: str) -> bool:
    return len(cell) <= _LONGEST_HEADING and 0 < len(known.words(cell).split()) <= known.MOST_WORDS


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell[:_LONGEST_HEADING]))
