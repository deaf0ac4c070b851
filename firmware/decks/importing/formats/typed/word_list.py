"""A list with an entry on each line, such as "1. der Hund - the dog", and headings in between."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats.typed import headings, separators
from firmware.decks.importing.formats.typed.broken_lines import with_doubts
from firmware.decks.importing.formats.typed.markdown import plain
from firmware.decks.importing.formats.typed.numbering import without_markers
from firmware.decks.importing.formats.typed.separators import DASH, DASHES, Separator
from firmware.decks.importing.table import Line, collect

_QUOTED = re.compile(r'^"([^"]*)"$')
_LONGEST_HEADING = 2
"""In lines."""


class _Entry(NamedTuple):
    number: int
    text: str
    """Without its number or bullet."""
    is_marked: bool
    """Whether it had one."""
    separator: Separator | None


def read(lines: Sequence[str], main: Separator) -> tuple[Sequence[Line], Sequence[Line]]:
    """The entries, and the titles."""
    comments = {
        n for n, line in enumerate(lines, 1) if _is_comment(line, "".join(lines[n : n + 1]))
    }
    written = {n: line for n, line in enumerate(lines, 1) if line.strip()}
    written = {n: line for n, line in written.items() if not headings.is_rule(line)}
    texts = {n: plain(line).strip() for n, line in written.items() if n not in comments}
    bare = without_markers([*texts.values()])
    entries = [_entry(n, texts[n], rest, main) for n, rest in zip(texts, bare, strict=True)]
    titles = comments | set(_headings(entries, main))
    entries = [entry for entry in entries if entry.number not in titles]
    places = _places(entries, main)
    rows = collect(_line(entry, main, places) for entry in entries)
    unsplit = {entry.number for entry in entries if not entry.separator}
    marked = {entry.number for entry in entries if entry.is_marked}
    return with_doubts(rows, unsplit, marked), collect(
        Line(n, (written[n],)) for n in sorted(titles)
    )


def _is_comment(line: str, below: str) -> bool:
    """Markdown may underline a heading with equals signs."""
    if not line.strip() or headings.is_rule(line):
        return False
    is_underlined = below.startswith("===") and headings.is_rule(below)
    return headings.is_comment(line) or (is_underlined and len(below) <= len(line) + 2)


def _entry(number: int, text: str, bare: str, main: Separator) -> _Entry:
    separator = _separator(bare, main)
    if not separator and separators.has(text, main):  # the number is the word, as in "1 - one"
        return _Entry(number, text, False, main)
    return _Entry(number, bare, bare != text, separator)


def _separator(text: str, main: Separator) -> Separator | None:
    if separators.has(text, main):
        return main
    # In a list without dashes, one that lacks a space is rather part of a word.
    others = [s for s in separators.MIXABLE if s is DASH or s not in DASHES or main in DASHES]
    return next(
        (s for s in others if separators.has(text, s) and separators.split(text, s)[1]), None
    )


def _headings(entries: Sequence[_Entry], main: Separator) -> Iterator[int]:
    """The numbers of the lines that could be split, but stand out from the entries around them."""
    sections = [entry.number for entry in entries if headings.names_a_section(entry.text)]
    if len(sections) * 3 < len(entries):
        yield from set(sections) - {entry.number for entry in entries if entry.is_marked}
    yield from (e.number for e in entries if e.text.endswith(":") and main.text != ":")
    if sum(entry.is_marked for entry in entries) * 2 > len(entries):
        yield from _unmarked(entries)
    else:
        yield from _set_apart(entries, main)


def _unmarked(entries: Sequence[_Entry]) -> Iterator[int]:
    """In a numbered list: a line or two without a number."""
    split = [entry for entry in entries if entry.separator]
    for is_marked, run in groupby(split, lambda entry: entry.is_marked):
        numbers = [entry.number for entry in run]
        if not is_marked and len(numbers) <= _LONGEST_HEADING:
            yield from numbers


def _set_apart(entries: Sequence[_Entry], main: Separator) -> Iterator[int]:
    """In a plain list: a line that stands alone, or opens a block with a separator of its own."""
    numbers = {entry.number for entry in entries}
    openers = {number for number in numbers if number - 1 not in numbers}
    alone = {number for number in openers if number + 1 not in numbers}
    if len(alone) * 2 > len(entries):  # an empty line follows every entry
        openers, alone = {min(numbers)}, set()
    split = [entry for entry in entries if entry.separator]
    usual = {_family(main), *(_family(e.separator) for e in split if e.number not in openers)}
    for entry in split:
        is_odd = len(usual) == 1 and _family(entry.separator) not in usual
        if (
            (entry.number in alone and entry is not split[-1])
            or (entry.number in openers and is_odd)
            or (entry.separator is not main and headings.is_labelled(entry.text))
            or (entry is entries[0] and headings.names_the_list(entry.text))
        ):
            yield entry.number


def _family(separator: Separator | None) -> Separator | None:
    return DASH if separator in DASHES else separator


def _places(entries: Sequence[_Entry], main: Separator) -> int:
    """How often to split a line: once, unless nearly all are like "go - went - gone"."""
    counts = Counter(len(separators.split(e.text, main, limits.COLUMNS)) - 1 for e in entries)
    del counts[0]
    places, lines = next(iter(counts.most_common(1)), (1, 0))
    return places if lines >= 0.8 * counts.total() else 1


def _line(entry: _Entry, main: Separator, places: int) -> Line:
    if not entry.separator:
        return Line(entry.number, (entry.text,))
    cells = separators.split(entry.text, entry.separator, places)
    is_unclear = main in separators.RISKY and separators.has(cells[-1], entry.separator)
    doubt = Phrase("bad_cell.two_separators", separator=main.text) if is_unclear else None
    return Line(entry.number, tuple(_QUOTED.sub(r"\1", cell) for cell in cells), doubt=doubt)
