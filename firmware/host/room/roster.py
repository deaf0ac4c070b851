"""The room's secrets, and who sits in it. No two handhelds get the same account."""

import hmac
import secrets
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.readable import readable
from firmware.host.room.team_names import looks_like_any, tidied
from firmware.link.messages import Role

CAPACITY = 400
_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"


@dataclass(frozen=True)
class Identity:
    room: str
    secret: str = field(repr=False)
    """Every broker password is derived from it."""
    password: str = field(repr=False)
    """For the teacher's page."""
    code: str = ""
    """Empty while nobody may join."""
    door_closed: bool = False
    """Whether the teacher has closed joining. The name is a stored key."""
    seats_given: int = 0
    seats_written: int = 0
    """The last seat that `--write-accounts` covered."""
    last_lesson: int = 0
    broker_port: int = 0


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    role: Role = Role.TEAM
    salt: str = field(default="", repr=False)
    """Goes into its password."""


def new_password() -> str:
    return "-".join("".join(secrets.choice(_EASY_TO_READ) for _ in range(4)) for _ in range(3))


class Roster:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        stored = archive.get(Identity, "room", "identity")
        self.identity = stored or Identity(
            secrets.token_hex(3), secrets.token_hex(32), new_password()
        )
        if not stored:
            self.change()
        seats = sorted(readable(archive, Seat, "seats"), key=lambda seat: seat.number)
        self.seats = {seat.number: seat for seat in seats}
        self._new_salt = ""

    def change(self, **fields: Any) -> None:
        self.identity = replace(self.identity, **fields)
        self._archive.put("room", "identity", self.identity)

    @property
    def accounts(self) -> list[int]:
        """The seats that the broker must know: those taken, and enough to fill the room."""
        first = self.identity.seats_given + 1
        return [*self.seats, *range(first, first + CAPACITY - len(self.seats))]

    def username(self, seat: int | str) -> str:
        return f"{self.identity.room}-{seat}"

    def password(self, seat: int | str) -> str:
        text = str(seat)
        if isinstance(seat, int):
            text += self.seats[seat].salt if seat in self.seats else self._new_salt
        return hmac.digest(self.identity.secret.encode(), text.encode(), "sha256").hex()[:32]

    def renew_free_accounts(self) -> None:
        """A room brought back from a copy may count as free a seat that some handheld holds.

        Accounts that were written for an existing broker have to stay as they are.
        """
        if not self.identity.seats_written:
            self._new_salt = f"/{secrets.token_hex(8)}"

    def note_in_use(self, number: int) -> None:
        """An existing broker has let it in, so it was given out, if only after the last backup."""
        if self.identity.seats_given < number <= self.identity.seats_written:
            self.change(seats_given=number)

    def returning(self, seat: int, password: str) -> Seat | None:
        """The seat of a handheld that joins again, if its password is right."""
        known = hmac.compare_digest(password.encode(), self.password(seat).encode())
        return self.seats.get(seat) if known else None

    def add(self) -> Seat:
        number = self.identity.seats_given + 1
        self.change(seats_given=number)
        return self._keep(Seat(number, self._free_name("Team"), salt=self._new_salt))

    def set_role(self, seat: Seat, role: Role) -> Seat:
        is_default = seat.name.removeprefix(f"{seat.role.title()} ").isdigit()
        name = self._free_name(role.title()) if is_default else seat.name
        return self._keep(replace(seat, name=name, role=role))

    def rename(self, number: int, name: str, reserved: Collection[str] = ()) -> Seat:
        """`reserved` has further names that are taken: those in the running lesson's report."""
        name = tidied(name)
        if looks_like_any(name, (s.name for s in self.seats.values() if s.number != number)):
            raise Fault(Phrase("room.name_taken", name=name))
        if looks_like_any(name, reserved):
            raise Fault(Phrase("room.name_reserved", name=name))
        return self._keep(replace(self._seat(number), name=name))

    def avoid_names(self, seat: Seat, reserved: Collection[str]) -> Seat:
        if seat.name not in reserved:
            return seat
        return self._keep(replace(seat, name=self._free_name("Team", reserved)))

    def remove(self, number: int) -> None:
        del self.seats[self._seat(number).number]
        self._archive.drop("seats", number)

    def _seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise Fault(Phrase("room.no_such_team"))
        return self.seats[number]

    def _keep(self, seat: Seat) -> Seat:
        self.seats[seat.number] = seat
        self._archive.put("seats", seat.number, seat)
        return seat

    def _free_name(self, word: str, reserved: Collection[str] = ()) -> str:
        taken = {*reserved, *(seat.name for seat in self.seats.values())}
        return next(name for number in count(1) if (name := f"{word} {number}") not in taken)
