"""Cards from a word list: eight pairs, of which four have swapped partners."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, islice, permutations
from random import Random

from engine.cards import RIGHT_ANSWERS, SLOTS, Question
from engine.deal import CARDS_IN_A_GAME
from firmware.base.words import Phrase
from firmware.decks.cards.synonyms import Synonyms
from firmware.decks.deck import Skipped
from firmware.decks.material import Problem, Row
from firmware.decks.text import fingerprint, key
from firmware.display import fit
from firmware.errors import quoted

_ON_A_CARD = len(SLOTS)
_SWAPS = [
    order
    for order in permutations(range(RIGHT_ANSWERS))
    if all(place != partner for place, partner in enumerate(order))
]
_TRIES = 4
_SPARES = 64


def written(first: str, second: str) -> str:
    return f"{first} = {second}"


def pair_problem(row: Row) -> Problem | None:
    if row.problem:
        return row.problem
    if not (row.first and row.second):
        return Phrase("left_out.no_partner", word=quoted(row.first or row.second))
    return fit.answer_problem(written(row.first, row.second))


class PairCards:
    def __init__(self, rows: Sequence[Row], ask: str) -> None:
        self.skipped: list[Skipped] = []
        self._ask = ask
        # Rows that are left out count too: their pairs must never be offered as wrong.
        self._synonyms = Synonyms(rows)
        usable: dict[tuple[str, str], Row] = {}
        for row in rows:
            words = key(row.first), key(row.second)
            if problem := pair_problem(row):
                self.skipped.append(Skipped.of(row, problem))
            elif earlier := usable.get(words):
                repeats = Phrase("left_out.repeats", place=earlier.where.phrase())
                self.skipped.append(Skipped.of(row, repeats))
            else:
                usable[words] = row
        # Mixed, since neighbours in a list tend to be alike, but the same way every time.
        self._pairs = sorted(usable.values(), key=lambda row: fingerprint(row.first, row.second))
        self._ids = [
            fingerprint(*(written(row.first, row.second) for row in share))
            for share in _shares(self._pairs)
        ]
        self.listed = self._deal(self._pairs, Random(0), {})
        if not self.listed:
            self.skipped.append(Skipped(Phrase("place.list"), self._why_no_card()))
        elif len(self.listed) < len(self._ids):
            self.skipped += self._on_no_card()

    def deal(self, rng: Random) -> list[Question]:
        """In a long list each card keeps its words, so "unseen cards first" goes through them all.

        A short list is played whole in every game, and is free to be mixed anew.
        """
        short = len(self._ids) <= CARDS_IN_A_GAME
        pairs = rng.sample(self._pairs, len(self._pairs)) if short else self._pairs
        return self._deal(pairs, rng, {card.id: card for card in self.listed})

    def _deal(self, pairs: list[Row], rng: Random, last: dict[str, Question]) -> list[Question]:
        if len(pairs) < _ON_A_CARD:
            return []
        cards = (
            self._card(name, share, rng) or last.get(name)
            for name, share in zip(self._ids, _shares(pairs), strict=True)
            if name in last or not last
        )
        return [card for card in cards if card]

    def _card(self, name: str, share: list[Row], rng: Random) -> Question | None:
        for attempt in range(_TRIES):
            # Each further try leaves more room for pairs from the rest of the list.
            own = rng.sample(share, max(1, len(share) - 2 * attempt))
            eight = list(islice(_without_repeats(chain(own, self._spares(rng))), _ON_A_CARD))
            rng.shuffle(eight)
            if len(eight) == _ON_A_CARD and (card := self._swap_four(name, eight, rng)):
                return card
        return None

    def _spares(self, rng: Random) -> Iterator[Row]:
        yield from rng.sample(self._pairs, min(_SPARES, len(self._pairs)))

    def _swap_four(self, name: str, eight: list[Row], rng: Random) -> Question | None:
        @cache
        def is_wrong(one: int, other: int) -> bool:
            first, second = eight[one].first, eight[other].second
            return not (
                self._synonyms.may_match(first, second)
                or fit.answer_problem(written(first, second))
            )

        swaps = rng.sample(_SWAPS, len(_SWAPS))
        true = [written(row.first, row.second) for row in eight]
        for four in combinations(range(_ON_A_CARD), RIGHT_ANSWERS):
            for swap in swaps:
                moves = [(four[place], four[partner]) for place, partner in enumerate(swap)]
                if not all(is_wrong(*move) for move in moves):
                    continue
                right = tuple(text for number, text in enumerate(true) if number not in four)
                wrong = tuple(written(eight[a].first, eight[b].second) for a, b in moves)
                # Words that hold an equals sign themselves can make two answers read alike.
                if len({*true, *wrong}) == len(true) + len(wrong):
                    fact = "\n".join(true[number] for number in four)
                    return Question(name, self._ask, right, wrong, fact=fact)
        return None

    def _on_no_card(self) -> Iterator[Skipped]:
        dealt = {card.id for card in self.listed}
        for name, share in zip(self._ids, _shares(self._pairs), strict=True):
            for row in () if name in dealt else share:
                yield Skipped.of(row, Phrase("left_out.on_no_card"))

    def _why_no_card(self) -> Phrase:
        why = "left_out.few_pairs" if len(self._pairs) < _ON_A_CARD else "left_out.pairs_alike"
        return Phrase(why, count=len(self._pairs), needed=_ON_A_CARD)


def _shares(pairs: list[Row]) -> list[list[Row]]:
    return [pairs[start : start + _ON_A_CARD] for start in range(0, len(pairs), _ON_A_CARD)]


def _without_repeats(rows: Iterable[Row]) -> Iterator[Row]:
    """Across the two sides spelling counts, so that Gift = poison may meet Geschenk = gift."""
    taken: set[tuple[str, str]] = set()
    for row in rows:
        words = {("first", key(row.first)), ("second", key(row.second))}
        words |= {("either", row.first), ("either", row.second)}
        if taken.isdisjoint(words):
            taken |= words
            yield row
