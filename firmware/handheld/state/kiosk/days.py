"""A stall's days: the open one, and those that were closed and kept."""

import logging
from collections.abc import Callable, Set
from dataclasses import replace
from datetime import datetime

from engine.game import Game
from firmware.base.records import Malformed, from_json, from_plain, to_json, to_plain
from firmware.handheld.state.kiosk.calendar import Calendar
from firmware.handheld.state.kiosk.today import Today
from firmware.handheld.state.store.database import ClosedDay
from firmware.handheld.state.store.store import Store
from firmware.stall.day import Day

log = logging.getLogger(__name__)


class Days:
    """A start reads no closed day. Before listing them, do `reader`'s work and `take` it."""

    def __init__(self, store: Store, calendar: Calendar) -> None:
        self._store, self._calendar = store, calendar
        self.today = Today(store)
        self.has_read = False
        self.is_visit_on = False
        """From a game's start until the kiosk is ready for the next visitor."""
        self._closed: dict[int, Day | None] = {}
        """By number. None is one that has been deleted."""
        self._undated: dict[int, float] = {}
        """When each such day had its first check of this run."""

    def reader(self) -> Callable[[], list[Day]]:
        """The work of reading the days that earlier runs closed. It belongs off the loop."""
        rows = list if self.has_read else self._store.earlier_days()
        return lambda: [day for row in rows() if (day := _readable(row))]

    def take(self, earlier: list[Day]) -> None:
        self._closed = {day.number: day for day in earlier} | self._closed
        self.has_read = True

    def newest_first(self) -> list[Day]:
        """Today, and then the closed ones."""
        closed = sorted(filter(None, self._closed.values()), key=lambda day: -day.number)
        return [self.today.whole(), *closed]

    def numbered(self, number: int) -> Day | None:
        return self.today.whole() if number == self.today.day.number else self._closed.get(number)

    def count_check(self, game: Game) -> None:
        """A day is dated by a check, since a start may be the next morning's way to the menu."""
        self.today.count_check(game)
        if not self.today.day.date:
            self._undated.setdefault(self.today.day.number, self._calendar.now())
        self._date_the_undated()

    def begin_visit(self) -> None:
        self.is_visit_on = True

    def end_visit(self) -> None:
        self.is_visit_on = False

    def set_clock(self, local_time: datetime) -> None:
        self._calendar.set(local_time)
        self._date_the_undated()

    def close(self, handed_on: Set[int] = frozenset()) -> None:
        """For `Scores.start_new_day`. The scores whose serials are `handed_on` are the next day's.

        A day on which nobody played is not kept.
        """
        self._date_the_undated()
        day = self.today.whole()
        self.today.begin_next(score for score in day.signed if score.serial in handed_on)
        day = replace(day, signed=tuple(s for s in day.signed if s.serial not in handed_on))
        if not day.is_empty:
            self.keep(day)

    def keep(self, day: Day) -> None:
        """In place of the day with that number."""
        if day.number == self.today.day.number:
            self.today.keep(replace(day, beliefs=()))
        else:
            self._closed[day.number] = day
            self._store.record(ClosedDay(day.number, to_json(to_plain(day))))

    def strike(self, number: int, serials: Set[int]) -> None:
        """For a closed day. Today's scores are also in the tables: see `Scores.remove`."""
        if day := self._closed.get(number):
            self.keep(replace(day, signed=tuple(s for s in day.signed if s.serial not in serials)))

    def delete(self, number: int) -> None:
        """Only a closed day can be deleted. Its number is not used again."""
        if self._closed.get(number):
            self._closed[number] = None
            self._store.record(ClosedDay(number, ""))

    def _date_the_undated(self) -> None:
        for number, moment in list(self._undated.items()):
            if date := self._calendar.date_at(moment):
                del self._undated[number]
                if day := self.numbered(number):
                    self.keep(replace(day, date=date))


def _readable(row: ClosedDay) -> Day | None:
    try:
        return from_plain(Day, from_json(row.json))
    except Malformed as why:
        log.warning("Store: day %d cannot be read (%s). It is left out.", row.number, why)
        return None
