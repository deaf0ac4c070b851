"""The questions that have come up, for each deck and colour, so that new ones are dealt first."""

from engine.cards import Side
from engine.deal import after_seeing
from firmware.handheld.state.store.store import Store


def seen_questions(store: Store, deck: str, side: Side) -> frozenset[str]:
    stored = store.recall(f"seen/{side}/{deck}")
    return frozenset(map(str, stored) if isinstance(stored, list) else ())


def mark_seen(store: Store, deck: str, side: Side, question_id: str) -> None:
    seen = after_seeing(seen_questions(store, deck, side), question_id)
    store.remember({f"seen/{side}/{deck}": sorted(seen)})
