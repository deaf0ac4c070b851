"""An index is a zip of JSON, which gives each part a checksum and lets it be read alone.

`about` has the stamp and the title. The recipes lie in numbered blocks, and `labels` has a line
for each block with the ids, sides and topics of its cards.
"""

import io
import json
import sys
from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from engine.cards import Question, Side, pile
from engine.deal import draw
from firmware.decks.cards.recipes import from_json, to_json
from firmware.decks.deck import Deck, Recipe
from firmware.decks.drawing import deal_drawn

_BLOCK_LETTERS = 2**16
_SIDES = {side.value: side for side in Side}


class Unusable(Exception):
    """The index is missing, damaged or stale."""


@dataclass(slots=True)
class _StoredLabel:
    id: str
    side: Side | None
    topic: str
    block: int


def pack(deck: Deck, stamp: str) -> bytes:
    packed = io.BytesIO()
    topics: dict[str, str] = {}  # drawing only compares them, so a number stands for each
    lines = []
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("about", json.dumps([stamp, deck.title]))
        for number, block in enumerate(_blocks(deck.recipes)):
            entries = [([card.id for card in recipe.cards], text) for recipe, text in block]
            archive.writestr(str(number), json.dumps(entries))
            cards = [
                (card.id, card.side, topics.setdefault(card.topic, str(len(topics))))
                for recipe, _ in block
                for card in recipe.cards
            ]
            lines.append(json.dumps(list(zip(*cards, strict=True))))
        archive.writestr("labels", "\n".join(lines))
    return packed.getvalue()


def _blocks(recipes: Iterable[Recipe]) -> Iterator[list[tuple[Recipe, str]]]:
    """A part for each recipe would make the zip's directory slower to read than the cards."""
    block, letters = [], 0
    for recipe in recipes:
        if not recipe.cards:
            continue
        block.append((recipe, text := to_json(recipe)))
        letters += len(text)
        if letters >= _BLOCK_LETTERS:
            yield block
            block, letters = [], 0
    if block:
        yield block


class IndexFile:
    """Damage shows only when its part is read, so `draw` may raise `Unusable` too."""

    def __init__(self, source: Path | bytes) -> None:
        self.stamp: str
        self.title: str
        with _reading():
            self._archive = ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
            self.stamp, self.title = json.loads(self._archive.read("about"))

    def draw(self, side: Side, seen: Set[str], rng: Random, count: int) -> list[Question]:
        return deal_drawn(draw(pile(self._labels(), side), seen, rng, count), self._recipe_of, rng)

    def _labels(self) -> Iterator[_StoredLabel]:
        with _reading():
            for block, line in enumerate(self._archive.read("labels").splitlines()):
                ids, sides, topics = json.loads(line)
                yield from map(
                    _StoredLabel,
                    ids,
                    map(_SIDES.get, sides),
                    map(sys.intern, topics),
                    repeat(block),
                )

    def _recipe_of(self, label: _StoredLabel) -> Recipe:
        with _reading():
            entries = json.loads(self._archive.read(str(label.block)))
            return from_json(next(text for ids, text in entries if label.id in ids))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # by where the damage lies, zipfile raises any of a dozen kinds
        raise Unusable from error
