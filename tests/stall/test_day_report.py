import zlib
from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from firmware.base.records import Malformed, to_json, to_plain
from firmware.display import fit
from firmware.link.fields import LAST_COUNT
from firmware.link.messages import FiguresPart
from firmware.link.wire import decode_up, encode
from firmware.stall.day import Day
from firmware.stall.day_report import Gathering, packed
from firmware.stall.figures import MOST_BELIEVED, Belief, GameCounts, ResultCount

FIXTURES = Path(__file__).parents[1] / "link" / "fixtures"
REPORT = (FIXTURES / "day-report.json").read_text("utf-8").strip()


def longest_day(seed=1):
    """In random letters of three bytes, which hardly shrink."""
    rng = Random(seed)

    def text(length):
        return "".join(chr(rng.randrange(0x1E00, 0x2C00)) for _ in range(length))

    results = [ResultCount(n, p, 999) for n in range(1, 11) for p in range(4 * n + 1)]
    beliefs = [
        Belief(text(fit.LONGEST_ANSWER), text(fit.LONGEST_ANSWER), 5, 9)
        for _ in range(MOST_BELIEVED)
    ]
    return Day(1, "2026-12-31", GameCounts(10**6, (), tuple(results)), beliefs=tuple(beliefs))


def whole(json):
    data = b64encode(zlib.compress(json.encode())).decode()
    return FiguresPart(zlib.crc32(json.encode()), 0, 1, 1, data)


def test_the_longest_day_arrives_whole_in_any_order_after_the_half_of_another():
    day, gathering = longest_day(), Gathering()
    parts = packed(day, False).messages(LAST_COUNT)
    Random(1).shuffle(parts)
    arriving = [*packed(longest_day(2), False).messages(0)[::2], *parts[:9], *parts]
    *before, report = (gathering.add(decode_up(encode(each).encode())) for each in arriving)
    assert not any(before)
    assert (report.summary.beliefs, report.summary.games) == (day.beliefs, day.games)


def test_a_report_is_read_and_written_with_the_keys_that_were_released():
    lines = (FIXTURES / "messages-stall.jsonl").read_text().splitlines()
    assert to_json(to_plain(Gathering().add(decode_up(lines[0])))) == REPORT


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (FiguresPart(1, 0, 1, 1, "ü"), "not zlib"),
        (FiguresPart(1, 0, 1, 1, "AAAA"), "not zlib"),
        (replace(whole(REPORT), checksum=1), "checksum"),
        (whole(" " * 500_000 + REPORT), "has over 131072 bytes"),
        (whole("{}"), "summary: is missing"),
        (whole(REPORT.replace('"won":2', '"won":-2')), "each count must be"),
        (whole(REPORT.replace('"de"', '"../de"')), "by its code"),
    ],
)
def test_what_is_no_report_is_refused(message, why):
    with pytest.raises(Malformed, match=why):
        Gathering().add(message)
