"""A list with an entry on each line, such as "1. der Hund - the dog", and headings in between."""

import re
from collections import Counter
from collections.abc import Sequence

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats.typed import headings, list_headings, separators
from firmware.decks.importing.formats.typed.broken_lines import with_doubts
from firmware.decks.importing.formats.typed.list_headings import Entry
from firmware.decks.importing.formats.typed.markdown import plain
from firmware.decks.importing.formats.typed.numbering import without_markers
from firmware.decks.importing.formats.typed.separators import DASH, DASHES, Separator
from firmware.decks.importing.formats.typed.wrapping import unwrapped
from firmware.decks.importing.shares import NEARLY_ALL
from firmware.decks.importing.table import Line, collect

_QUOTED = re.compile(r'^["“„«] ?([^"“”„«»]*?) ?["”“»]$')


def read(lines: Sequence[str], main: Separator) -> tuple[Sequence[Line], Sequence[Line]]:
    """The entries, and the titles."""
    written = {n: line for n, line in enumerate(lines, 1) if line.strip()}
    written = {n: line for n, line in written.items() if not headings.is_rule(line)}
    comments = {n for n, line in written.items() if _is_comment(line, "".join(lines[n : n + 1]))}
    texts = {n: plain(line).strip() for n, line in written.items() if n not in comments}
    bare = without_markers([*texts.values()])
    entries = unwrapped(
        [_entry(n, texts[n], rest, main) for n, rest in zip(texts, bare, strict=True)], main
    )
    titles = comments | list_headings.find(entries, main, written.keys(), comments)
    entries = [entry for entry in entries if entry.number not in titles]
    places = _places(entries, main)
    rows = collect(_line(entry, main, places) for entry in entries)
    unsplit = {entry.number for entry in entries if not entry.separator}
    marked = {entry.number for entry in entries if entry.marker}
    title_lines = collect(Line(n, (written[n],)) for n in sorted(titles))
    return with_doubts(rows, unsplit, marked), title_lines


def _is_comment(line: str, below: str) -> bool:
    """Markdown may underline a heading with equals signs."""
    is_underlined = below.startswith("===") and headings.is_rule(below)
    return headings.is_comment(line) or (is_underlined and len(below) <= len(line) + 2)


def _entry(number: int, text: str, bare: str, main: Separator) -> Entry:
    separator = _separator(bare, main)
    if not separator and separators.has(text, main):  # the number is the word, as in "1 - one"
        return Entry(number, "", text, main)
    return Entry(number, text.removesuffix(bare), bare, separator)


def _separator(text: str, main: Separator) -> Separator | None:
    if separators.has(text, main):
        return main
    # In a list without dashes, one that lacks a space is rather part of a word.
    others = [s for s in separators.MIXABLE if s is DASH or s not in DASHES or main in DASHES]
    return next(
        (s for s in others if separators.has(text, s) and separators.split(text, s)[1]), None
    )


def _places(entries: Sequence[Entry], main: Separator) -> int:
    """How often to split a line: once, unless nearly all are like "go - went - gone"."""
    if main in separators.OF_TABLES.values():
        return limits.COLUMNS
    counts = Counter(len(separators.split(e.text, main, limits.COLUMNS)) - 1 for e in entries)
    del counts[0]
    places, lines = next(iter(counts.most_common(1)), (1, 0))
    return places if lines >= NEARLY_ALL * counts.total() else 1


def _line(entry: Entry, main: Separator, places: int) -> Line:
    if not entry.separator:
        return Line(entry.number, (entry.text,))
    cells = separators.split(entry.text, entry.separator, places if entry.separator is main else 1)
    is_unclear = main in separators.RISKY and separators.has(cells[-1], entry.separator)
    doubt = Phrase("bad_cell.two_separators", separator=main.text) if is_unclear else None
    return Line(entry.number, tuple(_QUOTED.sub(r"\1", cell) for cell in cells), doubt=doubt)
