"""Small drawings that several pages share."""

from engine.template import PLACES
from firmware.printing.measures import MARKER_LENGTH, MARKER_WIDTH, Point, at
from firmware.printing.palette import BEAK, CROSS, FEATHERS, INK, MARKER, WHITE, WING
from firmware.printing.pen import Pen

_BODY = (
    (-10, 3.2),
    (-7, 1.2, -4, 0.8, -1.6, 2.2),
    (-1.4, 6.4, 0.8, 8.4, 3.4, 8.4),
    (6.2, 8.4, 7.8, 6.4, 7.8, 3.4),
    (7.8, -2.6, 4.8, -5.8, 0, -5.8),
    (-5.4, -5.8, -8.6, -2.2, -10, 3.2),
)
_BREAST = (
    (7.7, 2),
    (7.3, -3, 4.4, -5.8, 0, -5.8),
    (2.6, -4.2, 2, 1.4, 7.7, 2),
)
_WING = (
    (-6, 0),
    (-3.6, -0.4, -1.6, 0.2, 0, 0.8),
    (2.6, 1.4, 2.8, -3.4, -1, -3.4),
    (-3.4, -3.4, -5, -2, -6, 0),
)


def bird(pen: Pen, centre: Point, width: float) -> None:
    with pen.moved(*centre, scale=width / 21):
        pen.stamp("bird", lambda: _bird(pen))


def _bird(pen: Pen) -> None:
    for x in (-1.2, 1.6):
        pen.line([(x, -5), (x, -8.2), (x + 1.5, -8.2)], BEAK, 0.6)
    pen.shape([(7.2, 5.9), (10.6, 4.6), (7.2, 3.3)], BEAK)
    pen.shape(_BODY, FEATHERS)
    pen.shape(_BREAST, "#ffe9b8")
    pen.shape(_WING, WING)
    pen.circle((4.6, 5.1), 1.35, WHITE)
    pen.circle((4.9, 5.1), 0.75, INK)


def marker(pen: Pen) -> None:
    """Upright on the origin. Whichever way round it lies in a lane, a cross is on the spot."""
    corner = (-MARKER_WIDTH / 2, -MARKER_LENGTH / 2)
    pen.box(corner, (MARKER_WIDTH, MARKER_LENGTH), MARKER)
    for y in (-7.5, 0, 7.5):
        for arm in (-1.7, 1.7):
            pen.line([(-1.7, y - arm), (1.7, y + arm)], CROSS, 1.1)


def burst(pen: Pen, centre: Point, radius: float) -> None:
    corners = [at(place, radius * (0.8 if place % 2 else 1)) for place in range(PLACES)]
    with pen.moved(*centre):
        pen.shape(corners, BEAK)
