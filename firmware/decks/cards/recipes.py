"""What cards are dealt from: small plain data, which a deck's index stores.

All that is slow is done when a deck is built. A game loads only the recipes of the cards that it
draws, so this module imports little.
"""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from random import Random
from typing import Protocol

from engine.cards import Label, Question, Side


class Recipe(Protocol):
    @property
    def cards(self) -> Sequence[Label]:
        """The id, side and topic of each card that `deal` gives, in its order."""

    def deal(self, rng: Random) -> list[Question]:
        """The same cards every time, but mixed anew."""


@dataclass(frozen=True, slots=True)
class Written:
    """A question that was written out in full."""

    question: Question

    @property
    def cards(self) -> Sequence[Label]:
        return [self.question]

    def deal(self, rng: Random) -> list[Question]:
        return [self.question]


def to_json(recipe: Recipe) -> str:
    assert isinstance(recipe, Written)
    return json.dumps(astuple(recipe.question), ensure_ascii=False)


def from_json(stored: str) -> Recipe:
    name, text, right, wrong, side, topic, fact = json.loads(stored)
    return Written(
        Question(name, text, tuple(right), tuple(wrong), side and Side(side), topic, fact)
    )
