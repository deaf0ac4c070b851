"""A handheld's end of the link: it says hello, and repeats each delivery until the host has it."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import islice
from typing import Protocol

from firmware.link.messages import Ack, Delivery, Down, Hello, Lesson, Pace, Removed, Up

HELLO_TICKS = 3
_SILENT_TICKS = 3 * HELLO_TICKS
DELIVERIES_A_TICK = 20


class Status(StrEnum):
    ONLINE = "online"
    OFFLINE = "offline"
    REFUSED = "refused"


class Member(Protocol):
    def hello(self) -> Hello: ...

    def heard(self, message: Lesson | Pace | Removed) -> None: ...

    def link_changed(self) -> None:
        """The session's `status` has changed, or its `outbox` is to be saved.

        Of a row of acknowledgements only the last is told, as a repeated delivery does no harm.
        """


class Channel(Protocol):
    """A transport to the host. It calls `connected`, `disconnected`, `received` and `tick`."""

    def send(self, message: Up) -> None:
        """Never blocks. The message may be lost."""

    def close(self) -> None: ...


class Session:
    """Every method runs on one thread."""

    def __init__(
        self,
        open_channel: Callable[["Session"], Channel],
        member: Member,
        outbox: Iterable[Delivery] = (),
    ) -> None:
        self.status = Status.OFFLINE
        """Online means that the host answers. A broker alone is not enough."""
        self.outbox = {delivery.id: delivery for delivery in outbox}
        self._member = member
        self._ticks = self._heard_at = 0
        self._asked_at = -1
        self._just_sent: set[str] = set()
        self._watchers: list[Callable[[Down], None]] = []
        self._channel = open_channel(self)

    def watch(self, on_message: Callable[[Down], None]) -> None:
        """It hears each message before the member does, and an `Ack` after it has taken effect."""
        self._watchers.append(on_message)

    def send(self, message: Up) -> None:
        """Send once. It may be lost."""
        self._channel.send(message)

    def deliver(self, *deliveries: Delivery) -> None:
        """Send each until the host acknowledges it."""
        for delivery in deliveries:
            self.send(delivery)
            self.outbox[delivery.id] = delivery
            self._just_sent.add(delivery.id)
        if deliveries:
            self._member.link_changed()

    def withdraw(self, *ids: str) -> None:
        """Stop repeating them. They may have arrived all the same."""
        for each in ids:
            del self.outbox[each]

    def ask_soon(self) -> None:
        """Say hello out of turn. Once a tick at most, as its answer may lead here again."""
        if self._asked_at != self._ticks:
            self._asked_at = self._ticks
            self.send(self._member.hello())

    def close(self) -> None:
        self._watchers = []
        self._channel.close()

    def connected(self) -> None:
        self.send(self._member.hello())

    def disconnected(self, refused: bool) -> None:
        self._become(Status.REFUSED if refused else Status.OFFLINE)

    def received(self, message: Down) -> None:
        self._heard_at = self._ticks
        self._become(Status.ONLINE)
        if isinstance(message, Ack) and message.id in self.outbox:
            del self.outbox[message.id]
            if not self.outbox:
                self._member.link_changed()
        for on_message in self._watchers:
            on_message(message)
        if not isinstance(message, Ack):
            self._member.heard(message)

    def tick(self) -> None:
        """Once a second while connected."""
        self._ticks += 1
        if self._ticks - self._heard_at > _SILENT_TICKS:
            self._become(Status.OFFLINE)
        if self.status is not Status.ONLINE or self._ticks % HELLO_TICKS == 0:
            self.send(self._member.hello())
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
        for delivery in islice(overdue, DELIVERIES_A_TICK):
            self.send(delivery)
