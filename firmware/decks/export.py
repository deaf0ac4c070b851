"""Decks as workbooks, to edit in a spreadsheet program and read again.

The headings and the problems are part of the format, and so are in English in every language.
"""

import io
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.packaging.core import DocumentProperties
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from engine.cards import RIGHT_ANSWERS
from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.deck import Deck
from firmware.decks.importing.formats.xlsx import TEXT_FORMAT
from firmware.decks.importing.shapes.lists import (
    ASK_HEADING,
    GROUP_HEADINGS,
    PAIR_HEADINGS,
    PROBLEM_HEADING,
)
from firmware.decks.importing.titles import CREATOR
from firmware.decks.material import Draft, Row
from firmware.errors import Fault

_LONGEST_CELL = 32_767
Rows = list[list[str]]


def to_workbook(deck: Deck) -> bytes:
    material = deck.as_material()
    sheets = {}
    if material.drafts:
        sheets["Questions"] = _question_rows(material.drafts)
    if material.pairs:
        sheets["Pairs"] = _list_rows(PAIR_HEADINGS, material.pairs, material.ask)
    if material.members:
        sheets["Groups"] = _list_rows(GROUP_HEADINGS, material.members, material.ask)
    rows = [row for sheet in sheets.values() for row in sheet[1:]]
    if (
        len(rows) > limits.ROWS
        or any(len(row) > limits.COLUMNS for row in rows)
        or any(len(cell) > _LONGEST_CELL for row in rows for cell in row)
    ):
        raise Fault(Phrase("library.too_large_to_export"))
    return _workbook(sheets or {"Questions": _question_rows(())}, deck.title)


def empty_workbook() -> bytes:
    """A sheet for each shape. Those that stay empty are passed over when it is read."""
    return _workbook(
        {
            "Pairs": [list(PAIR_HEADINGS)],
            "Groups": [list(GROUP_HEADINGS)],
            "Questions": _question_rows(()),
        }
    )


def _question_rows(drafts: Sequence[Draft]) -> Rows:
    rights = max([RIGHT_ANSWERS, *(len(draft.right) for draft in drafts)])
    wrongs = max([RIGHT_ANSWERS, *(len(draft.wrong) for draft in drafts)])
    extra = {"Side": "side", "Topic": "topic", "Fact": "fact"}
    for heading, name in (("Card id", "id"), (PROBLEM_HEADING, "problem")):
        if any(getattr(draft, name) for draft in drafts):
            extra[heading] = name
    header = [
        "Question",
        *(f"Right {number + 1}" for number in range(rights)),
        *(f"Wrong {number + 1}" for number in range(wrongs)),
        *extra,
    ]
    return [header] + [
        [
            draft.text,
            *_padded(draft.right, rights),
            *_padded(draft.wrong, wrongs),
            *(str(getattr(draft, name)) for name in extra.values()),
        ]
        for draft in drafts
    ]


def _list_rows(headings: Sequence[str], rows: Sequence[Row], ask: str) -> Rows:
    header = [*headings, ASK_HEADING, *[PROBLEM_HEADING] * any(row.problem for row in rows)]
    return [header] + [
        [row.first, row.second, "" if number else ask, str(row.problem)]
        for number, row in enumerate(rows)
    ]


def _padded(texts: Sequence[str], length: int) -> list[str]:
    return [*texts, *[""] * (length - len(texts))]


def _workbook(sheets: dict[str, Rows], title: str = "") -> bytes:
    book = Workbook(write_only=True)
    book.properties = DocumentProperties(creator=CREATOR, title=title)
    for name, (header, *rows) in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for number, heading in enumerate(header, 1):
            column = sheet.column_dimensions[get_column_letter(number)]
            column.width = 40 if heading in ("Question", "Fact", ASK_HEADING) else 18
            column.number_format = TEXT_FORMAT  # or a typed 1/2 becomes a date
        sheet.append([_text_cell(sheet, heading, bold=True) for heading in header])
        for row in rows:
            sheet.append([_text_cell(sheet, text) if text else None for text in row])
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
