"""Drawing the questions of a game or a lesson, from a whole deck or from its index."""

from collections.abc import Callable, Iterable, Set
from random import Random
from typing import Protocol

from engine.cards import Labelled, Question, Side, pile
from engine.deal import CARDS_IN_A_GAME, draw
from firmware.decks.deck import Deck, Recipe


class Indexed(Protocol):
    """An installed deck, as `Library.open` gives it."""

    title: str

    def draw(self, side: Side, seen: Set[str], rng: Random, count: int) -> list[Question]: ...


def draw_questions(
    deck: Deck | Indexed, side: Side, seen: Set[str], rng: Random, count: int = CARDS_IN_A_GAME
) -> list[Question]:
    """Empty if the deck has nothing of that colour. A seed gives the same from deck and index."""
    if not isinstance(deck, Deck):
        return deck.draw(side, seen, rng, count)
    if not deck.recipes:
        return draw(pile(deck.questions, side), seen, rng, count)
    labels = [label for recipe in deck.recipes for label in recipe.cards]
    recipes = {label.id: recipe for recipe in deck.recipes for label in recipe.cards}
    drawn = draw(pile(labels, side), seen, rng, count)
    return deal_drawn(drawn, lambda label: recipes[label.id], rng)


def deal_drawn(
    drawn: Iterable[Labelled], recipe_of: Callable[[Labelled], Recipe], rng: Random
) -> list[Question]:
    """A recipe is dealt once for all its cards, since it shares its rows out among them."""
    dealt: dict[str, Question] = {}
    questions = []
    for label in drawn:
        if label.id not in dealt:
            dealt |= {question.id: question for question in recipe_of(label).deal(rng)}
        questions.append(dealt[label.id])
    return questions
