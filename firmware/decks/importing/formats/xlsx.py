"""Excel workbooks, through openpyxl, with each cell as it was shown."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from defusedxml import DefusedXmlException
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, range_boundaries

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats import archive as archives
from firmware.decks.importing.formats.excel_format import cell_text
from firmware.decks.importing.table import NOT_CALCULATED, Line, Table, collect

TEXT_FORMAT = "@"
_LAST_ROW = 2**20


def is_xlsx(archive: zipfile.ZipFile) -> bool:
    return any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist())


def read(archive: zipfile.ZipFile, data: bytes, language: str) -> list[Table]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            return _read(archive, data, language)
    except ValueError as error:
        if any(isinstance(e, DefusedXmlException) for e in (error, error.__cause__)):
            raise archives.entities() from None
        raise


def _read(archive: zipfile.ZipFile, data: bytes, language: str) -> list[Table]:
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    # openpyxl loads every string before it gives a row, so sizes are checked ahead of it.
    scans: dict[str, _SheetScan] = {}
    rows = 0
    for sheet, part in reader.parser.find_sheets():
        if sheet.state in (None, "visible") and "chartsheet" not in part.Type:
            scan = scans[sheet.name] = _SheetScan(rows)
            archives.scan(archive, part.target, scan.start, scan.end, scan.text)
            rows = scan.rows
    reader.read()
    return [
        Table(collect(_lines(reader.wb[name], scan, language)), Phrase("file_kind.xlsx"), name)
        for name, scan in scans.items()
        if scan.last_row
    ]


class _SheetScan:
    """A sheet's true extent, and what openpyxl's streaming mode does not tell."""

    def __init__(self, rows_before: int) -> None:
        self.rows = rows_before
        self.last_row = self.last_column = 0
        self.merged_down: dict[tuple[int, int], int] = {}
        """From the row and column of a merged cell to its last row."""
        self.not_calculated: set[tuple[int, int]] = set()
        self._row = self._column = 0
        self._cell: dict[str, str] = {}
        self._inside = ""
        self._has_value = self._has_formula = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._inside = name
        if name == "c":
            self._cell, self._has_value, self._has_formula = attributes, False, False
            place = attributes.get("r")
            self._column = coordinate_to_tuple(place)[1] if place else self._column + 1
        elif name == "f":
            self._has_formula = True
        elif name == "row":
            self._row, self._column = int(float(attributes.get("r", self._row + 1))), 0
        elif name == "mergeCell":
            left, top, right, bottom = range_boundaries(attributes["ref"])
            if left and top and bottom and left == right:
                self.merged_down[top, left] = bottom

    def text(self, text: str) -> None:
        self._has_value |= self._inside in ("v", "t")

    def end(self, name: str) -> None:
        self._inside = ""
        if name != "c":
            return
        if not self._has_value:
            if not self._has_formula or self._cell.get("t") == "str":
                return
            self.not_calculated.add((self._row, self._column))
        if not max(1, self.last_row) <= self._row <= _LAST_ROW:
            raise ValueError(f"row {self._row} is out of place")
        self.rows += self._row > self.last_row
        self.last_row, self.last_column = self._row, max(self.last_column, self._column)
        limits.check_size(self.rows, self.last_column)


def _lines(sheet: Any, scan: _SheetScan, language: str) -> Iterator[Line]:
    merged: dict[int, tuple[int, str]] = {}
    rows = sheet.iter_rows(1, scan.last_row, 1, scan.last_column)
    previous = None
    for number, row in enumerate(rows, 1):
        if row is previous:  # openpyxl gives one and the same tuple for all missing rows
            continue
        previous = row
        cells = []
        for column, cell in enumerate(row, 1):
            last, text = merged.get(column, (0, ""))
            if number > last:
                text = (
                    ""
                    if cell.value is None
                    else cell_text(cell.value, cell.number_format, language)
                )
                if (number, column) in scan.not_calculated:
                    text = NOT_CALCULATED
                if (number, column) in scan.merged_down:
                    merged[column] = scan.merged_down[number, column], text
            cells.append(text)
        filled = [cell for cell in row if cell.value is not None]
        literal = (c.value for c in filled if c.data_type == "s" and c.number_format == TEXT_FORMAT)
        yield Line(number, tuple(cells), all(c.font.b for c in filled), tuple(literal))
