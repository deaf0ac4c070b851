"""What a release 1 handheld can play. It does not say so, and drops any other lesson in silence.

These are its measures and its font, which stay as they are when today's display changes.
"""

import re
import tomllib
from functools import cache

import assets
from firmware.display.fit import wrap
from firmware.link.messages import LessonCard

LONGEST_TEXT = 384
"""Its link takes 400 characters, and its display no more than these."""
LARGEST_LESSON = 32 * 1024

_SCREEN, _ROW, _CELL = 128, 108, 57
"""In pixels: a line of a page, two answers side by side, and a line of an answer's cell."""
_PAGE_LINES, _HEADER_LINES, _CELL_LINES = 6, 2, 2
_INSIDE_A_WORD = re.compile(r"(?<=[^\W\d]{3})(?=[^\W\d]{3})")


def can_show(card: LessonCard) -> bool:
    pages = (card.text, card.fact)
    if not set("".join((*pages, *card.answers))) <= {"\n", *_widths()}:
        return False
    if any(_lines(text, _SCREEN) > _PAGE_LINES for text in pages):
        return False
    return _is_compact(card) or all(map(_fits_a_cell, card.answers))


def _is_compact(card: LessonCard) -> bool:
    if any("\n" in answer for answer in card.answers):
        return False
    widest = sorted(map(_width, card.answers))[-2:]
    return sum(widest) <= _ROW and _lines(card.text, _SCREEN) <= _HEADER_LINES


def _fits_a_cell(answer: str) -> bool:
    if _lines(answer, _CELL) <= _CELL_LINES:
        return True
    cuts = (found.start() for found in _INSIDE_A_WORD.finditer(answer) if "\n" not in answer)
    return any(max(_width(f"{answer[:cut]}-"), _width(answer[cut:])) <= _CELL for cut in cuts)


def _lines(text: str, room: int) -> int:
    return len(wrap(text, room, _width))


def _width(text: str) -> int:
    """With a pixel between two letters."""
    return max(0, sum(_widths()[character] + 1 for character in text) - 1)


@cache
def _widths() -> dict[str, int]:
    path = assets.ROOT / "link" / "release-1-font.toml"
    font = tomllib.loads(path.read_text(encoding="utf-8"))
    return {character: int(width) for width, rows in font.items() for character in "".join(rows)}
