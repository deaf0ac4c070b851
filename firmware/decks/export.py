"""Decks as workbooks, to edit in a spreadsheet program and read again, in any language."""

import io
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.packaging.core import DocumentProperties
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from engine.cards import RIGHT_ANSWERS, Side
from firmware.base.words import ENGLISH, Phrase, say, worded
from firmware.decks import limits
from firmware.decks.cards.written import side_name
from firmware.decks.deck import Deck
from firmware.decks.importing.formats.xlsx import TEXT_FORMAT
from firmware.decks.importing.titles import CREATOR
from firmware.decks.material import Draft, Material, Row
from firmware.errors import Fault

_LONGEST_CELL = 32_767
_NARROW, _WIDE = 18, 40
_WIDE_HEADINGS = ("headings.question", "headings.fact", "headings.ask", "headings.problem")

Column = tuple[Phrase, Sequence[Phrase | str]]
"""A heading, and the cells below it."""


def to_workbook(deck: Deck, language: str = "") -> bytes:
    """`language` is that of the headings. Without one, it is the deck's own."""
    material = deck.as_material()
    language = language or material.language or ENGLISH
    ask = _column("ask", [material.ask])
    sheets = {}
    if material.drafts or not (material.pairs or material.members):
        sheets["questions"] = _question_columns(material.drafts, language)
    if material.pairs:
        sheets["pairs"] = _list_columns("word", "partner", material.pairs, ask)
    if material.members:
        sheets["groups"] = _list_columns("item", "group", material.members, ask)
    for columns in sheets.values():
        columns += _settings(material)
    cells = (cell for columns in sheets.values() for _, below in columns for cell in below)
    if (
        len(material.drafts) + len(material.pairs) + len(material.members) > limits.ROWS
        or any(len(columns) > limits.COLUMNS for columns in sheets.values())
        or any(len(str(cell)) > _LONGEST_CELL for cell in cells)
    ):
        raise Fault(Phrase("library.too_large_to_export"))
    return _workbook(sheets, language, deck.title)


def empty_workbook(language: str = ENGLISH) -> bytes:
    """A sheet for each shape. Those that stay empty are passed over when it is read."""
    sheets = {
        "pairs": _list_columns("word", "partner", ()),
        "groups": _list_columns("item", "group", ()),
        "questions": _question_columns((), language),
    }
    return _workbook(sheets, language)


def _question_columns(drafts: Sequence[Draft], language: str) -> list[Column]:
    return [
        _column("question", [draft.text for draft in drafts]),
        *_answer_columns("right", [draft.right for draft in drafts]),
        *_answer_columns("wrong", [draft.wrong for draft in drafts]),
        _column("side", [_side_word(draft.side, language) for draft in drafts]),
        _column("topic", [draft.topic for draft in drafts]),
        _column("fact", [draft.fact for draft in drafts]),
        *_if_filled("id", [draft.id for draft in drafts]),
        *_if_filled("problem", [draft.problem for draft in drafts]),
    ]


def _answer_columns(heading: str, rows: Sequence[Sequence[str]]) -> list[Column]:
    widest = max([RIGHT_ANSWERS, *map(len, rows)])
    if widest > limits.COLUMNS:
        raise Fault(Phrase("library.too_large_to_export"))
    return [
        _column(heading, [row[n] if n < len(row) else "" for row in rows], number=n + 1)
        for n in range(widest)
    ]


def _side_word(side: str, language: str) -> str:
    """In the language, if the reader knows that word for it."""
    word = say(language, f"menu.{side}").lower() if side in list(Side) else side
    return word if side_name(word) == side else side


def _list_columns(first: str, second: str, rows: Sequence[Row], *further: Column) -> list[Column]:
    return [
        _column(first, [row.first for row in rows]),
        _column(second, [row.second for row in rows]),
        *further,
        *_if_filled("problem", [row.problem for row in rows]),
    ]


def _settings(material: Material) -> list[Column]:
    return [
        *_if_filled("language", [material.language]),
        *_if_filled("match_case", [Phrase("headings.yes") if material.match_case else ""]),
    ]


def _column(heading: str, cells: Sequence[Phrase | str], **values: object) -> Column:
    return Phrase(f"headings.{heading}", **values), cells


def _if_filled(heading: str, cells: Sequence[Phrase | str]) -> list[Column]:
    return [_column(heading, cells)] if any(cells) else []


def _workbook(sheets: dict[str, list[Column]], language: str, title: str = "") -> bytes:
    book = Workbook(write_only=True)
    book.properties = DocumentProperties(creator=CREATOR, title=title)
    for name, columns in sheets.items():
        sheet = book.create_sheet(say(language, f"headings.{name}"))
        sheet.freeze_panes = "A2"
        headings = []
        for number, (heading, _) in enumerate(columns, 1):
            headings.append(text := worded(language, heading))
            column = sheet.column_dimensions[get_column_letter(number)]
            column.width = _WIDE if heading.key in _WIDE_HEADINGS else max(_NARROW, len(text) + 3)
            column.number_format = TEXT_FORMAT  # or a typed 1/2 becomes a date
        sheet.append([_text_cell(sheet, text, bold=True) for text in headings])
        for row in zip_longest(*(cells for _, cells in columns)):
            sheet.append([_text_cell(sheet, worded(language, c)) if c else None for c in row])
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _text_cell(sheet: Any, text: str, bold: bool = False) -> Any:
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # openpyxl would take "=1+1" for a formula
    cell.number_format = TEXT_FORMAT
    if bold:
        cell.font = Font(bold=True)
    return cell
