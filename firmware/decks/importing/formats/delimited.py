"""CSV, TSV, typed lists, and the text exports of Anki and Quizlet."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats import anki
from firmware.decks.importing.table import Line, Table, collect

# Each with its wording and its weight: a tab is never there by chance, and a comma often is.
_SEPARATORS = {
    "\t": ("file_kind.tabs", 2.0),
    ";": ("file_kind.semicolons", 1.3),
    "|": ("file_kind.bars", 1.2),
    ",": ("file_kind.commas", 1.0),
    " = ": ("file_kind.equals_signs", 1.0),
    " – ": ("file_kind.dashes", 1.0),
    " — ": ("file_kind.dashes", 1.0),
    " - ": ("file_kind.dashes", 1.0),
    "=": ("file_kind.equals_signs", 0.8),
    ":": ("file_kind.colons", 0.8),
    "  ": ("file_kind.spaces", 0.5),
}
_SPLIT_CELL = {",": Phrase("bad_cell.split_at_comma"), ";": Phrase("bad_cell.split_at_semicolon")}
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*$', re.IGNORECASE)
_TABLE_RULE = re.compile(r"(?=.*---)(?=.*\|)[-|: ]+$")
_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
_SAMPLE_LINES = 200
_LINES_IN_A_CELL = 40
_MOST_LINES = 2**21
"""Twice what a spreadsheet can hold, empty lines included."""


def read(text: str, encoding: Phrase | str, chosen: str = "") -> Table:
    head = list(islice(_lines(text), _SAMPLE_LINES))
    export = anki.AnkiExport(head)
    # A spreadsheet program may have saved the export again, with a separator of its own.
    separator = export.separator if any(export.separator in line for line in head) else ""
    preamble = export.header_lines
    if head and (hint := _EXCEL_HINT.match(head[0])):
        separator, preamble = hint[1], max(preamble, 1)

    def body() -> Iterator[str]:
        """With empty lines for the preamble, so that rows keep their numbers."""
        return chain([""] * preamble, islice(_lines(text), preamble, None))

    separator = chosen or separator or _find_separator(body())
    rows = _records(body(), separator)
    if export.header_lines:
        kind = Phrase("file_kind.anki", encoding=encoding)
        return Table(collect(export.rows(rows)), kind, encoding=str(encoding), separator=separator)
    key = _SEPARATORS[separator][0] if separator in _SEPARATORS else "file_kind.other_separator"
    kind = Phrase(key, encoding=encoding, separator=repr(separator))
    widths: set[int] = set()
    lines = collect(_measured(rows, widths))
    # A spreadsheet program pads all rows to one width, and never leaves a separator unquoted.
    split_cell = _SPLIT_CELL.get(separator) if len(widths) > 1 else None
    return Table(lines, kind, "", split_cell, str(encoding), separator)


def _measured(rows: Iterable[Line], widths: set[int]) -> Iterator[Line]:
    for row in rows:
        if row.filled > 1:
            widths.add(len(row.cells))
        yield row


def _lines(text: str) -> Iterator[str]:
    """One at a time, so that a file with too many is refused before it fills the memory."""
    for number, line in enumerate(_LINE.finditer(text)):
        if number > _MOST_LINES:
            raise limits.too_many()
        yield line[1]


def _find_separator(lines: Iterable[str]) -> str:
    """The one that gives the most rows the same number of cells.

    `csv.Sniffer` is misled by a title, and by commas in the cells of a short list.
    """
    sample = [line[:4096] for line in islice(filter(str.strip, lines), _SAMPLE_LINES)]

    def fit(separator: str) -> float:
        rows = [row for row in _records(sample, separator) if sum(map(bool, row.cells)) > 1]
        widths = Counter(len(row.cells) for row in rows)
        # Rows of another width count half, since a table may be ragged.
        return (len(rows) + max(widths.values(), default=0)) * _SEPARATORS[separator][1]

    return max(_SEPARATORS, key=fit)


def _records(lines: Iterable[str], separator: str) -> Iterator[Line]:
    unread = iter(lines)
    ahead = list(islice(unread, _LINES_IN_A_CELL))
    number = 0
    while ahead:
        line, used = ahead[0], 1
        number += 1
        if not line.strip(separator + ' ",;') or _TABLE_RULE.match(line):
            cells = []
        elif len(separator) > 1:
            cells = line.strip().split(separator, 1)
        elif '"' not in line:
            filled = line.rstrip(separator)
            padding = [""] * min(len(line) - len(filled), limits.COLUMNS)
            cells = filled.split(separator, limits.COLUMNS) + padding
        else:
            cells, used = _with_quotes(ahead, separator)
        del ahead[:used]
        ahead += islice(unread, used)
        if cells:
            yield Line(number, tuple(cells))


def _with_quotes(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The first record and how many lines it takes. A stray quote never takes in later rows."""
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        cells = next(reader)
        if not any(_holds_rows(cell, separator) for cell in cells):
            return cells, reader.line_num
    except (csv.Error, ValueError):
        pass
    mark = re.escape(separator)
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?:{mark}|$)|([^{mark}]*)(?:{mark}|$)')
    found = islice(cell.finditer(lines[0]), limits.COLUMNS + 1)
    return [match[2] if match[1] is None else match[1].replace('""', '"') for match in found], 1


def _holds_rows(cell: str, separator: str) -> bool:
    """Whether two stray quotes enclose what look like rows of their own."""
    further = cell.split("\n")[1:]
    return (
        len(further) > 1
        and all(separator in line for line in further[:-1] if line)
        and cell.count(separator) > len(further) - 1
    )
