"""The host's end of the link: what the handhelds say, and what they are told."""

import time
from collections.abc import Callable
from enum import Enum, auto

from firmware.base.records import Malformed
from firmware.host.room.archive import Archive
from firmware.host.room.roster import Roster, Seat
from firmware.host.room.scoreboard import Scoreboard
from firmware.host.room.teaching import Teaching
from firmware.link import messages
from firmware.link.dropped import DropLog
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
)

SILENCE_SECONDS = 10


class Section(Enum):
    """What the pages must fetch again. A seat's number stands for that one team."""

    ROOM = auto()
    TEAMS = auto()
    STAGE = auto()
    BOARD = auto()


class Room:
    """Every method runs on one thread. Nothing is told to a handheld before it is on the disk."""

    def __init__(self, archive: Archive, clock: Callable[[], float] = time.monotonic) -> None:
        self.archive = archive
        self.roster = Roster(archive)
        self.board = Scoreboard(archive)
        self.teaching = Teaching(archive, self.roster, clock, self._stepped)
        self.broker_trouble = ""
        self.publish: Callable[[str, str], None] = lambda topic, payload: None
        self.changed: Callable[[Section | int], None] = lambda part: None
        self._clock = clock
        self._heard_at: dict[int, float] = {}
        self._drops = DropLog()
        self._disk_trouble = ""

    def is_online(self, seat: int) -> bool:
        return seat in self._heard_at

    @property
    def teams_present(self) -> list[Seat]:
        seats = self.roster.seats.values()
        return [seat for seat in seats if seat.role is Role.TEAM and self.is_online(seat.number)]

    def rename(self, number: int, name: str) -> None:
        seat = self.roster.rename(number, name)
        if (register := self.teaching.register) and number in register.sheets:
            register.enrol(seat)
        self._send_pace(seat)
        self.changed(number)

    def remove(self, number: int) -> None:
        self.roster.remove(number)
        self._heard_at.pop(number, None)
        self._send(number, Removed())
        self.teaching.glimpse = None
        self.teaching.close_if_all_checked()
        self._stepped()

    def mind_the_time(self) -> None:
        """Several times a second, connected or not."""
        self.teaching.tick()
        long_ago = self._clock() - SILENCE_SECONDS
        for seat in [seat for seat, heard in self._heard_at.items() if heard < long_ago]:
            self._gone(seat)
        self.archive.save()
        if self.archive.trouble != self._disk_trouble:
            self._disk_trouble = self.archive.trouble
            self.changed(Section.ROOM)

    def connected(self) -> None:
        self.broker_trouble = ""
        self.changed(Section.ROOM)
        for seat in self.roster.seats.values():
            self._send_pace(seat)

    def disconnected(self, why: str, refused: bool) -> None:
        self.broker_trouble = f"{why}. Trying again."
        self.changed(Section.ROOM)

    def tick(self) -> None:
        """The handhelds do the repeating."""

    def received(self, topic: str, payload: bytes) -> None:
        try:
            # The broker's access list has seen to it that the topic names the sender.
            number = self._seat_in(topic)
            message = messages.decode_up(payload)
        except Malformed as why:
            self._drops.note(topic, why)
            return
        if isinstance(message, Bye):
            self._gone(number)
        elif seat := self.roster.seats.get(number):
            self._hear(seat, message)
        else:
            self._send(number, Removed())

    def _seat_in(self, topic: str) -> int:
        seat = topic.split("/")[-2]
        if not (seat.isascii() and seat.isdigit() and len(seat) < 10):
            raise Malformed("its topic names no seat")
        if not 0 < int(seat) <= self.roster.identity.seats_given:
            raise Malformed("nobody has joined on that seat")
        return int(seat)

    def _hear(self, seat: Seat, message: Hello | Glimpse | Delivery) -> None:
        if not self.is_online(seat.number):
            self.changed(seat.number)
        self._heard_at[seat.number] = self._clock()
        if isinstance(message, Hello):
            self._greet(seat, message)
        elif isinstance(message, Glimpse):
            if self.teaching.see(seat.number, message):
                self.changed(Section.STAGE)
        elif isinstance(message, Result):
            self._record(seat, message)
            self._send(seat.number, Ack(message.id))
        else:
            self.board.hear(seat.number, message)
            self.changed(Section.BOARD)
            self._send(seat.number, Ack(message.id))

    def _greet(self, seat: Seat, hello: Hello) -> None:
        if hello.role is not seat.role:
            seat = self.roster.set_role(seat, hello.role)
            self.changed(seat.number)
        if seat.role is Role.TEAM and (register := self.teaching.running):
            if self.teaching.enrol(seat):
                self.changed(seat.number)
                self.changed(Section.STAGE)
            if hello.lesson != register.lesson.number:
                self._send(seat.number, register.lesson)
        self._send_pace(seat)

    def _record(self, seat: Seat, result: Result) -> None:
        if self.teaching.record(seat, result):
            self.changed(seat.number)
            if (register := self.teaching.register) and result.card <= register.plan.closed:
                self.changed(Section.STAGE)

    def _gone(self, seat: int) -> None:
        if self._heard_at.pop(seat, None) is not None:
            self.changed(seat)

    def _stepped(self) -> None:
        self.changed(Section.TEAMS)
        self.changed(Section.STAGE)
        # The handhelds must wait for the disk anyway, and the projector need not wait for them.
        self.archive.after_saving(self._send_every_pace)

    def _send_every_pace(self) -> None:
        for number in self._heard_at:
            self._send_pace(self.roster.seats[number])

    def _send_pace(self, seat: Seat) -> None:
        self._send(seat.number, self.teaching.pace(seat))

    def _send(self, seat: int, message: Down) -> None:
        topic = messages.topic(self.roster.identity.room, seat, "down")
        if not self.archive.trouble:  # else answers would pile up; the handheld will ask again
            self.archive.after_saving(lambda: self.publish(topic, messages.encode(message)))
