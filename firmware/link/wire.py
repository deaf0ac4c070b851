"""A message as it travels: a JSON object with a version and a type, up to a size."""

from typing import get_args

from firmware.base.records import Malformed, from_json, from_plain, to_json, to_plain
from firmware.link.messages import (
    Ack,
    Bye,
    Down,
    FiguresPart,
    Glimpse,
    Hello,
    Lesson,
    NewDay,
    Pace,
    Removed,
    Result,
    Score,
    Strike,
    Up,
)

VERSION = 1
LARGEST_UP = 1024
LARGEST_DOWN = 512 * 1024
"""Bytes. Ten of the longest playable cards fit, in any alphabet."""

_LEFT_OUT_IF_EMPTY = (
    *("former_seat", "struck", "day_over"),
    *("longest_text", "largest_lesson", "language"),
    *("table", "best"),
    *("played", "dropped_out", "last_cleared", "figures", "local_time"),
)
"""Fields that release 1 did not have. Without them, a message is written as it was then."""
_NAMES = {
    Hello: "hello",
    Bye: "bye",
    Glimpse: "glimpse",
    Result: "result",
    Score: "score",
    Strike: "strike",
    NewDay: "new-day",
    FiguresPart: "figures",
    Lesson: "lesson",
    Pace: "pace",
    Ack: "ack",
    Removed: "removed",
}
_UP: dict[str, type[Up]] = {_NAMES[kind]: kind for kind in get_args(Up)}
_DOWN: dict[str, type[Down]] = {_NAMES[kind]: kind for kind in get_args(Down)}


def fields_of(message: Up | Down) -> dict[str, object]:
    return {k: v for k, v in to_plain(message).items() if v or k not in _LEFT_OUT_IF_EMPTY}


def encode(message: Up | Down) -> str:
    return to_json({"v": VERSION, "type": _NAMES[type(message)], **fields_of(message)})


def decode_up(payload: bytes | str) -> Up:
    name, plain = _open(payload, LARGEST_UP)
    if name not in _UP:
        raise Malformed("type: is none that a handheld sends")
    return from_plain(_UP[name], plain)


def decode_down(payload: bytes | str) -> Down:
    name, plain = _open(payload, LARGEST_DOWN)
    if name not in _DOWN:
        raise Malformed("type: is none that a host sends")
    return from_plain(_DOWN[name], plain)


def _open(payload: bytes | str, largest: int) -> tuple[str, object]:
    if len(payload) > largest:
        raise Malformed(f"it has {len(payload)} bytes, and the limit is {largest}")
    plain = from_json(payload)
    if type(plain.get("v")) is not int or plain["v"] != VERSION:
        raise Malformed(f"v: is not {VERSION}; update the host and the handhelds together")
    return str(plain.get("type")), plain
