"""CSV, TSV, typed lists, and the text exports of Anki and Quizlet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from firmware.decks import limits
from firmware.decks.formats import anki
from firmware.decks.table import Line, Table, collect

# Each with its name and its weight: a tab is never there by chance, and a comma often is.
_SEPARATORS = {
    "\t": ("tabs", 2.0),
    ";": ("semicolons", 1.3),
    "|": ("bars", 1.2),
    ",": ("commas", 1.0),
    " = ": ("equals signs", 1.0),
    " – ": ("dashes", 1.0),
    " — ": ("dashes", 1.0),
    " - ": ("dashes", 1.0),
    "=": ("equals signs", 0.8),
    ":": ("colons", 0.8),
    "  ": ("spaces", 0.5),
}
_INSIDE_TEXT = {",": "a comma", ";": "a semicolon"}
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*$', re.IGNORECASE)
_TABLE_RULE = re.compile(r"(?=.*---)(?=.*\|)[-|: ]+$")
_SAMPLE_LINES = 200
_LINES_IN_A_CELL = 40
_MOST_LINES = 2**21
"""Twice what a spreadsheet can hold, empty lines included."""


def read(text: str, encoding: str) -> Table:
    lines = [line.rstrip("\n") for line in islice(io.StringIO(text, newline=None), _MOST_LINES + 1)]
    if len(lines) > _MOST_LINES:
        raise limits.too_many()
    export = anki.Export(lines)
    lines[: export.header_lines] = [""] * export.header_lines
    # A spreadsheet program may have saved the export again, with a separator of its own.
    named = any(export.separator in line for line in lines[:_SAMPLE_LINES])
    separator = export.separator if named else ""
    if lines and (hint := _EXCEL_HINT.match(lines[0])):
        separator, lines[0] = hint[1], ""
    separator = separator or _find_separator(lines)
    rows = _records(lines, separator)
    if export.header_lines:
        return Table(collect(export.rows(rows)), f"an Anki export in {encoding}")
    name = _SEPARATORS[separator][0] if separator in _SEPARATORS else repr(separator)
    kind = f"{encoding} text with {name}"
    return Table(collect(rows), kind, separator=_INSIDE_TEXT.get(separator, ""))


def _find_separator(lines: Sequence[str]) -> str:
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


def _records(lines: Sequence[str], separator: str) -> Iterator[Line]:
    position = number = 0
    while position < len(lines):
        line, used = lines[position], 1
        number += 1
        if not line.strip(separator + ' ",;') or _TABLE_RULE.match(line):
            cells = []
        elif len(separator) > 1:
            cells = line.strip().split(separator, 1)
        elif '"' not in line:
            cells = line.rstrip(separator).split(separator, limits.COLUMNS)
        else:
            cells, used = _with_quotes(lines[position : position + _LINES_IN_A_CELL], separator)
        position += used
        if cells:
            yield Line(number, tuple(cells))


def _with_quotes(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The first record and how many lines it takes. A stray quote never swallows later rows."""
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
