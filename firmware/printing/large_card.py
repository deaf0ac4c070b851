"""One side of a card for long texts, which takes a whole sheet.

The question stands beside the circle, and each answer has a lettered row below them. As on an
ordinary card, the origin lies `CIRCLE_DROP` below the centre.
"""

from engine.cards import SLOTS
from engine.deal import DealtCard
from firmware.printing import card as small
from firmware.printing.circle import CLEAR, LETTERS, draw_circle
from firmware.printing.palette import INK, SIDES, WHITE
from firmware.printing.pen import LEFT, Pen
from firmware.printing.typeset import SMALLEST, Block, fitted, in_few_lines, sizes, wrapped

HEIGHT = 2 * small.HEIGHT

_TOP = HEIGHT / 2 + small.CIRCLE_DROP - small.BORDER
_BOTTOM = _TOP - HEIGHT + 2 * small.BORDER
_CIRCLE = (small.EDGE - CLEAR, _TOP - CLEAR - 6.5)
_ROWS_TOP = _CIRCLE[1] - CLEAR - 1
_PANEL = 2 * (small.EDGE - CLEAR) - 3
_PANEL_PADDING = 4.0
_QUESTION_ROOM = (_PANEL - 2 * _PANEL_PADDING, 2 * CLEAR - _PANEL_PADDING)

_SMALL_PRINT = 6.0
"""In points. Eight pairs of the longest cells need it."""
_GAP = 1.2
_ROW_PADDING = 1.6
_INDENT = 11.0
_ROWS_HEIGHT = _ROWS_TOP - _BOTTOM - (len(SLOTS) - 1) * _GAP


def holds(card: DealtCard) -> bool:
    """Whether the texts fit in the smallest type."""
    question = wrapped(in_few_lines(card.text), _QUESTION_ROOM[0], SMALLEST, bold=True)
    return question.height <= _QUESTION_ROOM[1] and _spare(_answers(card, _SMALL_PRINT)) >= 0


def draw_card(pen: Pen, card: DealtCard, name: str, title: str, language: str) -> None:
    shades = SIDES[card.marking.side]
    (question,) = fitted([in_few_lines(card.text)], _QUESTION_ROOM, 21, bold=True)
    height = question.height + 2 * _PANEL_PADDING
    pen.box((-small.EDGE, _TOP - height), (_PANEL, height), shades.strong, rounded=4)
    pen.block((_PANEL_PADDING - small.EDGE, _TOP - height / 2), question, shades.text, LEFT)
    _draw_rows(pen, card, shades.tint)
    with pen.moved(*_CIRCLE):
        draw_circle(pen, card, name, title, language)


def _draw_rows(pen: Pen, card: DealtCard, tint: str) -> None:
    """All in one size, so that no answer stands out. The rows share what room is left."""
    settings = (_answers(card, size) for size in sizes(16, _SMALL_PRINT))
    answers = next(each for each in settings if _spare(each) >= 0)
    top = _ROWS_TOP
    for letter, answer in zip(LETTERS.values(), answers, strict=True):
        height = answer.height + _ROW_PADDING + _spare(answers) / len(answers)
        middle = top - height / 2
        pen.box((-small.EDGE, top - height), (2 * small.EDGE, height), tint, rounded=2)
        spot = (_INDENT / 2 - small.EDGE, middle)
        pen.circle(spot, min(3.3, height / 2), INK)
        pen.text(spot, letter, 11, WHITE, bold=True)
        pen.block((_INDENT - small.EDGE, middle), answer, align=LEFT)
        top -= height + _GAP


def _answers(card: DealtCard, size: float) -> list[Block]:
    room = 2 * small.EDGE - _INDENT - 2
    return [wrapped(in_few_lines(answer), room, size) for answer in card.answers]


def _spare(answers: list[Block]) -> float:
    return _ROWS_HEIGHT - sum(answer.height + _ROW_PADDING for answer in answers)
