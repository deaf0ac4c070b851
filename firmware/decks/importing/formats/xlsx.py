"""Excel workbooks, with each cell as it was shown.

The XML is streamed. openpyxl's own reader builds an object for every style and text before it gives
a row, so it could neither stop at a limit nor stay within the memory.
"""

import zipfile
from bisect import bisect_left
from datetime import datetime
from functools import lru_cache
from operator import attrgetter

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import from_excel, from_ISO8601

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats.archive import scan
from firmware.decks.importing.formats.excel_format import cell_text
from firmware.decks.importing.formats.xlsx_parts import Book, Strings, Style
from firmware.decks.importing.table import NOT_CALCULATED, Collector, Line, Table

TEXT_FORMAT = "@"
_TEXT_TYPES = ("s", "str", "inlineStr")


def is_xlsx(archive: zipfile.ZipFile) -> bool:
    return any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist())


def read(archive: zipfile.ZipFile, language: str) -> list[Table]:
    book = Book(archive)
    tables = []
    rows = 0
    for name, part in book.sheets.items():
        sheet = _Worksheet(book, language)
        scan(archive, part, sheet.start, sheet.end, sheet.text)
        tables.append(Table(tuple(sheet.rows.lines), Phrase("file_kind.xlsx"), name))
        rows += len(sheet.rows.lines)
        limits.check_size(rows)
    return tables


class _Worksheet:
    def __init__(self, book: Book, language: str) -> None:
        self.rows = Collector()
        self._book, self._language = book, language
        self._inline = Strings()
        self._inside = self._value = ""
        self._cell: dict[str, str] = {}
        self._has_formula = False
        self._column = 0
        self._start_row(0)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._inside = name
        if name == "c":
            self._cell, self._value, self._has_formula = attributes, "", False
            place = attributes.get("r")
            self._column = coordinate_to_tuple(place)[1] if place else self._column + 1
        elif name == "f":
            self._has_formula = True
        elif name == "row":
            number = int(float(attributes.get("r", self._number + 1)))
            if number <= self._number:
                raise ValueError(f"row {number} is out of place")
            self._start_row(number)
        elif name == "mergeCell":
            left, top, right, bottom = range_boundaries(attributes["ref"])
            if left and top and bottom and left == right:
                self._fill_down(left - 1, top, bottom)
        else:
            self._inline.start(name, attributes)

    def text(self, text: str) -> None:
        if self._inside == "v":
            self._value += text
        else:
            self._inline.text(text)

    def end(self, name: str) -> None:
        self._inside = ""
        if name == "c":
            self._end_cell()
        elif name == "row":
            self.rows.add(Line(self._number, tuple(self._cells), self._bold, tuple(self._literal)))
        else:
            self._inline.end(name)

    def _start_row(self, number: int) -> None:
        self._number, self._column, self._bold = number, 0, True
        self._cells: list[str] = []
        self._literal: list[str] = []

    def _end_cell(self) -> None:
        kind = self._cell.get("t", "n")
        style = self._book.styles.get(int(self._cell.get("s") or 0), Style())
        if text := self._shown(kind, style.code):
            limits.check_size(0, self._column)
            self._cells += [""] * (self._column - len(self._cells))
            self._cells[self._column - 1] = text
            self._bold &= style.bold
            if kind in _TEXT_TYPES and style.code == TEXT_FORMAT:
                self._literal.append(text)

    def _shown(self, kind: str, code: str) -> str:
        if self._inline.found:
            return self._inline.found.pop()
        if not self._value:
            return NOT_CALCULATED if self._has_formula and kind != "str" else ""
        if kind == "s":
            return self._book.strings[int(self._value)]
        return _value_text(self._value, kind, code, self._book.epoch, self._language)

    def _fill_down(self, column: int, top: int, bottom: int) -> None:
        """A merged cell's text stands in its first row only."""
        lines = self.rows.lines
        start, end = (bisect_left(lines, n, key=attrgetter("number")) for n in (top, bottom + 1))
        if start < end and lines[start].number == top and (text := lines[start].cell(column)):
            lines[start:end] = [line.with_cell(column, text) for line in lines[start:end]]


@lru_cache(maxsize=4096)
def _value_text(stored: str, kind: str, code: str, epoch: datetime, language: str) -> str:
    value: object = stored
    if kind == "b":
        value = bool(int(stored))
    elif kind == "d":
        value = from_ISO8601(stored)
    elif kind == "n" and not is_date_format(code):
        value = float(stored)
    elif kind == "n":
        try:
            value = from_excel(float(stored), epoch, is_timedelta_format(code))
        except (OverflowError, ValueError):
            value = "#VALUE!"
    return cell_text(value, code, language)
