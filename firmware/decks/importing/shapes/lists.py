"""The rows of a list, once its shape and its columns are known."""

from collections.abc import Iterator, Sequence

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.shapes import own
from firmware.decks.importing.shapes.known import SURE_USES
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shapes.list_header import are_headings
from firmware.decks.importing.shapes.list_shape import ListShape
from firmware.decks.importing.table import Line, Table, cell_problem
from firmware.decks.material import Material, Row, Shape


def material(table: Table, layout: TableLayout, found: ListShape) -> Material:
    if found.shape is Shape.COLUMNS:
        return Material(members=tuple(_group_columns(table, layout, found.columns)))
    if found.beside:
        rows = tuple(_side_by_side(table, layout, (found.columns, *found.beside)))
    else:
        rows = tuple(_two_columns(table, layout, found.columns))
    return Material(pairs=rows) if found.shape is Shape.PAIRS else Material(members=rows)


def _two_columns(table: Table, layout: TableLayout, columns: Sequence[int]) -> Iterator[Row]:
    note = own.further_columns(layout).get("problem")
    # Cells beyond a header, or beyond what most rows have, come from an unquoted separator.
    width = len(layout.header.cells) if layout.header else 0
    width = max(width, *(column + 1 for column in (*columns, *layout.main_columns)))
    for line, starts_a_block in _below_the_header(layout):
        first, second = (line.cell(column) for column in columns)
        if not (first or second) and all(c.rstrip(".").isdigit() for c in line.cells if c):
            continue
        problem = (line.cell(note) if note else "") or cell_problem(line, (first, second))
        if table.split_cell and len(line.cells) > width:
            problem = table.split_cell
            if columns[1] == width - 1:
                second = ", ".join(filter(None, line.cells[width - 1 :]))
        if not (first or second):
            problem = Phrase("unread.empty")
        if starts_a_block and are_headings((first, second), SURE_USES):
            problem = Phrase("unread.another_header")
        yield Row(first, second, problem, table.where(line))


def _side_by_side(table: Table, layout: TableLayout, lists: Sequence[list[int]]) -> Iterator[Row]:
    if sum(layout.filled[first] for first, _ in lists) > limits.ROWS:
        raise limits.too_many()
    for columns in lists:
        for line, _ in _below_the_header(layout):
            first, second = (line.cell(column) for column in columns)
            if first or second:
                problem = cell_problem(line, (first, second))
                yield Row(first, second, problem, table.where(line, columns[0] + 1))


def _group_columns(table: Table, layout: TableLayout, columns: Sequence[int]) -> Iterator[Row]:
    if sum(layout.filled[column] for column in columns) > limits.MEMBERS:
        raise limits.too_many(limits.MEMBERS, "limits.cells")
    lines = [line for line, _ in _below_the_header(layout)]
    for column in columns:
        group = layout.heading(column)
        for line in lines:
            if item := line.cell(column):
                split = table.split_cell if len(line.cells) > len(layout.top.cells) else None
                where = table.where(line, group or column + 1)
                yield Row(item, group, split or cell_problem(line, [item]), where)


def _below_the_header(layout: TableLayout) -> Iterator[tuple[Line, bool]]:
    """Each row that does not repeat the header, and whether it follows a gap or a title."""
    above = layout.top
    for line in layout.body:
        if not layout.header or line.cells != layout.header.cells:
            yield line, line.number > above.number + 1 or len(above.cells) == 1
        above = line
