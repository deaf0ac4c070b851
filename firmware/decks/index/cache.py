"""Keeps an installed deck's index fresh. A deck plays even where its index cannot be saved."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from threading import Lock
from typing import TypeVar

from engine.cards import Label, Question, Side
from firmware.base.files import write_whole
from firmware.decks.deck import Deck
from firmware.decks.index.file import IndexFile, pack
from firmware.decks.index.parts import Unusable
from firmware.decks.index.stamp import in_pieces, stamp

log = logging.getLogger(__name__)
Read = TypeVar("Read")
_rebuilding = Lock()
_unsaved: dict[Path, bytes] = {}
"""The last index that the disk did not take, so that not every game rebuilds it."""


@dataclass(frozen=True)
class Cache:
    """The index of one deck."""

    name: str
    deck_path: Path
    path: Path
    parse: Callable[[], Deck]

    def fresh(self) -> IndexFile | None:
        for source in filter(None, [_unsaved.get(self.path), self.path]):
            with suppress(Unusable):
                if (index := IndexFile(source)).stamp == self._stamp():
                    return index
        return None

    def renew(self, *, is_damaged: bool = False) -> IndexFile:
        """Waits for a child, which runs to its end even if the player has long gone."""
        from firmware.base.child import runner

        with _rebuilding:
            # Whoever asked during another's rebuild finds it done.
            if not is_damaged and (index := self.fresh()):
                return index
            _unsaved.pop(self.path, None)
            packed = runner.run(self._rebuild)
            if not self._save(packed):
                _unsaved.clear()
                _unsaved[self.path] = packed
            return IndexFile(packed)

    @contextmanager
    def filling(self, deck: Deck, content: bytes) -> Iterator[None]:
        """Around the writing of `content` to the deck's file. The work that may be cancelled, or
        run out of memory, comes before, so that an install which fails has changed nothing."""
        packed = pack(deck, stamp(self.name, [content]))
        yield
        if deck.recipes:
            self._save(packed)

    def _stamp(self) -> str:
        try:
            return stamp(self.name, in_pieces(self.deck_path))
        except OSError:
            return ""  # no index has it, and the parse will name the cause

    def _rebuild(self) -> bytes:
        made_from = self._stamp()  # first, so that an edit during the parse leaves the index stale
        return pack(self.parse(), made_from)

    def _save(self, packed: bytes) -> bool:
        try:
            self.path.parent.mkdir(exist_ok=True)
            write_whole(self.path, packed)
        except OSError as error:
            log.warning(
                "Deck “%s”: its index cannot be saved in %s (%s), so it is slow to open. "
                "Check that the disk has room and may be written to.",
                self.name,
                self.path.parent,
                error.strerror,
            )
            return False
        return True


class IndexedDeck:
    """Opening and drawing may both wait for a rebuild, so they belong off the loop."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._index = cache.fresh() or cache.renew()
        self.title, self.language = self._index.title, self._index.language

    def labels(self) -> Iterable[Label]:
        return self._read(IndexFile.labels)

    def items(self) -> Iterable[Label]:
        return self._read(IndexFile.items)

    def question_with(self, items: Sequence[str], rng: Random) -> Question:
        return self._read(lambda index: index.question_with(items, rng))

    def draw(
        self, side: Side, seen: Set[str], rng: Random, count: int, topics: Set[str]
    ) -> list[Question]:
        before = rng.getstate()

        def attempt(index: IndexFile) -> list[Question]:
            rng.setstate(before)
            return index.draw(side, seen, rng, count, topics)

        return self._read(attempt)

    def _read(self, reading: Callable[[IndexFile], Read]) -> Read:
        try:
            return reading(self._index)
        except Unusable:
            self._index = self._cache.renew(is_damaged=True)
            return reading(self._index)
