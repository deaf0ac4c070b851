"""Connects the room to the broker: a topic becomes a seat, and a payload a message."""

from functools import partial

from firmware.base.actions import Post
from firmware.base.records import Malformed
from firmware.base.words import Phrase
from firmware.host.room.room import Reply, Room
from firmware.link.dropped import DropLog
from firmware.link.messages import Down, decode_up, encode
from firmware.link.mqtt.connection import Connection
from firmware.link.mqtt.topics import seat_in, topic
from firmware.link.ticket import Account


class MqttAdapter:
    def __init__(self, room: Room, account: Account, post: Post) -> None:
        """`post` leads to the room's thread, on which this must be made."""
        self._room, self._name = room, room.roster.identity.room
        self._drops = DropLog()
        self._connection = Connection(account, topic(self._name, "+", "up"), self, post)

    def close(self) -> None:
        self._connection.close()

    def connected(self) -> None:
        self._room.report_link(None)
        for seat in self._room.roster.seats:
            self._room.reach(seat, self._reply_to(seat))

    def disconnected(self, why: str, refused: bool) -> None:
        self._room.report_link(Phrase("room.link_lost", why=why))

    def received(self, topic: str, payload: bytes) -> None:
        try:
            # The broker's access list ensures that the topic names the sender.
            seat = seat_in(topic)
            self._room.hear(seat, decode_up(payload), self._reply_to(seat))
        except Malformed as why:
            self._drops.note(topic, why)

    def tick(self) -> None:
        """The host resends nothing: each handheld asks again until it has its answer."""

    def _reply_to(self, seat: int) -> Reply:
        return partial(self._publish, topic(self._name, seat, "down"))

    def _publish(self, down: str, message: Down) -> None:
        self._connection.publish(down, encode(message))
