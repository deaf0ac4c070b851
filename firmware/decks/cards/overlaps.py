"""Which items of a table may belong to a group, though no playable row puts them in it."""

import re
from collections import defaultdict
from collections.abc import Callable
from enum import Enum, auto

from firmware.decks.text import STRESS_MARK, key, senses

_LONGEST_ENDING = 3
_WORDS = re.compile(rf"[\w{STRESS_MARK}]+")


class Standing(Enum):
    OUTSIDE = auto()
    DOUBTFUL = auto()
    """In a group whose name ends in this one's. An "alkali metal" is a "metal", but a
    "once living" thing is not "living"."""
    MAY_BELONG = auto()


class Overlaps:
    """Is told of every row, also of those that are left out."""

    def __init__(self, match_case: bool, unnumbered: Callable[[str], str]) -> None:
        self._match_case, self._unnumbered = match_case, unnumbered
        self._groups_of: dict[str, frozenset[str] | set[str]] = {}
        """For each sense of an item. Most have one group, and share that group's frozen set."""
        self._alone: dict[str, frozenset[str]] = {}
        self._standing_for: dict[str, set[str]] = defaultdict(set)
        self._ending_in: dict[str, set[str]] = defaultdict(set)
        self._faulty_words: dict[str, set[str]] = defaultdict(set)

    def add(self, item: str, group: str, faulty: bool) -> None:
        """`group` is the gist of its name."""
        if group not in self._alone:
            self._add_group(group)
        alone = self._alone[group]
        for sense in self._senses(item):
            known = self._groups_of.setdefault(sense, alone)
            if isinstance(known, set):
                known |= alone
            elif known is not alone:
                self._groups_of[sense] = {*known, *alone}
        if faulty:
            self._faulty_words[group].update(_WORDS.findall(key(item)))

    def _senses(self, item: str) -> set[str]:
        return senses(self._unnumbered(item), self._match_case)

    def judge(self, group: str) -> Callable[[str], Standing]:
        # "Noun/verb" overlaps "verb", but "verb (weak)" does not overlap "verb (strong)".
        shared = {group, *self._standing_for.get(group, ()), *senses(group, self._match_case)}
        narrower = self._ending_in.get(group, set())
        faulty = self._faulty_words.get(group)

        def standing(item: str) -> Standing:
            groups = [self._groups_of[sense] for sense in self._senses(item)]
            if not all(map(shared.isdisjoint, groups)):
                return Standing.MAY_BELONG
            # It may be a member that is left out here, and was corrected in its other group.
            if faulty and faulty.issuperset(_WORDS.findall(key(item))):
                return Standing.MAY_BELONG
            return Standing.OUTSIDE if all(map(narrower.isdisjoint, groups)) else Standing.DOUBTFUL

        return standing

    def _add_group(self, group: str) -> None:
        self._alone[group] = frozenset([group])
        for sense in senses(group, self._match_case) - {group}:
            self._standing_for[sense].add(group)
        words = group.rsplit(" ", _LONGEST_ENDING)
        for start in range(1, len(words)):
            self._ending_in[" ".join(words[start:])].add(group)
