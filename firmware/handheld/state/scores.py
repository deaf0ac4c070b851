"""The kiosk's tables of best scores. Days are counted, since a Pi has no clock to tell them."""

from contextlib import suppress

from engine.scores import TABLE_LENGTH, Category, ScoreEntry, rank_among, ranked
from firmware.base.actions import Action
from firmware.handheld.state.store.store import Store

_KEPT = 2 * TABLE_LENGTH  # so that striking an entry brings back the one that it pushed out


class Scores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.day = 1
        self._serial = 0
        self.tables: dict[Category, list[ScoreEntry]] = {}
        self._watchers: list[Action] = []
        with suppress(KeyError, TypeError, ValueError):
            stored = store.recall("scores")
            self.day, self._serial = int(stored["day"]), int(stored["serial"])
            for deck, side, cards, entries in stored["tables"]:
                self.tables[Category(deck, side, cards)] = [
                    ScoreEntry(int(serial), str(initials), int(points))
                    for serial, initials, points in entries
                ]

    def watch(self, on_change: Action) -> None:
        self._watchers.append(on_change)

    def unwatch(self, on_change: Action) -> None:
        self._watchers.remove(on_change)

    def best(self, category: Category) -> list[ScoreEntry]:
        return self.tables.get(category, [])[:TABLE_LENGTH]

    def rank_for(self, category: Category, points: int) -> int | None:
        return rank_among((entry.points for entry in self.best(category)), points)

    def add(self, category: Category, initials: str, points: int) -> ScoreEntry:
        self._serial += 1
        entry = ScoreEntry(self._serial, initials, points)
        entries = [*self.tables.get(category, []), entry]
        self.tables[category] = ranked(entries, lambda entry: entry.points)[:_KEPT]
        self._changed()
        return entry

    def strike(self, category: Category, entry: ScoreEntry) -> None:
        self.tables[category] = [other for other in self.tables.get(category, []) if other != entry]
        self._changed()

    def start_new_day(self) -> None:
        self.day += 1
        self.tables = {}
        self._changed()

    def _changed(self) -> None:
        tables = [[*kind, list(map(list, entries))] for kind, entries in self.tables.items()]
        self._store.remember(
            {"scores": {"day": self.day, "serial": self._serial, "tables": tables}}
        )
        for on_change in self._watchers:
            on_change()
