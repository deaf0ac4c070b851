"""HTML in the cells of flashcards. In a list about HTML, it is what is learnt."""

import re
from dataclasses import replace
from html import unescape

from firmware.decks.importing.formats.superscripts import without_tags
from firmware.decks.importing.table import Table, collect

_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<(?!/?su[pb]>)/?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
# Bold, italic or underlined words, and a break between two words
_STYLING = re.compile(r"<(b|i|u|em|strong)>[^<>]+</\1>|(?<=[^\s>])(?:<br ?/?>)+(?=[^\s<])")
_ABOUT_MARKUP = re.compile(r"</?[a-z][^<>]*>|\b(?:markup|tags?)\b|(?i:html)")


def plain(html: str) -> str:
    try:
        return unescape(without_tags(_TAG.sub("", _BREAK.sub(" ", html))))
    except ValueError:  # a character number with thousands of digits
        return html


def without_styling(table: Table) -> Table:
    """Only in two columns that have no other tags, and do not speak of any."""
    if any(len(line.cells) > 2 for line in table.lines):
        return table
    cells = [cell for line in table.lines for cell in line.cells]
    if not any(map(_STYLING.search, cells)):
        return table
    if any(_ABOUT_MARKUP.search(_STYLING.sub(" ", cell)) for cell in cells):
        return table
    lines = (line._replace(cells=tuple(map(plain, line.cells))) for line in table.lines)
    return replace(table, lines=collect(lines))
