"""Each seat has two topics: "up" to the host, and "down" to the handheld."""

from firmware.base.records import Malformed


def topic(room: str, seat: int | str, way: str) -> str:
    return f"four-of-eight/{room}/{seat}/{way}"


def seat_in(topic: str) -> int:
    seat = topic.split("/")[-2]
    if not (seat.isascii() and seat.isdigit() and len(seat) < 10):
        raise Malformed("its topic names no seat")
    return int(seat)
