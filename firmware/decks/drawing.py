"""Drawing the questions of a game or a lesson, from a whole deck or from its index."""

from collections.abc import Callable, Iterable, Sequence, Set
from random import Random
from typing import Protocol

from engine.cards import Label, Labelled, Question, Side, in_topics, pile
from engine.deal import CARDS_IN_A_GAME, draw
from firmware.decks.deck import Deck, Recipe


class Indexed(Protocol):
    """An installed deck, as `Library.open` gives it."""

    title: str
    language: str

    def labels(self) -> Iterable[Label]: ...

    def items(self) -> Iterable[Label]: ...

    def question_with(self, items: Sequence[str], rng: Random) -> Question: ...

    def draw(
        self, side: Side, seen: Set[str], rng: Random, count: int, topics: Set[str]
    ) -> list[Question]: ...


def draw_questions(
    deck: Deck | Indexed,
    side: Side,
    seen: Set[str],
    rng: Random,
    count: int = CARDS_IN_A_GAME,
    topics: Set[str] = frozenset(),
) -> list[Question]:
    """Empty if the deck has nothing of that colour. A seed gives the same from deck and index."""
    if not isinstance(deck, Deck):
        return deck.draw(side, seen, rng, count, topics)
    if not deck.recipes:
        return draw(pile(in_topics(deck.questions, topics), side), seen, rng, count)
    recipes = {label.id: recipe for recipe in deck.recipes for label in recipe.cards}
    drawn = draw(pile(in_topics(deck.labels(), topics), side), seen, rng, count)
    return deal_drawn(drawn, lambda label: recipes[label.id], rng)


def deal_drawn(
    drawn: Sequence[Labelled], recipe_of: Callable[[Labelled], Recipe], rng: Random
) -> list[Question]:
    """A recipe is dealt once for all its cards, since it shares its rows out among them."""
    dealt: dict[str, Question] = {}
    questions, ids = [], {label.id for label in drawn}
    for label in drawn:
        if label.id not in dealt:
            dealt |= {question.id: question for question in recipe_of(label).deal(rng, ids)}
        questions.append(dealt[label.id])
    return questions
