"""Keeps the host's copy of a kiosk's figures up to date."""

from collections.abc import Callable
from datetime import datetime, timedelta

from firmware.errors import Fault
from firmware.handheld.state.kiosk.days import Days
from firmware.link.messages import Down, HeldDay, NewDay, Pace
from firmware.link.session import Session
from firmware.stall.day import Day
from firmware.stall.day_report import Packed, packed

InBackground = Callable[
    [Callable[[], list[Day]], Callable[[list[Day]], None], Callable[[Fault], None]], None
]


class Reporting:
    """Each `Pace` says what the host holds, and is answered with the first day that differs.

    So nothing waits in the outbox or is stored, and a host that asks for nothing is sent nothing.
    """

    def __init__(self, days: Days, session: Session, in_background: InBackground) -> None:
        self._days, self._session, self._in_background = days, session, in_background
        self._is_reading = False
        self._packed: dict[int, tuple[Day, Packed]] = {}
        session.watch(self._heard)

    def _heard(self, message: Down) -> None:
        if not isinstance(message, Pace):
            return
        if message.local_time:
            self._days.set_clock(datetime(1970, 1, 1) + timedelta(seconds=message.local_time))
        if message.figures and not self._is_changing_seats:
            self._report(message.figures)

    @property
    def _is_changing_seats(self) -> bool:
        """Until the host knows of the former seat, it would take this for a further kiosk."""
        unsent = self._session.outbox.values()
        return any(isinstance(each, NewDay) and each.former_seat for each in unsent)

    def _report(self, held: tuple[HeldDay, ...]) -> None:
        today, checksums = self._days.today.day.number, {h.day: h.checksum for h in held}
        if not self._days.has_read and checksums.keys() - {0, today}:
            self._read_closed_days()
            return
        latest = max(checksums)
        # A room that has none of this kiosk's days gets none from before it joined.
        unheard = range(latest + 1 if latest else today, today + 1)
        self._packed = {n: each for n, each in self._packed.items() if n in (*checksums, today)}
        for number in (*checksums, *unheard):
            if (report := self._report_of(number)) and report.checksum != checksums.get(number):
                for part in report.messages(after=latest):
                    self._session.send(part)
                return

    def _report_of(self, number: int) -> Packed | None:
        """Today's beliefs are ranked anew when a game starts or ends, and not at each check."""
        today = self._days.today
        is_closed = number != today.day.number
        if not (day := self._days.numbered(number) if is_closed else today.day):
            return None
        if not is_closed and self._days.is_visit_on and day.games.started + day.games.finished == 1:
            return None  # it may be the stallholder's way to the menu, which begins no room's day
        if number not in self._packed or self._packed[number][0] is not day:
            self._packed[number] = day, packed(day if is_closed else today.whole(), is_closed)
        return self._packed[number][1]

    def _read_closed_days(self) -> None:
        if not self._is_reading:
            self._is_reading = True
            self._in_background(self._days.reader(), self._days.take, lambda fault: None)
