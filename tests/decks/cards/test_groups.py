"""Cards from tables of groups."""

from random import Random

import pytest

from firmware.decks.material import Shape
from tests.decks.cards.lists import groups
from tests.decks.files import COLUMNS, GROUPS, left_out, read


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


@pytest.mark.parametrize("sizes", [(4, 4, 4), (8, 4), (6, 6), (20, 5, 4)], ids=str)
def test_a_small_table_fills_a_game_in_which_every_member_comes_up(sizes):
    rows = [(f"item {g}{n}", f"group {g}") for g, size in enumerate(sizes) for n in range(size)]
    deck = groups(rows)
    for seed in range(10):
        game = deck.for_game(Random(seed))
        assert len({(card.right, card.wrong) for card in game}) == 10
        assert {(item, card.text) for card in game for item in card.right} == set(rows)


def test_symbols_that_differ_in_case_are_wrong_for_each_other():
    small, large = ("mV", "mA", "mJ", "pF"), ("MV", "MA", "MJ", "PF")
    deck = groups([(unit, "small") for unit in small] + [(unit, "large") for unit in large])
    assert [set(card.wrong) for card in deck.questions] == [set(large), set(small)]


@pytest.mark.parametrize("faulty", ["Piano 🎹", "Piano, " + "which has hammers " * 20])
def test_an_item_that_was_corrected_in_one_group_is_not_wrong_in_its_other(faulty):
    strings = groups([*GROUPS[1:], [faulty, "strings"], ["Piano", "keys"]]).questions[0]
    assert "Piano" not in strings.wrong


def test_wrong_items_look_like_members_where_there_are_enough():
    rows = [(str(n), "odd" if n % 2 else "even") for n in range(20)] + GROUPS[1:]
    assert all(map(str.isdigit, groups(rows).questions[0].wrong))
