"""Headings in a word list that could be split like entries, such as "Animals - part 2".

Nothing in such a line says what it is. It is known by how it stands out from the others.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median_low
from typing import NamedTuple

from firmware.decks.importing.formats.typed import headings, separators
from firmware.decks.importing.formats.typed.separators import DASH, DASHES, Separator
from firmware.decks.importing.shares import share

_LONGEST_HEADING = 2
"""In lines."""
_FEW = 0.25


class Entry(NamedTuple):
    number: int
    marker: str
    """Its number or bullet."""
    text: str
    separator: Separator | None

    @property
    def sides(self) -> list[str]:
        return separators.split(self.text, self.separator) if self.separator else [self.text]


def find(
    entries: Sequence[Entry], main: Separator, filled: Collection[int], comments: Collection[int]
) -> set[int]:
    """The numbers of their lines. `filled` are those of all lines, with the `comments`."""
    unmarked = [entry for entry in entries if not entry.marker]
    found = [entry for entry in unmarked if entry.text.endswith(":") and main.text != ":"]
    found += _few([e for e in unmarked if _names_a_section(e)], entries)
    split = [entry for entry in entries if entry.separator]
    if len(unmarked) * 2 < len(entries):
        found += _unlike_the_marked(split)
    elif split:
        found += _set_apart(split, main, filled, comments)
        found += _few(list(_in_another_style(split, main)), entries)
    return {entry.number for entry in found}


def _names_a_section(entry: Entry) -> bool:
    """In either order: "Animals - Unit 4" is a heading too."""
    return any(map(headings.names_a_section, (entry.text, " ".join(reversed(entry.sides)))))


def _few(found: list[Entry], entries: Sequence[Entry]) -> list[Entry]:
    """What many lines do is the style of the list."""
    return found if len(found) <= len(entries) * _FEW else []


def _unlike_the_marked(split: Sequence[Entry]) -> Iterator[Entry]:
    """A line or two without a marker, or one with a marker of a higher level: 1. above a)."""
    for is_marked, run in groupby(split, lambda entry: bool(entry.marker)):
        if not is_marked and len(lines := list(run)) <= _LONGEST_HEADING:
            yield from lines
    for level in (str.isnumeric, str.isupper):
        found = {entry.number for entry in split if any(map(level, entry.marker))}
        above = [a for a, b in pairwise(split) if a.number in found and b.number not in found]
        if len(above) == len(found) and len(above) * 2 < len(split):
            yield from above


def _set_apart(
    split: Sequence[Entry], main: Separator, filled: Collection[int], comments: Collection[int]
) -> Iterator[Entry]:
    """A line that stands alone, or opens a block with a separator of its own."""
    openers = {n for n in filled if n - 1 not in filled or n - 1 in comments}
    alone = {n for n in openers if n + 1 not in filled}
    if share(entry.number in openers for entry in split) > 2 / 3:  # a block for each entry
        openers, alone = {min(filled)}, set()
    usual = {_family(main), *(_family(e.separator) for e in split if e.number not in openers)}
    for entry in split:
        is_odd = len(usual) == 1 and _family(entry.separator) not in usual
        if (
            (entry.number in alone and entry is not split[-1])
            or (entry is split[-1] and entry.number in openers and _is_a_remark(entry, split))
            or (entry.number in openers and is_odd)
            or (entry.separator is not main and headings.is_labelled(entry.text))
            or (entry is split[0] and headings.names_the_list(entry.text))
        ):
            yield entry


def _is_a_remark(entry: Entry, split: Sequence[Entry]) -> bool:
    """Such as "Test on Friday - good luck" below words, as opposed to a word that was added."""
    return entry.text[0].isupper() and len(entry.sides[0].split()) > 2 and _are_words(split)


def _are_words(split: Sequence[Entry]) -> bool:
    is_short = median_low(len(entry.sides[0].split()) for entry in split) <= 2
    return is_short and share(entry.text.endswith(".") for entry in split) <= _FEW


def _in_another_style(split: Sequence[Entry], main: Separator) -> Iterator[Entry]:
    """In capitals, a sentence amid words, or a phrase with a separator that few lines have."""
    odd = _few([entry for entry in split if _family(entry.separator) != _family(main)], split)
    are_words = _are_words(split)
    for entry in split:
        words = entry.sides[0].split()
        is_sentence = len(words) > 4 and words[-1][-1].isalnum() and entry.text.endswith(".")
        is_shouted = entry.text.isupper() and sum(w.isalpha() for w in entry.text.split()) > 2
        if is_shouted or (are_words and is_sentence):
            yield entry
    for entry in odd:
        first, second = entry.sides
        is_a_task = first.isdigit() and second.count(" ") > 1  # "1 - find the words"
        if is_a_task or (first[:1].isupper() and " " in first):
            yield entry


def _family(separator: Separator | None) -> Separator | None:
    return DASH if separator in DASHES else separator
