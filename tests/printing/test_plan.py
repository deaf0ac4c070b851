from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards import Side, two_sided
from firmware.decks.builtin import builtin_deck
from firmware.decks.deck import Deck
from firmware.errors import Fault
from firmware.printing.plan import plan
from tests.support.cards import question

DECK = Deck("Forty", tuple(map(question, range(40))))


def planned(deck=DECK, language="en", paper="a4", cards="all", parts=True):
    return plan(deck, language, paper, cards, parts)


@pytest.mark.parametrize(
    ("choice", "numbers"),
    [
        ("all", range(1, 21)),
        (" All ", range(1, 21)),
        ("none", []),
        ("20", [20]),
        ("1-3,7", [1, 2, 3, 7]),
        ("7; 1 – 3,", [1, 2, 3, 7]),
        ("5-3 4 2-4", [2, 3, 4, 5]),
    ],
)
def test_cards_are_chosen_as_pages_are_in_a_print_dialog(choice, numbers):
    assert [card.number for card in planned(cards=choice).cards] == list(numbers)


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"cards": "0"}, "“0” is outside the deck. Its cards are 1 to 20"),
        ({"cards": "1-999999999"}, "Its cards are 1 to 20"),
        ({"cards": "1, two"}, "cannot read “two”"),
        ({"cards": "3-"}, "cannot read “3-”"),
        ({"cards": "9" * 5000}, "cannot read"),
        ({"cards": "", "parts": False}, "nothing is chosen"),
        ({"paper": "a3"}, "no paper “a3”. Choose a4 or letter"),
        ({"language": "fr"}, "no language “fr”. Choose en or de"),
        ({"deck": Deck("Empty", ())}, "no playable question"),
        ({"deck": Deck("Cats", (question(text="猫?"),))}, "Card 1, green side: the font has no"),
    ],
)
def test_a_bad_choice_is_named(choices, message):
    with pytest.raises(Fault, match=message):
        planned(**choices)


@given(st.lists(st.tuples(st.sampled_from([*Side, None]), st.sampled_from("abc")), min_size=1))
def test_every_question_is_printed_once_and_on_its_own_colour(kinds):
    questions = [question(n, side=side, topic=topic) for n, (side, topic) in enumerate(kinds)]
    deck = Deck("Any", tuple(questions))
    cards = planned(deck).cards
    sides = [(dealt.question_id, side) for card in cards for side, dealt in card.sides.items()]
    assert len(cards) == len(two_sided(deck.questions))
    assert Counter(name for name, _ in sides) == Counter(q.id for q in questions)
    assert all(q.side in (dict(sides)[q.id], None) for q in questions)


def test_a_card_printed_alone_is_the_card_of_the_whole_deck():
    assert planned(cards="13").cards == planned().cards[12:13]


def test_a_card_has_the_same_number_and_marking_in_each_language():
    english, german = (
        [
            [(dealt.question_id, dealt.marking) for dealt in card.sides.values()]
            for card in planned(builtin_deck(language), language).cards
        ]
        for language in ("en", "de")
    )
    assert english == german


def test_a_run_of_cards_mixes_the_topics():
    deck = Deck(
        "Sorted", tuple(question(n, side=Side.GREEN, topic=str(n // 10)) for n in range(40))
    )
    topics = [card.sides[Side.GREEN].topic for card in planned(deck, cards="1-8").cards]
    assert Counter(topics) == dict.fromkeys("0123", 2)
