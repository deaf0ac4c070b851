"""How a table was read, in words: what plays, and all that does not."""

from collections.abc import Collection, Sequence

from firmware.base.words import Phrase, joined
from firmware.decks.importing.shapes import own
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shapes.list_shape import ListShape
from firmware.decks.importing.table import Line, Table
from firmware.decks.material import Shape
from firmware.errors import quoted

_TITLES_NAMED = 5


def of_a_list(table: Table, layout: TableLayout, found: ListShape) -> Phrase | str:
    names = [_name(layout, column) for column in found.columns]
    if found.shape is Shape.COLUMNS:
        parts = [Phrase("account.as_columns")]
    elif found.shape is Shape.GROUPS:
        parts = [Phrase("account.as_groups", items=names[0], groups=names[1])]
    else:
        parts = [Phrase("account.as_pairs", first=names[0], second=names[1])]
    parts += (Phrase("account.beside", first=a + 1, second=b + 1) for a, b in found.beside)
    used = [column for columns in (found.columns, *found.beside) for column in columns]
    return _whole(parts, table, layout, used)


def of_questions(table: Table, layout: TableLayout, used: list[int], first: int) -> Phrase | str:
    """`first` is the number that the keys give to the first answer."""
    parts = [Phrase("account.as_questions")]
    if first == 0:
        parts.append(Phrase("account.from_zero"))
    if table.split_cell and layout.header:  # a row with further cells is mended or reported
        used = [*used, *range(len(layout.header.cells), layout.width)]
    return _whole(parts, table, layout, used)


def _whole(parts: list[Phrase], table: Table, layout: TableLayout, used: list[int]) -> Phrase | str:
    if unused := _unused(layout, {*used, *own.further_columns(layout).values()}):
        parts.append(Phrase("account.unused", columns=joined("account.commas", unused)))
    if titles := sorted((*table.titles, *layout.titles), key=lambda line: line.number):
        parts.append(_titles(titles))
    if layout.header:
        parts.append(Phrase("account.header", number=layout.header.number))
    else:
        parts.append(Phrase("account.no_header", cell=quoted(layout.top.cell(used[0]))))
    return joined("account.parts", parts)


def _name(layout: TableLayout, column: int) -> Phrase | str:
    heading = layout.heading(column)
    return quoted(heading) if heading else Phrase("account.column", number=column + 1)


def _unused(layout: TableLayout, used: Collection[int]) -> list[Phrase | str]:
    """A column without a heading is known by its first cell."""
    return [
        quoted(layout.heading(column))
        if layout.heading(column)
        else Phrase(
            "account.column_with",
            number=column + 1,
            cell=quoted(next(filter(None, (line.cell(column) for line in layout.body)))),
        )
        for column in range(layout.width)
        if column not in used and (layout.filled[column] or layout.heading(column))
    ]


def _titles(titles: Sequence[Line]) -> Phrase:
    first = [quoted(" ".join(filter(None, title.cells))) for title in titles[:_TITLES_NAMED]]
    texts = joined("account.commas", first)
    more = len(titles) - _TITLES_NAMED
    return Phrase("account.many_titles" if more > 0 else "account.titles", titles=texts, count=more)
