"""A question as the OLED will show it, for pages that edit decks."""

from random import Random

from PIL.Image import Image

from engine.cards import Question, Side
from engine.deal import CARDS_IN_A_GAME, deal
from firmware.base.words import ENGLISH
from firmware.display.canvas import Canvas
from firmware.display.views import card as view
from firmware.display.words import say


def pictures(question: Question, language: str = ENGLISH, *, checked: bool = False) -> list[Image]:
    """One picture, or the question's page and the answers' for a roomy card.

    The question must have passed `fit.question_problem`. `checked` lights the right answers.
    """
    card = deal(question, question.side or Side.GREEN, Random(question.text))
    label, answers = f"1/{CARDS_IN_A_GAME}", Canvas()
    view.answers(answers, card, set(), header=card.text, label=label, score=0)
    if checked:
        view.holes(answers, card, dict.fromkeys(card.right_slots, 1.0))
    if view.layout(card).compact:
        view.gauge(answers, 0)
        return [answers.image]
    first = Canvas()
    view.text_page(first, card.text, label, say(language, "play.press"), 0)
    return [first.image, answers.image]
