"""OpenDocument spreadsheets. Each cell holds its text as it was shown, so streaming is enough.

The ODF libraries build the whole tree first, and so cannot stop at a limit.
"""

import zipfile
from codecs import BOM_UTF8

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats.archive import scan
from firmware.decks.importing.formats.superscripts import shifted
from firmware.decks.importing.table import Collector, Line, Table
from firmware.errors import Fault

_CONTENT = "content.xml"
_CELLS = ("table-cell", "covered-table-cell")
_NOT_CELL_TEXT = ("annotation", "frame", "custom-shape", "shapes", "tracked-changes", "dde-links")
_SPACES = ("p", "s", "tab", "line-break")
_VALUES = ("string-value", "value", "date-value", "boolean-value")


def is_ods(archive: zipfile.ZipFile) -> bool:
    return "mimetype" in archive.namelist() and b".spreadsheet" in archive.read("mimetype")[:100]


def read(archive: zipfile.ZipFile) -> list[Table]:
    start = archive.open(_CONTENT).read(64) if _CONTENT in archive.namelist() else b""
    if not start.lstrip(BOM_UTF8 + b" \r\n").startswith(b"<"):  # encrypted, it is no XML
        raise Fault(Phrase("formats.password"))
    content = _Content()
    scan(archive, _CONTENT, content.start, content.end, content.text)
    kind = Phrase("file_kind.ods")
    return [Table(tuple(rows.lines), kind, name) for name, rows in content.sheets]


class _Content:
    def __init__(self) -> None:
        self.sheets: list[tuple[str, Collector]] = []
        self._rows = Collector()
        self._number = self._kept = self._ignoring = 0
        self._start_row(1)
        self._cell: dict[str, str] = {}
        self._pieces: list[str] = []
        self._paragraphs = 0
        self._merged: dict[int, tuple[int, str]] = {}
        """For a column, the last row that a merged cell covers, and its text."""
        self._style = ""
        self._bold_styles: set[str] = set()
        self._hidden_styles: set[str] = set()
        self._shifts: dict[str, str] = {}
        """For a style that raises or lowers text, "sup" or "sub"."""
        self._spans: list[str] = []
        """The styles of the open spans."""

    def start(self, name: str, prefixed: dict[str, str]) -> None:
        if self._ignoring or name in _NOT_CELL_TEXT:
            self._ignoring += 1
            return
        if name in _SPACES:
            self._pieces.append(" ")
            self._paragraphs += name == "p"
            return
        attributes = {key.rpartition(":")[2]: value for key, value in prefixed.items()}
        if name in _CELLS:
            self._cell, self._pieces = attributes, []
        elif name == "table-row":
            self._start_row(_count(attributes, "number-rows-repeated"))
        elif name == "table":
            self._start_sheet(attributes)
        elif name == "span":
            self._spans.append(attributes.get("style-name", ""))
        elif name == "style":
            self._style = attributes.get("name", "")
        elif name == "text-properties":
            self._note_font(attributes)
        elif name == "table-properties" and attributes.get("display") == "false":
            self._hidden_styles.add(self._style)

    def text(self, text: str) -> None:
        if self._paragraphs and not self._ignoring:
            shift = self._shifts.get(self._spans[-1], "") if self._spans else ""
            self._pieces.append(shifted(text, shift))

    def end(self, name: str) -> None:
        if self._ignoring:
            self._ignoring -= 1
        elif name == "p":
            self._paragraphs -= 1
        elif name == "span":
            self._spans.pop()
        elif name in _CELLS:
            self._end_cell(covered=name != "table-cell")
        elif name == "table-row":
            self._end_row()

    def _note_font(self, attributes: dict[str, str]) -> None:
        if attributes.get("font-weight") == "bold":
            self._bold_styles.add(self._style)
        # Such as "super 58%", "-33% 58%", or "0% 100%" for text on the line.
        position = attributes.get("text-position", "0")
        if not position.startswith("0"):
            self._shifts[self._style] = "sub" if position.startswith(("sub", "-")) else "sup"

    def _start_sheet(self, attributes: dict[str, str]) -> None:
        if attributes.get("style-name") in self._hidden_styles:
            self._ignoring = 1
        else:
            self._rows, self._number, self._merged = Collector(), 0, {}
            self.sheets.append((attributes.get("name", ""), self._rows))

    def _start_row(self, repeats: int) -> None:
        self._row_repeats, self._column, self._bold = repeats, 0, True
        self._cells: list[str] = []
        self._literal: list[str] = []

    def _end_cell(self, covered: bool) -> None:
        cell = self._cell
        repeats = _count(cell, "number-columns-repeated")
        if covered:
            for column in range(self._column, min(self._column + repeats, limits.COLUMNS)):
                last, text = self._merged.get(column, (0, ""))
                if last > self._number:
                    self._put(column, text, 1)
        elif text := self._cell_text():
            self._put(self._column, text, repeats)
            if cell.get("value-type") == "string" and "formula" not in cell:
                self._literal += [text] * repeats
            self._bold &= cell.get("style-name") in self._bold_styles
            if _count(cell, "number-columns-spanned") == 1:
                last = self._number + _count(cell, "number-rows-spanned")
                self._merged[self._column] = last, text
        self._column += repeats

    def _cell_text(self) -> str:
        if self._pieces:
            return "".join(self._pieces).strip()
        return next((self._cell[name] for name in _VALUES if name in self._cell), "")

    def _put(self, column: int, text: str, repeats: int) -> None:
        limits.check_size(0, column + repeats)
        self._cells += [""] * (column - len(self._cells)) + [text] * repeats

    def _end_row(self) -> None:
        if self._cells:
            self._kept += self._row_repeats
            limits.check_size(self._kept)
            cells, literal = tuple(self._cells), tuple(self._literal)
            for number in range(self._number + 1, self._number + 1 + self._row_repeats):
                self._rows.add(Line(number, cells, self._bold, literal))
        self._number += self._row_repeats


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))
