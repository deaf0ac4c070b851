"""Markdown: its tables amid headings and prose, and the marks around bold or linked text."""

import re
from collections.abc import Iterator, Mapping, Sequence

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats.typed.headings import is_rule
from firmware.decks.importing.formats.typed.separators import LONGEST_LINE
from firmware.decks.importing.table import Line, collect
from firmware.decks.text import key

_UNDER_THE_HEADER = re.compile(r"(?=.*-)(?=.*\|)[-|:+\s]+")
_BAR = re.compile(r"(?<!\\)\|")
# __init__ is a name in Python, and no bold text.
_EMPHASIS = re.compile(
    r"(?<![\w*\\])(\*{1,3}|__(?![a-z]+__)|_|`)(?=[^\s*_`])(.{1,600}?)(?<=[^\s_\\])\1(?![\w*])"
)
_BOLD_IN_A_WORD = re.compile(r"\*\*([^\W\d]+)\*\*")
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:https?:|#|\.*/)[^()\s]*\)")
_BREAK = re.compile(r"<br ?/?>")
_ESCAPED = re.compile(r"\\([|*_])")


def plain(text: str) -> str:
    if len(text) > LONGEST_LINE:
        return text
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text)))  # they may be nested
    return _BOLD_IN_A_WORD.sub(r"\1", text)


def is_tables(lines: Sequence[str]) -> bool:
    """Whether there is a table, and no longer list beside it."""
    has_table = any(map(_UNDER_THE_HEADER.fullmatch, lines[1:]))
    items = sum(line.lstrip().startswith(("- ", "* ")) for line in lines)
    return has_table and sum("|" in line for line in lines) > items


def read(lines: Sequence[str]) -> tuple[Sequence[Line], Sequence[Line]]:
    """The rows of all tables under one header, and the titles.

    Unlike tables are never joined. The longest plays with those like it, and the rest are doubted.
    """
    in_tables = {n: line for n, line in enumerate(lines, 1) if _is_in_a_table(lines, n - 1)}
    tables = [table for table in _tables(in_tables) if table]
    prose = (
        Line(number, (plain(line),))
        for number, line in enumerate(lines, 1)
        if number not in in_tables and not is_rule(line)
    )
    longest = max(tables, key=len, default=())
    header = longest[0] if longest and longest[0].bold else None
    rows: list[Line] = []
    unlike: list[Line] = []
    for table in tables:
        body = table[1:] if table[0].bold else table
        if not header or not table[0].bold:
            rows += body
        elif order := _order(table[0], header):
            rows = rows or [table[0]._replace(cells=header.cells)]
            rows += (row._replace(cells=tuple(map(row.cell, order))) for row in body)
        else:
            doubt = Phrase("bad_cell.another_table", number=header.number)
            unlike += (row._replace(doubt=doubt) for row in body)
    return collect([*rows, *unlike]), collect(prose)


def _is_in_a_table(lines: Sequence[str], position: int) -> bool:
    """Prose may hold a bar too, but neither starts with it nor stands beside another such line."""
    around = lines[max(0, position - 1) : position + 2]
    line = lines[position].lstrip()
    return line.startswith("|") or ("|" in line and sum("|" in each for each in around) > 1)


def _tables(lines: Mapping[int, str]) -> Iterator[list[Line]]:
    """A header is marked as bold. Rows after a break go on with the table before it."""
    table: list[Line] = []
    for number, line in lines.items():
        if _UNDER_THE_HEADER.fullmatch(line):
            if table and table[-1].number == number - 1:
                yield table[:-1]
                table = [table[-1]._replace(bold=True)]
        else:
            cells = _BAR.split(line.strip().removeprefix("|"), limits.COLUMNS + 1)
            table += collect([Line(number, tuple(map(_cell, cells)))])
    yield table


def _cell(text: str) -> str:
    return _ESCAPED.sub(r"\1", plain(_BREAK.sub(" ", text)))


def _order(own: Line, header: Line) -> Sequence[int]:
    """Where a table has the header's columns. "Noun | English" is like "Verb | English"."""
    names, wanted = [*map(key, own.cells)], [*map(key, header.cells)]
    if len(names) > 1 and names[1:] == wanted[1:]:
        return range(len(names))
    return [names.index(name) for name in wanted] if set(names) >= set(wanted) else ()
