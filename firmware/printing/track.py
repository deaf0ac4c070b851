"""The score track, with its ratings."""

from itertools import groupby

from engine.cards import RIGHT_ANSWERS
from engine.rating import LAST_SPACE, Tier, rate
from firmware.base.words import say
from firmware.printing import art
from firmware.printing.measures import Point
from firmware.printing.page import MARGIN, heading
from firmware.printing.palette import INK, LINE, QUIET, TIERS, WHITE
from firmware.printing.pen import LEFT, Pen
from firmware.printing.plan import PrintPlan
from firmware.printing.typeset import fitted

_ACROSS = 7
_STEP = (26.0, 29.0)
_SPACE = 11.0
_FIRST_ROW = -55.0
_LEGEND_TOP = -76.0


def draw_track(pen: Pen, plan: PrintPlan) -> None:
    heading(pen, say(plan.language, "print.track"), plan.title)
    tiers = [rate(n, plan.game_length) for n in range(plan.game_length * RIGHT_ANSWERS + 1)]
    unused_rows = LAST_SPACE // _ACROSS - (len(tiers) - 1) // _ACROSS
    with pen.moved(0, unused_rows * _STEP[1]):
        _draw_spaces(pen, tiers, plan.language)
        _draw_ratings(pen, tiers, plan.language)


def _draw_spaces(pen: Pen, tiers: list[Tier], language: str) -> None:
    pen.line([_centre(space) for space in range(len(tiers))], LINE, 3)
    for space, tier in enumerate(tiers):
        centre = _centre(space)
        if tier is Tier.FIREWORKS:
            art.burst(pen, centre, _SPACE + 4)
        pen.circle(centre, _SPACE, TIERS[tier] if space else WHITE, INK, 0.35)
        if space:
            pen.text(centre, str(space), 20, bold=space % 5 == 0)
        else:
            pen.text(centre, say(language, "print.start"), 14, bold=True)


def _draw_ratings(pen: Pen, tiers: list[Tier], language: str) -> None:
    for index, (tier, group) in enumerate(groupby(range(len(tiers)), tiers.__getitem__)):
        row, column = divmod(index, 2)
        with pen.moved(-MARGIN + column * (MARGIN + 2), _LEGEND_TOP - 8 - row * 17):
            _rating(pen, tier, list(group), language)


def _centre(space: int) -> Point:
    """The track winds upwards, to and fro."""
    row, step = divmod(space, _ACROSS)
    column = _ACROSS - 1 - step if row % 2 else step
    return (column - (_ACROSS - 1) / 2) * _STEP[0], _FIRST_ROW + row * _STEP[1]


def _rating(pen: Pen, tier: Tier, spaces: list[int], language: str) -> None:
    pen.box((0, -6.5), (22, 13), TIERS[tier], INK, 0.3, rounded=6.5)
    span = f"{spaces[0]}–{spaces[-1]}" if len(spaces) > 1 else str(spaces[0])
    pen.text((11, 0), span, 13, bold=True)
    name, _, message = say(language, f"result.{tier}").partition("\n")
    pen.text((25, 2.8), name, 12, bold=True, align=LEFT)
    pen.block((25, -2.8), fitted([message], (MARGIN - 27, 5), 10)[0], QUIET, LEFT)
