"""This handheld's part in a room: its seat, its session with the host, and its lesson."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from engine.lesson import Phase, Progress, TeamLesson
from engine.lesson_events import GoOn, Heard, LinkLost
from firmware.handheld.state.former_seat import keep_former_seat
from firmware.handheld.state.kiosk.reporting import InBackground, Reporting
from firmware.handheld.state.kiosk.scores import Scores
from firmware.handheld.state.kiosk.sharing import Sharing, table_name
from firmware.handheld.state.lesson import LessonRunner, RoomEvents, deal_for_seat
from firmware.handheld.state.seat import (
    FORMAT,
    StoredSeat,
    read_outbox,
    read_seat,
    write_outbox,
    write_seat,
)
from firmware.handheld.state.store.documents import ROOM_KEYS
from firmware.handheld.state.store.store import Store
from firmware.handheld.state.stored_lesson import read_lesson, write_cards
from firmware.link.dropped import DropLog
from firmware.link.fields import LAST_COUNT, LONGEST_TEXT
from firmware.link.messages import Hello, Lesson, Pace, Removed, Role
from firmware.link.session import Channel, Session, Status
from firmware.link.ticket import Ticket
from firmware.link.wire import LARGEST_DOWN


class Membership:
    def __init__(
        self,
        store: Store,
        scores: Scores,
        open_channel: Callable[[Ticket, Session], Channel],
        now: Callable[[], float],
        events: RoomEvents,
        in_background: InBackground,
    ) -> None:
        self._store, self._scores, self._open_channel = store, scores, open_channel
        self._now, self._events, self._in_background = now, events, in_background
        self._role = Role.TEAM
        self._sharing: Sharing | None = None
        self._drops = DropLog()
        self.seat = read_seat(store)
        self.session: Session | None = None
        self.lesson: LessonRunner | None = None
        self.was_removed = False
        """Whether it was the teacher who took the seat away."""
        self._is_refused = False

    @property
    def team(self) -> str:
        return self.seat.team if self.seat else ""

    @property
    def status(self) -> Status:
        """A refusal stands until the host answers, as the next try may reach no broker at all."""
        if self._is_refused:
            return Status.REFUSED
        return self.session.status if self.session else Status.OFFLINE

    @property
    def unsent(self) -> int:
        return len(self.session.outbox if self.session else read_outbox(self._store))

    def take_seat(self, ticket: Ticket) -> None:
        """The same seat at a new address keeps its lesson and what it has yet to deliver."""
        seat = self.seat
        if seat and (seat.ticket.room, seat.ticket.seat) == (ticket.room, ticket.seat):
            self.disconnect()
            seat = replace(seat, ticket=ticket)
        else:
            self.leave()
            seat = StoredSeat(FORMAT, ticket)
        self.seat = write_seat(self._store, seat)

    def leave(self) -> None:
        self.disconnect()
        self.seat, self.was_removed = None, False
        keep_former_seat(self._store)
        self._store.remember(dict.fromkeys(ROOM_KEYS))

    def connect(self, role: str) -> None:
        """Does nothing without a seat. While connected, it only changes the role."""
        self._role = Role(role)
        if self.session or not self.seat:
            return
        self.seat = seat = write_seat(self._store, replace(self.seat, run=self.seat.run + 1))
        channel = partial(self._open_channel, seat.ticket)
        self.session = Session(channel, self, read_outbox(self._store))
        self._sharing = Sharing(self._store, self._scores, self.session, seat)
        Reporting(self._scores.days, self.session, self._in_background)
        if stored := read_lesson(self._store):
            self._run(*stored)

    def disconnect(self) -> None:
        if self.session and self._sharing:
            self.session.close()
            self._sharing.stop()
        self.session = self._sharing = self.lesson = None
        self._is_refused = False

    def hello(self) -> Hello:
        category = self._scores.played_for if self._role is Role.KIOSK else None
        table = table_name(category) if category else None
        return Hello(self._role, self._lesson_held, LONGEST_TEXT, LARGEST_DOWN, table)

    def heard(self, message: Lesson | Pace | Removed) -> None:
        if isinstance(message, Removed):
            self.leave()
            self.was_removed = True
            self._events.interrupted()
            if self._role is Role.KIOSK:  # its first screen says nothing of rooms
                self._events.notify("classroom.removed")
        elif isinstance(message, Pace):
            self._keep_pace(message)
        elif message.number > self._lesson_held:
            self._begin(message)

    def link_changed(self) -> None:
        assert self.session
        write_outbox(self._store, self.session.outbox.values())
        self._note_refusal(self.session.status)
        if self.status is not Status.ONLINE:
            self._scores.hear_shared([])
        if self.lesson and self.status is not Status.ONLINE:
            self.lesson.handle(LinkLost())
        self._events.changed()

    def _note_refusal(self, status: Status) -> None:
        """It is all that a handheld hears of a removal while it was off. The seat is kept, as
        the broker may be at fault."""
        if status is not Status.OFFLINE and self._is_refused != (status is Status.REFUSED):
            self._is_refused = status is Status.REFUSED
            if self.lesson and self.lesson.state.phase is not Phase.OVER:
                self._events.interrupted()

    @property
    def _lesson_held(self) -> int:
        return self.lesson.number if self.lesson else 0

    def _keep_pace(self, pace: Pace) -> None:
        assert self.seat and self.session
        if pace.lesson < self._lesson_held:
            return
        if pace.team != self.seat.team:
            self.seat = write_seat(self._store, replace(self.seat, team=pace.team))
            self._events.changed()
        if self.lesson and pace.lesson == self.lesson.number:
            time_up_at = self._now() + pace.seconds if pace.seconds else inf
            self.lesson.handle(Heard(pace.progress, pace.checked, time_up_at))
            return
        if self.lesson:  # the class is in a later lesson, so this one has ended
            self.lesson.handle(Heard(Progress(LAST_COUNT, ended=True)))
        if not pace.ended:
            self.session.ask_soon()

    def _begin(self, lesson: Lesson) -> None:
        assert self.seat
        try:
            state = deal_for_seat(lesson, self.seat.ticket.seat)
        except ValueError as why:
            self._drops.note("the lesson", f"{why}; update the host and the handhelds together")
            return
        write_cards(self._store, lesson.number, lesson.language, state)
        self._run(lesson.number, lesson.language, state).save()
        self._events.interrupted()

    def _run(self, number: int, language: str, state: TeamLesson) -> LessonRunner:
        assert self.seat and self.session
        self.lesson = LessonRunner(
            number, language, state, self.seat, self._store, self.session, self._events
        )
        self.lesson.handle(GoOn())
        return self.lesson
