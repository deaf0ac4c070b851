"""From a table to material, with an account of how it was read."""

from dataclasses import dataclass, replace
from itertools import chain

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.options import NO_HEADER, Choices, Options, Unclear, offering
from firmware.decks.importing.shapes import account, known, lists, own, question_layout, roles
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shapes.list_header import find_layout
from firmware.decks.importing.shapes.list_shape import find_shape
from firmware.decks.importing.shapes.marks import holds_marks
from firmware.decks.importing.shapes.question_guess import find_by_content
from firmware.decks.importing.shapes.question_layout import QuestionLayout
from firmware.decks.importing.shapes.questions import QuestionSheet
from firmware.decks.importing.table import Table
from firmware.decks.material import Material, Shape
from firmware.errors import Fault

_ROWS_SHOWN = 12
_ROWS_SHOWN_BELOW_A_HEADER = 4


@dataclass(frozen=True)
class Reading:
    material: Material
    account: Phrase | str
    choices: Choices
    holds_marks: bool = False


def is_unfilled(table: Table) -> bool:
    """A sheet of the empty spreadsheet that nobody has written on."""
    return len(table.lines) == 1 and own.is_exported(table.lines[0].cells)


def interpret(table: Table, options: Options) -> Reading:
    """Any fault is an `Unread`, with the choices that were made until then."""
    gaps = _after_empty_columns(table)
    table = table.without_empty_columns()
    with offering(**vars(_choices(table))):
        if not table.lines:
            raise Fault(Phrase("shapes.one_column" if table.titles else "shapes.empty"))
        layout, questions = _find(table, options)
    choices = _choices(table, layout)
    with offering(**vars(choices)):
        if len(layout.body) > limits.ROWS:
            raise limits.too_many()
        if questions:
            return _as_questions(table, questions, options, choices)
        return _as_list(table, layout, options, choices, gaps)


def _find(table: Table, options: Options) -> tuple[TableLayout, QuestionLayout | None]:
    may_ask = options.shape is Shape.QUESTIONS or options.shape_is_open
    found = None
    if options.header:
        layout = TableLayout.cut(table.lines, _position(table, options.header), has_header=True)
        found = question_layout.under_header(layout) if may_ask else None
    elif may_ask and options.header is None:
        found = question_layout.find_by_headings(table.lines)
    if found:
        return found.layout, found
    if not options.header:
        layout = find_layout(table.lines, options)
    if may_ask and (found := find_by_content(layout, options.header is None)):
        return found.layout, found
    if options.shape is Shape.COLUMNS and options.header != NO_HEADER:
        layout = layout.with_header()
    return layout, None


def _position(table: Table, row: int) -> int:
    numbers = [line.number for line in table.lines]
    if row not in numbers:
        cause = Phrase("shapes.no_such_row", number=row, first=numbers[0], last=numbers[-1])
        raise Unclear(cause, Phrase("shapes.name_the_header"))
    return numbers.index(row)


def _as_questions(
    table: Table, found: QuestionLayout, options: Options, so_far: Choices
) -> Reading:
    layout, columns = found
    sheet = QuestionSheet(table, found)
    # Asked for by name, they open as drafts, for the teacher to complete on the deck page.
    if sheet.lacks_a_key and not options.shape:
        if options.header == NO_HEADER:
            cause = Phrase("shapes.key_needs_a_header", columns=layout.listing())
            raise Unclear(cause, Phrase("shapes.name_the_header"))
        raise Fault(Phrase("shapes.no_key", columns=layout.listing()))
    asking = columns[roles.QUESTION][0]
    language = "de" if roles.is_german(layout.heading(asking)) else ""
    material = own.with_settings(Material(tuple(sheet.drafts()), language=language), layout)
    used = [asking, *chain.from_iterable(columns.values())]
    text = account.of_questions(table, layout, used, sheet.style.first)
    choices = replace(so_far, shape=Shape.QUESTIONS, columns=tuple(sorted(set(used))))
    return Reading(material, text, choices)


def _as_list(
    table: Table, layout: TableLayout, options: Options, so_far: Choices, gaps: list[int]
) -> Reading:
    if options.shape is Shape.QUESTIONS or (options.shape_is_open and _lacks_its_question(layout)):
        cause = Phrase("shapes.no_question_header", columns=layout.listing())
        raise Unclear(cause, Phrase("shapes.head_the_columns"))
    if options.shape is Shape.COLUMNS and not layout.header:
        raise Unclear(Phrase("shapes.groups_need_names"), Phrase("shapes.name_the_header"))
    if not layout.body:
        raise Fault(Phrase("shapes.only_a_header"))
    if options.shape is Shape.PAIRS and not options.columns and _has_options(table, layout):
        cause = Phrase("shapes.has_options", columns=layout.listing())
        raise Unclear(cause, Phrase("shapes.choose_the_answer"))
    found = find_shape(layout, options, gaps)
    material = lists.material(table, layout, found)
    headings = layout.headings(found.columns)
    if known.are_german(headings) and not own.declared_shape(headings):  # an export says it
        material = replace(material, language="de")
    if found.shape is not Shape.COLUMNS:
        material = own.with_settings(material, layout)
    choices = replace(so_far, shape=found.shape, columns=tuple(found.columns))
    text = account.of_a_list(table, layout, found)
    return Reading(material, text, choices, holds_marks(layout, table.sheet))


def _lacks_its_question(layout: TableLayout) -> bool:
    headed = [roles.role(label) for label in layout.labels()]
    return headed.count(roles.ANSWER) > 2 and roles.RIGHT in headed and roles.QUESTION not in headed


def _has_options(table: Table, layout: TableLayout) -> bool:
    """As pairs, such a sheet would make every first option right."""
    found = question_layout.find_by_headings(table.lines) or find_by_content(layout, True)
    return bool(found and found.columns[roles.ANSWER] and found.columns[roles.RIGHT])


def _after_empty_columns(table: Table) -> list[int]:
    """The columns that follow an empty one, counted without the empty ones."""
    head = table.lines[: limits.HEAD_ROWS]
    used = sorted({n for line in head for n, cell in enumerate(line.cells) if cell})
    return [place for place in range(1, len(used)) if used[place] > used[place - 1] + 1]


def _choices(table: Table, layout: TableLayout | None = None) -> Choices:
    top = min(len(layout.titles), limits.HEAD_ROWS) if layout else 0
    lines = table.lines[: max(_ROWS_SHOWN, top + 1 + _ROWS_SHOWN_BELOW_A_HEADER)]
    rows = tuple((line.number, line.cells) for line in lines)
    choices = Choices(rows, encoding=table.encoding, separator=table.separator)
    if not layout:
        return choices
    header = layout.header.number if layout.header else NO_HEADER
    return replace(choices, header=header, labels=layout.labels())
