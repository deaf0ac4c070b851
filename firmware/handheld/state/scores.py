"""The kiosk's tables of best scores. Days are counted, since a Pi has no clock to tell them."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from firmware.handheld.state.store.store import Store

SHOWN = 8
_KEPT = 2 * SHOWN  # so that striking an entry brings back the one that it pushed out


class Category(NamedTuple):
    """Scores are compared only within one deck, colour and length."""

    deck: str
    side: str
    cards: int


class ScoreEntry(NamedTuple):
    serial: int
    """Never used twice on one device."""
    initials: str
    points: int


class Scores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.day = 1
        self._serial = 0
        self.tables: dict[Category, list[ScoreEntry]] = {}
        self.listeners: list[Callable[[], None]] = []
        """Called after every change."""
        with suppress(KeyError, TypeError, ValueError):
            stored = store.recall("scores")
            self.day, self._serial = int(stored["day"]), int(stored["serial"])
            for deck, side, cards, entries in stored["tables"]:
                self.tables[Category(deck, side, cards)] = [
                    ScoreEntry(int(serial), str(initials), int(points))
                    for serial, initials, points in entries
                ]

    def best(self, table: Category) -> list[ScoreEntry]:
        return self.tables.get(table, [])[:SHOWN]

    def place_for(self, table: Category, points: int) -> int | None:
        """Counted from 1. Of equal scores, the earlier stays ahead."""
        place = 1 + sum(entry.points >= points for entry in self.best(table))
        return place if place <= SHOWN else None

    def add(self, table: Category, initials: str, points: int) -> ScoreEntry:
        self._serial += 1
        entry = ScoreEntry(self._serial, initials, points)
        entries = [*self.tables.get(table, []), entry]
        self.tables[table] = sorted(entries, key=lambda entry: -entry.points)[:_KEPT]
        self._changed()
        return entry

    def strike(self, table: Category, entry: ScoreEntry) -> None:
        self.tables[table] = [other for other in self.tables.get(table, []) if other != entry]
        self._changed()

    def start_new_day(self) -> None:
        self.day += 1
        self.tables = {}
        self._changed()

    def _changed(self) -> None:
        tables = [[*table, list(map(list, entries))] for table, entries in self.tables.items()]
        self._store.remember(
            {"scores": {"day": self.day, "serial": self._serial, "tables": tables}}
        )
        for listener in self.listeners:
            listener()
