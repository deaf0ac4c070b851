"""The circle that every card has, around its centre: lanes, spots and the marking."""

from engine.cards import SLOTS, Side
from engine.deal import DealtCard
from engine.template import SPOTS, Marking
from firmware.base.words import say
from firmware.printing import art
from firmware.printing.measures import (
    DISC,
    MARKER_LENGTH,
    MARKER_START,
    MARKER_WIDTH,
    RING,
    SPOT,
    angle,
    at,
)
from firmware.printing.palette import INK, QUIET, SIDES, WHITE
from firmware.printing.pen import Pen
from firmware.printing.typeset import label

LETTERS = dict(zip(SLOTS, "ABCDEFGH", strict=True))
CLEAR = DISC + 1.6
"""The radius that nothing but the lanes and the marking enters."""


def draw_circle(pen: Pen, card: DealtCard, name: str, title: str, language: str) -> None:
    side = card.marking.side
    pen.stamp(f"circle-{side}", lambda: _blank(pen, side))
    _marking(pen, card.marking, language)
    pen.text((0, -7.5), label(card.topic or title, 31, 8), 8, QUIET)
    pen.text((0, -12.5), name, 8, QUIET, bold=True)


def lay_marker(pen: Pen, slot: int) -> None:
    place = SPOTS[slot]
    with pen.moved(*at(place, MARKER_START + MARKER_LENGTH / 2), clockwise=angle(place)):
        art.marker(pen)


def _blank(pen: Pen, side: Side) -> None:
    shades = SIDES[side]
    pen.circle((0, 0), CLEAR, WHITE)
    for slot, place in SPOTS.items():
        with pen.moved(0, 0, clockwise=angle(place)):
            lane = (MARKER_WIDTH, CLEAR + 1 - MARKER_START)
            pen.box((-MARKER_WIDTH / 2, MARKER_START), lane, shades.tint, rounded=0.6)
        pen.circle(at(place, RING), SPOT, INK)
        pen.text(at(place, RING), LETTERS[slot], 11, WHITE, bold=True)
    # Just outside the template's rim, so that an even gap shows when it is centred.
    pen.circle((0, 0), DISC + 0.5, edge=shades.edge, weight=0.3)
    art.bird(pen, (0, 5), 18)


def _marking(pen: Pen, marking: Marking, language: str) -> None:
    """A tab that hangs from the question and points at the template's rim."""
    shades = SIDES[marking.side]
    middle = DISC + 4.6
    pen.box((-20, middle - 2.9), (24, 5.8), WHITE, shades.edge, 0.4, rounded=2.9)
    pen.shape([(-2.2, middle - 2.6), (0, DISC + 0.1), (2.2, middle - 2.6)], INK)
    pen.box((-4.4, middle - 2.9), (8.8, 5.8), INK, rounded=1)
    pen.text((0, middle), str(marking.number), 13, WHITE, bold=True)
    pen.text((-11.8, middle), say(language, f"print.{marking.side}"), 9, INK, bold=True)
