import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.base.records import Malformed
from firmware.link.dropped import DropLog
from firmware.link.messages import Down, FiguresPart, Result, Up
from firmware.link.wire import decode_down, decode_up, encode

VERSION_1 = (Path(__file__).parent / "fixtures" / "messages-1.jsonl").read_text().splitlines()
OF_A_STALL = (Path(__file__).parent / "fixtures" / "messages-stall.jsonl").read_text().splitlines()
RESULT = json.loads(encode(Result("5.1", 5, 1, (0, 4, 5, 6))))
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=9) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=10,
)


def decode(text):
    with suppress(Malformed):
        return decode_up(text)
    return decode_down(text)


def test_every_message_of_version_1_is_read_and_written_as_it_was():
    assert {type(decode(line)) for line in VERSION_1} == set(get_args(Up | Down)) - {FiguresPart}
    assert [encode(decode(line)) for line in VERSION_1] == VERSION_1


def test_what_a_stall_adds_is_read_and_written_as_it_was():
    assert [encode(decode(line)) for line in OF_A_STALL] == OF_A_STALL


def test_a_field_from_a_later_release_is_passed_over():
    assert decode_up(json.dumps(RESULT | {"mood": "good"})).out == (0, 4, 5, 6)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"v": 2}, "v: is not 1"),
        ({"v": True}, "v: is not 1"),
        ({"type": "pace"}, "type: is none that a handheld sends"),
        ({"card": 11}, "card: must be 1 to 10"),
        ({"card": 1.0}, "card: must be of type int"),
        ({"out": [0, 1, 2]}, "four different"),
        ({"out": [0, 1, 2, 2]}, "four different"),
        ({"out": [0, 1, 2, 8]}, "out: must be 0 to 7"),
        ({"id": "a\x00"}, "control character"),
        ({"id": "\ud800"}, "control character"),
        ({"id": "x" * 2000}, "the limit is 1024"),
    ],
)
def test_a_malformed_message_is_refused_with_its_reason(change, why):
    with pytest.raises(Malformed, match=why):
        decode_up(json.dumps(RESULT | change))


@pytest.mark.parametrize("payload", [b"", b"[" * 30_000, b'{"v":' + b"9" * 9000 + b"}", b"\xff"])
def test_what_is_not_json_is_refused(payload):
    with pytest.raises(Malformed, match="not JSON"):
        decode_down(payload)


@given(st.sampled_from(VERSION_1 + OF_A_STALL), st.data())
def test_any_value_in_any_field_is_refused_or_survives_a_round_trip(line, data):
    plain = json.loads(line)
    plain[data.draw(st.sampled_from(sorted(plain)))] = data.draw(anything)
    try:
        message = decode(json.dumps(plain))
    except Malformed:
        return
    assert decode(encode(message).encode()) == message


def test_a_flood_of_bad_messages_does_not_flood_the_log(caplog):
    caplog.set_level(logging.WARNING)
    drops = DropLog()
    for _ in range(500):
        drops.note("topic", "it is not JSON")
    assert len(caplog.records) == 20
