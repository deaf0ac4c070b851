"""Carries a handheld's session over MQTT."""

from firmware.base.actions import Post
from firmware.base.records import Malformed
from firmware.base.words import Phrase
from firmware.link.dropped import DropLog
from firmware.link.messages import Bye, Up
from firmware.link.mqtt.connection import Connection
from firmware.link.mqtt.topics import topic
from firmware.link.session import Session
from firmware.link.ticket import Ticket
from firmware.link.wire import decode_down, encode


class MqttChannel:
    def __init__(self, ticket: Ticket, post: Post, session: Session) -> None:
        self._session = session
        self._drops = DropLog()
        self._up, down = (topic(ticket.room, ticket.seat, way) for way in ("up", "down"))
        self._connection = Connection(ticket.account, down, self, post, (self._up, encode(Bye())))

    def send(self, message: Up) -> None:
        self._connection.publish(self._up, encode(message))

    def close(self) -> None:
        self._connection.close()

    def connected(self) -> None:
        self._session.connected()

    def disconnected(self, why: Phrase, refused: bool) -> None:
        self._session.disconnected(refused)

    def received(self, topic: str, payload: bytes) -> None:
        try:
            message = decode_down(payload)
        except Malformed as why:
            self._drops.note(topic, why)
        else:
            self._session.received(message)

    def tick(self) -> None:
        self._session.tick()
