"""How often today's visitors left each wrong answer uncovered."""

from collections.abc import Iterator, Set
from contextlib import suppress

from engine.deal import DealtCard
from firmware.handheld.state.store.store import Store
from firmware.stall.figures import Belief, most_believed

_PREFIX = "day/believed/"
MOST_QUESTIONS = 2000
"""A start reads them all, and a day need never be closed."""


class BeliefCount:
    """Each question has a document of its own, so that a check writes little."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._ranked: tuple[Belief, ...] | None = None

    def most_believed(self) -> tuple[Belief, ...]:
        """They are ranked once for each change, as a page asks every few seconds."""
        if self._ranked is None:
            self._ranked = most_believed(self._all())
        return self._ranked

    def count(self, card: DealtCard, out: Set[int]) -> None:
        key = _PREFIX + card.text
        counts = self._counts(key)
        if not counts and len(self._store.keys_under(_PREFIX)) >= MOST_QUESTIONS:
            return
        for slot, answer in enumerate(card.answers, start=1):
            if slot not in card.right_slots:
                believed, shown = counts.get(answer, (0, 0))
                counts[answer] = believed + (slot not in out), shown + 1
        self._store.remember({key: counts})
        self._ranked = None

    def clear(self) -> None:
        self._store.remember(dict.fromkeys(self._store.keys_under(_PREFIX)))
        self._ranked = None

    def _all(self) -> Iterator[Belief]:
        for key in self._store.keys_under(_PREFIX):
            for answer, (believed, shown) in self._counts(key).items():
                yield Belief(key.removeprefix(_PREFIX), answer, believed, shown)

    def _counts(self, key: str) -> dict[str, tuple[int, int]]:
        with suppress(AttributeError, TypeError, ValueError):
            stored = self._store.recall(key).items()
            return {answer: (int(believed), int(shown)) for answer, (believed, shown) in stored}
        return {}
