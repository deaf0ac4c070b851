"""Entries that were broken over several lines, as when they are pasted from a PDF."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median_low

from firmware.base.words import Phrase
from firmware.decks.importing.formats.typed.headings import names_a_section
from firmware.decks.importing.shares import mostly
from firmware.decks.importing.table import Line

_UNFINISHED = re.compile(
    r"([,(/]|\w-|\w \b(the|an?|of|and|or|that|which|der|die|das|eine?|und|oder|von))$|\([^)]*$"
)
_KIND_OF_WORD = re.compile(r"(\w+ )?(nouns|verbs|adjectives|adverbs|phrases|prepositions|words)")
_ENDING = 300
"""So many characters are searched for an unfinished end."""


def continues(text: str, before: str) -> bool:
    """Whether a line reads as the rest of the one before it, and not as a heading."""
    if text.endswith(":") or names_a_section(text) or _KIND_OF_WORD.fullmatch(text):
        return False
    return text.lstrip("(“„\"'")[:1].islower() or bool(_UNFINISHED.search(before[-_ENDING:]))


def with_doubts(
    lines: Sequence[Line], unsplit: Collection[int], marked: Collection[int] = ()
) -> list[Line]:
    """A fragment may be the end of the entry above it, or the start of the one below.

    `unsplit` are the numbers of the lines without a separator. Those in `marked` had a number or a
    bullet, so each of them starts an entry.
    """
    result = list(lines)
    if not unsplit or len(unsplit) * 2 >= len(lines):
        return result
    is_fragment = _fragment_test(lines, unsplit)
    spacing = median_low(b.number - a.number for a, b in pairwise(lines))

    def touches_the_next(above: int) -> bool:
        if above < 0 or above + 1 == len(lines):
            return False
        number = lines[above + 1].number
        return number - lines[above].number <= spacing and number not in marked

    for first, last in _runs(lines, unsplit):
        are_words = all(line.cells[0].count(" ") < 2 for line in lines[first : last + 1])
        if are_words and first < last == len(lines) - 1:
            continue  # the end of a column that is longer than the others
        end = first - 1
        while end < last and touches_the_next(end):
            end += 1
        broken = range(first, end + 1)
        if not any(is_fragment(lines[n].cells[0], lines[n - 1].cells[-1]) for n in broken):
            continue
        for n in broken:
            result[n] = lines[n]._replace(doubt=Phrase("bad_cell.fragment"))
        neighbours = {first - 1: first} | ({end + 1: end} if touches_the_next(end) else {})
        for n, fragment in neighbours.items():
            doubt = Phrase("bad_cell.beside_fragment", number=lines[fragment].number)
            result[n] = lines[n]._replace(doubt=doubt)
    return result


def _fragment_test(lines: Sequence[Line], unsplit: Collection[int]) -> Callable[[str, str], bool]:
    """A capital marks a heading, unless the list starts without one and its partners are nouns."""

    def ends_in_a_noun(text: str) -> bool:
        return text.rpartition(" ")[2][:1].isupper()

    top = lines[0]
    has_heading = top.number in unsplit or top.number > 1
    if not has_heading and mostly(ends_in_a_noun(line.cells[-1]) for line in lines):
        # German: "der große" goes on with "Bruder".
        return lambda text, before: continues(text, before) or not ends_in_a_noun(before)
    return continues


def _runs(lines: Sequence[Line], unsplit: Collection[int]) -> Iterator[tuple[int, int]]:
    """The first and the last position of each run of lines without a separator."""
    for is_unsplit, run in groupby(range(len(lines)), lambda n: lines[n].number in unsplit):
        if is_unsplit:
            positions = list(run)
            yield positions[0], positions[-1]
