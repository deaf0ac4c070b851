"""A question as the OLED will show it, for pages that edit decks."""

from collections.abc import Container
from random import Random

from PIL.Image import Image

from engine.cards import SLOTS, Question, Side
from engine.deal import CARDS_IN_A_GAME, deal
from firmware.base.words import ENGLISH
from firmware.display import paging
from firmware.display.canvas import Canvas
from firmware.display.views import card as view
from firmware.display.views import reading
from firmware.display.views.layout import layout


def pictures(
    question: Question,
    language: str = ENGLISH,
    *,
    checked: bool = False,
    without: Container[str] = (),
) -> list[Image]:
    """A picture for each page that a player sees. The last is the card with all its answers.

    The question must have passed `fit.question_problem`. `checked` lights the right answers.
    The answers in `without` get no page of their own.
    """
    card = deal(question, question.side or Side.GREEN, Random(question.text))
    label, canvases = f"1/{CARDS_IN_A_GAME}", []

    def blank() -> Canvas:
        canvases.append(Canvas())
        return canvases[-1]

    if not layout(card).is_one_page:
        for number in range(len(paging.pages(card.text))):
            reading.question_page(blank(), language, card, number, label, 0)
    if layout(card).is_walked:
        for slot in (slot for slot in SLOTS if card.answers[slot - 1] not in without):
            for number in range(len(reading.answer_pages(card, slot))):
                reading.answer_page(blank(), language, card, set(), slot, number, label, 0)
    holes = dict.fromkeys(card.right_slots, float(checked))
    view.answers(blank(), card, set(), label=label, score=0, holes=holes)
    if not layout(card).is_roomy:
        view.gauge(canvases[-1], 0)
    return [canvas.image for canvas in canvases]
