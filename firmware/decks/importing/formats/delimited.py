"""CSV and TSV: tables with one sign between the cells, and quotes around cells that hold it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from firmware.decks import limits
from firmware.decks.importing.shares import NEARLY_ALL, mostly, nearly_all
from firmware.decks.importing.table import Line

WORDINGS = {
    "\t": "file_kind.tabs",
    ";": "file_kind.semicolons",
    "|": "file_kind.bars",
    ",": "file_kind.commas",
}
# A tab is never there by chance, and a comma often is. The second weight is for punctuation.
_WEIGHTS = {"\t": (2.0, 0.5), ";": (1.3, 0.85), "|": (1.2, 1.2), ",": (1.0, 0.7)}
_NO_PUNCTUATION = {
    "\t": re.compile(r"^(?![^\t]*\t+(=|[-=]>|[-–])\s+[^\t]+$)"),  # not "Hund<tab>= dog"
    ";": re.compile(r';(?! [^"])'),
    "|": re.compile(r"\|"),
    ",": re.compile(r',(?! [^"])(?!(?<=\d,)\d)'),
}
_FORMS_AND_MEANINGS = re.compile(r"[^,;?]+[,;] [^?]*[^\W\d](?: [-–=]|:) [^\W\d]")
_WIDE = 6
_LINES_IN_A_CELL = 40


def fit(separator: str, sample: Sequence[str]) -> float:
    """About the number of lines that a table with this separator explains.

    `csv.Sniffer` is misled by a title, and by commas in the cells of a short list.
    """
    widths = _widths(separator, sample)
    if not widths:
        return 0
    width, regular = widths.most_common(1)[0]
    sure, unsure = _WEIGHTS[separator]
    plain = [bool(_NO_PUNCTUATION[separator].search(line)) for line in sample if separator in line]
    has_header = plain[0] and regular == len(sample)
    # "rego, regere, rexi, rectum - to rule, to guide" is wide too.
    is_wide = width >= _WIDE and not nearly_all(map(_FORMS_AND_MEANINGS.match, sample))
    is_sure = has_header or is_wide or mostly(plain)
    # Rows of another width count half, since a table may be ragged.
    return (widths.total() + regular) / 2 * (sure if is_sure else unsure)


def is_regular(separator: str, sample: Sequence[str]) -> bool:
    """Whether nearly all rows have as many cells as the first, and that has more than two."""
    width = sample[0].count(separator) + 1
    return width > 2 and _widths(separator, sample)[width] >= NEARLY_ALL * len(sample)


def usual_width(separator: str, sample: Sequence[str]) -> int:
    widths = _widths(separator, sample)
    return widths.most_common(1)[0][0] if widths else 1


def _widths(separator: str, sample: Sequence[str]) -> Counter[int]:
    return Counter(len(row.cells) for row in records(sample, separator) if row.filled > 1)


def with_plain_quotes(lines: Iterable[str], separator: str, sample: Sequence[str]) -> Iterable[str]:
    """Where many cells stand in single quotes or a word processor's, those are the CSV's."""
    if separator not in ",;":
        return lines
    cell = re.compile(
        rf"(?<![^{separator}]) ?(?:'(.{{1,999}}?)'|[“„]([^“”„]+)[”“])(?={separator}|$)"
    )
    if not mostly(map(cell.search, sample)):
        return lines

    def requoted(found: re.Match[str]) -> str:
        return '"{}"'.format((found[1] or found[2]).replace('"', '""'))

    return (
        line if line.startswith('"') or f'{separator}"' in line else cell.sub(requoted, line)
        for line in lines
    )


def records(lines: Iterable[str], separator: str) -> Iterator[Line]:
    """Numbered as a spreadsheet program would: a quoted cell may span several lines."""
    unread = iter(lines)
    ahead = list(islice(unread, _LINES_IN_A_CELL))
    number = 0
    while ahead:
        line, used = ahead[0], 1
        number += 1
        if not line.strip(separator + ' ",;'):
            cells = []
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
    are_rows = len(further) > 1 and all(separator in line for line in further[:-1] if line)
    return are_rows and cell.count(separator) >= len(further)
