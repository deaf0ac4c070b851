"""The table of best scores that a room's kiosks share."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.scores import TABLE_LENGTH, Category, in_table_order
from firmware.host.room.archive import Archive
from firmware.host.room.readable import readable
from firmware.link.fields import MOST_STRUCK
from firmware.link.messages import NewDay, Pace, Score, Strike, TableName, serial_in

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
    unconfirmed: tuple[str, ...] = ()
    """Those that were struck here, and that the kiosk may still be showing."""
    is_day_over: bool = False
    last_cleared: int = 0
    """As in `Pace`."""


class SharedTable(NamedTuple):
    category: Category
    entries: list[SharedScore]

    @property
    def cards(self) -> int:
        """A small deck makes the games shorter than the category says."""
        return max(entry.score.played or entry.score.cards for entry in self.entries)


def _key(seat: int, score_id: str) -> str:
    return f"{seat}/{score_id}"


def _category(name: Score | TableName) -> Category:
    return Category(name.deck, name.side, name.cards)


def _best_of(entries: Iterable[SharedScore]) -> list[SharedScore]:
    """Kiosks have no common clock, so the newest is the last to reach the host."""
    oldest_first = sorted(entries, key=lambda entry: entry.arrival)
    return in_table_order(oldest_first, lambda entry: entry.score.points)[:TABLE_LENGTH]


class Scoreboard:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._entries = {entry.key: entry for entry in readable(archive, SharedScore, "scores")}
        self._kiosks = {kiosk.seat: kiosk for kiosk in readable(archive, KioskRecord, "kiosks")}
        self.newest = max((entry.arrival for entry in self._entries.values()), default=0)

    def hear(self, seat: int, message: Score | Strike | NewDay) -> None:
        """The outcome is the same in whatever order, and however often, the messages come."""
        self.reach_day(seat, message.day)
        kiosk = self._kiosk(seat)
        if message.day < kiosk.day or isinstance(message, NewDay):
            return
        if isinstance(message, Strike):
            has_yet_to_hear = message.dropped_out and message.score in kiosk.unconfirmed
            self._strike(seat, [message.score], is_confirmed=not has_yet_to_hear)
            return
        is_known = message.id in kiosk.struck or _key(seat, message.id) in self._entries
        if not is_known and len(self._entries) < MOST_ENTRIES:
            self.newest += 1
            self._add(SharedScore(seat, message, self.newest))

    def with_strikes(self, seat: int, pace: Pace) -> Pace:
        """Adds what a kiosk has yet to hear. Its day ends with the last of that day's strikes."""
        kiosk = self._kiosks.get(seat)
        if not kiosk:
            return pace
        ends = kiosk.is_day_over and len(kiosk.unconfirmed) <= MOST_STRUCK
        pace = replace(pace, struck=kiosk.unconfirmed[:MOST_STRUCK])
        return replace(pace, day_over=kiosk.day, last_cleared=kiosk.last_cleared) if ends else pace

    def strike(self, key: str) -> None:
        if entry := self._entries.get(key):
            self._strike(entry.seat, [entry.score.id])

    def clear(self, also: Set[int] = frozenset()) -> None:
        """Ends the day of each kiosk that has a score, and of those named.

        The kiosks are not told to strike these scores, since their closed days keep them.
        """
        for seat in {entry.seat for entry in self._entries.values()} | also:
            score_ids = [entry.score.id for entry in self._of(seat)]
            self._strike(seat, score_ids, is_confirmed=True)
            kiosk = self._kiosk(seat)
            last = max([kiosk.last_cleared, *map(serial_in, score_ids)])
            self._keep(replace(kiosk, is_day_over=True, last_cleared=last))

    def is_over(self, seat: int, day: int) -> bool:
        kiosk = self._kiosk(seat)
        return kiosk.is_day_over and kiosk.day == day

    def tables(self) -> list[SharedTable]:
        """Kept apart by deck, colour and length."""
        groups = defaultdict(list)
        for entry in self._entries.values():
            groups[_category(entry.score)].append(entry)
        ordered = sorted(groups, key=lambda category: (category.deck.casefold(), category))
        return [SharedTable(category, _best_of(groups[category])) for category in ordered]

    def best(self, name: TableName) -> tuple[Score, ...]:
        category = _category(name)
        entries = (each for each in self._entries.values() if _category(each.score) == category)
        return tuple(entry.score for entry in _best_of(entries))

    def reach_day(self, seat: int, day: int) -> bool:
        """Returns whether that day is news. The earlier days' scores then go."""
        kiosk = self._kiosk(seat)
        if is_news := day > kiosk.day:
            # A day that the host ended hands on its latest scores, which may be struck by now.
            carried = kiosk.unconfirmed if kiosk.is_day_over else ()
            self._keep(KioskRecord(seat, day, carried, carried))
            self._drop(self._of(seat))
        return is_news

    def move(self, former: int, seat: int) -> None:
        """A kiosk that was removed has joined again. Its scores keep their places."""
        if former not in self._kiosks:
            return
        self.reach_day(former, self._kiosk(seat).day)
        self.reach_day(seat, self._kiosk(former).day)
        old, new, entries = self._kiosks.pop(former), self._kiosk(seat), self._of(former)
        self._archive.drop("kiosks", former)
        self._drop(entries)
        for entry in entries:
            if entry.score.id not in new.struck:
                self._add(replace(entry, seat=seat))
        is_day_over = new.is_day_over or old.is_day_over
        last_cleared = max(new.last_cleared, old.last_cleared)
        self._keep(replace(new, is_day_over=is_day_over, last_cleared=last_cleared))
        self._strike(seat, old.struck, is_confirmed=True)
        self._strike(seat, old.unconfirmed)

    def _kiosk(self, seat: int) -> KioskRecord:
        return self._kiosks.get(seat, KioskRecord(seat))

    def _of(self, seat: int) -> list[SharedScore]:
        return [entry for entry in self._entries.values() if entry.seat == seat]

    def _strike(self, seat: int, score_ids: Sequence[str], *, is_confirmed: bool = False) -> None:
        kiosk = self._kiosk(seat)
        struck = tuple(dict.fromkeys((*kiosk.struck, *score_ids)))[-MOST_ENTRIES:]
        others = tuple(each for each in kiosk.unconfirmed if each not in score_ids)
        unconfirmed = others if is_confirmed else (*others, *score_ids)[-MOST_ENTRIES:]
        self._keep(replace(kiosk, struck=struck, unconfirmed=unconfirmed))
        self._drop([entry for entry in self._of(seat) if entry.score.id in score_ids])

    def _add(self, entry: SharedScore) -> None:
        self._entries[entry.key] = entry
        self._archive.put("scores", entry.key, entry)

    def _drop(self, entries: list[SharedScore]) -> None:
        for entry in entries:
            del self._entries[entry.key]
            self._archive.drop("scores", entry.key)

    def _keep(self, kiosk: KioskRecord) -> None:
        self._kiosks[kiosk.seat] = kiosk
        self._archive.put("kiosks", kiosk.seat, kiosk)
