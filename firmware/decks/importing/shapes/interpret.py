"""From a table to material, with an account of how it was read."""

from collections.abc import Sequence
from dataclasses import dataclass

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.options import NO_HEADER, Choices, Options, Unclear, offering
from firmware.decks.importing.shapes import lists, questions
from firmware.decks.importing.shapes.layout import TableLayout, find_layout
from firmware.decks.importing.table import Line, Table
from firmware.decks.material import Material, Shape
from firmware.decks.text import tidy
from firmware.errors import Fault, quoted


@dataclass(frozen=True)
class Reading:
    material: Material
    account: Phrase | str
    choices: Choices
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
        raise Fault(Phrase("shapes.empty"))
    header = questions.find_header(table)
    wants_questions = options.shape is Shape.QUESTIONS
    if header and (wants_questions or not (options.shape or options.columns)):
        _check_rows(table.lines[header.position + 1 :])
        titles = table.lines[: header.position]
        account = _account(Phrase("account.as_questions"), titles, header.line)
        material = Material(tuple(questions.drafts(table, header)))
        choices = Choices(
            header=header.line.number, shape=Shape.QUESTIONS, labels=header.line.cells
        )
        return Reading(material, account, choices)
    layout = find_layout(table, options.columns)
    if wants_questions:
        raise Unclear(
            Phrase("shapes.no_question_header", columns=layout.listing()),
            Phrase("shapes.head_the_columns"),
        )
    with offering(labels=tuple(layout.labels())):
        return _as_list(table, layout, options)


def _as_list(table: Table, layout: TableLayout, options: Options) -> Reading:
    if options.shape is Shape.COLUMNS:
        layout = layout.with_header()
    _check_rows(layout.body)
    if not layout.body:
        raise Fault(Phrase("shapes.only_a_header"))
    shape, columns = lists.choose_shape(layout, lists.choose_columns(layout, options), options)
    own_ask = lists.own_column(layout, lists.ASK_HEADING) if shape is not Shape.COLUMNS else None
    ask = tidy(options.ask) or (next(iter(layout.values(own_ask)), "") if own_ask else "")
    names = [
        quoted(layout.top.cell(column))
        if layout.header
        else Phrase("account.column", number=column + 1)
        for column in columns
    ]
    if shape is Shape.COLUMNS:
        material = Material(members=tuple(lists.group_columns(table, layout, columns)), ask=ask)
        what = Phrase("account.as_columns")
    elif shape is Shape.GROUPS:
        material = Material(members=tuple(lists.two_columns(table, layout, columns)), ask=ask)
        what = Phrase("account.as_groups", items=names[0], groups=names[1])
    else:
        material = Material(pairs=tuple(lists.two_columns(table, layout, columns)), ask=ask)
        what = Phrase("account.as_pairs", first=names[0], second=names[1])
    first_cell = "" if layout.header else layout.top.cell(columns[0])
    account = _account(what, layout.titles, layout.header, first_cell)
    is_declared = lists.declared_shape(layout, columns[:2]) is not None
    number = layout.header.number if layout.header else NO_HEADER
    labels = tuple(layout.labels())
    choices = Choices(header=number, shape=shape, labels=labels, columns=tuple(columns))
    return Reading(material, account, choices, is_declared)


def _check_rows(body: Sequence[Line]) -> None:
    if len(body) > limits.ROWS:
        raise limits.too_many()


def _account(shape: Phrase, titles: Sequence[Line], header: Line | None, cell: str = "") -> Phrase:
    """`cell` is the first one that is played, for a table without a header."""
    top = Phrase("account.no_header", cell=quoted(cell))
    if header:
        top = Phrase("account.header", number=header.number)
    texts = ", ".join(quoted(" ".join(filter(None, line.cells))) for line in titles)
    key = "account.table_with_titles" if titles else "account.table"
    return Phrase(key, shape=shape, titles=texts, header=top)
