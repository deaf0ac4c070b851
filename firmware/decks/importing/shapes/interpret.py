"""From a table to material, with an account of how it was read."""

from collections.abc import Sequence
from dataclasses import dataclass

from firmware.decks import limits
from firmware.decks.importing.options import Options, Unclear
from firmware.decks.importing.shapes import lists, questions
from firmware.decks.importing.shapes.layout import TableLayout, find_layout
from firmware.decks.importing.table import Line, Table
from firmware.decks.material import Material, Shape
from firmware.decks.text import tidy
from firmware.errors import Fault, quoted


@dataclass(frozen=True)
class Reading:
    material: Material
    shape: Shape
    account: str
    labels: tuple[str, ...] = ()
    """The top cell of each column."""
    columns: tuple[int, ...] = ()
    """Those in use, from 0."""
    is_declared: bool = True
    """Whether the header says that this is a deck."""


def is_unfilled(table: Table) -> bool:
    """A sheet of the empty spreadsheet that nobody has written on."""
    return len(table.lines) == 1 and (
        table.lines[0].cells in (lists.PAIR_HEADINGS, lists.GROUP_HEADINGS)
        or questions.find_header(table) is not None
    )


def interpret(table: Table, options: Options) -> Reading:
    table = table.without_empty_columns()
    if not table.lines:
        raise Fault("is empty.")
    header = questions.find_header(table)
    wants_questions = options.shape is Shape.QUESTIONS
    if header and (wants_questions or not (options.shape or options.columns)):
        _check_rows(table.lines[header.position + 1 :])
        account = _account("questions", table.lines[: header.position], header.line)
        material = Material(tuple(questions.drafts(table, header)))
        return Reading(material, Shape.QUESTIONS, account, header.line.cells)
    layout = find_layout(table, options.columns)
    if wants_questions:
        raise Unclear(
            f"has no header for questions. Its columns are {layout.listing()}.",
            "Head them “Question”, “Right 1” to “Right 4” and “Wrong 1” to “Wrong 4”.",
            layout.labels(),
        )
    return _as_list(table, layout, options)


def _as_list(table: Table, layout: TableLayout, options: Options) -> Reading:
    if options.shape is Shape.COLUMNS:
        layout = layout.with_header()
    _check_rows(layout.body)
    if not layout.body:
        raise Fault("has a header, but no rows below it.")
    shape, columns = lists.choose_shape(layout, lists.choose_columns(layout, options), options)
    own_ask = lists.own_column(layout, lists.ASK_HEADING) if shape is not Shape.COLUMNS else None
    ask = tidy(options.ask) or (next(iter(layout.values(own_ask)), "") if own_ask else "")
    names = [
        quoted(layout.top.cell(column)) if layout.header else f"column {column + 1}"
        for column in columns
    ]
    if shape is Shape.COLUMNS:
        material = Material(members=tuple(lists.group_columns(table, layout, columns)), ask=ask)
        what = "columns, each a group"
    elif shape is Shape.GROUPS:
        material = Material(members=tuple(lists.two_columns(table, layout, columns)), ask=ask)
        what = f"groups, with items in {names[0]} and their groups in {names[1]}"
    else:
        material = Material(pairs=tuple(lists.two_columns(table, layout, columns)), ask=ask)
        what = f"pairs of {names[0]} and {names[1]}"
    account = _account(what, layout.titles, layout.header)
    if not layout.header:
        account += f", so {quoted(layout.top.cell(columns[0]))} plays too"
    is_declared = lists.declared_shape(layout, columns[:2]) is not None
    return Reading(material, shape, account, tuple(layout.labels()), tuple(columns), is_declared)


def _check_rows(body: Sequence[Line]) -> None:
    if len(body) > limits.ROWS:
        raise limits.too_many()


def _account(what: str, titles: Sequence[Line], header: Line | None) -> str:
    parts = [f"as {what}"]
    if titles:
        texts = (quoted(" ".join(filter(None, line.cells))) for line in titles)
        parts.append(f"taken as a title: {', '.join(texts)}")
    parts.append(f"row {header.number} is the header" if header else "no header")
    return "; ".join(parts)
