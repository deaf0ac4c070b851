"""The room: it hears a message from a seat, and answers in the way that it is given."""

import time
from collections.abc import Callable
from enum import StrEnum

from firmware.base.records import Malformed
from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.browser_teams import BrowserTeams
from firmware.host.room.classes import Classes
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.pacing import pace_for
from firmware.host.room.place import Place
from firmware.host.room.roster import Roster
from firmware.host.room.scoreboard import Scoreboard
from firmware.host.room.seat import Seat, SeatKind
from firmware.host.room.teaching import Teaching
from firmware.link.fields import Answers
from firmware.link.messages import (
    Ack,
    Bye,
    Delivery,
    Down,
    Glimpse,
    Hello,
    Removed,
    Result,
    Role,
    Up,
)

SILENCE_SECONDS = 10
Reply = Callable[[Down], None]
"""Sends a message to one seat. It may be lost."""


class Section(StrEnum):
    """A part of what the pages show, under its key in `/api/live`."""

    ROOM = "room"
    TEAMS = "teams"
    STAGE = "stage"
    BOARD = "board"


Change = Section | int
"""What the pages must be sent again. A seat's number stands for that one team."""


class Room:
    """Every method runs on one thread. Nothing is told to a handheld before it is on the disk."""

    def __init__(self, archive: Archive, clock: Callable[[], float] = time.monotonic) -> None:
        self.archive = archive
        self.roster = Roster(archive)
        self.classes = Classes(archive, self.roster)
        self.board = Scoreboard(archive)
        self.teaching = Teaching(archive, self.roster, clock, self._stepped)
        self.link_trouble: Phrase | None = None
        self._clock = clock
        self._watchers: list[Callable[[Change], None]] = []
        self._replies: dict[int, Reply] = {}
        self._heard_at: dict[int, float] = {}
        self._disk_trouble: Phrase | None = None
        self._phones_connected: set[str] = set()
        self.place = Place()
        self.browser_teams = BrowserTeams(archive, self.teaching, self._take_result)

    def watch(self, on_change: Callable[[Change], None]) -> None:
        self._watchers.append(on_change)

    def changed(self, change: Change) -> None:
        for on_change in self._watchers:
            on_change(change)

    @property
    def language(self) -> str:
        """Empty if each screen keeps its own."""
        record = self.teaching.current
        return record.plan.language if record else self.roster.identity.language

    def is_online(self, number: int) -> bool:
        seat = self.roster.seats.get(number)
        if seat and seat.kind is not SeatKind.HANDHELD:
            return seat.kind is SeatKind.PAPER or seat.phone in self._phones_connected
        return number in self._heard_at

    @property
    def teams_present(self) -> list[Seat]:
        seats = self.roster.seats.values()
        return [seat for seat in seats if seat.role is Role.TEAM and self.is_online(seat.number)]

    def hear(self, number: int, message: Up, reply: Reply) -> None:
        """`reply` serves that seat from now on. Raises Malformed for a seat never given out."""
        self.roster.note_in_use(number)
        if not 0 < number <= self.roster.identity.seats_given:
            raise Malformed("nobody has joined on that seat")
        self._replies[number] = reply
        if isinstance(message, Bye):
            self._gone(number)
        elif seat := self.roster.seats.get(number):
            self._answer(seat, message)
        else:
            self._send(number, Removed())

    def reach(self, number: int, reply: Reply) -> None:
        """A transport has come up: tell the seat how far the lesson is, before it asks."""
        self._replies[number] = reply
        self._send_pace(self.roster.seats[number])

    def report_link(self, trouble: Phrase | None) -> None:
        """Why a transport is down, for the teacher's page."""
        self.link_trouble = trouble
        self.changed(Section.ROOM)

    def report_place(self, place: Place) -> None:
        self.place = place
        self.changed(Section.ROOM)

    def report_phone(self, phone: str, *, is_connected: bool) -> None:
        (self._phones_connected.add if is_connected else self._phones_connected.discard)(phone)
        if seat := self.roster.seat_of(phone):
            self._welcome(seat)

    def add_team(self, kind: SeatKind, name: str = "", phone: str = "") -> None:
        record = self.teaching.running
        self._welcome(
            self.roster.add_other(kind, name, record.names_but(0) if record else (), phone)
        )

    def give_team(self, number: int, phone: str) -> None:
        self._welcome(self.roster.set_phone(number, phone))
        self.changed(Section.TEAMS)  # for the phone that has lost it

    def enter_paper(self, record: LessonRecord, seat: int, card: int, out: Answers) -> None:
        if seat not in record.results or record.results[seat].kind is not SeatKind.PAPER:
            raise Fault(Phrase("room.not_on_paper"))
        record.enter(seat, card, out)
        self.changed(seat)
        self.changed(Section.STAGE)
        self.teaching.close_if_all_checked()

    def enter_class(self, name: str) -> None:
        if self.classes.find(name) is not self.classes.current:
            if self.teaching.running:
                raise Fault(Phrase("room.class_later"))
            self.classes.enter(name)
            self.put_away()

    def rename_class(self, class_id: int, name: str) -> None:
        self.classes.rename(class_id, name)
        self.changed(Section.ROOM)
        self.changed(Section.STAGE)

    def delete_class(self, class_id: int) -> None:
        if class_id == self.classes.current.id:
            if self.teaching.running:
                raise Fault(Phrase("room.still_running"))
            self.teaching.put_away()
        self.classes.delete(class_id)
        self.changed(Section.ROOM)
        self._stepped()

    def put_away(self) -> None:
        """Take a finished lesson off the screens."""
        self.teaching.put_away()
        self.changed(Section.ROOM)
        self._stepped()

    def rename(self, number: int, name: str) -> None:
        record = self.teaching.running
        seat = self.roster.rename(number, name, record.names_but(number) if record else ())
        if record:
            record.rename(seat)
        if seat.kind is SeatKind.HANDHELD:
            self._send_pace(seat)
        self.changed(number)

    def remove(self, *numbers: int) -> None:
        for number in numbers:
            self.roster.remove(number)
            self._heard_at.pop(number, None)
            self._send(number, Removed())
            self.teaching.team_removed(number)
        self._stepped()

    def tick(self) -> None:
        """Closes a card whose timer has run out, marks silent seats as away, and saves.

        To be called several times a second.
        """
        self.teaching.tick()
        long_ago = self._clock() - SILENCE_SECONDS
        for seat in [seat for seat, heard in self._heard_at.items() if heard < long_ago]:
            self._gone(seat)
        self.archive.save()
        if self.archive.trouble != self._disk_trouble:
            self._disk_trouble = self.archive.trouble
            self.changed(Section.ROOM)

    def _answer(self, seat: Seat, message: Hello | Glimpse | Delivery) -> None:
        if not self.is_online(seat.number):
            self.changed(seat.number)
        self._heard_at[seat.number] = self._clock()
        if isinstance(message, Hello):
            self._greet(seat, message)
        elif isinstance(message, Glimpse):
            if self.teaching.see(seat.number, message):
                self.changed(Section.STAGE)
        elif isinstance(message, Result):
            self._take_result(seat.number, message)
            self._send(seat.number, Ack(message.id))
        else:
            self.board.hear(seat.number, message)
            self.changed(Section.BOARD)
            self._send(seat.number, Ack(message.id))

    def _greet(self, seat: Seat, hello: Hello) -> None:
        if hello.role is not seat.role:
            seat = self.roster.set_role(seat, hello.role)
            self.changed(seat.number)
        if seat.role is Role.TEAM:
            self._greet_team(seat, hello)
        self._send_pace(self.roster.seats[seat.number])

    def _greet_team(self, seat: Seat, hello: Hello) -> None:
        has_new_limits = self.teaching.handhelds.hear(seat.number, hello)
        lesson = self.teaching.greet(seat, hello.lesson)
        if lesson or has_new_limits:
            self.changed(seat.number)
            self.changed(Section.STAGE)
        if lesson:
            self._send(seat.number, lesson)
        if has_new_limits and self.teaching.sits_out(seat.number):
            self.teaching.close_if_all_checked()

    def _welcome(self, seat: Seat) -> None:
        if self.is_online(seat.number) and self.teaching.enrol_other(seat):
            self.browser_teams.keep_pace(seat.number)
            self.changed(Section.STAGE)
        self.changed(seat.number)

    def _take_result(self, number: int, result: Result) -> None:
        seat = self.roster.seats[number]
        if not self.teaching.take_result(seat, result):
            return
        self.changed(seat.number)
        if record := self.teaching.current:
            if result.card <= record.plan.closed or record.plan.ended:
                self.changed(Section.STAGE)
            # Left alone, a release 1 handheld goes on to cards whose answers have been shown.
            if seat.kind is SeatKind.HANDHELD and len(record.catch_up(number)) > result.card:
                self._send_pace(seat)

    def _gone(self, seat: int) -> None:
        if self._heard_at.pop(seat, None) is not None:
            self.changed(seat)

    def _stepped(self) -> None:
        self.changed(Section.TEAMS)
        self.changed(Section.STAGE)
        self.browser_teams.keep_pace()
        # The handhelds must wait for the disk anyway, and the projector need not wait for them.
        self.archive.after_saving(self._send_every_pace)

    def _send_every_pace(self) -> None:
        for number in self._heard_at:
            self._send_pace(self.roster.seats[number])

    def _send_pace(self, seat: Seat) -> None:
        pace = pace_for(seat, self.teaching, self.roster.identity.last_lesson)
        self._send(seat.number, self.board.with_strikes(seat.number, pace))

    def _send(self, seat: int, message: Down) -> None:
        reply = self._replies.get(seat)
        if reply and not self.archive.trouble:  # else answers would pile up; the seat asks again
            self.archive.after_saving(lambda: reply(message))
