"""Who sits in the room, and under what name. No two handhelds get the same account."""

import hmac
import secrets
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.identity import Identity, new_identity
from firmware.host.room.names import free_name, looks_like_any, tidied_team_name
from firmware.host.room.readable import readable
from firmware.host.room.reseating import reseated
from firmware.host.room.seat import Seat, SeatKind
from firmware.link.messages import Role

CAPACITY = 400
"""The most handhelds, and the most other teams beside them."""
_BEFORE_OTHER_TEAMS = 1_000_000
"""Teams on phones and paper are numbered from here, so that they use up no broker account."""


class Roster:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        stored = archive.get(Identity, "room", "identity")
        self.identity = stored or new_identity()
        if not stored:
            self.change()
        self.seats: dict[int, Seat] = {}
        """Those in the room now. Other classes' teams stay in the archive."""
        self._by_phone: dict[str, Seat] = {}
        self._new_salt = ""
        self._load_seats()

    def change(self, **fields: Any) -> None:
        self.identity = replace(self.identity, **fields)
        self._archive.put("room", "identity", self.identity)

    @property
    def handhelds(self) -> list[Seat]:
        return self.of_kind(SeatKind.HANDHELD)

    def of_kind(self, kind: SeatKind) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.kind is kind]

    def seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise Fault(Phrase("room.no_such_team"))
        return self.seats[number]

    def seat_of(self, phone: str) -> Seat | None:
        return self._by_phone.get(phone)

    @property
    def accounts(self) -> list[int]:
        """The seats that the broker must know: those taken, and enough to fill the room."""
        taken, first = [seat.number for seat in self.handhelds], self.identity.seats_given + 1
        return [*taken, *range(first, first + CAPACITY - len(taken))]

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
        return self._keep(Seat(number, self._free_name(Role.TEAM), salt=self._new_salt))

    def add_other(self, kind: SeatKind, name: str, reserved: Collection[str], phone: str) -> Seat:
        """A team on a phone or on paper. An empty name gets the next free one."""
        if len(self.seats) - len(self.handhelds) >= CAPACITY:
            raise Fault(Phrase("room.too_many_teams", most=CAPACITY))
        number = _BEFORE_OTHER_TEAMS + self.identity.other_teams_made + 1
        name = name and self._usable(name, number, reserved)
        name = name or self._free_name(Role.TEAM, reserved)
        self.change(other_teams_made=number - _BEFORE_OTHER_TEAMS)
        # Pupils may join before the teacher has picked their class, so phones are tied to it later.
        class_id = self.identity.class_id if kind is SeatKind.PAPER else 0
        return self._keep(Seat(number, name, kind=kind, class_id=class_id, phone=phone))

    def set_phone(self, number: int, phone: str) -> Seat:
        return self._keep(replace(self.seat(number), phone=phone))

    def tie_to_class(self, seat: Seat) -> None:
        if seat.kind is not SeatKind.HANDHELD and seat.class_id != self.identity.class_id:
            self._keep(replace(seat, class_id=self.identity.class_id))

    def seat_class(self, class_id: int, handheld_names: Mapping[int, str]) -> None:
        """The last class's teams leave, and this one's come back under their names."""
        self.change(class_id=class_id)
        self._load_seats()
        staying = reseated(self.seats.values(), handheld_names)
        for seat in list(self.seats.values()):
            if seat.number not in staying:
                self.remove(seat.number)
            elif staying[seat.number] != seat:
                self._keep(staying[seat.number])

    def forget_class(self, class_id: int) -> None:
        for seat in list(readable(self._archive, Seat, "seats")):
            if seat.class_id == class_id:
                self._archive.drop("seats", seat.number)

    def set_role(self, seat: Seat, role: Role) -> Seat:
        is_default = seat.name.removeprefix(f"{seat.role.title()} ").isdigit()
        name = self._free_name(role) if is_default else seat.name
        return self._keep(replace(seat, name=name, role=role))

    def rename(self, number: int, name: str, reserved: Collection[str] = ()) -> Seat:
        """`reserved` has further names that are taken: those in the running lesson's report."""
        return self._keep(replace(self.seat(number), name=self._usable(name, number, reserved)))

    def avoid_names(self, seat: Seat, reserved: Collection[str]) -> Seat:
        if seat.name not in reserved:
            return seat
        return self._keep(replace(seat, name=self._free_name(Role.TEAM, reserved)))

    def remove(self, number: int) -> None:
        del self.seats[self.seat(number).number]
        self._archive.drop("seats", number)
        self._index_phones()

    def _usable(self, typed: str, number: int, reserved: Collection[str]) -> str:
        name = tidied_team_name(typed)
        if looks_like_any(name, (s.name for s in self.seats.values() if s.number != number)):
            raise Fault(Phrase("room.name_taken", name=name))
        if looks_like_any(name, reserved):
            raise Fault(Phrase("room.name_reserved", name=name))
        return name

    def _load_seats(self) -> None:
        stored = sorted(readable(self._archive, Seat, "seats"), key=lambda seat: seat.number)
        present = [seat for seat in stored if seat.class_id in (0, self.identity.class_id)]
        self.seats = {seat.number: seat for seat in present}
        self._index_phones()

    def _keep(self, seat: Seat) -> Seat:
        self.seats[seat.number] = seat
        self._archive.put("seats", seat.number, seat)
        self._index_phones()
        return seat

    def _index_phones(self) -> None:
        self._by_phone = {seat.phone: seat for seat in self.seats.values() if seat.phone}

    def _free_name(self, role: Role, reserved: Collection[str] = ()) -> str:
        return free_name(role, {*reserved, *(seat.name for seat in self.seats.values())})
