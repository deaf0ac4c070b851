"""Which font sets which character, and how wide a text comes out.

FiraGO sets nearly everything and Noto Sans the rarest accents. What both lack is drawn from the
handheld's own font, so whatever the handheld shows can be printed.
"""

from functools import cache
from io import BytesIO
from itertools import groupby, pairwise
from operator import itemgetter
from unicodedata import combining

import pymupdf_fonts
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from firmware.display.font import LETTER_GAP, text_font

POINT = 25.4 / 72
"""In millimetres. Type sizes are in points, and all else in millimetres."""
CAPITAL = 0.69
"""The height of a capital, as a share of the type size."""
PIXEL = CAPITAL / 7
"""The same for one pixel of the handheld's font."""

_SMALL_LETTER = 0.53
_ABOVE = 230
"""Unicode's combining class of an accent above its letter."""
_CHOICES = {False: ("figo", "notos"), True: ("figbo", "notosbo")}


@cache
def _load(name: str) -> TTFont:
    font = TTFont(name, BytesIO(pymupdf_fonts.myfont(name)))
    registerFont(font)
    return font


def first_font() -> str:
    return str(_load(_CHOICES[False][0]).fontName)


@cache
def _setting(character: str, bold: bool) -> tuple[str | None, float]:
    """The font's name, or None for the handheld's, and the width as a share of the type size."""
    for name in _CHOICES[bold]:
        if _load(name).face.charToGlyph.get(ord(character)):
            return name, _load(name).stringWidth(character, 1)
    return None, (text_font().width(character) + 2 * LETTER_GAP) * PIXEL


def runs(text: str, bold: bool) -> list[tuple[str | None, float, str]]:
    """The text in pieces, each with its font, and its lift as a share of the type size."""
    styles = (
        (_setting(character, bold)[0], _lift(before, character))
        for before, character in pairwise(f" {text}")
    )
    by_style = groupby(zip(styles, text, strict=True), itemgetter(0))
    return [(font, lift, "".join(map(itemgetter(1), run))) for (font, lift), run in by_style]


def _lift(before: str, character: str) -> float:
    """A stress mark is cut for small letters, and would run into a capital."""
    return CAPITAL - _SMALL_LETTER if before.isupper() and combining(character) == _ABOVE else 0


def width(text: str, size: float, bold: bool = False) -> float:
    return sum(_setting(character, bold)[1] for character in text) * size * POINT
