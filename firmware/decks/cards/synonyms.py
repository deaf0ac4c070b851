"""Which two words of a list might belong together, though no row joins them."""

from collections import defaultdict
from collections.abc import Iterable

from firmware.decks.material import Row
from firmware.decks.text import senses

_LARGEST_FAMILY = 24
"""More words than this are no synonyms but a chain, such as each number and the next."""


class Synonyms:
    """Rows that share a word form a family: with Auto = car, Wagen = car and Wagen = coach,
    nobody should be told that Auto = coach is wrong."""

    def __init__(self, pairs: Iterable[Row]) -> None:
        self._senses: dict[str, set[str]] = {}
        self._rows: dict[str, set[int]] = defaultdict(set)
        self._parent: dict[str, str] = {}
        self._size: dict[str, int] = {}
        for number, pair in enumerate(pairs):
            for word in (pair.first, pair.second):
                self._senses[word] = senses(word)
            together = sorted(self._senses[pair.first] | self._senses[pair.second])
            for sense in together:
                self._rows[sense].add(number)
                self._join(together[0], sense)

    def may_match(self, first: str, second: str) -> bool:
        firsts, seconds = self._senses[first], self._senses[second]
        shared = set(map(self._family, firsts)) & set(map(self._family, seconds))
        if not shared:
            return False
        if any(self._size.get(family, 1) <= _LARGEST_FAMILY for family in shared):
            return True
        return any(not self._rows[a].isdisjoint(self._rows[b]) for a in firsts for b in seconds)

    def _family(self, sense: str) -> str:
        while sense in self._parent:
            sense = self._parent[sense]
        return sense

    def _join(self, one: str, other: str) -> None:
        small, large = sorted(map(self._family, (one, other)), key=lambda f: self._size.get(f, 1))
        if small != large:
            self._parent[small] = large
            self._size[large] = self._size.get(large, 1) + self._size.pop(small, 1)
