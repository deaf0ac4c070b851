"""Draws a lesson's cards from a deck. Those of the last lessons come last."""

from collections.abc import Iterable
from random import Random

from engine.cards import RIGHT_ANSWERS, SLOTS, Question, Side, pile
from engine.deal import draw
from firmware.base.words import Phrase
from firmware.decks.deck import Deck
from firmware.errors import Fault
from firmware.host.room.lesson_record import LessonPlan
from firmware.link.fields import LONGEST_TITLE, shortened
from firmware.link.messages import Lesson, LessonCard
from firmware.link.wire import decode_down, encode

_LONGEST_TOPIC = 40


def draw_lesson(
    number: int, deck: Deck, side: Side, paced: bool, earlier: Iterable[LessonPlan], rng: Random
) -> Lesson:
    questions = pile(deck.for_game(rng), side)
    if not questions:
        raise Fault(Phrase(f"room.no_{side}_questions", title=deck.title))
    played = (card for plan in earlier for card in plan.lesson.cards[: plan.opened])
    seen = {(card.text, card.answers[0]) for card in played}
    seen_ids = {q.id for q in questions if seen & {(q.text, answer) for answer in q.right}}
    cards = tuple(_card(question, rng) for question in draw(questions, seen_ids, rng))
    lesson = Lesson(number, shortened(deck.title, LONGEST_TITLE), side, cards, paced)
    try:
        decode_down(encode(lesson).encode())
    except ValueError as why:
        raise Fault(Phrase("room.cannot_be_sent", title=deck.title, why=why)) from None
    return lesson


def _card(question: Question, rng: Random) -> LessonCard:
    right = rng.sample(question.right, RIGHT_ANSWERS)
    wrong = rng.sample(question.wrong, len(SLOTS) - RIGHT_ANSWERS)
    return LessonCard(
        question.text, (*right, *wrong), shortened(question.topic, _LONGEST_TOPIC), question.fact
    )
