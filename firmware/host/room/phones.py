"""Admits phones: the PIN gets a new team, and a hand-over code one that is there already.

A phone is known by the digest of its cookie.
"""

import hmac
import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.room.identity import as_pin, join_key_of, pin_of
from firmware.host.room.room import Room
from firmware.host.room.seat import SeatKind
from firmware.host.room.throttle import Throttle

GUESSES_OF_AN_ADDRESS = 60
"""In a minute. A whole class may share one address, so it is far more than one phone gets."""
HANDOVER_SECONDS = 600


class WrongPin(Fault):
    pass


class TooManyGuesses(Fault):
    pass


class _Handover(NamedTuple):
    seat: int
    until: float


class Phones:
    def __init__(self, room: Room, clock: Callable[[], float] = time.monotonic) -> None:
        self._room, self._roster, self._clock = room, room.roster, clock
        self._by_phone = Throttle(clock)
        self._by_address = Throttle(clock, GUESSES_OF_AN_ADDRESS)
        self._handovers: dict[str, _Handover] = {}

    def admit(self, phone: str, typed: str, address: str) -> None:
        """A phone that has a team keeps it, so joining twice is joining once."""
        identity, code = self._roster.identity, "".join(typed.split())
        if not _matches(code, join_key_of(identity)):
            if not (self._by_phone.allows(phone) and self._by_address.allows(address)):
                raise TooManyGuesses(Phrase("room.too_many_pins"))
            if seat := self._offered().get(code):
                self._hand_over(code, seat, phone)
                return
            if not _matches(code, pin_of(identity)):
                self._by_phone.count(phone)
                self._by_address.count(address)
                raise WrongPin(Phrase("room.wrong_pin" if identity.code else "room.joining_closed"))
        if not self._roster.seat_of(phone):
            self._room.add_team(SeatKind.BROWSER, phone=phone)

    def offer(self, seat: int) -> str:
        """The code that gives this team to another phone. Asked twice, it is the same."""
        if self._roster.seat(seat).kind is not SeatKind.BROWSER:
            raise Fault(Phrase("room.not_on_a_phone"))
        offered = self._offered()
        code = next((code for code in offered if offered[code] == seat), "")
        while not code or code == pin_of(self._roster.identity) or offered.get(code, seat) != seat:
            code = as_pin(secrets.randbits(64))
        self._handovers[code] = _Handover(seat, self._clock() + HANDOVER_SECONDS)
        return code

    def _offered(self) -> dict[str, int]:
        self._handovers = {
            code: handover
            for code, handover in self._handovers.items()
            if handover.until > self._clock() and handover.seat in self._roster.seats
        }
        return {code: handover.seat for code, handover in self._handovers.items()}

    def _hand_over(self, code: str, seat: int, phone: str) -> None:
        """A team that the phone had until now has no one to play it, and leaves."""
        del self._handovers[code]
        former = self._roster.seat_of(phone)
        if former and former.number != seat:
            self._room.remove(former.number)
        self._room.give_team(seat, phone)


def _matches(code: str, wanted: str) -> bool:
    return bool(wanted) and hmac.compare_digest(code.encode(), wanted.encode())
