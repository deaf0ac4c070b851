"""Tables as CSV and as a workbook. Nobody's text ever becomes a formula."""

import csv
import io
import re
from collections.abc import Mapping
from datetime import date
from typing import Any

CellValue = str | float | date | None
Cells = list[list[CellValue]]
"""A heading, and then rows of the same length."""

_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST_COLUMN = 50
_MONTH = r"(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}"
_LIKE_A_VALUE = re.compile(
    rf"(?=.*\d)[\W\d]*((e|[ap]m|{_MONTH})[\W\d]*)?|true|false|wahr|falsch", re.IGNORECASE
)
"""What a spreadsheet program reads as a number, a date or a truth value, even between quotes."""


def as_csv(table: Cells, *, mark_values: bool = False, decimal_mark: str = ".") -> bytes:
    """With a byte order mark, without which Excel takes UTF-8 for its local code page.

    An apostrophe goes before a text like "=1+1" and, with `mark_values`, one like "007" or "1/2".
    Where the `decimal_mark` is a comma, spreadsheets expect semicolons between the cells.
    """
    text = io.StringIO()
    delimiter = ";" if decimal_mark == "," else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell, mark_values, decimal_mark) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: CellValue, mark_values: bool, decimal_mark: str) -> CellValue:
    if isinstance(cell, float) and decimal_mark != ".":
        return str(cell).replace(".", decimal_mark)
    if not isinstance(cell, str):
        return cell
    is_formula = cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula or (mark_values and _LIKE_A_VALUE.fullmatch(cell)) else cell


def as_workbook(tables: Mapping[str, Cells], title: str) -> bytes:
    """A sheet for each table, written row by row: a cell that is kept takes about 300 bytes."""
    from openpyxl import Workbook

    workbook = Workbook(write_only=True)
    workbook.properties.title = title
    for name, table in tables.items():
        sheet = workbook.create_sheet(name)
        _lay_out(sheet, table)
        _write_rows(sheet, table)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _lay_out(sheet: Any, table: Cells) -> None:
    from openpyxl.utils import get_column_letter

    for number in range(len(table[0])):
        widest = max(len(str(row[number] or "")) for row in table)
        letter = get_column_letter(number + 1)
        sheet.column_dimensions[letter].width = min(widest + 4, _WIDEST_COLUMN)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{letter}{len(table)}"
    # Readers size a sheet by this, and openpyxl leaves it out of one that it writes row by row.
    sheet.calculate_dimension = lambda: sheet.auto_filter.ref


def _write_rows(sheet: Any, table: Cells) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font

    wrapped = Alignment(vertical="top", wrap_text=True)  # or the next cell would hide a long text
    for number, row in enumerate(table):
        cells = [WriteOnlyCell(sheet) for _ in row]
        for cell, value in zip(cells, row, strict=True):
            cell.value, cell.alignment = value, wrapped
            if number == 0:
                cell.font = Font(bold=True)
            if isinstance(value, str):
                cell.data_type = "s"  # openpyxl takes "=…" for a formula, and "#N/A" for an error
                if value.startswith(_FORMULA_STARTS):
                    cell.quotePrefix = True  # it stays text when the cell is edited, too
        sheet.append(cells)
