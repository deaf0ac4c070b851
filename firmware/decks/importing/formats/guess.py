"""Which separator a text has: one of a CSV, or one of a typed list."""

import re
from collections.abc import Sequence

from firmware.decks.importing.formats import delimited
from firmware.decks.importing.formats.cloze import CLOZE
from firmware.decks.importing.formats.typed import headings, separators
from firmware.decks.importing.formats.typed.markdown import plain
from firmware.decks.importing.formats.typed.numbering import without_markers
from firmware.decks.importing.formats.typed.separators import Separator
from firmware.decks.importing.shares import NEARLY_ALL, mostly

# What such a cell holds separates nothing: Which is even?,"1;3;4",4
_QUOTED_CELL = re.compile(r'(?<=[,;\t])"[^"]+"(?=[,;\t]|$)')
_STILL_SPLIT = 0.4
"""If fewer numbered lines split without their numbers, those are to be learnt: "1 - one"."""

Fits = dict[Separator | str, float]
"""About how many lines each separator explains. A plain text is a CSV's."""


def separator(sample: Sequence[str], chosen: str = "") -> Separator | str:
    """`sample` is the first lines that are not empty."""
    lines = [_QUOTED_CELL.sub('"x"', plain(s)) for s in sample if not headings.is_comment(s)]
    # The tab after Word's "1." is no separator, so the numbers go first.
    bare = without_markers(lines)
    if chosen and chosen not in delimited.WORDINGS:
        return separators.named(chosen, lines)
    fits = _fits(bare)
    numbered = sum(a != b and a.lstrip()[0].isdigit() for a, b in zip(lines, bare, strict=True))
    if max(fits.values()) < _STILL_SPLIT * numbered:
        fits = _fits(lines)
    best = chosen or _best(fits, lines)
    if isinstance(best, str) and best in separators.OF_TABLES and _is_typed(best, bare):
        return separators.OF_TABLES[best]
    return best


def delimiter(sample: Sequence[str]) -> str:
    """For a text that is known to be a program's export."""
    return str(_best({sign: delimited.fit(sign, sample) for sign in delimited.WORDINGS}, sample))


def _fits(lines: Sequence[str]) -> Fits:
    fits: Fits = {sign: delimited.fit(sign, lines) for sign in delimited.WORDINGS}
    return fits | {typed: separators.fit(typed, lines) for typed in separators.candidates(lines)}


def _best(fits: Fits, lines: Sequence[str]) -> Separator | str:
    best = max(fits, key=fits.__getitem__)
    # A header that lacks the sign shows that it only lists things within a cell.
    header_lacks_it = isinstance(best, str) and lines and best not in lines[0]
    if header_lacks_it and delimited.is_regular(",", lines):
        return ","
    # Cloze sentences need no separator, so their punctuation is not taken for one.
    are_clozes = mostly(map(CLOZE.search, lines))
    return "\t" if are_clozes and fits[best] < NEARLY_ALL * len(lines) else best


def _is_typed(sign: str, lines: Sequence[str]) -> bool:
    """Whether two columns are lined up with several tabs, or mixed with other separators."""
    rows = [row for row in delimited.records(lines, sign) if row.filled > 1]
    if not rows or not all(row.filled == 2 and row.cells[-1].strip() for row in rows):
        return False
    if sign == "\t" and len({len(row.cells) for row in rows}) > 1:
        return True
    is_exported = any(line.startswith((sign, '"')) or f'{sign}"' in line for line in lines)
    others = (line for line in lines[1:] if sign not in line)
    return not is_exported and any(map(separators.has_a_sure_one, others))
