"""The sheet to cut up: the template, the out markers and the bird."""

from engine.cards import Side
from engine.game import MARKERS
from firmware.base.words import say
from firmware.printing import art
from firmware.printing.disc import draw_face
from firmware.printing.measures import MARKER_LENGTH, MARKER_WIDTH, Point
from firmware.printing.page import MARGIN, heading, note
from firmware.printing.palette import INK, LINE, MARKER, PALE, QUIET, WHITE
from firmware.printing.pen import Pen

DISC_CENTRE = (0.0, 48.0)
_BLEED = 2.0
"""Pieces are cut from the front, so colour on the back runs past the cut."""
_COLUMN = 48.0
_ROW = -82.0
_STAND = (24.0, 24.0, 10.0)
"""The bird's stand: its width, the height of a side, and the length of a foot."""


def draw_front(pen: Pen, language: str) -> None:
    heading(pen, say(language, "print.pieces"))
    with pen.moved(*DISC_CENTRE):
        draw_face(pen, Side.GREEN, language)
    _light_test(pen, say(language, "print.light_test"))
    for x, top, width, name in (
        (0, -12, 150, "template"),
        (-_COLUMN, -48, 80, "markers"),
        (_COLUMN, -48, 80, "bird"),
    ):
        pen.text((x, top), say(language, f"print.{name}"), 12, bold=True)
        note(pen, (x, top - 4), say(language, f"print.cut_{name}"), width)
    for centre in _marker_places(-_COLUMN):
        with pen.moved(*centre):
            art.marker(pen)
            corner = (-MARKER_WIDTH / 2, -MARKER_LENGTH / 2)
            pen.box(corner, (MARKER_WIDTH, MARKER_LENGTH), edge=INK)
    with pen.moved(_COLUMN, _ROW, clockwise=90):
        _stand(pen)


def draw_back(pen: Pen, language: str) -> None:
    with pen.moved(*DISC_CENTRE):
        draw_face(pen, Side.YELLOW, language, bleed=_BLEED)
    _light_test(pen, say(language, "print.light_test"))
    for x, y in _marker_places(_COLUMN):
        size = (MARKER_WIDTH + 2 * _BLEED, MARKER_LENGTH + 2 * _BLEED)
        pen.box((x - size[0] / 2, y - size[1] / 2), size, MARKER)
        with pen.moved(x, y):
            art.marker(pen)


def _marker_places(middle: float) -> list[Point]:
    return [(middle + 16 * (n - (MARKERS - 1) / 2), _ROW) for n in range(MARKERS)]


def _light_test(pen: Pen, words: str) -> None:
    """Two marks that meet their own backs only if the sheet was turned the right way."""
    y = DISC_CENTRE[1]
    for x in (18 - MARGIN, MARGIN - 18):
        pen.circle((x, y), 3, edge=INK, weight=0.3)
        pen.line([(x - 5, y), (x + 5, y)], INK, 0.3)
        pen.line([(x, y - 5), (x, y + 5)], INK, 0.3)
        note(pen, (x, y - 8), words, 34, size=8)


def _stand(pen: Pen) -> None:
    """A strip that folds into a tent, with the bird upright on both sides."""
    width, side, foot = _STAND
    pen.box((-width / 2, -side - foot), (width, 2 * (side + foot)), PALE)
    pen.box((-width / 2, -side), (width, 2 * side), WHITE)
    pen.box((-width / 2, -side - foot), (width, 2 * (side + foot)), edge=INK)
    for y in (-side, 0, side):
        pen.line([(-width / 2, y), (width / 2, y)], QUIET if y else LINE, 0.2, dashed=True)
    for turn in (0, 180):
        with pen.moved(0, 0, clockwise=turn):
            art.bird(pen, (0, -side / 2), width - 3)
