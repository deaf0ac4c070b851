"""A CSV or TSV that was typed or added to by hand: comments, stray commas and broken lines."""

import re
from collections.abc import Iterable, Sequence

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats import delimited
from firmware.decks.importing.formats.typed import headings, separators
from firmware.decks.importing.formats.typed.broken_lines import with_doubts
from firmware.decks.importing.shares import mostly
from firmware.decks.importing.table import Collector, Line

_SPLIT_CELL = {",": Phrase("bad_cell.split_at_comma"), ";": Phrase("bad_cell.split_at_semicolon")}
_WRAPPED_CELL = 30


def read(
    rows: Iterable[Line], separator: str, sample: Sequence[str]
) -> tuple[Sequence[Line], Sequence[Line], Phrase | None]:
    """The rows, the titles, and `Table.split_cell`."""
    width = delimited.usual_width(separator, sample)
    is_spaced = mostly(f"{separator} " in line for line in sample)
    lines, titles = Collector(), Collector()
    unsplit, widths = set(), set()
    for row in rows:
        text = separator.join(row.cells).rstrip(separator)
        if _is_title(row, text, width, is_spaced):
            titles.add(Line(row.number, (text,)))
            continue
        if len(row.cells) == 1 and headings.is_rule(text):
            continue
        if width == 2 and len(row.cells) > 2 and separator in _SPLIT_CELL:
            row = _rejoined(row, separator)
        if separator == "\t" and width == 2 and _is_indented_rest(row, lines.lines[-1:]):
            row = row._replace(cells=row.cells[1:])
        if len(row.cells) == 1:
            unsplit.add(row.number)
        if row.filled > 1:
            widths.add(len(row.cells))
        lines.add(row)
    # A spreadsheet program pads all rows to one width, and never leaves a separator unquoted.
    split_cell = _SPLIT_CELL.get(separator) if len(widths) > 1 else None
    return with_doubts(lines.lines, unsplit if width == 2 else ()), titles.lines, split_cell


def _is_title(row: Line, text: str, width: int, is_spaced: bool) -> bool:
    """A row as full as the others is one only where it goes on like a sentence: "# Food, drink"."""
    goes_on = all(cell.startswith(" ") for cell in row.cells[1:] if cell)
    if goes_on and row.filled > 1 and not is_spaced and headings.names_a_section(text):
        return True
    return (goes_on or row.filled < width) and headings.is_comment(text)


def _is_indented_rest(row: Line, above: Sequence[Line]) -> bool:
    """Whether it goes on below a long second cell. Below a short one it may be a group's member."""
    is_indented = len(row.cells) == 2 and not row.cells[0]
    return is_indented and any(len(line.cells[-1]) >= _WRAPPED_CELL for line in above)


def _rejoined(row: Line, separator: str) -> Line:
    """In "Tasse,cup, mug" the comma before a space is punctuation, as is one in brackets."""
    if len(row.cells) > limits.COLUMNS or any(separator in cell for cell in row.cells):
        return row
    text = separator.join(row.cells)
    places = [found.start() for found in re.finditer(separator, separators.masked(text))]
    if len(places) > 1:
        places = [place for place in places if text[place + 1 : place + 2] != " "]
    if len(places) != 1 or not row.cells[-1].strip():
        return row
    return row._replace(cells=(text[: places[0]], text[places[0] + 1 :]))
