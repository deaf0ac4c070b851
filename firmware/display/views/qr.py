"""A QR code on the left half of the display, and what it says, as text, on the right."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from PIL import Image

from firmware.display import fit
from firmware.display.canvas import LIT, UNLIT, Canvas
from firmware.hardware.interfaces import HEIGHT, WIDTH

LONGEST_LINK = 53
"""Bytes. One more, and a square of the code shrinks from 2×2 pixels to one."""
TEXT_LEFT = HEIGHT + 3
TEXT_ROOM = WIDTH - TEXT_LEFT
_CAPTION_PITCH, _LINE_PITCH = 7, 9
_MOST_LINES = 5
_SPELT_IN_ASCII = re.compile(r"(?:(?<=//)|(?<=\.))xn--[a-z0-9-]+|(?:%[89A-F][0-9A-F])+", re.I)


def code(canvas: Canvas, text: str, left: int = 0) -> None:
    canvas.image.paste(_code(text), (left, 0))


def with_captions(canvas: Canvas, text: str, parts: Sequence[tuple[str, str]]) -> None:
    """Each part is a caption and its value. The last row stays free for button 8."""
    code(canvas, text)
    y = 1
    for caption, value in parts:
        canvas.text(TEXT_LEFT, y, caption, tiny=True)
        lines = in_lines(value)
        canvas.lines(TEXT_LEFT, y + _CAPTION_PITCH, value, lines, _LINE_PITCH)
        y += _CAPTION_PITCH + len(lines) * _LINE_PITCH + 2


def readable(link: str) -> str:
    """With the letters that it spells in ASCII, such as ü, wherever the display has them."""

    def in_letters(found: re.Match[str]) -> str:
        spelt = found[0]
        with suppress(UnicodeError):
            if spelt.startswith("%"):
                text = bytes.fromhex(spelt.replace("%", "")).decode()
            else:
                text = spelt.removeprefix("xn--").encode().decode("punycode")
            if text.replace("-", "").isalnum() and not fit.missing_glyphs(text):
                return text
        return spelt

    return _SPELT_IN_ASCII.sub(in_letters, link)


def in_lines(value: str) -> list[str]:
    """An address or a password is broken after a sign, so that no hyphen is made up."""
    lines = _filled(re.findall(r"\w+\W?|\W", value))
    is_too_large = len(lines) > _MOST_LINES or max(map(fit.width, lines)) > TEXT_ROOM
    return _filled(value) if is_too_large else lines


def _filled(pieces: Iterable[str]) -> list[str]:
    lines = [""]
    for piece in pieces:
        if fit.width(lines[-1] + piece) > TEXT_ROOM:
            lines.append("")
        lines[-1] += piece
    return lines


@lru_cache(maxsize=2)
def _code(text: str) -> Image.Image:
    """Dark on light, as not every camera reads the reverse."""
    import segno

    rows = segno.make_qr(text, error="L").matrix
    size, scale = len(rows), (HEIGHT - 2) // len(rows)
    pixels = bytes(UNLIT if is_dark else LIT for row in rows for is_dark in row)
    squares = Image.frombytes("1", (size, size), pixels, "raw", "1;8")
    picture, margin = Image.new("1", (HEIGHT, HEIGHT), LIT), (HEIGHT - size * scale) // 2
    picture.paste(squares.resize((size * scale, size * scale)), (margin, margin))
    return picture
