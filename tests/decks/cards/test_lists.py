"""Cards from pairs and groups."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.deal import after_seeing, draw
from firmware.decks.cards.build import build_deck
from firmware.decks.material import Material, Row, Shape
from firmware.display import fit
from tests.decks.files import COLUMNS, GROUPS, WORDS, left_out, read


def pairs(rows):
    return build_deck("Words", Material(pairs=tuple(Row(*row) for row in rows)))


def groups(rows):
    return build_deck("Table", Material(members=tuple(Row(*row) for row in rows), ask="{}"))


def deals(deck, count=40):
    return [*deck.questions, *(q for seed in range(count) for q in deck.for_game(Random(seed)))]


def split(answers):
    return [answer.split(" = ") for answer in answers]


def numbered(count):
    return [[f"Wort{n}", f"term{n}"] for n in range(count)]


def test_a_pair_card_has_four_true_pairs_and_its_fact_mends_the_others():
    for card in deals(read(WORDS)):
        assert [pair in WORDS for pair in split(card.right + card.wrong)] == [True] * 4 + [
            False
        ] * 4
        assert split(card.fact.split("\n")) == [[a, dict(WORDS)[a]] for a, _ in split(card.wrong)]


def test_each_game_is_a_fresh_deal_of_every_word_and_the_listed_one_is_fixed():
    deck = read(WORDS)
    games = [deck.for_game(Random(seed)) for seed in range(10)]
    assert len(set(games)) == 10
    for game in games:
        assert {a for card in game for a, _ in split(card.right + card.wrong)} == set(dict(WORDS))
    assert deck.for_game(Random(3)) == games[3]
    assert read(WORDS[::-1]).questions == deck.questions


def test_three_games_go_through_a_list_of_240_words():
    deck, rng, seen, met = pairs(numbered(240)), Random(1), frozenset(), set()
    for _ in range(3):
        for card in draw(deck.for_game(rng), seen, rng):
            seen = after_seeing(seen, card.id)
            met |= {a for a, _ in split(card.right + card.wrong)}
    assert len(met) == 240


@pytest.mark.parametrize(
    ("rows", "never_wrong"),
    [
        ([["Hahn", "tap"], ["Hahn", "cock"], ["Kran", "tap"]], "Kran = cock"),
        ([["gehen", "to go, walk"], ["laufen", "to walk"]], "gehen = to walk"),
        ([["Uhr", "clock/watch"], ["Wecker", "Clock (loud)"]], "Wecker = clock/watch"),
        ([["big", "large"], ["Large", "huge"]], "big = huge"),
        (
            [["Weg", "way, path, lane, track, trail, route"], ["Weg", "road"], ["Pfad", "path"]],
            "Weg = path",
        ),
    ],
)
def test_synonyms_are_never_wrong(rows, never_wrong):
    wrong = {answer for card in deals(pairs(rows + numbered(6)), 150) for answer in card.wrong}
    assert len(wrong) > 25
    assert never_wrong not in wrong


def test_every_row_of_a_word_with_many_meanings_is_on_a_card():
    rows = [["sein", f"be{n}"] for n in range(100)] + numbered(32)
    deck = pairs(rows)
    assert not deck.skipped
    true = {pair for card in deck.questions for pair in (*card.right, *card.fact.split("\n"))}
    assert true == {f"{a} = {b}" for a, b in rows}


def test_a_chain_is_not_taken_for_synonyms():
    assert len(pairs([[str(n), str(n + 1)] for n in range(80)]).questions) == 10


def test_faulty_pairs_are_reported_one_by_one():
    deck = read([*WORDS, ["Krug", ""], ["gabel", "Fork"], ["Sieb", "sieve " * 100]])
    why = left_out(deck)
    assert (why["row 11"], why["row 12"]) == ("“Krug” has no partner", "repeats row 2")
    assert "300" in why["row 13"]


def word(prefix, most):
    return st.builds(
        lambda n, case: case(f"{prefix}{n}"),
        st.integers(0, most),
        st.sampled_from([str, str.upper]),
    )


@settings(max_examples=60)
@given(st.lists(st.tuples(word("a", 25), word("b", 25)), max_size=40), st.integers())
def test_no_pair_card_marks_a_true_pair_wrong_or_repeats_a_word(rows, seed):
    rows = rows + numbered(8)
    true = {(a.lower(), b.lower()) for a, b in rows}
    deck = pairs(rows)
    assert deck.questions
    for card in (*deck.questions, *deck.for_game(Random(seed))):
        shown = [(a.lower(), b.lower()) for a, b in split(card.right + card.wrong)]
        assert [pair in true for pair in shown] == [True] * 4 + [False] * 4
        assert len({word for pair in shown for word in pair}) == 16
        assert fit.question_problem(card) is None


@settings(max_examples=60)
@given(st.lists(st.tuples(word("i", 25), word("g", 4) | st.just("")), max_size=60), st.integers())
def test_no_group_card_marks_a_member_wrong(rows, seed):
    rows = rows + GROUPS[1:]
    true = {(item.lower(), group.lower()) for item, group in rows if group}
    deck = groups(rows)
    assert len(deck.questions) >= 2
    for card in (*deck.questions, *deck.for_game(Random(seed))):
        assert all((item.lower(), card.text.lower()) in true for item in card.right)
        assert not any((item.lower(), card.text.lower()) in true for item in card.wrong)
        assert {item.lower() for item in card.wrong} <= {item for item, _ in true}


def test_an_item_in_two_columns_is_wrong_in_neither():
    red, round_, _ = read(COLUMNS, shape=Shape.COLUMNS).questions
    assert set(red.wrong) == {"Pea", "Melon", "Lime", "Onion", "Pear", "Date", "Crème"}
    assert set(round_.wrong) == {"Chilli", "Rhubarb", "Pear", "Date", "Crème"}


@pytest.mark.parametrize(
    ("row", "is_right", "is_wrong"),
    [
        (["Piano", "keys, strings"], True, False),
        (["Piano", "Strings."], True, False),
        (["Piano", "keys/strings"], False, False),
        (["Piano", "struck strings"], False, False),
        (["Piano", ""], False, False),
        (["Piano", "keys"], False, True),
    ],
)
def test_an_item_whose_group_is_not_simple(row, is_right, is_wrong):
    strings = groups([*GROUPS[1:], row]).questions[0]
    assert ("Piano" in strings.right, "Piano" in strings.wrong) == (is_right, is_wrong)


@pytest.mark.parametrize("names", [("verb (weak)", "verb (strong)"), ("living", "once living")])
def test_groups_with_similar_names_still_play_against_each_other(names):
    assert len(groups([[f"item {n}", names[n % 2]] for n in range(8)]).questions) == 2


def test_a_small_group_is_reported():
    deck = read([*GROUPS, ["Oboe", "wood"], ["Flute", "wood"]])
    assert left_out(deck) == {"group “wood”": "has 2 members and needs 4"}


def test_a_few_large_groups_fill_a_game_without_repeating_a_member():
    deck = groups([[f"item {n}", f"group {n % 3}"] for n in range(150)])
    game = deck.for_game(Random(1))
    assert (len(deck.questions), len({card.id for card in game})) == (3, 10)
    assert sorted(item for card in game for item in card.right) == sorted(
        f"item {n}" for n in range(150)
    )
