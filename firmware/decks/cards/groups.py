"""Cards from a table of groups: four members of one group, and four items that are not in it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from engine.cards import RIGHT_ANSWERS, Question
from engine.deal import CARDS_IN_A_GAME
from firmware.base.words import Phrase
from firmware.decks.deck import Skipped
from firmware.decks.material import Problem, Row
from firmware.decks.text import fingerprint, key, senses
from firmware.display import fit
from firmware.errors import quoted

_WRONG_POOL = 40
"""The most wrong answers kept for a group. All of them would grow with the table's square."""
_SEARCHED = 400
_MEMBERS_A_CARD = 12
_LONGEST_ENDING = 3
_LIST_MARK = re.compile(r" ?[,;] ?")


@dataclass
class _Group:
    name: str
    members: dict[str, str] = field(default_factory=dict)
    """Those that fit the display, by key."""

    def add(self, item: str) -> None:
        self.members[key(item)] = item


def member_problem(row: Row) -> Problem | None:
    if row.problem:
        return row.problem
    if not row.first:
        return Phrase("left_out.no_item", group=quoted(row.second))
    if not row.second:
        return Phrase("left_out.no_group", item=quoted(row.first))
    return fit.answer_problem(row.first)


def question_text(ask: str, group: str) -> str:
    """A group whose name is a question needs no wording."""
    return group if group.endswith("?") else ask.replace("{}", group)


class GroupCards:
    def __init__(self, rows: Sequence[Row], ask: str) -> None:
        self.skipped: list[Skipped] = []
        self._ask = ask
        self._groups: dict[str, _Group] = {}
        # For each sense of an item, from rows that are left out too: its groups, all that their
        # names may stand for, and what their names end in.
        self._groups_of: dict[str, set[str]] = defaultdict(set)
        self._group_senses: dict[str, set[str]] = defaultdict(set)
        self._group_endings: dict[str, set[str]] = defaultdict(set)
        items: dict[str, str] = {}
        names = {key(row.second) for row in rows}
        for row in rows:
            self._remember(row)
            if problem := member_problem(row):
                self.skipped.append(Skipped.of(row, problem))
                continue
            item = items.setdefault(key(row.first), row.first)
            for name in _groups_named(row.second, names):
                self._groups.setdefault(key(name), _Group(name)).add(item)
        self._items = [(item, tuple(senses(item))) for item in sorted(items.values())]
        self.listed: list[Question] = []
        self._playable: list[_Group] = []
        rng = Random(0)
        for group in self._groups.values():
            card = self._card(group, rng)
            if isinstance(card, Phrase):
                self.skipped.append(Skipped(Phrase("place.group", name=quoted(group.name)), card))
            else:
                self.listed.append(card)
                self._playable.append(group)

    def deal(self, rng: Random) -> list[Question]:
        """A card for each group. If that is no full game, large groups come more than once."""
        cards = []
        for group, listed in zip(self._playable, self.listed, strict=True):
            card = self._card(group, rng)
            cards.append(listed if isinstance(card, Phrase) else card)
        turns = [1] * len(cards)
        while cards and sum(turns) < CARDS_IN_A_GAME:
            room = [
                number
                for number, card in enumerate(cards)
                if len(card.right) >= (turns[number] + 1) * _MEMBERS_A_CARD
            ]
            if not room:
                break
            turns[min(room, key=turns.__getitem__)] += 1
        return [part for both in zip(cards, turns, strict=True) for part in _split(*both, rng)]

    def _remember(self, row: Row) -> None:
        group = key(row.second)
        words = group.rsplit(" ", _LONGEST_ENDING)
        endings = [" ".join(words[start:]) for start in range(1, len(words))]
        aliases = senses(group)
        for sense in senses(row.first):
            self._groups_of[sense].add(group)
            self._group_senses[sense] |= aliases
            self._group_endings[sense].update(endings)

    def _card(self, group: _Group, rng: Random) -> Question | Phrase:
        if len(group.members) < RIGHT_ANSWERS:
            return Phrase("left_out.few_members", count=len(group.members), needed=RIGHT_ANSWERS)
        text = question_text(self._ask, group.name)
        if problem := fit.page_problem(text):
            return problem
        wrong = self._outsiders(group, rng)
        if len(wrong) < RIGHT_ANSWERS:
            return Phrase("left_out.few_outside", count=len(wrong), needed=RIGHT_ANSWERS)
        right = tuple(group.members.values())
        return Question(fingerprint(key(group.name)), text, right, tuple(sorted(wrong)))

    def _outsiders(self, group: _Group, rng: Random) -> list[str]:
        name = key(group.name)
        aliases = senses(name)
        clear: list[str] = []
        doubtful: list[str] = []
        for item, meanings in _some(self._items, len(group.members) + _SEARCHED, rng):
            # "Noun/verb" overlaps "verb", but "verb (weak)" does not overlap "verb (strong)".
            if key(item) in group.members or any(
                name in self._group_senses[sense] or not aliases.isdisjoint(self._groups_of[sense])
                for sense in meanings
            ):
                continue
            # An "alkali metal" is a "metal", but a "once living" thing is not "living".
            narrower = any(name in self._group_endings[sense] for sense in meanings)
            (doubtful if narrower else clear).append(item)
            if len(clear) == _WRONG_POOL:
                break
        return clear if len(clear) >= RIGHT_ANSWERS else (clear + doubtful)[:_WRONG_POOL]


def _groups_named(cell: str, names: set[str]) -> list[str]:
    """A cell lists several groups if one of them also stands alone in another row."""
    if key(cell).rstrip(".") in names:
        cell = cell.rstrip(".") or cell
    parts = [part for part in _LIST_MARK.split(cell, _SEARCHED) if part]
    listed = any(key(part) in names and not part.isdigit() for part in parts)
    return parts if listed else [cell]


def _some(
    items: list[tuple[str, tuple[str, ...]]], count: int, rng: Random
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A random sample, drawn only as far as it is used."""
    moved: dict[int, int] = {}
    for place in range(min(count, len(items))):
        pick = rng.randrange(place, len(items))
        yield items[moved.get(pick, pick)]
        moved[pick] = moved.get(place, place)


def _split(card: Question, parts: int, rng: Random) -> list[Question]:
    if parts == 1:
        return [card]
    right = rng.sample(card.right, len(card.right))
    return [
        replace(card, id=f"{card.id}-{part}" if part else card.id, right=tuple(right[part::parts]))
        for part in range(parts)
    ]
