"""The room's days. Each holds at most one day of each kiosk, as the kiosk last reported it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from firmware.host.room.archive import Archive
from firmware.host.room.readable import readable
from firmware.host.room.seat import Seat
from firmware.link.fields import MOST_HELD_DAYS
from firmware.link.messages import FiguresPart, HeldDay
from firmware.stall.day_report import DayReport
from firmware.stall.figures import Belief, GameCounts, most_believed
from firmware.stall.summary import DaySummary

MOST_DAYS = 5000
"""So that a kiosk gone wrong cannot fill the host."""


@dataclass(frozen=True)
class RoomDay:
    number: int
    date: str = ""
    """The earliest of its kiosks' dates, which they take from the host's clock."""


@dataclass(frozen=True)
class KioskDay:
    seat: int
    name: str
    report: DayReport


@dataclass(frozen=True)
class _Reported:
    day: int
    checksum: int
    room_day: int
    """Where it counts, or 0 while nobody has played on it."""
    may_change: bool


@dataclass(frozen=True)
class Reporter:
    """How far a kiosk's reports have come."""

    seat: int
    next_room_day: int
    """The earliest in which its next day can count."""
    heard: tuple[_Reported, ...] = ()
    """Its latest day last, and before that those that may still change."""


def _folder(number: int) -> str:
    return f"days/{number}"


class RoomDays:
    """The next begins with `close`, or with the first game of a kiosk that has closed its own."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._days = {day.number: day for day in readable(archive, RoomDay, "days")}
        self._reporters = {each.seat: each for each in readable(archive, Reporter, "reporters")}

    @property
    def today(self) -> int:
        return max(self._days, default=1)

    def played(self) -> list[RoomDay]:
        """The newest first."""
        numbers = sorted(self._days, reverse=True)
        return [self._days[number] for number in numbers if self._archive.names(_folder(number))]

    def kiosks_on(self, number: int) -> list[KioskDay]:
        return sorted(readable(self._archive, KioskDay, _folder(number)), key=lambda k: k.seat)

    def gives_figures(self, seat: int) -> bool:
        return seat in self._reporters

    def latest_of(self, seat: int) -> tuple[int, DayReport] | None:
        """The room's day in which a kiosk's latest day counts, and its report. None if unplayed."""
        heard = self._reporter(seat).heard
        number = heard[-1].room_day if heard else 0
        kiosk = next(iter(readable(self._archive, KioskDay, _folder(number), [seat])), None)
        return (number, kiosk.report) if kiosk else None

    def held(self, seat: int) -> tuple[HeldDay, ...]:
        """For the kiosk's `Pace`."""
        heard = self._reporter(seat).heard
        return tuple(HeldDay(each.day, each.checksum) for each in heard) or (HeldDay(0, 0),)

    def hear(self, seat: Seat, report: DayReport, last_part: FiguresPart, is_over: bool) -> None:
        """A report replaces the one before. `is_over` says that the host has ended that day."""
        kiosk, day = self._reporter(seat.number), report.summary.number
        heard = {each.day: each for each in kiosk.heard}
        latest, next_day = max(heard, default=0), kiosk.next_room_day
        if day not in heard and not last_part.after == latest < day:
            return  # it was overtaken, or would skip a day
        room_day = heard[day].room_day if day in heard else 0
        if not room_day and not (report.is_closed or is_over):
            next_day = max(next_day, self.today)
        if not room_day and report.is_played and len(self._days) < MOST_DAYS:
            room_day, next_day = next_day, next_day + 1
            self._keep(self._days.get(room_day, RoomDay(room_day)))
        if room_day in self._days:  # or else it has been deleted
            self._count(room_day, KioskDay(seat.number, seat.name, report))
        heard[day] = _Reported(day, last_part.checksum, room_day, report.may_change)
        *earlier, newest = (heard[number] for number in sorted(heard))
        watched = (*(each for each in earlier if each.room_day and each.may_change), newest)
        self._note(Reporter(seat.number, next_day, watched[-MOST_HELD_DAYS:]))

    def close(self) -> set[int]:
        """Gives the seats whose day is still open. A day on which nobody played stays open."""
        if not (kiosks := self.kiosks_on(self.today)):
            return set()
        self._keep(RoomDay(self.today + 1))
        return self._reporters.keys() - {each.seat for each in kiosks if each.report.is_closed}

    def delete(self, number: int) -> None:
        """Only a closed day can be deleted. Its number is not used again."""
        if number in self._days and number != self.today:
            del self._days[number]
            self._archive.drop("days", number)
            self._archive.drop_all(_folder(number))

    def keep_name(self, seat: Seat) -> None:
        """It is being removed, and its days stay under the name that it has now."""
        for folder, kiosk in self._days_of(seat.number):
            self._archive.put(folder, seat.number, replace(kiosk, name=seat.name))

    def move(self, former: int, seat: int) -> str:
        """A kiosk that was removed has joined again. Gives the name that its days have, if any."""
        if former not in self._reporters or seat in self._reporters:
            return ""
        days = self._days_of(former)
        self._note(replace(self._reporters.pop(former), seat=seat))
        self._archive.drop("reporters", former)
        for folder, kiosk in days:
            self._archive.drop(folder, former)
            self._archive.put(folder, seat, replace(kiosk, seat=seat))
        return next((kiosk.name for _, kiosk in days), "")

    def _days_of(self, seat: int) -> list[tuple[str, KioskDay]]:
        """Each with its folder."""
        folders = map(_folder, self._days) if seat in self._reporters else ()
        return [
            (at, day) for at in folders for day in readable(self._archive, KioskDay, at, [seat])
        ]

    def _reporter(self, seat: int) -> Reporter:
        return self._reporters.get(seat) or Reporter(seat, self.today)

    def _note(self, reporter: Reporter) -> None:
        self._reporters[reporter.seat] = reporter
        self._archive.put("reporters", reporter.seat, reporter)

    def _count(self, number: int, kiosk: KioskDay) -> None:
        self._archive.put(_folder(number), kiosk.seat, kiosk)
        dates = (self._days[number].date, kiosk.report.summary.date)
        self._keep(RoomDay(number, min(filter(None, dates), default="")))

    def _keep(self, day: RoomDay) -> None:
        if self._days.get(day.number) != day:
            self._days[day.number] = day
            self._archive.put("days", day.number, day)


def sum_of(day: RoomDay, kiosks: Sequence[KioskDay]) -> DaySummary:
    """Exact, except that a belief lacks the counts of any kiosk whose own list it missed."""
    parts = [kiosk.report.summary for kiosk in kiosks]
    believed, shown = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for belief in (belief for part in parts for belief in part.beliefs):
        believed[belief.question, belief.answer] += belief.believed
        shown[belief.question, belief.answer] += belief.shown
    return DaySummary(
        day.number,
        day.date,
        sum((part.games for part in parts), GameCounts()),
        sum(part.won for part in parts),
        sum(part.claimed for part in parts),
        most_believed(Belief(*answer, believed[answer], shown[answer]) for answer in believed),
        any(part.is_partial for part in parts),
    )
