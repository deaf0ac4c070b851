"""Divides the lines of a list among its cards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from engine.cards import RIGHT_ANSWERS, Question, Side
from engine.deal import CARDS_IN_A_GAME
from firmware.decks.cards.lines import ANY_WORD, Ending, ListLine, filled, share_out
from firmware.decks.cards.mixing import ON_A_CARD
from firmware.decks.cards.recipes import Listed
from firmware.decks.deck import Recipe, Skipped
from firmware.decks.text import fingerprint

FILLS_A_GAME = 12
"""From this many rows on, a list has at least a game's cards."""
SHORT_LIST = CARDS_IN_A_GAME * ON_A_CARD
_MOST_SPARES = 3 * ON_A_CARD
"""Lines that stand by, to fill up a card that has too few of its own."""
_Planned = tuple[Listed, list[Question]]


@dataclass
class Cards:
    """What is made of one part of a deck's material."""

    recipes: list[Recipe] = field(default_factory=list)
    listed: list[Question] = field(default_factory=list)
    """One deal, which is always the same."""
    skipped: list[Skipped] = field(default_factory=list)

    def extend(self, more: "Cards") -> None:
        self.recipes += more.recipes
        self.listed += more.listed
        self.skipped += more.skipped


@dataclass(frozen=True)
class Planner:
    text: str
    fill_a_game: bool
    side: Side | None = None
    topics: Mapping[str, str] = field(default_factory=dict)
    """By a line's id."""

    def add(self, lines: Sequence[ListLine], cards: Cards) -> set[str]:
        """Add the lines' cards, and return the ids of those that are on none."""
        lines = sorted(lines, key=lambda line: (line.long, self.topics.get(line.id, ""), line.id))
        plan = self._plan(lines)
        if _left_over(lines, plan):
            plan = self._plan(_with_repeats(lines)) or plan
        for recipe, dealt in plan:
            cards.recipes.append(recipe)
            cards.listed.extend(dealt)
        return _left_over(lines, plan)

    def _plan(self, lines: list[ListLine]) -> list[_Planned]:
        """A short list is mixed anew for each game. In a long one each card keeps its lines."""
        spares = filled((), _best_spares_first(lines), _MOST_SPARES)
        if len(spares) < ON_A_CARD or not all(line.wrong for line in spares[:RIGHT_ANSWERS]):
            return []
        if len(lines) <= SHORT_LIST:
            count = CARDS_IN_A_GAME if self.fill_a_game else ceil(len(lines) / ON_A_CARD)
            recipe = self._recipe(lines, lines, count)
            if dealt := recipe.first_deal():
                return [(recipe, dealt)]
        shares = share_out(lines, ON_A_CARD)
        lent = {line.id for line in filled(shares[-1], spares, ON_A_CARD)[len(shares[-1]) :]}
        spares = _halved(spares, lent, 1)
        shares = [_halved(share, lent, 0) for share in shares]
        return [card for share in shares for card in self._cards(share, spares)]

    def _cards(self, share: list[ListLine], spares: list[ListLine]) -> Iterator[_Planned]:
        """The share's card or, if its lines cannot stand together, those of its halves."""
        recipe = self._recipe(filled(share, spares, ON_A_CARD), share, 1)
        if dealt := recipe.first_deal():
            yield recipe, dealt
        elif half := len(share) // 2:
            yield from self._cards(share[:half], spares)
            yield from self._cards(share[half:], spares)

    def _recipe(self, lines: list[ListLine], own: list[ListLine], count: int) -> Listed:
        # A card is named after one of its lines, and so mostly keeps its id when others move up.
        # Ids are compared backwards: the least id is the first line's, which every move changes.
        name = min(line.id[::-1] for line in own)
        ids = [fingerprint(name, self.side or "", str(number)) for number in range(count)]
        topics = {self.topics.get(line.id, "") for line in lines}
        return Listed(ids, self.text, lines, self.side, topics.pop() if len(topics) == 1 else "")


def _halved(lines: list[ListLine], lent: set[str], half: int) -> list[ListLine]:
    """A lent line is on two cards. Each has half of its wrong endings, so that none repeats."""
    return [
        line._replace(wrong=line.tempting[half::2])
        if line.id in lent and len(line.tempting) > 1
        else line
        for line in lines
    ]


def _left_over(lines: list[ListLine], plan: list[_Planned]) -> set[str]:
    return {line.id for line in lines} - {line.id for recipe, _ in plan for line in recipe.lines}


def _best_spares_first(lines: list[ListLine]) -> list[ListLine]:
    """Those that can be wrong, and share no word with others. Short lines stay ahead of long."""
    uses = Counter(word for line in lines for word in line.words)
    return sorted(
        lines,
        key=lambda ln: (not ln.tempting, not ln.wrong, sum(uses[word] - 1 for word in ln.words)),
    )


def _with_repeats(lines: list[ListLine]) -> list[ListLine]:
    """Lets a word of several rows be on a card twice, as for nouns and their articles."""
    uses = Counter(word for line in lines for word in line.words)

    def freed(endings: tuple[Ending, ...]) -> tuple[Ending, ...]:
        return tuple(e._replace(word=ANY_WORD) if uses[e.word] > 1 else e for e in endings)

    return [
        line._replace(
            word=ANY_WORD if uses[line.word] > 1 else line.word,
            right=freed(line.right),
            wrong=freed(line.wrong),
        )
        for line in lines
    ]
