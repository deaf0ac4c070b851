"""Long texts, cut into pages. Nothing is left out."""

import re
from math import ceil
from typing import NamedTuple

from engine.cards import SLOTS
from engine.deal import DealtCard
from firmware.display import fit
from firmware.display.font import LETTER_GAP
from firmware.hardware.interfaces import WIDTH

_CHARACTERS_A_SECOND = 12
"""A slow reader's pace."""
_BETWEEN_HALVES = re.compile(" (?=[=→] )")
_MOST_LINES_IN_HALVES = 4


class Page(NamedTuple):
    text: str
    """Its part of the text, as it was written."""
    lines: list[str]

    @property
    def reading_seconds(self) -> float:
        return len(self.text) / _CHARACTERS_A_SECOND


def pages(text: str, room: int = WIDTH) -> list[Page]:
    """At least one. They are filled evenly, so that no word is left alone on the last."""
    lines = fit.wrap(text, room)
    count = ceil(len(lines) / fit.PAGE_LINES)
    length = ceil(len(lines) / count)
    found, end = [], 0
    for first in range(0, len(lines), length):
        start, shown = end, lines[first : first + length]
        for line in shown:
            end = len(text) - len(text[end:].lstrip())  # past the spaces at the break
            has_added_hyphen = not text.startswith(line, end)
            end += len(line) - has_added_hyphen
        found.append(Page(text[start:end].strip(), shown))
    return found


def in_halves(answer: str) -> str:
    """A pair or a statement, with a line break before its second half."""
    return _BETWEEN_HALVES.sub("\n", answer, 1)


def answer(text: str, room: int) -> list[Page]:
    """The second half of a long pair or statement starts a line, if the page has one to spare."""
    lines = fit.wrap(in_halves(text), room)
    is_clearer = not fit.fits(text, 1, room) and len(lines) <= _MOST_LINES_IN_HALVES
    return [Page(text, lines)] if is_clearer else pages(text, room)


def verdicts(card: DealtCard, *, right: bool) -> list[Page]:
    """The right answers with ticks, or the wrong ones with crosses."""
    answers = [card.answers[slot - 1] for slot in SLOTS if (slot in card.right_slots) == right]
    return _listed("✓ " if right else "✗ ", answers)


def fact(text: str) -> list[Page]:
    """A list's fact has a line for each pair. Where those wrap, bullets keep them apart."""
    entries = text.split("\n")
    return _listed("• ", entries) if 1 < len(entries) < len(fit.wrap(text)) else pages(text)


def _listed(bullet: str, entries: list[str]) -> list[Page]:
    """Short entries share a page. None is split that has room on a page of its own."""
    taken = fit.width(bullet) + LETTER_GAP
    indent = " " * (taken // (fit.width(" ") + LETTER_GAP))
    found: list[Page] = []
    for entry in filter(str.strip, entries):
        for number, (text, lines) in enumerate(pages(entry, WIDTH - taken)):
            shown = [indent + line for line in lines]
            if number == 0:
                text, shown[0] = bullet + text, bullet + lines[0]
            if number == 0 and found and len(found[-1].lines + shown) <= fit.PAGE_LINES:
                before = found.pop()
                text, shown = f"{before.text}\n{text}", before.lines + shown
            found.append(Page(text, shown))
    return found
