"""Which answers count as a class's mistakes, and the lesson that is dealt from them."""

from random import Random

import pytest

from engine.cards import Side
from firmware.base.words import worded
from firmware.decks.cards.build import build_deck
from firmware.decks.material import Material, Row
from firmware.errors import Fault
from firmware.host.room.drawing import draw_lesson
from firmware.host.room.history import past_lessons, tally
from firmware.host.room.mistakes import mistakes_in, mistakes_lesson
from firmware.link.messages import LessonCard
from firmware.link.wire import decode_down, encode
from tests.support.past import RIGHT, card, played, slip

A, B, C = map(card, "abc")


@pytest.fixture
def archive(room):
    return room.archive


def listed(archive, class_id=1):
    return [(each.answer, each.times) for each in mistakes_in(past_lessons(archive, class_id))]


def dealt(archive, language="en", class_id=1):
    return mistakes_lesson(archive, class_id, Side.YELLOW, False, language)


def teams(*outs):
    """Of a lesson of one card."""
    return {f"Team {n}": [out] for n, out in enumerate(outs)}


def test_a_third_of_the_teams_make_a_mistake_and_fewer_do_not(archive):
    played(archive, 1, [A], teams(slip(1, 6), RIGHT, RIGHT))
    played(archive, 1, [B], teams(slip(), RIGHT, RIGHT, RIGHT))
    found = mistakes_in(past_lessons(archive, 1))
    assert [(m.answer, m.right, m.mistaken, m.answered) for m in found] == [
        ("a+1", True, 1, 3),
        ("a-6", False, 1, 3),
    ]


def test_teams_that_did_not_answer_neither_make_a_mistake_nor_mend_one(archive):
    played(archive, 1, [A], teams(slip(), (), (), (), None))
    played(archive, 1, [A], teams((), None))
    assert listed(archive) == [("a+0", 1), ("a-4", 1)]


def test_the_worst_went_wrong_most_times_in_a_row_and_then_misled_most_teams(archive):
    for outs in (slip(), RIGHT, slip(), slip()):
        played(archive, 1, [A], teams(outs, RIGHT))
    played(archive, 1, [B], teams(slip(), slip()))
    played(archive, 1, [C], teams(slip(), RIGHT))
    assert listed(archive)[::2] == [("a+0", 2), ("b+0", 1), ("c+0", 1)]
    assert dealt(archive).lesson.cards == (A, B, C)


def test_another_class_and_a_running_lesson_do_not_count(archive):
    played(archive, 1, [A], teams(slip()))
    played(archive, 2, [A, B], {"Others": [RIGHT, slip()]})
    played(archive, 1, [C], teams(slip()), ended=False)
    assert listed(archive) == [("a+0", 1), ("a-4", 1)]


def test_an_answer_is_known_again_in_another_place_of_another_deal(archive):
    played(archive, 1, [A], teams(slip(0, 4)), ids=["one"])
    again = LessonCard("a", ("x", "y", "z", "a+0", "p", "q", "r", "s"))
    played(archive, 1, [again], teams(RIGHT), ids=["two"])
    assert listed(archive) == [("a-4", 1)]


def test_a_card_that_the_teacher_has_since_corrected_is_not_dealt_again(archive):
    played(archive, 1, [A], teams(slip(1, 5)))
    corrected = LessonCard("a", ("a-4", "x", "y", "z", "p", "q", "r", "s"))
    played(archive, 1, [corrected], teams(RIGHT))
    assert listed(archive) == []


def test_ten_cards_at_most_and_none_twice_from_any_number_of_decks(archive):
    for deck in "xyz":
        cards = [card(f"{deck}{n}") for n in range(5)]
        outs = {"Owls": [(0, 1, 2, 3)] * 5}
        played(archive, 1, cards, outs, title=deck, ids=list("12345"))
    drawn = dealt(archive, "de")
    assert len(set(drawn.lesson.cards)) == len(drawn.question_ids) == 10
    assert {each.text[0] for each in drawn.lesson.cards} == {"y", "z"}
    lesson = decode_down(encode(drawn.lesson))
    assert (lesson.title, lesson.side, lesson.paced) == ("Fehlerbesprechung", Side.YELLOW, False)
    assert dealt(archive, "").lesson.title == "Going over the mistakes"


def test_two_deals_of_one_question_come_in_two_lessons(archive):
    other = LessonCard("a", tuple("stuvwxyz"))
    played(archive, 1, [A], teams(slip()))
    played(archive, 1, [other], teams(slip()))
    assert dealt(archive).lesson.cards == (other,)
    played(archive, 1, [other], teams(RIGHT))
    assert dealt(archive).lesson.cards == (A,)


def test_a_list_s_mistakes_shrink_to_nothing_as_the_class_goes_over_them(archive):
    pairs = tuple(Row(f"Wort {n}", f"word {n}") for n in range(40))
    deck, rng = build_deck("Words", Material(pairs=pairs)), Random(1)
    for _ in range(3):
        drawn = draw_lesson(deck, Side.GREEN, True, {}, rng)
        cards = drawn.lesson.cards
        played(archive, 1, cards, {"Owls": [slip()] * len(cards)}, ids=drawn.question_ids)
    wrong = {answer for answer, _ in listed(archive)}
    assert {cards[-1].answers[0], cards[-1].answers[4]} <= wrong
    rounds = 0
    while wrong:
        drawn, rounds = dealt(archive), rounds + 1
        cards = drawn.lesson.cards
        assert len(set(drawn.question_ids)) == len(cards)
        assert all(wrong & set(each.answers) for each in cards)
        played(archive, 1, cards, {"Owls": [RIGHT] * len(cards)}, ids=drawn.question_ids)
        wrong -= {answer for each in cards for answer in each.answers}
        assert {answer for answer, _ in listed(archive)} == wrong
    assert rounds > 1


@pytest.mark.parametrize(("class_id", "words"), [(1, "keine Fehler"), (0, "Klasse angeben")])
def test_without_mistakes_or_without_a_class_there_is_a_message(archive, class_id, words):
    played(archive, 0, [A], teams(slip()))
    played(archive, 1, [A], teams(RIGHT))
    with pytest.raises(Fault) as refusal:
        dealt(archive, class_id=class_id)
    assert words in worded("de", refusal.value)


def test_a_damaged_sheet_is_passed_over(archive):
    number = played(archive, 1, [A], teams(slip(), RIGHT, RIGHT, RIGHT))
    for seat in (2, 3):
        archive.put(f"sheets/{number}", seat, "{")
    assert listed(archive) == [("a+0", 1), ("a-4", 1)]


def test_a_score_is_of_the_cards_that_were_played(archive):
    outs = {"Owls": [RIGHT, slip(), ()], "Late": [None, None, slip()], "Away": []}
    played(archive, 1, [A, B, C], outs)
    (lesson,) = past_lessons(archive, 1)
    assert [tally([team]) for team in lesson.teams] == [(7, 12), (3, 4)]
    assert tally(lesson.teams) == (10, 16)
