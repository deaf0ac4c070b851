"""The kiosk's tables of best scores. They are emptied when the day is closed."""

from collections.abc import Iterable, Set
from contextlib import suppress
from typing import NamedTuple

from engine.scores import TABLE_LENGTH, Category, ScoreEntry, in_table_order, rank_among
from firmware.base.actions import Action
from firmware.handheld.state.kiosk.days import Days
from firmware.handheld.state.store.store import Store

_KEPT = 2 * TABLE_LENGTH  # so that striking an entry brings back the one that it pushed out


class _Signed(NamedTuple):
    category: Category
    initials: str
    points: int


def _in_order(entries: Iterable[ScoreEntry]) -> list[ScoreEntry]:
    return in_table_order(sorted(entries, key=lambda each: each.serial), lambda each: each.points)


class Scores:
    def __init__(self, store: Store, days: Days) -> None:
        self._store, self.days = store, days
        self._serial = 0
        self.tables: dict[Category, list[ScoreEntry]] = {}
        self.played_for: Category | None = None
        self._shared: dict[Category, list[tuple[str, int]]] = {}
        self._signed: _Signed | None = None
        self._watchers: list[Action] = []
        with suppress(KeyError, TypeError, ValueError):
            stored = store.recall("scores")
            day, self._serial = int(stored["day"]), int(stored["serial"])
            for deck, side, cards, entries in stored["tables"]:
                self.tables[Category(deck, side, cards)] = _in_order(
                    ScoreEntry(int(serial), str(initials), int(points))
                    for serial, initials, points in entries
                )  # release 1 stored the oldest of equal scores first
            if days.today.day.is_empty:
                days.today.take_over(day, self.entries().values())
            (deck, side, cards), initials, points = stored["signed"]
            self._signed = _Signed(Category(deck, side, cards), str(initials), int(points))
            self.enter_signed()  # the power went while a visitor was signing

    @property
    def day(self) -> int:
        return self.days.today.day.number

    def watch(self, on_change: Action) -> None:
        self._watchers.append(on_change)

    def unwatch(self, on_change: Action) -> None:
        self._watchers.remove(on_change)

    @property
    def is_being_signed(self) -> bool:
        return self._signed is not None

    def sign(self, category: Category, initials: str, points: int) -> None:
        """Save the letters so far. `enter_signed`, or the next start, puts them in the table."""
        self._signed = _Signed(category, initials, points) if initials else None
        self._save()

    def enter_signed(self) -> ScoreEntry | None:
        signed, self._signed = self._signed, None
        return self.add(*signed) if signed else None

    def best(self, category: Category) -> list[ScoreEntry]:
        return self.tables.get(category, [])[:TABLE_LENGTH]

    def play_for(self, category: Category) -> None:
        """Names the table whose shared scores are wanted from a room."""
        self.played_for = category

    def shared(self, category: Category) -> list[tuple[str, int]]:
        """The initials and points of all kiosks' best. They are not stored: the host has them."""
        return self._shared.get(category, [])

    def hear_shared(self, best: list[tuple[str, int]]) -> None:
        self._shared = {self.played_for: best} if self.played_for else {}

    def entries(self) -> dict[int, tuple[Category, ScoreEntry]]:
        """Those of all tables, by their serials."""
        return {each.serial: (kind, each) for kind, rows in self.tables.items() for each in rows}

    def serials(self) -> set[int]:
        """Of the day's signed scores, whether or not they are still in a table."""
        return {score.serial for score in self.days.today.day.signed}.union(self.entries())

    def handed_on(self, after: int) -> set[int]:
        """Later scores may be the next day's. One that has won stays with its ticket or draw."""
        day = self.days.today.day
        games = {ticket.game for ticket in day.tickets}
        winners = {score.serial for score in day.signed if score.drawn or score.game in games}
        return {serial for serial in self.serials() if serial > after} - winners

    def rank_for(self, category: Category, points: int) -> int | None:
        return rank_among((entry.points for entry in self.best(category)), points)

    def add(self, category: Category, initials: str, points: int) -> ScoreEntry:
        self._serial += 1
        entry = ScoreEntry(self._serial, initials, points)
        self.tables[category] = _in_order([*self.tables.get(category, []), entry])[:_KEPT]
        self.days.today.sign(category, entry)
        self._changed()
        return entry

    def remove(self, serials: Set[int]) -> None:
        self.days.today.strike(serials)
        self._keep_only(self.entries().keys() - serials)

    def start_new_day(self, kept: Set[int] = frozenset()) -> None:
        """The entries whose serials are `kept` belong to the new day already."""
        self.days.close(kept)
        self._keep_only(kept)

    def _keep_only(self, serials: Set[int]) -> None:
        self.tables = {
            category: kept
            for category, entries in self.tables.items()
            if (kept := [entry for entry in entries if entry.serial in serials])
        }
        self._changed()

    def _changed(self) -> None:
        self._save()
        for on_change in self._watchers:
            on_change()

    def _save(self) -> None:
        tables = [[*kind, list(map(list, entries))] for kind, entries in self.tables.items()]
        stored: dict[str, object] = {"day": self.day, "serial": self._serial, "tables": tables}
        if self._signed:
            stored["signed"] = self._signed
        self._store.remember({"scores": stored})
