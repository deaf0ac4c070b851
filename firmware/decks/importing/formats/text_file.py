"""From the text of a file to a table: which kind of text it is, and what separates its cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.importing.formats import anki, cloze, delimited, guess, markup, superscripts
from firmware.decks.importing.formats.cells import cleaned, without_comments
from firmware.decks.importing.formats.typed import (
    markdown,
    question_lines,
    quizlet,
    two_columns,
    typed_table,
    word_list,
)
from firmware.decks.importing.formats.typed.separators import LONGEST_LINE, Separator
from firmware.decks.importing.table import Line, Table, collect
from firmware.decks.text import tidy
from firmware.errors import quoted

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*$', re.IGNORECASE)
_LINE = re.compile(r"([^\r\n]*)(?:\r{0,2}\n|\r|\Z)")
_WORD = re.compile(r"\S+")
_SAMPLE_LINES = 200
_LINES_FOR_AN_ENTRY = 3
_MOST_LINES = 2**21
"""Twice what a spreadsheet can hold, empty lines included."""


def read(text: str, encoding: str, separator: str = "") -> Table:
    """Without a `separator`, it is guessed. The word "tab" stands for one."""
    chosen = "\t" if separator.lower() in ("tab", r"\t") else separator
    table = _any_kind(superscripts.without_tags(text), chosen)
    kind = Phrase(table.kind.key, encoding=encoding, separator=quoted(table.separator))
    lines = tuple(cloze.resolved(table.lines))
    return cleaned(replace(table, lines=lines, kind=kind, encoding=encoding))


def _any_kind(text: str, chosen: str) -> Table:
    head = [line[:LONGEST_LINE] for line in islice(_lines(text), _SAMPLE_LINES)]
    export = anki.AnkiExport(head)
    preamble = export.header_lines
    # A spreadsheet program may have saved the export again, with a separator of its own.
    stated = export.separator if any(export.separator in line for line in head) else ""
    if hint := _EXCEL_HINT.match(head[0]):
        stated, preamble = hint[1], max(preamble, 1)

    def body() -> Iterator[str]:
        """With empty lines for the preamble, so that rows keep their numbers."""
        return chain([""] * preamble, islice(_lines(text), preamble, None))

    sample = _sample(body())
    if export.is_export:
        separator = chosen[:1] or stated or guess.delimiter(sample)
        lines = collect(export.rows(delimited.records(body(), separator)))
        return _table("file_kind.anki", separator, lines)
    if not (chosen or stated) and question_lines.is_questions(sample):
        return _table("file_kind.question_lines", "", *question_lines.read(_all(body())))
    if (chosen or stated) in ("", "|") and markdown.is_tables(sample):
        return _table("file_kind.markdown", "|", *markdown.read(_all(body())))
    if not stated and (signs := quizlet.signs(sample, chosen)):
        between, inside = signs
        return _typed(_all(quizlet.unfolded(body(), between)), Separator.of(inside))
    if not (chosen or stated) and quizlet.is_blocks(head):
        return _table("file_kind.blocks", "", collect(quizlet.block_rows(_all(body()))))
    if not stated and (within := two_columns.separator(sample, chosen)):
        return _table(within.wording, within.text, two_columns.read(_all(body()), within))
    found = guess.separator(sample, chosen or stated)
    if isinstance(found, Separator):
        return _typed(_all(body()), found)
    return _csv(body(), found, sample)


def _typed(lines: Sequence[str], separator: Separator) -> Table:
    table = _table(separator.wording, separator.text, *word_list.read(lines, separator))
    return without_comments(table)


def _csv(lines: Iterable[str], separator: str, sample: Sequence[str]) -> Table:
    records = delimited.records(delimited.with_plain_quotes(lines, separator, sample), separator)
    rows, titles, split_cell = typed_table.read(records, separator, sample)
    wording = delimited.WORDINGS.get(separator, "file_kind.other_separator")
    table = replace(_table(wording, separator, rows, titles), split_cell=split_cell)
    return without_comments(markup.without_styling(table))


def _table(
    wording: str, separator: str, lines: Sequence[Line], titles: Sequence[Line] = ()
) -> Table:
    return Table(tuple(lines), Phrase(wording), separator=separator, titles=tuple(titles))


def _lines(text: str) -> Iterator[str]:
    """One at a time, so that a file with too many is refused before it fills the memory."""
    for number, line in enumerate(_LINE.finditer(text)):
        if number > _MOST_LINES:
            raise limits.too_many()
        yield line[1]


def _sample(lines: Iterable[str]) -> list[str]:
    filled = islice(filter(str.strip, lines), _SAMPLE_LINES)
    return [_visible(line[:LONGEST_LINE]) for line in filled]


def _all(lines: Iterable[str]) -> list[str]:
    """For the kinds that look at a line's neighbours."""
    kept, filled = [], 0
    for line in lines:
        kept.append(_visible(line))
        filled += bool(line)
        limits.check_size(filled // _LINES_FOR_AN_ENTRY)
    return kept


def _visible(line: str) -> str:
    """An invisible mark from a web page would hide a number or a separator. Spaces stay."""
    return line if line.isprintable() else _WORD.sub(lambda word: tidy(word[0]), line)
