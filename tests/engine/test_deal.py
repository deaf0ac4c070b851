from random import Random

import pytest

from engine.cards import Side, pile, two_sided
from engine.deal import after_seeing, deal, draw, translate
from tests.support.cards import question


def test_the_template_shows_the_right_answers_of_every_deal():
    rng = Random(0)
    rich = question(right=tuple(f"Yes {n}" for n in range(6)))
    cards = [deal(rich, Side.YELLOW, rng) for _ in range(400)]
    for card in cards:
        assert {s for s, a in enumerate(card.answers, 1) if "Yes" in a} == card.right_slots
    assert {card.marking.number for card in cards} == set(range(1, 33))
    assert {answer for card in cards for answer in card.answers} == {*rich.right, *rich.wrong}


@pytest.mark.parametrize("size", [10, 13, 25, 150])
def test_no_question_comes_again_until_the_pile_has_been_played(size):
    rng, seen, played = Random(size), frozenset(), []
    questions = [question(n, topic=str(n % 12)) for n in range(size)]
    while len(played) < 3 * size:
        game = [q.id for q in draw(questions, seen, rng)]
        assert len(set(game)) == 10
        for question_id in game:
            seen = after_seeing(seen, question_id)
        played += game
    for start in range(0, 3 * size, size):
        assert len(set(played[start : start + size])) == size


def test_a_game_mixes_topics():
    questions = [question(n, topic=str(n % 5)) for n in range(50)]
    topics = [q.topic for q in draw(questions, set(), Random(3))]
    assert sorted(topics) == sorted("01234" * 2)


def test_a_small_pile_gives_a_short_game():
    assert len(draw([question(n) for n in range(3)], {"q1"}, Random(0))) == 3


def test_a_translated_card_keeps_its_places():
    english = question()
    german = question(text="Frage?", right=tuple("ABCD"), wrong=tuple("abcd"))
    card = deal(english, Side.GREEN, Random(2))
    translated = translate(card, english, german)
    assert translated.text == "Frage?"
    assert translate(translated, german, english) == card
    assert translate(translated, english, german) == translated


def test_questions_for_both_colours_even_out_the_cards():
    questions = [question(0), question(1, side=Side.GREEN), question(2, side=Side.GREEN)]
    assert [q.id for q in pile(questions, Side.YELLOW)] == ["q0"]
    cards = two_sided(questions)
    assert [(c.green.id, c.yellow and c.yellow.id) for c in cards] == [("q1", "q0"), ("q2", None)]


@pytest.mark.parametrize(
    ("changes", "why"),
    [({"right": ("a", "b", "c")}, "3 right"), ({"wrong": ("Yes A", "b", "c", "d")}, "twice")],
)
def test_a_question_needs_four_and_four_different_answers(changes, why):
    with pytest.raises(ValueError, match=why):
        question(**changes)
