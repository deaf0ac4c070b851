"""A short list fills a game, and a long one is gone through."""

from collections import Counter
from random import Random

import pytest

from firmware.decks.cards import recipes
from firmware.decks.cards.build import build_deck
from firmware.decks.material import Draft, Material
from firmware.display import fit
from tests.decks.cards.lists import (
    KINDS,
    games,
    groups,
    numbered,
    pairs,
    split,
    true_pairs,
    wrong_pairs,
)

LONG = [
    (f"Satz{n}", f"a sentence that is far too long for one cell, number {'x' * n}")
    for n in range(6)
]


def different(game):
    return len({frozenset(card.right + card.wrong) for card in game})


@pytest.mark.parametrize("size", [8, 9, 11, 12, 13, 30, 73, 80, 81, 87, 200])
def test_every_row_comes_up_on_different_cards_and_no_wrong_pair_repeats(size):
    rows = numbered(size)
    for game in games(pairs(rows), 5):
        assert different(game) == len({card.id for card in game}) == len(game)
        assert len(game) == max(-(-size // 8), 10 if size >= 12 else 0)
        assert true_pairs(game) == set(map(tuple, rows))
        assert len(set(wrong_pairs(game))) == 4 * len(game)


@pytest.mark.parametrize("sizes", [(3, 3, 3, 3), (4, 4, 4), (8, 2, 2), (5, 4, 3), (6, 6)], ids=str)
def test_a_wrong_pair_repeats_only_when_its_kind_has_no_other(sizes):
    kinds = [rows[:size] for rows, size in zip(KINDS.values(), sizes, strict=False)]
    for game in games(pairs([row for rows in kinds for row in rows]), 10):
        assert different(game) == 10
        offered = Counter(wrong_pairs(game))
        for rows in kinds:
            uses = [offered[a, b] for a, _ in rows for other, b in rows if other != a]
            assert min(uses) > 0 or max(uses) <= 1


@pytest.mark.parametrize("size", [12, 20])
def test_the_rows_of_a_short_list_take_turns_at_being_right_and_wrong(size):
    for game in games(pairs(numbered(size)), 10):
        assert len({answer for card in game for answer in card.right}) >= size - 1
        assert max(Counter(first for first, _ in wrong_pairs(game)).values()) <= 5


@pytest.mark.parametrize("most", [4, 6, 8, 10, 12])
def test_times_tables_play_fully_with_no_product_twice_on_a_card(most):
    rows = [(f"{a} × {b}", str(a * b)) for a in range(1, most + 1) for b in range(1, most + 1)]
    deck = pairs(rows)
    assert not deck.skipped
    for game in games(deck, 5):
        assert different(game) >= 10
        assert true_pairs(game) == set(rows)
        assert all(len({b for _, b in split(card.right + card.wrong)}) == 8 for card in game)


@pytest.mark.parametrize("size", [12, 100])
def test_a_list_with_only_three_partners_plays(size):
    rows = [(f"Wort{n}", ("der", "die", "das")[n % 3]) for n in range(size)]
    for game in games(pairs(rows), 3):
        assert true_pairs(game) == set(rows)
        assert set(rows).isdisjoint(wrong_pairs(game))


@pytest.mark.parametrize("size", [24, 150])
def test_a_few_long_rows_slow_few_cards(size):
    for game in games(pairs(numbered(size) + LONG), 5):
        slow = [card for card in game if not all(map(fit.fits_a_cell, card.right + card.wrong))]
        assert len(slow) <= 2
        assert true_pairs(slow) >= set(LONG)


def test_most_cards_of_a_long_list_keep_their_ids_when_a_row_changes():
    rows = numbered(400)
    ids = {card.id for card in pairs(rows).questions}
    for edited in (rows[1:], [*rows, ["neu", "new"]], [["Wort0", "word"], *rows[1:]]):
        assert len(ids & {card.id for card in pairs(edited).questions}) >= 0.7 * len(ids)


def test_a_recipe_deals_the_same_after_it_was_stored():
    choices = tuple(Draft(f"Q{n}?", ("a",), ("b", "c"), "green", "Topic") for n in range(12))
    full = Draft("Which?", tuple("abcd"), tuple("efgh"), "yellow", fact="So it is.")
    decks = (
        pairs(numbered(20)),
        pairs(numbered(90)),
        groups([[f"item {n}", f"group {n % 3}"] for n in range(20)]),
        build_deck("Quiz", Material((full, *choices))),
    )
    for recipe in (recipe for deck in decks for recipe in deck.recipes):
        stored = recipes.from_json(recipes.to_json(recipe))
        dealt = stored.deal(Random(1))
        assert dealt == recipe.deal(Random(1))
        assert [(card.id, card.side, card.topic) for card in dealt] == stored.cards
