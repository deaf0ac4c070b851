"""Long texts, cut into pages. Nothing is left out."""

from typing import NamedTuple

from engine.cards import SLOTS
from engine.deal import DealtCard
from firmware.display import fit
from firmware.display.font import LETTER_GAP
from firmware.hardware.interfaces import WIDTH

_CHARACTERS_A_SECOND = 12
"""A slow reader's pace."""
_INDENT = "   "
"""As wide as a tick or a cross with its space."""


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
    count = -(-len(lines) // fit.PAGE_LINES)
    length = -(-len(lines) // count)
    found, end = [], 0
    for first in range(0, len(lines), length):
        start, shown = end, lines[first : first + length]
        for line in shown:
            end = len(text) - len(text[end:].lstrip())
            has_added_hyphen = not text.startswith(line, end)
            end += len(line) - has_added_hyphen
        found.append(Page(text[start:end].strip(), shown))
    return found


def verdicts(card: DealtCard, *, right: bool) -> list[Page]:
    """The right answers with ticks, or the wrong ones with crosses. Short ones share a page."""
    found: list[Page] = []
    for slot, answer in zip(SLOTS, card.answers, strict=True):
        if (slot in card.right_slots) == right:
            first, *rest = _bulleted("✓ " if right else "✗ ", answer)
            if found and len(found[-1].lines + first.lines) <= fit.PAGE_LINES:
                before = found.pop()
                first = Page(f"{before.text}\n{first.text}", before.lines + first.lines)
            found += [first, *rest]
    return found


def _bulleted(bullet: str, text: str) -> list[Page]:
    first, *rest = (
        Page(part, [_INDENT + line for line in lines])
        for part, lines in pages(text, WIDTH - fit.width(_INDENT) - LETTER_GAP)
    )
    opening = bullet + first.lines[0].removeprefix(_INDENT)
    return [Page(bullet + first.text, [opening, *first.lines[1:]]), *rest]
