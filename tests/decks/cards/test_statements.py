"""Questions with one right option of a few."""

from dataclasses import replace

import pytest

from engine.cards import Side, pile
from firmware.decks.cards.build import build_deck
from firmware.decks.cards.choices import LoneOptions, options_of
from firmware.decks.material import Draft, Material
from firmware.display import fit
from tests.decks.cards.lists import deals, games, split

FULL = Draft("Which are even?", ("2", "4", "6", "8"), ("1", "3", "5", "7"))


def choices(count, start=0, wrong=3, **fields):
    return [
        Draft(f"Q{n}?", (f"yes{n}",), tuple(f"no{n}{c}" for c in "abcde"[:wrong]), **fields)
        for n in range(start, start + count)
    ]


def quiz(drafts, language=""):
    return build_deck("Quiz", Material(tuple(drafts)), language)


def statements(answers):
    return [tuple(pair) for pair in split(answers, " → ")]


def asked(cards):
    return {text for card in cards for text, _ in statements(card.right + card.wrong)}


@pytest.mark.parametrize("wrong", [1, 3, 5])
@pytest.mark.parametrize(("count", "cards"), [(8, 1), (11, 2), (12, 10), (80, 10), (100, 13)])
def test_a_card_has_eight_questions_with_their_own_options(count, cards, wrong):
    drafts = {draft.text: draft for draft in choices(count, wrong=wrong)}
    for game in games(quiz(drafts.values()), 3):
        assert len({frozenset(card.right + card.wrong) for card in game}) == cards
        assert asked(game) == set(drafts)
        for card in game:
            assert len(asked([card])) == 8
            assert all(option in drafts[text].right for text, option in statements(card.right))
            assert all(option in drafts[text].wrong for text, option in statements(card.wrong))
            true = [(text, drafts[text].right[0]) for text, _ in statements(card.wrong)]
            assert statements(card.fact.split("\n")) == true


def test_the_fact_has_all_right_options_and_the_explanation():
    drafts = [Draft(f"Q{n}?", ("a", "b"), ("c",), fact=f"Because {n}.") for n in range(8)]
    cards = deals(quiz(drafts), 10)
    assert {option for card in cards for _, option in statements(card.right)} == {"a", "b"}
    assert any("Q3? → a; b\nBecause 3." in card.fact for card in cards)


def test_the_longest_questions_can_be_shown():
    drafts = [
        Draft(f"{n}" * 300, ("a" * 300, "b" * 300), ("c" * 300,), fact="d" * 300) for n in range(8)
    ]
    (card,) = quiz(drafts).questions
    assert fit.question_problem(card) is None


def test_a_question_that_is_asked_twice_is_wrong_with_neither_answer():
    twice = [Draft("A prime?", ("2",), ("4", "9")), Draft("a prime?", ("3",), ("2", "6"))]
    for card in deals(quiz(twice + choices(10)), 10):
        assert "a prime? → 2" not in card.wrong
        assert len({text.lower() for text in asked([card])}) == 8


def test_questions_that_all_have_one_text_play():
    deck = quiz(replace(draft, text="Which is true?") for draft in choices(12))
    assert (len(deck.questions), deck.skipped) == (10, ())


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ("oak", "elm|All of the above|None of these.", LoneOptions(("oak",), ("elm",))),
        ("oak", "elm|Both A and B|A, B and C", LoneOptions(("oak",), ("elm",))),
        ("Eiche", "Ulme|Keine der genannten", LoneOptions(("Eiche",), ("Ulme",))),
        ("All of the above", "oak|elm|None of the above", LoneOptions(("oak", "elm"), ())),
        ("Both", "oak|elm", LoneOptions(("Both",), ())),
        ("A and D", "B and C|C and D", LoneOptions(("A and D",), ("B and C", "C and D"))),
        ("None", "One|Two", LoneOptions(("None",), ("One", "Two"))),
    ],
)
def test_options_that_point_to_others(right, wrong, expected):
    assert options_of(Draft("Which?", (right,), tuple(wrong.split("|")))) == expected


@pytest.mark.parametrize("right", ["None of the above", "Both A and C"])
def test_a_right_option_that_means_nothing_alone_is_reported(right):
    (skipped,) = quiz([Draft("Which?", (right,), ("oak", "elm", "ash")), *choices(8)]).skipped
    assert f"“{right}” means nothing without the other answers" in str(skipped.why)


@pytest.mark.parametrize("count", [12, 100])
def test_questions_that_can_only_be_right_come_up_too(count):
    always = [Draft(f"All {n}?", ("All of these",), ("oak", "elm")) for n in range(count)]
    deck = quiz(always + choices(6))
    assert not deck.skipped
    assert len(asked(deck.questions)) == count + 6


def test_each_colour_has_its_own_questions():
    green, yellow = choices(8, side="green"), choices(90, 8, side="yellow")
    both = choices(2, 98)
    deck = quiz(green + yellow + both)
    assert len({card.id for card in deck.questions}) == len(deck.questions)
    for side, drafts in ((Side.GREEN, green), (Side.YELLOW, yellow)):
        assert len(pile(deck.questions, side)) >= 10
        assert asked(pile(deck.questions, side)) == {draft.text for draft in drafts + both}


@pytest.mark.parametrize("yellow", [3, 20])
def test_a_colour_with_too_few_questions_borrows(yellow):
    deck = quiz(choices(5, side="green") + choices(yellow, 5, side="yellow"))
    assert not deck.skipped
    assert len(asked(deck.questions)) == 5 + yellow


def test_a_long_sheet_is_dealt_by_topic():
    deck = quiz(choices(48, topic="Cells") + choices(48, 48, topic="Atoms"))
    assert sorted(card.topic for card in deck.questions) == ["Atoms"] * 6 + ["Cells"] * 6


def test_full_questions_stay_cards_of_their_own():
    deck = quiz([*choices(4), FULL, *choices(4, 4)], "de")
    assert [card.text for card in deck.questions] == [FULL.text, "Welche Antworten stimmen?"]
    assert deck.sources == (FULL,)


def test_too_few_such_questions_are_told_so():
    deck = quiz(choices(7))
    assert len(deck.skipped) == 7
    assert "play 8 to a card, and there are only 7" in str(deck.skipped[0].why)


def test_an_unfinished_question_is_told_what_it_lacks():
    three = replace(FULL, right=FULL.right[:3])
    assert str(quiz([three, *choices(8)]).skipped[0].why) == "has 3 right answers and needs 4"
    assert "has 1 right answer and needs 4" in str(quiz([FULL, *choices(1)]).skipped[0].why)
