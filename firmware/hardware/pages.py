"""Pictures as an OLED holds them: eight pages of 128 bytes, each byte eight pixels high."""

import re
from collections.abc import Iterator

from PIL.Image import Image, Transpose

from firmware.hardware.interfaces import HEIGHT, WIDTH

PAGES = HEIGHT // 8

Pages = list[bytes]
Span = tuple[int, int, bytes]
"""A page, the first column, and the bytes from there on."""


def pack(picture: Image, upside_down: bool = False) -> Pages:
    """A quarter turn makes each column a row, which Pillow then packs in C, bottom page first."""
    if (picture.mode, picture.size) != ("1", (WIDTH, HEIGHT)):
        raise ValueError(f"the panel cannot show mode {picture.mode} at {picture.size}")
    turn = Transpose.ROTATE_90 if upside_down else Transpose.ROTATE_270
    columns = picture.transpose(turn).tobytes()
    return [columns[start::PAGES] for start in range(PAGES - 1, -1, -1)]


def whole(pages: Pages) -> list[Span]:
    return [(page, 0, row) for page, row in enumerate(pages)]


class SpanFinder:
    """Finds what changed. It bridges gaps of up to `jump_cost` bytes, which cost less to resend."""

    def __init__(self, jump_cost: int) -> None:
        self._runs = re.compile(rb"[^\0]+(?:\0{1,%d}[^\0]+)*" % jump_cost)

    def between(self, old: Pages, new: Pages) -> Iterator[Span]:
        for page, (before, after) in enumerate(zip(old, new, strict=True)):
            if before != after:
                flipped = (int.from_bytes(before) ^ int.from_bytes(after)).to_bytes(WIDTH)
                for run in self._runs.finditer(flipped):
                    yield page, run.start(), after[run.start() : run.end()]
