"""The sizes that must agree for the template to work, in millimetres."""

from math import cos, radians, sin

from engine.template import PLACES

Point = tuple[float, float]

RING = 42.0
"""The radius on which holes and spots lie. It leaves 2.2 mm of card between two holes."""
DISC = 50.0
"""The template's radius. A hand punch reaches about 12 mm in from an edge."""
HOLE = 3.0
"""The radius that an ordinary hole punch cuts."""
SPOT = 3.3
MARKER_WIDTH = 7.0
"""Wide enough to hide a spot, and 1.7 mm short of the holes on either side."""
MARKER_LENGTH = 28.0
MARKER_START = 20.5
"""How far from the circle's centre a marker's inner end lies."""


def angle(place: float) -> float:
    """Degrees clockwise from the top."""
    return 360 * place / PLACES


def at(place: float, radius: float) -> Point:
    turn = radians(angle(place))
    return radius * sin(turn), radius * cos(turn)
