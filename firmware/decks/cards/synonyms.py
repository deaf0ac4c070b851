"""Which two words of a list might belong together, though no row joins them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from firmware.decks.cards.numbers import values
from firmware.decks.text import STRESS_MARK, senses

_LARGEST_FAMILY = 24
"""More words than this are no synonyms but a chain, such as each number and the next."""


class Synonyms:
    """Rows that share a word form a family: with Auto = car, Wagen = car and Wagen = coach,
    nobody should be told that Auto = coach is wrong."""

    def __init__(self, pairs: Iterable[tuple[str, str]], match_case: bool) -> None:
        rows = list(pairs)
        self._senses = _numbered_senses({word for row in rows for word in row}, match_case)
        self._parent: dict[int, int] = {}
        for first, second in rows:
            together = self._senses[first] + self._senses[second]
            for sense in together:
                self._join(together[0], sense)
        sizes = Counter(map(self._family, list(self._parent)))
        self._chains = {family for family, size in sizes.items() if size >= _LARGEST_FAMILY}
        self._rows: dict[int, set[int]] = defaultdict(set)
        """For each sense in a chain, the rows that have it."""
        for number, (first, second) in enumerate(rows):
            for sense in self._senses[first] + self._senses[second]:
                if self._family(sense) in self._chains:
                    self._rows[sense].add(number)

    def may_match(self, first: str, second: str) -> bool:
        firsts, seconds = self._senses[first], self._senses[second]
        family = self._family(firsts[0])
        if family != self._family(seconds[0]):
            return False
        return family not in self._chains or any(
            not self._rows[one].isdisjoint(self._rows[other]) for one in firsts for other in seconds
        )

    def _family(self, sense: int) -> int:
        while (parent := self._parent.get(sense)) is not None:
            self._parent[sense] = self._parent.get(parent, parent)  # keeps the way up short
            sense = parent
        return sense

    def _join(self, one: int, other: int) -> None:
        one, other = self._family(one), self._family(other)
        if one != other:
            self._parent[other] = one


def _numbered_senses(words: set[str], match_case: bool) -> dict[str, tuple[int, ...]]:
    """Each sense is given a number, since a long glossary has very many."""
    numbers: dict[str, int] = {}
    found = {}
    # Those with a stress mark come last: замок, if it is there, may be за́мок or замо́к.
    for word in sorted(words, key=lambda word: STRESS_MARK in word):
        meanings = senses(word, match_case) | values(word)
        if not match_case:  # a spreadsheet gives even "go" a capital
            meanings = {sense.lower() if sense.istitle() else sense for sense in meanings}
        meanings |= {sense.replace(STRESS_MARK, "") for sense in meanings} & numbers.keys()
        found[word] = tuple(numbers.setdefault(sense, len(numbers)) for sense in meanings)
    return found
