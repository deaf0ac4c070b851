"""A handheld's end of the link: it says hello, and repeats each delivery until the host has it."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from typing import Protocol

from firmware.base.records import Malformed
from firmware.link import messages
from firmware.link.dropped import DropLog
from firmware.link.messages import Ack, Bye, Delivery, Hello, Lesson, Pace, Removed, Up
from firmware.link.mqtt.connection import Connection, Post
from firmware.link.ticket import Ticket

HELLO_TICKS = 3
_SILENT_TICKS = 3 * HELLO_TICKS
_DELIVERIES_A_TICK = 20


class Status(StrEnum):
    ONLINE = "online"
    OFFLINE = "offline"
    REFUSED = "refused"


class Member(Protocol):
    def hello(self) -> Hello: ...

    def heard(self, message: Lesson | Pace | Removed) -> None: ...

    def link_changed(self) -> None:
        """`status` or `outbox` is no longer what it was."""


class Session:
    """Every method runs on the thread that `post` leads to."""

    def __init__(
        self, ticket: Ticket, member: Member, post: Post, outbox: Iterable[Delivery] = ()
    ) -> None:
        self.status = Status.OFFLINE
        """Online means that the host answers. A broker alone is not enough."""
        self.outbox = {delivery.id: delivery for delivery in outbox}
        self._member = member
        self._up = messages.topic(ticket.room, ticket.seat, "up")
        self._drops = DropLog()
        self._ticks = self._heard_at = 0
        self._asked_at = -1
        self._just_sent: set[str] = set()
        down = messages.topic(ticket.room, ticket.seat, "down")
        farewell = (self._up, messages.encode(Bye()))
        self._connection = Connection(ticket.account, down, self, post, farewell)

    def say(self, message: Up) -> None:
        """Send once. It may be lost."""
        self._connection.publish(self._up, messages.encode(message))

    def deliver(self, delivery: Delivery) -> None:
        self.say(delivery)
        self.outbox[delivery.id] = delivery
        self._just_sent.add(delivery.id)
        self._member.link_changed()

    def ask_soon(self) -> None:
        """Say hello out of turn. Once a tick at most, as its answer may lead here again."""
        if self._asked_at != self._ticks:
            self._asked_at = self._ticks
            self.say(self._member.hello())

    def close(self) -> None:
        self._connection.close()

    def connected(self) -> None:
        self.say(self._member.hello())

    def disconnected(self, why: str, refused: bool) -> None:
        self._become(Status.REFUSED if refused else Status.OFFLINE)

    def received(self, topic: str, payload: bytes) -> None:
        try:
            message = messages.decode_down(payload)
        except Malformed as why:
            self._drops.note(topic, why)
            return
        self._heard_at = self._ticks
        self._become(Status.ONLINE)
        if not isinstance(message, Ack):
            self._member.heard(message)
        elif self.outbox.pop(message.id, None):
            self._member.link_changed()

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks - self._heard_at > _SILENT_TICKS:
            self._become(Status.OFFLINE)
        if self.status is not Status.ONLINE or self._ticks % HELLO_TICKS == 0:
            self.say(self._member.hello())
        if self.status is Status.ONLINE:
            self._repeat()
        self._just_sent.clear()

    def _become(self, status: Status) -> None:
        if status is not self.status:
            self.status = status
            if status is Status.ONLINE:
                self._just_sent.clear()
                self._repeat()
            self._member.link_changed()

    def _repeat(self) -> None:
        overdue = (each for each in self.outbox.values() if each.id not in self._just_sent)
        for delivery in islice(overdue, _DELIVERIES_A_TICK):
            self.say(delivery)
