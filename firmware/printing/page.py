"""What the pages have in common. All keep to an area that both A4 and Letter can print."""

from firmware.printing import art
from firmware.printing.measures import Point
from firmware.printing.palette import INK, QUIET
from firmware.printing.pen import CENTRE, LEFT, RIGHT, Pen
from firmware.printing.typeset import label, wrapped

MARGIN = 92.0
"""From the page's centre to either end of a line."""
TOP = 126.0
"""From the page's centre to its first line, and to its last."""
BELOW_HEADING = TOP - 22


def heading(pen: Pen, text: str, deck: str = "") -> None:
    art.bird(pen, (8 - MARGIN, TOP - 7), 16)
    pen.text((20 - MARGIN, TOP - 7), text, 24, bold=True, align=LEFT)
    pen.text((MARGIN, TOP - 8), label(deck, 62, 11), 11, QUIET, align=RIGHT)
    pen.line([(-MARGIN, TOP - 16), (MARGIN, TOP - 16)], INK, 0.4)


def note(
    pen: Pen,
    top: Point,
    text: str,
    room: float,
    size: float = 9.5,
    colour: str = QUIET,
    align: float = CENTRE,
) -> float:
    """Set a paragraph downwards from `top`, and return the height at which it ends."""
    block = wrapped(text, room, size)
    pen.block((top[0], top[1] - block.height / 2), block, colour, align)
    return top[1] - block.height
