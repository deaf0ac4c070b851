"""Pairs, groups and columns: which of them a table is, and its rows in that shape."""

from collections.abc import Iterator, Sequence

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.options import Options, Unclear
from firmware.decks.importing.shapes.headers import are_list_headings, words
from firmware.decks.importing.shapes.layout import TableLayout, repeats_a_few
from firmware.decks.importing.table import Table, cell_problem
from firmware.decks.material import Row, Shape
from firmware.errors import Fault

ASK_HEADING = "Ask"
PROBLEM_HEADING = "Left out because"
PAIR_HEADINGS = ("Word", "Partner")
GROUP_HEADINGS = ("Item", "Group")
"""The headings of an exported sheet, which settle its shape."""


def own_column(layout: TableLayout, heading: str) -> int | None:
    """A further column of an exported sheet."""
    labels = [words(cell) for cell in layout.header.cells] if layout.header else []
    return labels.index(words(heading), 2) if words(heading) in labels[2:] else None


def choose_columns(layout: TableLayout, options: Options) -> list[int]:
    if options.columns:
        columns = [layout.column(name) for name in options.columns]
        too_many = len(columns) > 2 and options.shape is not Shape.COLUMNS
        if too_many or len(set(columns)) < max(2, len(columns)):
            raise _needs_two(layout, Phrase("shapes.needs_two_columns"))
        return columns
    if options.shape is Shape.COLUMNS:
        columns = [n for n in range(layout.width) if layout.values(n)]
        return [n for n in columns if not layout.counts_rows(n) or len(columns) < 3]
    if declared_shape(layout, [0, 1]) and own_column(layout, ASK_HEADING):
        return [0, 1]
    columns = layout.main_columns()
    if len(columns) < 2:
        raise Fault(Phrase("shapes.one_column"))
    if len(columns) > 2:
        raise _needs_two(layout, Phrase("shapes.many_columns"))
    return columns


def choose_shape(
    layout: TableLayout, columns: list[int], options: Options
) -> tuple[Shape, list[int]]:
    """The shape, and the columns with the items first."""
    if options.shape in (Shape.PAIRS, Shape.COLUMNS):
        return options.shape, columns
    first, second = map(layout.values, columns)
    declared = declared_shape(layout, columns)
    order_is_given = declared or (options.columns and options.shape)
    if not order_is_given and repeats_a_few(first) and not repeats_a_few(second):
        return Shape.GROUPS, columns[::-1]
    if shape := options.shape or declared:
        return shape, columns
    if repeats_a_few(second):
        return Shape.GROUPS, columns
    if _ends_early(layout, columns):
        raise Unclear(
            Phrase("shapes.uneven_columns", columns=layout.listing()),
            Phrase("shapes.choose_a_shape"),
        )
    return Shape.PAIRS, columns


def two_columns(table: Table, layout: TableLayout, columns: Sequence[int]) -> Iterator[Row]:
    note = own_column(layout, PROBLEM_HEADING)
    # Cells beyond a header, or beyond what most rows have, come from an unquoted separator.
    width = len(layout.header.cells) if layout.header else 0
    width = max(width, *(column + 1 for column in (*columns, *layout.main_columns())))
    for line in layout.body:
        first, second = (line.cell(column) for column in columns)
        if layout.header and line.cells == layout.header.cells:
            continue
        if not (first or second) and all(c.rstrip(".").isdigit() for c in line.cells if c):
            continue
        problem = (line.cell(note) if note else "") or cell_problem(line, (first, second))
        if table.split_cell and len(line.cells) > width:
            problem = table.split_cell
            if columns[1] == width - 1:
                second = ", ".join(filter(None, line.cells[width - 1 :]))
        if not (first or second):
            problem = Phrase("unread.empty")
        yield Row(first, second, problem, table.where(line))


def group_columns(table: Table, layout: TableLayout, columns: Sequence[int]) -> Iterator[Row]:
    if sum(line.filled for line in layout.body) > limits.MEMBERS:
        raise limits.too_many(limits.MEMBERS, "limits.cells")
    for column in columns:
        group = layout.top.cell(column)
        for line in layout.body:
            if (item := line.cell(column)) and line.cells != layout.top.cells:
                split = table.split_cell if len(line.cells) > len(layout.top.cells) else None
                where = table.where(line, group or column + 1)
                yield Row(item, group, split or cell_problem(line, [item]), where)


def declared_shape(layout: TableLayout, columns: Sequence[int]) -> Shape | None:
    if not layout.header or len(columns) != 2:
        return None
    first, second = (layout.header.cell(column).capitalize() for column in columns)
    return {PAIR_HEADINGS: Shape.PAIRS, GROUP_HEADINGS: Shape.GROUPS}.get((first, second))


def _ends_early(layout: TableLayout, columns: Sequence[int]) -> bool:
    """Whether one column stops well before the other, as lists of a group's members do."""
    ends = [
        max((n for n, row in enumerate(layout.body, 1) if row.cell(c)), default=0) for c in columns
    ]
    headed = are_list_headings(layout.labels())
    return max(ends) - min(ends) >= max(2, len(layout.body) / 5) and not headed


def _needs_two(layout: TableLayout, cause: Phrase) -> Unclear:
    fix = Phrase("shapes.choose_two_columns", columns=layout.listing())
    return Unclear(cause, fix)
