"""One side of an ordinary card, around the centre of its circle."""

from engine.cards import SLOTS, Side
from engine.deal import DealtCard
from firmware.base.words import say
from firmware.display.paging import in_halves
from firmware.printing import art
from firmware.printing.circle import CLEAR, LETTERS, draw_circle
from firmware.printing.measures import DISC, Point
from firmware.printing.palette import INK, QUIET, SIDES
from firmware.printing.pen import LEFT, RIGHT, Pen
from firmware.printing.typeset import Block, fitted, in_few_lines, wrapped

WIDTH, HEIGHT = 190.0, 130.0
CIRCLE_DROP = 11.5
"""How far the circle's centre lies below the card's."""
BORDER = 3.5
"""White, to hide a back that the printer has shifted against its front."""
EDGE = WIDTH / 2 - BORDER

_TOP = HEIGHT / 2 + CIRCLE_DROP - BORDER
_BAND = 19.0
_GAP = 2.0
_ROW = (2 * DISC - 3 * _GAP) / 4

QUESTION_ROOM = (2 * EDGE - 10, 14.0)
ANSWER_ROOM = (EDGE - CLEAR - 4, _ROW - 6.5)
_ANSWER_LINES = 3
_EASY_TO_READ = 9.0
"""In points. Texts that would need smaller type get a large card."""


def holds(card: DealtCard) -> bool:
    question = wrapped(in_few_lines(card.text), QUESTION_ROOM[0], _EASY_TO_READ, bold=True)
    answers = (wrapped(answer, ANSWER_ROOM[0], _EASY_TO_READ) for answer in card.answers)
    return question.height <= QUESTION_ROOM[1] and all(
        len(answer.lines) <= _ANSWER_LINES for answer in answers
    )


def draw_card(pen: Pen, card: DealtCard, name: str, title: str, language: str) -> None:
    side = card.marking.side
    pen.stamp(f"card-{side}", lambda: _blank(pen, side))
    (question,) = fitted([in_few_lines(card.text)], QUESTION_ROOM, 21, bold=True)
    pen.block((0, _TOP - 1 - QUESTION_ROOM[1] / 2), question, SIDES[side].text)
    blocks = fitted(card.answers, ANSWER_ROOM, 18)
    for slot, answer, block in zip(SLOTS, card.answers, blocks, strict=True):
        x, y = _panel_middle(slot)
        pen.block((x, y - 1.2), _broken_between_halves(answer, block))
    draw_circle(pen, card, name, title, language)


def _broken_between_halves(answer: str, block: Block) -> Block:
    """For a pair or statement that takes several lines anyway, if there is room."""
    halves = wrapped(in_halves(answer), ANSWER_ROOM[0], block.size)
    return halves if len(block.lines) > 1 and halves.height <= ANSWER_ROOM[1] else block


def draw_empty_side(pen: Pen, side: Side, language: str) -> None:
    """The back of a card whose deck had no question left for it."""
    size = (2 * EDGE, _TOP + DISC)
    pen.box((-EDGE, -DISC), size, edge=SIDES[side].strong, weight=1, rounded=4)
    art.bird(pen, (0, 20), 44)
    pen.text((0, -12), say(language, "print.turn_over"), 16, QUIET)


def _blank(pen: Pen, side: Side) -> None:
    shades = SIDES[side]
    pen.box((-EDGE, _TOP - _BAND), (2 * EDGE, _BAND), shades.strong, rounded=4)
    for slot in SLOTS:
        x, y = _panel_middle(slot)
        left, align = (-EDGE, LEFT) if x < 0 else (_GAP / 2, RIGHT)
        pen.box((left, y - _ROW / 2), (EDGE - _GAP / 2, _ROW), shades.tint, rounded=3)
        corner = ((EDGE - 2.4) * (-1 if x < 0 else 1), y + _ROW / 2 - 3.3)
        pen.text(corner, LETTERS[slot], 10, INK, bold=True, align=align)


def _panel_middle(slot: int) -> Point:
    column, row = divmod(slot - 1, 4)
    x = (EDGE + CLEAR) / 2
    return x if column else -x, DISC - _ROW / 2 - row * (_ROW + _GAP)
