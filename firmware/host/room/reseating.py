"""Who stays when another class enters the room, and under what name."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from firmware.host.room.names import free_name, visible
from firmware.host.room.seat import Seat


def reseated(seats: Collection[Seat], handheld_names: Mapping[int, str]) -> dict[int, Seat]:
    """`seats` has the class's own teams, and those that belong to no class.

    A phone that has its old team again loses the one that it joined as meanwhile. Where two want
    one name, the class's own gets it. A handheld whose name is given as empty gets a free one.
    """
    own_phones = {seat.phone for seat in seats if seat.class_id and seat.phone}
    staying = [seat for seat in seats if seat.class_id or seat.phone not in own_phones]
    staying.sort(key=lambda seat: not (seat.class_id or seat.number in handheld_names))
    names: dict[int, str] = {}
    taken = {""}
    for seat in staying:
        wish = handheld_names.get(seat.number, seat.name)
        if visible(wish) not in taken:
            names[seat.number] = wish
            taken.add(visible(wish))
    # Only now, or each free name could be the next seat's, and a whole class be renamed.
    for seat in staying:
        if seat.number not in names:
            names[seat.number] = free_name(seat.role, taken)
            taken.add(names[seat.number])
    return {seat.number: replace(seat, name=names[seat.number]) for seat in staying}
