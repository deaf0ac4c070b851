"""Admits handhelds: the right join code gets a seat, and an account on the broker."""

import hmac
import logging
import time
from collections.abc import Callable
from dataclasses import replace

from firmware.host.room.roster import CAPACITY, Roster
from firmware.host.room.throttle import Throttle
from firmware.link.code import host_of, new_code
from firmware.link.joining import JoinRefusal, JoinRequest
from firmware.link.ticket import Account, Ticket
from firmware.link.wire import VERSION

log = logging.getLogger(__name__)


class Admission:
    """`place` is the pages' address and port, and `broker` any account on the room's broker.

    Without a broker there is a code all the same, so that a handheld is told "not ready".
    """

    def __init__(
        self,
        roster: Roster,
        place: tuple[str, int],
        broker: Account | None,
        is_private: bool,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._roster = roster
        self._is_private = is_private
        self._throttle = Throttle(clock)
        self.move(place, broker)

    def move(self, place: tuple[str, int], broker: Account | None) -> None:
        """The code holds the address, so another address means another code."""
        self._place, self._broker = place, broker
        identity = self._roster.identity
        if not identity.door_closed and host_of(identity.code) != place:
            self.open()

    def open(self) -> None:
        """With a new code. Handhelds that have joined need none."""
        self._roster.change(code=new_code(*self._place), door_closed=False)

    def close(self) -> None:
        self._roster.change(code="", door_closed=True)

    def admit(self, request: JoinRequest, address: str) -> Ticket | JoinRefusal:
        roster = self._roster
        if request.v != VERSION:
            return JoinRefusal.OTHER_VERSION
        if self._broker is None:
            return JoinRefusal.NOT_READY
        if not self._throttle.allows(address):
            return JoinRefusal.TOO_MANY_TRIES
        if not hmac.compare_digest(request.code.encode(), roster.identity.code.encode()):
            self._throttle.count(address)
            return JoinRefusal.OLD_CODE
        seat = roster.returning(request.seat, request.password)
        if seat is None and self._is_full():
            return JoinRefusal.FULL
        number = (seat or roster.add()).number
        username, password = roster.username(number), roster.password(number)
        account = replace(self._broker, username=username, password=password)
        return Ticket(roster.identity.room, number, account)

    def _is_full(self) -> bool:
        identity = self._roster.identity
        if len(self._roster.handhelds) >= CAPACITY:
            log.warning("Room: all %d seats are taken. Remove unused handhelds.", CAPACITY)
            return True
        if not self._is_private and identity.seats_given >= identity.seats_written:
            log.warning("Room: the broker has no account left. Run host --write-accounts again.")
            return True
        return False
