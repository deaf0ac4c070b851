"""One side of a card, around the centre of its circle."""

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
    Point,
    angle,
    at,
)
from firmware.printing.palette import INK, QUIET, SIDES, WHITE
from firmware.printing.pen import LEFT, RIGHT, Pen
from firmware.printing.typeset import fitted, label

WIDTH, HEIGHT = 190.0, 130.0
CIRCLE_DROP = 11.5
"""How far the circle's centre lies below the card's."""
LETTERS = dict(zip(SLOTS, "ABCDEFGH", strict=True))

# The white border hides a back that the printer has shifted against its front.
_EDGE = WIDTH / 2 - 3.5
_TOP = HEIGHT / 2 + CIRCLE_DROP - 3.5
_BAND = 19.0
_GAP = 2.0
_ROW = (2 * DISC - 3 * _GAP) / 4
_CLEAR = DISC + 1.6

QUESTION_ROOM = (2 * _EDGE - 10, 14.0)
ANSWER_ROOM = (_EDGE - _CLEAR - 4, _ROW - 6.5)
_QUESTION_LINES = 3


def draw_card(pen: Pen, card: DealtCard, name: str, title: str, language: str) -> None:
    side = card.marking.side
    pen.stamp(f"card-{side}", lambda: _blank(pen, side))
    lines = card.text.split("\n")
    text = card.text if len(lines) <= _QUESTION_LINES else " ".join(lines)
    (question,) = fitted([text], QUESTION_ROOM, 21, bold=True)
    pen.block((0, _TOP - 1 - QUESTION_ROOM[1] / 2), question, SIDES[side].text)
    for slot, answer in zip(SLOTS, fitted(card.answers, ANSWER_ROOM, 18), strict=True):
        x, y = _panel_middle(slot)
        pen.block((x, y - 1.2), answer)
    _marking(pen, card.marking, language)
    pen.text((0, -7.5), label(card.topic or title, 31, 8), 8, QUIET)
    pen.text((0, -12.5), name, 8, QUIET, bold=True)


def draw_empty_side(pen: Pen, side: Side, language: str) -> None:
    """The back of a card whose deck had no question left for it."""
    size = (2 * _EDGE, _TOP + DISC)
    pen.box((-_EDGE, -DISC), size, edge=SIDES[side].strong, weight=1, rounded=4)
    art.bird(pen, (0, 20), 44)
    pen.text((0, -12), say(language, "print.turn_over"), 16, QUIET)


def lay_marker(pen: Pen, slot: int) -> None:
    place = SPOTS[slot]
    with pen.moved(*at(place, MARKER_START + MARKER_LENGTH / 2), clockwise=angle(place)):
        art.marker(pen)


def _blank(pen: Pen, side: Side) -> None:
    shades = SIDES[side]
    pen.box((-_EDGE, _TOP - _BAND), (2 * _EDGE, _BAND), shades.strong, rounded=4)
    for slot in SLOTS:
        x, y = _panel_middle(slot)
        left, align = (-_EDGE, LEFT) if x < 0 else (_GAP / 2, RIGHT)
        pen.box((left, y - _ROW / 2), (_EDGE - _GAP / 2, _ROW), shades.tint, rounded=3)
        corner = ((_EDGE - 2.4) * (-1 if x < 0 else 1), y + _ROW / 2 - 3.3)
        pen.text(corner, LETTERS[slot], 10, INK, bold=True, align=align)
    pen.circle((0, 0), _CLEAR, WHITE)
    for slot, place in SPOTS.items():
        with pen.moved(0, 0, clockwise=angle(place)):
            lane = (MARKER_WIDTH, _CLEAR + 1 - MARKER_START)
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


def _panel_middle(slot: int) -> Point:
    column, row = divmod(slot - 1, 4)
    x = (_EDGE + _CLEAR) / 2
    return x if column else -x, DISC - _ROW / 2 - row * (_ROW + _GAP)
