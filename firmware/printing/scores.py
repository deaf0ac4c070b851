"""A table for a class: each team's points, card by card. It fills the back of the track."""

from firmware.base.words import say
from firmware.printing.page import BELOW_HEADING, MARGIN, heading
from firmware.printing.palette import INK, LINE, PALE
from firmware.printing.pen import LEFT, Pen
from firmware.printing.plan import PrintPlan

_TEAMS = 15
_ROW = 14.0
_NAME_ROOM = 48.0
_TOTAL_ROOM = 20.0


def draw_scores(pen: Pen, plan: PrintPlan) -> None:
    heading(pen, say(plan.language, "print.scores"), plan.title)
    top = BELOW_HEADING - 9
    bottom = top - _TEAMS * _ROW
    cell = (2 * MARGIN - _NAME_ROOM - _TOTAL_ROOM) / plan.game_length
    for row in range(_TEAMS):
        corner = (-MARGIN, bottom + row * _ROW)
        pen.box(corner, (2 * MARGIN, _ROW), PALE if row % 2 else "", LINE)
    for column in range(plan.game_length):
        x = _NAME_ROOM - MARGIN + column * cell
        pen.line([(x, top), (x, bottom)], LINE)
        pen.text((x + cell / 2, top + 4), str(column + 1), 11, bold=True)
    pen.box((MARGIN - _TOTAL_ROOM, bottom), (_TOTAL_ROOM, top - bottom), edge=INK, weight=0.4)
    pen.text((2 - MARGIN, top + 4), say(plan.language, "print.team"), 11, bold=True, align=LEFT)
    pen.text((MARGIN - _TOTAL_ROOM / 2, top + 4), say(plan.language, "print.total"), 11, bold=True)
