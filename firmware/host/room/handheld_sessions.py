"""The host's end of each handheld's session: it hears a message, and answers in the way given."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from firmware.base.records import Malformed
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.changes import Change, Section
from firmware.host.room.kiosks import Kiosks
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.pacing import pace_for
from firmware.host.room.roster import Roster
from firmware.host.room.seat import Seat
from firmware.host.room.stored_lessons import own_number
from firmware.host.room.teaching import Teaching
from firmware.host.room.team_results import CardResult
from firmware.link.messages import (
    Ack,
    Bye,
    Delivery,
    Down,
    FiguresPart,
    Glimpse,
    Hello,
    Lesson,
    Removed,
    Result,
    Role,
    TableName,
    Up,
)

SILENCE_SECONDS = 10
Reply = Callable[[Down], None]
"""Sends a message to one seat. It may be lost."""


class HandheldSessions:
    """Nothing is told to a handheld before it is on the disk."""

    def __init__(
        self,
        archive: Archive,
        roster: Roster,
        teaching: Teaching,
        kiosks: Kiosks,
        clock: Callable[[], float],
        changed: Callable[[Change], None],
    ) -> None:
        self._archive, self._roster, self._teaching = archive, roster, teaching
        self._kiosks, self._clock, self._changed = kiosks, clock, changed
        self._replies: dict[int, Reply] = {}
        self._heard_at: dict[int, float] = {}
        self._tables: dict[int, TableName | None] = {}

    def is_online(self, seat: int) -> bool:
        return seat in self._heard_at

    def hear(self, number: int, message: Up, reply: Reply) -> None:
        """`reply` serves that seat from now on. Raises Malformed for a seat never given out."""
        self._roster.note_in_use(number)
        if not 0 < number <= self._roster.identity.seats_given:
            raise Malformed("nobody has joined on that seat")
        self._replies[number] = reply
        if isinstance(message, Bye):
            self._gone(number)
        elif seat := self._roster.seats.get(number):
            self._answer(seat, message)
        else:
            self._send(number, Removed())

    def reach(self, number: int, reply: Reply) -> None:
        """A transport has come up: tell the seat how far the lesson is, before it asks."""
        self._replies[number] = reply
        self.send_pace(self._roster.seats[number])

    def dismiss(self, number: int) -> None:
        self._heard_at.pop(number, None)
        self._send(number, Removed())

    def mark_the_silent_away(self) -> None:
        long_ago = self._clock() - SILENCE_SECONDS
        for seat in [seat for seat, heard in self._heard_at.items() if heard < long_ago]:
            self._gone(seat)

    def send_every_pace(self) -> None:
        for number in self._heard_at:
            self.send_pace(self._roster.seats[number])

    def send_pace(self, seat: Seat) -> None:
        pace = pace_for(seat, self._teaching, self._roster.identity.last_lesson)
        self._send(seat.number, self._kiosks.add_to(pace, seat, self._tables.get(seat.number)))

    def _answer(self, seat: Seat, message: Hello | Glimpse | FiguresPart | Delivery) -> None:
        if not self.is_online(seat.number):
            self._changed(seat.number)
        self._heard_at[seat.number] = self._clock()
        if isinstance(message, Hello):
            self._greet(seat, message)
        elif isinstance(message, Glimpse):
            if self._teaching.see(seat.number, message):
                self._changed(Section.STAGE)
        elif isinstance(message, FiguresPart):
            self._kiosks.hear_figures(seat, message)
        elif isinstance(message, Result):
            self._take_result(seat, message)
            self._send(seat.number, Ack(message.id))
        else:
            if former_name := self._kiosks.hear(seat.number, message):
                self._give_back(seat, former_name)
            self._send(seat.number, Ack(message.id))

    def _give_back(self, seat: Seat, name: str) -> None:
        """Winners' tickets name the kiosk, so it gets its name again, unless that is taken."""
        with suppress(Fault):
            self._roster.rename(seat.number, name)
            self._changed(seat.number)

    def _greet(self, seat: Seat, hello: Hello) -> None:
        self._tables[seat.number] = hello.table
        if hello.role is not seat.role:
            seat = self._roster.set_role(seat, hello.role)
            self._changed(seat.number)
        if seat.role is Role.TEAM:
            self._greet_team(seat, hello)
        self.send_pace(self._roster.seats[seat.number])

    def _greet_team(self, seat: Seat, hello: Hello) -> None:
        has_new_limits = self._teaching.handhelds.hear(seat.number, hello)
        lesson = self._lesson_for(seat, hello.lesson)
        if lesson or has_new_limits:
            self._changed(seat.number)
            self._changed(Section.STAGE)
        if lesson:
            self._send(seat.number, lesson)
        if has_new_limits and self._teaching.sits_out(seat.number):
            self._teaching.close_if_all_checked()

    def _lesson_for(self, seat: Seat, held: int) -> Lesson | None:
        """The running one, for a team whose handheld holds another and can take this one."""
        record = self._teaching.running
        if not record or self._teaching.sits_out(seat.number):
            return None
        if seat.number in record.results and held == record.number_for(seat.number):
            return None
        record.enrol(self._roster.avoid_names(seat, record.names_but(seat.number)), held)
        number = record.number_for(seat.number)
        self._teaching.handhelds.note_sent(seat.number, number)
        return replace(record.lesson, number=number)

    def _take_result(self, seat: Seat, result: Result) -> None:
        teaching = self._teaching
        if not (record := self._sent_as(result.lesson, seat.number)):
            return
        is_overdue = record is not teaching.running or teaching.timer.is_overdue(result.card)
        check = CardResult(result.card, result.out, late=bool(result.out) and is_overdue)
        is_new, current = teaching.take_result(record, seat.number, check), teaching.current
        # Left alone, a release 1 handheld goes on to cards whose answers have been shown.
        if is_new and current and len(current.catch_up(seat.number)) > result.card:
            self.send_pace(seat)

    def _sent_as(self, known_as: int, seat: int) -> LessonRecord | None:
        record = self._teaching.current
        if record and seat in record.results and record.number_for(seat) == known_as:
            return record
        number = own_number(self._archive, seat, known_as)
        return None if number is None else self._teaching.find(number)

    def _gone(self, seat: int) -> None:
        if self._heard_at.pop(seat, None) is not None:
            self._changed(seat)

    def _send(self, seat: int, message: Down) -> None:
        reply = self._replies.get(seat)
        if reply and not self._archive.trouble:  # else answers would pile up; the seat asks again
            self._archive.after_saving(lambda: reply(message))
