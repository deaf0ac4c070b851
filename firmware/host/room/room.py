"""The room: it keeps seats, classes, the lesson and the teams' sessions in step."""

import time
from collections.abc import Callable

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.browser_teams import BrowserTeams
from firmware.host.room.changes import Change, Section
from firmware.host.room.classes import Classes
from firmware.host.room.handheld_sessions import HandheldSessions, Reply
from firmware.host.room.kiosks import Kiosks
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.place import Place
from firmware.host.room.roster import Roster
from firmware.host.room.seat import Seat, SeatKind
from firmware.host.room.teaching import Teaching
from firmware.link.fields import Answers
from firmware.link.messages import Role, Up


class Room:
    """Every method runs on one thread."""

    def __init__(self, archive: Archive, clock: Callable[[], float] = time.monotonic) -> None:
        self._watchers: list[Callable[[Change], None]] = []
        self.archive = archive
        self.roster = Roster(archive)
        self.classes = Classes(archive, self.roster)
        self.kiosks = Kiosks(archive, self._local_time, self.changed)
        self.board = self.kiosks.board
        self.teaching = Teaching(archive, self.roster, clock, self._stepped, self.changed)
        self.browser_teams = BrowserTeams(archive, self.teaching)
        self.sessions = HandheldSessions(
            archive, self.roster, self.teaching, self.kiosks, clock, self.changed
        )
        self.place = Place()
        self.link_trouble: Phrase | None = None
        self._disk_trouble: Phrase | None = None
        self._phones_connected: set[str] = set()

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
        return self.sessions.is_online(number)

    @property
    def teams_present(self) -> list[Seat]:
        seats = self.roster.seats.values()
        return [seat for seat in seats if seat.role is Role.TEAM and self.is_online(seat.number)]

    def hear(self, number: int, message: Up, reply: Reply) -> None:
        self.sessions.hear(number, message, reply)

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
        self.classes.delete(class_id, playing=self.teaching.teams)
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
            self.sessions.send_pace(seat)
        self.changed(number)

    def remove(self, *numbers: int) -> None:
        for number in numbers:
            self.kiosks.days.keep_name(self.roster.seat(number))
            self.roster.remove(number)
            self.sessions.dismiss(number)
            self.teaching.team_removed(number)
        self._stepped()

    def tick(self) -> None:
        """Closes a card whose timer has run out, marks silent seats as away, and saves.

        To be called several times a second.
        """
        self.teaching.tick()
        self.sessions.mark_the_silent_away()
        self.archive.save()
        if self.archive.trouble != self._disk_trouble:
            self._disk_trouble = self.archive.trouble
            self.changed(Section.ROOM)

    def _local_time(self) -> int:
        """A computer's clock is trusted, and a handheld's only once a page has set it."""
        clock = self.teaching.wall_clock
        return clock.local_seconds if clock.is_set or not self.place.is_on_board else 0

    def _welcome(self, seat: Seat) -> None:
        if self.is_online(seat.number) and self.teaching.enrol_other(seat):
            self.browser_teams.keep_pace(seat.number)
            self.changed(Section.STAGE)
        self.changed(seat.number)

    def _stepped(self) -> None:
        self.changed(Section.TEAMS)
        self.changed(Section.STAGE)
        self.browser_teams.keep_pace()
        # The handhelds must wait for the disk anyway, and the projector need not wait for them.
        self.archive.after_saving(self.sessions.send_every_pace)
