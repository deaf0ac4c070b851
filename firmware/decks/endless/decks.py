"""Makes decks of the topics, and puts their dealt cards in another language.

Each `language` is one that the lists have: `builtin.py` sees to that.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from random import Random
from typing import Any

from engine.cards import Question, Side
from engine.deal import DealtCard
from firmware.base.words import LIST_LANGUAGES
from firmware.decks.deck import Deck
from firmware.decks.endless import lists, times_tables
from firmware.decks.endless.recipe import TopicCards


def endless_deck(name: str, language: str, title: str) -> Deck:
    recipes = _recipes(name, language)
    return Deck(title, _FixedDeal(recipes), recipes=recipes, language=language)


def topic_titles(name: str, language: str) -> dict[str, str]:
    return {topic.id: topic.title for topic, _ in _recipes(name, language)}


def translated(name: str, card: DealtCard, language: str) -> DealtCard:
    """The same deal in another language. A card that the lists do not give stays as it is."""
    facts = card.fact.split("\n")
    for source in LIST_LANGUAGES:
        both = zip(_recipes(name, source), _recipes(name, language), strict=True)
        for old, new in both:
            if (old.topic.title, old.topic.ask) != (card.topic, card.text):
                continue
            texts = dict(zip(old.answers(), new.answers(), strict=True))
            if texts.keys() >= {*card.answers, *facts}:
                return replace(
                    card,
                    text=new.topic.ask,
                    answers=tuple(texts[answer] for answer in card.answers),
                    topic=new.topic.title,
                    fact="\n".join(texts[line] for line in facts),
                )
    return card


@cache
def _recipes(name: str, language: str) -> tuple[TopicCards, ...]:
    is_calculated = name == "times-tables"
    topics = times_tables.topics(language) if is_calculated else lists.topics(name, language)
    return tuple(TopicCards(topic, side) for topic in topics for side in Side)


class _FixedDeal(Sequence[Question]):
    """Dealt when it is first read: a game has no use for it, and should not wait for it."""

    def __init__(self, recipes: Sequence[TopicCards]) -> None:
        self._recipes = recipes

    def __len__(self) -> int:
        return sum(len(recipe.cards) for recipe in self._recipes)

    def __getitem__(self, place: Any) -> Any:
        return self._questions[place]

    @cached_property
    def _questions(self) -> list[Question]:
        rng = Random(0)
        return [question for recipe in self._recipes for question in recipe.deal(rng)]
