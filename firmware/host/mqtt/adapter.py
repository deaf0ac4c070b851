"""Connects the room to the broker: a topic becomes a seat, and a payload a message."""

import logging
from functools import partial
from threading import Thread

from firmware.base.actions import Post
from firmware.base.records import Malformed
from firmware.base.words import Phrase
from firmware.host.mqtt import checks
from firmware.host.room.handheld_sessions import Reply
from firmware.host.room.room import Room
from firmware.link.dropped import DropLog
from firmware.link.messages import Down
from firmware.link.mqtt.connection import Connection
from firmware.link.mqtt.topics import seat_in, topic
from firmware.link.ticket import Account
from firmware.link.wire import decode_up, encode

log = logging.getLogger(__name__)
_TICKS_BETWEEN_CHECKS = 5


class MqttAdapter:
    def __init__(self, room: Room, account: Account, post: Post) -> None:
        """`post` leads to the room's thread, on which this must be made."""
        self._room, self._name = room, room.roster.identity.room
        self._account, self._post = account, post
        self._drops = DropLog()
        self._ticks_to_check = 0
        self._no_access = Phrase("room.no_access", broker=account.addresses[0])
        self._connection = Connection(account, topic(self._name, "+", "up"), self, post)

    def close(self) -> None:
        self._connection.close()

    def connected(self) -> None:
        self._room.report_link(None)
        self._ticks_to_check = 1
        for seat in self._room.roster.handhelds:
            self._room.sessions.reach(seat.number, self._reply_to(seat.number))

    def disconnected(self, why: Phrase, refused: bool) -> None:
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
        self._ticks_to_check -= 1
        if self._ticks_to_check == 0:
            Thread(target=self._check_broker, name="broker check", daemon=True).start()

    def _check_broker(self) -> None:
        if checks.refuses_to_carry(self._account, topic(self._name, 0, "down")):  # no seat is 0
            self._post(self._access_refused)
            return
        self._post(self._access_granted)
        if self._account.tls:
            checks.warn_of_a_lax_certificate(self._account)

    def _access_refused(self) -> None:
        self._ticks_to_check = _TICKS_BETWEEN_CHECKS
        if self._room.link_trouble is None:
            log.warning("%s", self._no_access)
            self._room.report_link(self._no_access)

    def _access_granted(self) -> None:
        if self._room.link_trouble is self._no_access:
            self._room.report_link(None)

    def _reply_to(self, seat: int) -> Reply:
        return partial(self._publish, topic(self._name, seat, "down"))

    def _publish(self, down: str, message: Down) -> None:
        self._connection.publish(down, encode(message))
