"""What a kiosk tells the host of one day, and the parts in which that travels."""

import re
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import NamedTuple

from firmware.base.records import Malformed, from_json, from_plain, to_json, to_plain
from firmware.link.fields import LAST_COUNT, LONGEST_PART
from firmware.link.messages import FiguresPart
from firmware.stall.day import Day, TicketState
from firmware.stall.summary import DaySummary, summary_of

_LARGEST = 128 * 1024
"""Bytes, unpacked. Twenty of the longest questions and answers fit, in any alphabet."""


@dataclass(frozen=True)
class DayReport:
    """Each field's name, and those of `DaySummary`, is a key that is sent and stored."""

    summary: DaySummary
    is_closed: bool = False
    open_tickets: int = 0

    @property
    def is_played(self) -> bool:
        return bool(self.summary.games.started or self.summary.games.finished)

    @property
    def may_change(self) -> bool:
        return not self.is_closed or self.open_tickets > 0


class Packed(NamedTuple):
    checksum: int
    parts: list[str]

    def messages(self, after: int) -> list[FiguresPart]:
        of = len(self.parts)
        return [
            FiguresPart(self.checksum, after, n, of, data) for n, data in enumerate(self.parts, 1)
        ]


def packed(day: Day, is_closed: bool) -> Packed:
    """One believed answer alone may be longer than a message."""
    report = DayReport(summary_of(day), is_closed, len(day.tickets_in(TicketState.OPEN)))
    json = to_json(to_plain(report)).encode()
    data = b64encode(zlib.compress(json)).decode()
    parts = [data[start : start + LONGEST_PART] for start in range(0, len(data), LONGEST_PART)]
    return Packed(zlib.crc32(json), parts)


class Gathering:
    """The parts of one kiosk's latest report. They may come in any order, and from any repeat."""

    def __init__(self) -> None:
        self._report = (0, 0)
        self._parts: dict[int, str] = {}

    def add(self, message: FiguresPart) -> DayReport | None:
        """Gives the report once it is whole. Raises Malformed if the parts make none."""
        if self._report != (message.checksum, message.parts):
            self._report, self._parts = (message.checksum, message.parts), {}
        self._parts[message.part] = message.data
        if len(self._parts) < message.parts:
            return None
        parts, self._parts = self._parts, {}
        return _unpacked("".join(parts[number] for number in sorted(parts)), message.checksum)


def _unpacked(data: str, checksum: int) -> DayReport:
    try:
        json = zlib.decompressobj().decompress(b64decode(data), _LARGEST)
    except (ValueError, zlib.error):
        raise Malformed("data: is not zlib in base64") from None
    if zlib.crc32(json) != checksum:
        raise Malformed(f"data: does not match its checksum, or has over {_LARGEST} bytes")
    return _checked(from_plain(DayReport, from_json(json)))


def _checked(report: DayReport) -> DayReport:
    day, games = report.summary, report.summary.games
    counts = [day.number, day.won, day.claimed, games.started, report.open_tickets]
    counts += [each.games for each in games.languages]
    counts += [n for each in games.results for n in (each.cards, each.points, each.games)]
    counts += [n for each in day.beliefs for n in (each.believed, each.shown)]
    if not all(0 <= count <= LAST_COUNT for count in counts):
        raise Malformed(f"summary: each count must be 0 to {LAST_COUNT}")
    if not all(re.fullmatch(r"[\w-]{1,64}", each.language) for each in games.languages):
        raise Malformed("summary: a language must be given by its code")
    return report
