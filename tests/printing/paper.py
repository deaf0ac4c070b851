"""A PDF as PDFium, Chrome's renderer, shows it. Places are millimetres from the top left."""

import ctypes
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, groupby
from math import hypot

import pypdfium2
from pypdfium2 import raw

POINT = 25.4 / 72
DOTS = 6
"""Pixels to a millimetre."""


@dataclass(frozen=True)
class Text:
    """A piece of text and the box that its ink fills."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    points: float
    middle: tuple[float, float]
    """Of the room that it takes up. The ink of a "1" or a "7" is off centre."""

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > 0 and down > 0


class Page:
    def __init__(self, page):
        self._page = page
        self.width, self.height = (side * POINT for side in page.get_size())

    def picture(self, dots=DOTS):
        return self._page.render(scale=dots * POINT).to_pil().convert("RGB")

    @cached_property
    def texts(self):
        layer = self._page.get_textpage()

        def drawn_by(index):
            return ctypes.cast(raw.FPDFText_GetTextObject(layer, index), ctypes.c_void_p).value

        real = [n for n in range(layer.count_chars()) if not raw.FPDFText_IsGenerated(layer, n)]
        pieces = (self._text(layer, list(indices)) for _, indices in groupby(real, drawn_by))
        return [piece for piece in pieces if piece]

    @property
    def words(self):
        return [text.text for text in self.texts]

    def _text(self, layer, indices):
        # PDFium reports a hyphen at the end of a line as the control character 2.
        letters = {n: chr(raw.FPDFText_GetUnicode(layer, n)).replace("\2", "-") for n in indices}
        boxes = [layer.get_charbox(n) for n in indices if not letters[n].isspace()]
        if not boxes:
            return None
        left, bottom, right, top = zip(*boxes, strict=True)
        rooms = [layer.get_charbox(n, loose=True) for n in (indices[0], indices[-1])]
        x, y = (sum(room[axis] + room[axis + 2] for room in rooms) / 4 for axis in (0, 1))
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(layer, indices[0], matrix)
        return Text(
            "".join(letters.values()).strip(),
            min(left) * POINT,
            self.height - max(top) * POINT,
            max(right) * POINT,
            self.height - min(bottom) * POINT,
            round(raw.FPDFText_GetFontSize(layer, indices[0]) * hypot(matrix.a, matrix.b), 2),
            (x * POINT, self.height - y * POINT),
        )


def pages_of(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def halves(page):
    """The texts of a sheet's upper card, and those of its lower one if it has two."""
    upper = [text for text in page.texts if text.top < page.height / 2]
    lower = [text for text in page.texts if text.top >= page.height / 2]
    return [half for half in (upper, lower) if half]


def collisions(texts):
    return [(one, other) for one, other in combinations(texts, 2) if one.overlaps(other)]


def ink(picture):
    """A mask of all that is not bare paper."""
    return picture.convert("L").point(lambda grey: 255 * (grey < 250))
