"""Cards from pairs."""

from random import Random

import pytest

from engine.deal import after_seeing, draw
from tests.decks.cards.lists import deals, numbered, pairs, split, true_pairs
from tests.decks.files import WORDS, left_out, read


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
    assert true_pairs(deck.questions) == set(map(tuple, rows))


def test_a_chain_is_not_taken_for_synonyms():
    assert len(pairs([[str(n), str(n + 1)] for n in range(80)]).questions) == 10


def test_faulty_pairs_are_reported_one_by_one():
    deck = read([*WORDS, ["Krug", ""], ["gabel", "Fork"], ["Sieb", "sieve " * 100]])
    why = left_out(deck)
    assert (why["row 11"], why["row 12"]) == ("“Krug” has no partner", "repeats row 2")
    assert "300" in why["row 13"]
