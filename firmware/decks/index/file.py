"""What an index holds: blocks of recipes, the labels of all items and cards, stamp and title."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from pathlib import Path
from random import Random

from engine.cards import Label, Question, Side, in_topics, pile
from engine.deal import draw
from firmware.decks.cards.recipes import from_json, to_json
from firmware.decks.deck import Deck, Recipe
from firmware.decks.drawing import deal_drawn
from firmware.decks.index.parts import Parts, Unusable, join

_BLOCK_LETTERS = 2**16
_ITEMS, _LABELS, _ABOUT = -3, -2, -1
_SIDES = {"g": Side.GREEN, "y": Side.YELLOW, "-": None}
_SIDE_LETTERS = {side: letter for letter, side in _SIDES.items()}


@dataclass(slots=True)
class _StoredLabel:
    id: str
    side: Side | None
    topic: str
    block: int


def pack(deck: Deck, stamp: str) -> bytes:
    return join(_parts(deck, stamp))


def _parts(deck: Deck, stamp: str) -> Iterator[object]:
    items, labels = [], []
    topics: dict[str, str] = {}
    for block in _blocks(deck.recipes):
        yield [([card.id for card in recipe.cards], text) for recipe, text in block]
        labels.append(_packed([card for recipe, _ in block for card in recipe.cards], topics))
        items.append(_packed([item for recipe, _ in block for item in recipe.items()], topics))
    titles = {mark: topic for topic, mark in topics.items()}
    yield titles, items
    yield titles, labels
    yield {"stamp": stamp, "title": deck.title, "language": deck.language}


def _packed(labels: list[Label], topics: dict[str, str]) -> tuple[list[str], str, str]:
    """Every game reads all labels, so a side and a topic are one character each."""
    sides = "".join(_SIDE_LETTERS[label.side] for label in labels)
    marks = "".join(topics.setdefault(label.topic, chr(len(topics))) for label in labels)
    return [label.id for label in labels], sides, marks


def _blocks(recipes: Iterable[Recipe]) -> Iterator[list[tuple[Recipe, str]]]:
    """Recipes compress better together, and the list of parts stays short."""
    block, letters = [], 0
    for recipe in recipes:
        block.append((recipe, text := to_json(recipe)))
        letters += len(text)
        if letters >= _BLOCK_LETTERS:
            yield block
            block, letters = [], 0
    if block:
        yield block


class IndexFile:
    """Opening and drawing may both raise `Unusable`."""

    def __init__(self, source: Path | bytes) -> None:
        self._parts = Parts(source)
        try:
            about = self._parts[_ABOUT]
            self.stamp: str = about["stamp"]
            self.title: str = about["title"]
            self.language: str = about["language"]
        except (LookupError, TypeError) as error:  # another release's
            raise Unusable from error

    def labels(self) -> Iterator[_StoredLabel]:
        return self._unpacked(_LABELS)

    def items(self) -> Iterator[_StoredLabel]:
        return self._unpacked(_ITEMS)

    def question_with(self, items: Sequence[str], rng: Random) -> Question:
        if items[0] in self._block_of_item:
            for _, text in self._parts[self._block_of_item[items[0]]]:
                recipe = from_json(text)
                if any(own.id == items[0] for own in recipe.items()):
                    return recipe.question_with(items, rng)
        raise Unusable  # the deck was installed anew meanwhile

    def draw(
        self, side: Side, seen: Set[str], rng: Random, count: int, topics: Set[str]
    ) -> list[Question]:
        drawn = draw(pile(in_topics(self.labels(), topics), side), seen, rng, count)
        return deal_drawn(drawn, self._recipe_of, rng)

    def _unpacked(self, part: int) -> Iterator[_StoredLabel]:
        topics, blocks = self._parts[part]
        return chain.from_iterable(
            map(_StoredLabel, ids, map(_SIDES.get, sides), map(topics.get, marks), repeat(block))
            for block, (ids, sides, marks) in enumerate(blocks)
        )

    @cached_property
    def _block_of_item(self) -> dict[str, int]:
        return {item.id: item.block for item in self.items()}

    def _recipe_of(self, label: _StoredLabel) -> Recipe:
        for ids, text in self._parts[label.block]:
            if label.id in ids:
                return from_json(text)
        raise Unusable  # the deck was installed anew meanwhile
