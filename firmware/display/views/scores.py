"""Best scores in two columns of four, each beside a button."""

from collections.abc import Sequence

from engine.scores import TABLE_LENGTH, ScoreEntry
from firmware.display.canvas import Canvas
from firmware.display.views import page

_COLUMN = 58


def entries(canvas: Canvas, best: Sequence[ScoreEntry], own: ScoreEntry | None = None) -> None:
    for place in range(1, TABLE_LENGTH + 1):
        left = 1 if page.is_left(place) else 2 * page.CENTRE - _COLUMN - 1
        y = page.ROW_TOPS[page.row_of(place)]
        canvas.text(left + 2, y + 2, f"{place}.", tiny=True)
        if place <= len(best):
            entry = best[place - 1]
            canvas.text(left + 12, y, entry.initials)
            canvas.text(left + _COLUMN - 8, y, str(entry.points), "right")
            if entry == own:
                canvas.invert(left, y - 1, _COLUMN - 6, 9)
