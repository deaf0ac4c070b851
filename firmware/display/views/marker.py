"""A covered answer: a cross beside it, and hatching wherever its letters leave room.

Nothing runs through the letters or level with them, so they stay readable and gain no minus.
"""

from firmware.display import fit
from firmware.display.canvas import UNLIT, Canvas
from firmware.display.views.layout import LINE_HEIGHT, Cell

_CROSS_HEIGHT = 7
_CROSS_WIDTHS = (7, 5, 4)
CLEARANCE = 2
"""Between hatching and whatever stands beside it."""
_SHORTEST_HATCHING = 9  # any shorter, it would read as a percent sign


def cross(canvas: Canvas, cell: Cell, lowered: int = 0) -> None:
    """The widest that the gutter has room for, in place of whatever is there."""
    width = next(width for width in _CROSS_WIDTHS if width < cell.inset)
    x, top = cell.x(0, width), cell.middle - _CROSS_HEIGHT // 2 + lowered
    canvas.fill(x, top, width, _CROSS_HEIGHT, UNLIT)
    canvas.sprite(x, top, f"cross-{width}")


def hatching(canvas: Canvas, cell: Cell) -> None:
    for number, line in enumerate(cell.lines):
        start = cell.inset + fit.width(line) + CLEARANCE
        length = cell.reach - CLEARANCE - start
        if length >= _SHORTEST_HATCHING:
            top = cell.top + number * cell.pitch
            canvas.hatch(cell.x(start, length), top, length, LINE_HEIGHT - 1)


def hatched_gutter(canvas: Canvas, cell: Cell) -> None:
    """Above and below the cross, for an answer of many lines."""
    width, height = _CROSS_WIDTHS[0], (cell.height - _CROSS_HEIGHT) // 2 - CLEARANCE
    if height >= _SHORTEST_HATCHING:
        for top in (cell.top, cell.top + cell.height - 1 - height):
            canvas.hatch(cell.x(0, width), top, width, height)
