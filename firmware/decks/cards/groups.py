"""Cards from a table of groups: four members of one group, and four items that are not in it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from math import comb
from random import Random

from engine.cards import RIGHT_ANSWERS
from engine.deal import CARDS_IN_A_GAME
from firmware.base.words import Phrase
from firmware.decks.cards.numbers import amount
from firmware.decks.cards.overlaps import Overlaps, Standing
from firmware.decks.cards.planning import FILLS_A_GAME, Cards
from firmware.decks.cards.recipes import Group
from firmware.decks.deck import Skipped
from firmware.decks.material import Problem, Row
from firmware.decks.text import fingerprint, gist, numbering_remover, spelling
from firmware.display import fit
from firmware.errors import quoted

_WRONG_POOL = 40
"""The most wrong answers kept for a group. All of them would grow with the table's square."""
_WRONG_IN_ALL = 40_000
"""A table of very many groups keeps fewer for each."""
_ENOUGH_TO_VARY = 2 * RIGHT_ANSWERS
_SEARCHED = 400
"""How many items outside a group are looked at for its wrong answers."""
_MOST_IN_A_CELL = 400
_LIST_MARK = re.compile(r" ?[,;] ?")


def member_problem(row: Row) -> Problem | None:
    if row.problem:
        return row.problem
    if not row.first:
        return Phrase("left_out.no_item", group=quoted(row.second))
    if not row.second:
        return Phrase("left_out.no_group", item=quoted(row.first))
    return fit.text_problem(row.first)


def question_text(ask: str, group: str) -> str:
    """A group whose name is a question needs no wording."""
    return group if group.endswith("?") else ask.replace("{}", group)


def group_cards(rows: Sequence[Row], ask: str, match_case: bool) -> Cards:
    """A card for each group. In a game they come as often as it takes to fill it."""
    cards = Cards()
    table = _Groups(rows, match_case, cards.skipped)
    groups = []
    for name, written in table.names.items():
        group = table.group(name, question_text(ask, written))
        if isinstance(group, Group):
            groups.append(group)
        else:
            cards.skipped.append(Skipped(Phrase("place.group", name=quoted(written)), group))
    cards.listed.extend(group.whole for group in groups)
    cards.recipes.extend(_filling_a_game(groups) if table.size >= FILLS_A_GAME else groups)
    return cards


class _Groups:
    def __init__(self, rows: Sequence[Row], match_case: bool, skipped: list[Skipped]) -> None:
        self.names: dict[str, str] = {}
        """Each group's name as it was first written, by its gist."""
        self._members: dict[str, list[str]] = {}
        self._gist = cache(partial(gist, match_case=match_case))
        self._overlaps = Overlaps(match_case, numbering_remover(row.first for row in rows))
        self._look = lru_cache(_WRONG_IN_ALL)(_look)
        self._rng = Random(0)
        cells = {self._gist(row.second) for row in rows}
        named = cache(partial(self._groups_named, cells=cells))
        items: dict[str, str] = {}
        for row in rows:
            problem = member_problem(row)
            self._overlaps.add(row.first, self._gist(row.second), faulty=bool(problem))
            if problem:
                skipped.append(Skipped.of(row, problem))
                continue
            item = items.setdefault(spelling(row.first, match_case), row.first)
            for name in named(row.second):
                self.names.setdefault(self._gist(name), name)
                self._members.setdefault(self._gist(name), []).append(item)
        self._items = sorted(items.values())
        self.size = len(rows) - len(skipped)

    def group(self, name: str, text: str) -> Group | Phrase:
        members = tuple(dict.fromkeys(self._members[name]))
        if len(members) < RIGHT_ANSWERS:
            return Phrase("left_out.few_members", count=len(members), needed=RIGHT_ANSWERS)
        problem = fit.text_problem(self.names[name]) or fit.text_problem(text, fit.LONGEST_ANSWER)
        if problem:
            return problem
        wrong = self._outsiders(name, members)
        if len(wrong) < RIGHT_ANSWERS:
            return Phrase("left_out.few_outside", count=len(wrong), needed=RIGHT_ANSWERS)
        return Group(fingerprint(name), text, members, tuple(sorted(wrong)))

    def _outsiders(self, name: str, members: tuple[str, ...]) -> list[str]:
        """Those that look like members if there are enough, and doubtful ones only if need be."""
        wanted = min(max(_WRONG_IN_ALL // len(self.names), _ENOUGH_TO_VARY), _WRONG_POOL)
        own, standing = set(members), self._overlaps.judge(name)
        looks = set(map(self._look, members[:_WRONG_POOL]))
        alike: list[str] = []
        unlike: list[str] = []
        doubtful: list[str] = []
        for item in _some(self._items, len(members) + _SEARCHED, self._rng):
            found = Standing.MAY_BELONG if item in own else standing(item)
            if found is Standing.OUTSIDE:
                (alike if self._look(item) in looks else unlike).append(item)
            elif found is Standing.DOUBTFUL:
                doubtful.append(item)
            if len(alike) == wanted or len(unlike) == 2 * wanted:
                break
        clear = alike if len(alike) >= _ENOUGH_TO_VARY else alike + unlike
        return (clear if len(clear) >= RIGHT_ANSWERS else clear + doubtful)[:wanted]

    def _groups_named(self, cell: str, cells: set[str]) -> list[str]:
        """A cell lists several groups if one of them also stands alone in another row."""
        if self._gist(cell).rstrip(".") in cells:
            cell = cell.rstrip(".") or cell
        parts = [part for part in _LIST_MARK.split(cell, _MOST_IN_A_CELL) if part]
        listed = any(self._gist(part) in cells and not part.isdigit() for part in parts)
        return parts if listed else [cell]


def _look(item: str) -> tuple[bool, bool]:
    """What would set a wrong answer apart at a glance, or make a short card long."""
    return amount(item) is None, fit.fits_a_cell(item)


def _some(items: list[str], count: int, rng: Random) -> Iterator[str]:
    """A random sample, drawn only as far as it is used."""
    moved: dict[int, int] = {}
    for place in range(min(count, len(items))):
        pick = rng.randrange(place, len(items))
        yield items[moved.get(pick, pick)]
        moved[pick] = moved.get(place, place)


def _filling_a_game(groups: list[Group]) -> list[Group]:
    """Each further turn goes to the group with the most members for each turn that it has."""
    for _ in range(CARDS_IN_A_GAME - len(groups)):
        with_room = [n for n, group in enumerate(groups) if group.turns < _different_cards(group)]
        if with_room:
            n = max(with_room, key=lambda n: len(groups[n].members) / groups[n].turns)
            groups[n] = groups[n]._replace(turns=groups[n].turns + 1)
    return groups


def _different_cards(group: Group) -> int:
    return comb(len(group.members), RIGHT_ANSWERS) * comb(len(group.outsiders), RIGHT_ANSWERS)
