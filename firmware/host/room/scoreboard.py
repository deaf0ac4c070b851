"""The table of best scores that a room's kiosks share."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.scores import TABLE_LENGTH, Category, ranked
from firmware.host.room.archive import Archive
from firmware.link.messages import NewDay, Score, Strike

MOST_ENTRIES = 5000
"""Far more than a fair makes: a kiosk keeps 16 for each table, and strikes the rest."""


@dataclass(frozen=True)
class SharedScore:
    seat: int
    score: Score
    arrival: int
    """Counts the scores as they reach the host."""

    @property
    def key(self) -> str:
        return _key(self.seat, self.score.id)


@dataclass(frozen=True)
class KioskRecord:
    """What keeps a repeated or delayed score from coming back."""

    seat: int
    day: int = 0
    struck: tuple[str, ...] = ()


class SharedTable(NamedTuple):
    category: Category
    entries: list[SharedScore]


def _key(seat: int, score_id: str) -> str:
    return f"{seat}/{score_id}"


class Scoreboard:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._entries = {entry.key: entry for entry in archive.all(SharedScore, "scores")}
        self._kiosks = {kiosk.seat: kiosk for kiosk in archive.all(KioskRecord, "kiosks")}
        self.newest = max((entry.arrival for entry in self._entries.values()), default=0)

    def hear(self, seat: int, message: Score | Strike | NewDay) -> None:
        """The outcome is the same in whatever order, and however often, the messages come."""
        if message.day > self._kiosk(seat).day:
            self._keep(KioskRecord(seat, message.day))
            self._drop(self._of(seat))
        kiosk = self._kiosk(seat)
        if message.day < kiosk.day or isinstance(message, NewDay):
            return
        if isinstance(message, Strike):
            self._strike(seat, [message.score])
            return
        is_known = message.id in kiosk.struck or _key(seat, message.id) in self._entries
        if not is_known and len(self._entries) < MOST_ENTRIES:
            self.newest += 1
            entry = SharedScore(seat, message, self.newest)
            self._entries[entry.key] = entry
            self._archive.put("scores", entry.key, entry)

    def strike(self, key: str) -> None:
        if entry := self._entries.get(key):
            self._strike(entry.seat, [entry.score.id])

    def clear(self) -> None:
        for seat in {entry.seat for entry in self._entries.values()}:
            self._strike(seat, [entry.score.id for entry in self._of(seat)])

    def tables(self) -> list[SharedTable]:
        """Kept apart by deck, colour and length."""
        oldest_first = sorted(self._entries.values(), key=lambda entry: entry.arrival)
        groups = defaultdict(list)
        for entry in ranked(oldest_first, lambda entry: entry.score.points):
            groups[Category(entry.score.deck, entry.score.side, entry.score.cards)].append(entry)
        ordered = sorted(groups, key=lambda category: (category.deck.casefold(), category))
        return [SharedTable(category, groups[category][:TABLE_LENGTH]) for category in ordered]

    def _kiosk(self, seat: int) -> KioskRecord:
        return self._kiosks.get(seat, KioskRecord(seat))

    def _of(self, seat: int) -> list[SharedScore]:
        return [entry for entry in self._entries.values() if entry.seat == seat]

    def _strike(self, seat: int, score_ids: list[str]) -> None:
        kiosk = self._kiosk(seat)
        struck = tuple(dict.fromkeys((*kiosk.struck, *score_ids)))
        self._keep(replace(kiosk, struck=struck[-MOST_ENTRIES:]))
        self._drop([entry for entry in self._of(seat) if entry.score.id in score_ids])

    def _drop(self, entries: list[SharedScore]) -> None:
        for entry in entries:
            del self._entries[entry.key]
            self._archive.drop("scores", entry.key)

    def _keep(self, kiosk: KioskRecord) -> None:
        self._kiosks[kiosk.seat] = kiosk
        self._archive.put("kiosks", kiosk.seat, kiosk)
