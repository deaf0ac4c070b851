"""A list's rows as the dealing sees them: a beginning, with its right and its wrong endings."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

Word = int
"""Stands for a word that is not to be on a card twice."""
ANY_WORD = 0
"""For a word that may."""


class Flaw(IntEnum):
    """What speaks against a wrong ending."""

    NONE = 0
    LONG = 1
    """The row fits a cell, but not with this ending."""
    OTHER_KIND = 2


class Ending(NamedTuple):
    text: str
    word: Word = ANY_WORD
    flaw: int = Flaw.NONE
    giveaway: int = 0
    """How plainly its form shows that it is wrong."""


class ListLine(NamedTuple):
    """A pair, or a question with its options."""

    id: str
    start: str
    """With the sign that leads to the ending."""
    word: Word
    right: tuple[Ending, ...]
    wrong: tuple[Ending, ...]
    """The most tempting first."""
    long: bool
    """Whether it makes its card one of several pages."""
    truth: str = ""
    """How the fact ends the line, if not with the first right ending."""

    @property
    def words(self) -> set[Word]:
        return self.words_with(self.right[0])

    def words_with(self, ending: Ending) -> set[Word]:
        return {self.word, ending.word} - {ANY_WORD}

    @property
    def tempting(self) -> tuple[Ending, ...]:
        return tuple(ending for ending in self.wrong if ending.flaw != Flaw.OTHER_KIND)

    @property
    def fact(self) -> str:
        return self.start + (self.truth or self.right[0].text)


def share_out(lines: Iterable[ListLine], size: int) -> list[list[ListLine]]:
    """Shares of up to `size` lines, in their order, but with no word twice in a share."""
    shares: list[list[ListLine]] = []
    first_with_room = 0
    first_without: dict[Word, int] = {}
    for line in lines:
        words = line.words
        place = max([first_with_room, *(first_without.get(word, 0) for word in words)])
        while place < len(shares) and len(shares[place]) == size:
            place += 1
        if place == len(shares):
            shares.append([])
        shares[place].append(line)
        first_without.update(dict.fromkeys(words, place + 1))
        while first_with_room < len(shares) and len(shares[first_with_room]) == size:
            first_with_room += 1
    return shares


def filled(chosen: Iterable[ListLine], spares: Iterable[ListLine], size: int) -> list[ListLine]:
    """The chosen lines, and spares that share no word with them, up to `size` in all."""
    lines = list(chosen)
    ids = {line.id for line in lines}
    taken = {word for line in lines for word in line.words}
    for line in spares:
        if len(lines) >= size:
            break
        if line.id not in ids and taken.isdisjoint(line.words):
            lines.append(line)
            ids.add(line.id)
            taken |= line.words
    return lines
