from collections import Counter
from functools import reduce
from itertools import combinations
from random import Random

import pytest

from engine.cards import SLOTS, Side
from engine.deal import DealtCard, deal
from engine.game import Game, Refused
from engine.rating import rate
from engine.template import Marking
from tests.support.cards import question


def cover(game, slots):
    return reduce(Game.toggle, slots, game)


def game_marked(side, number):
    return Game((DealtCard("q", "?", tuple("abcdefgh"), Marking(side, number)),))


@pytest.mark.parametrize("side", Side)
def test_all_70_layouts_against_all_markings(side):
    for number in range(1, 33):
        game = game_marked(side, number)
        scores = Counter()
        for layout in combinations(SLOTS, 4):
            score = cover(game, layout).check().score
            assert score == sum(slot not in game.card.right_slots for slot in layout)
            scores[score] += 1
        assert scores == {0: 1, 1: 16, 2: 36, 3: 16, 4: 1}


def test_green_17_with_one_right_answer_covered_moves_the_bird_three_spaces():
    game = game_marked(Side.GREEN, 17)
    assert str(game.card.marking) == "green 17"
    assert cover(game, [1, 3, 4, 6]).check().score == 3


def test_a_marker_can_be_lifted_and_laid_elsewhere():
    assert cover(game_marked(Side.GREEN, 1), [1, 2, 3, 4, 2, 8]).out == {1, 3, 4, 8}


@pytest.mark.parametrize(
    ("laid", "move"),
    [
        ([1, 2, 3, 4], lambda game: game.toggle(5)),
        ([1, 2, 3], Game.check),
        ([], lambda game: game.toggle(0)),
        ([], lambda game: game.toggle(9)),
    ],
)
def test_a_refused_move_changes_nothing(laid, move):
    game = cover(game_marked(Side.YELLOW, 5), laid)
    with pytest.raises(Refused):
        move(game)
    assert game == cover(game_marked(Side.YELLOW, 5), laid)


def test_ten_cards_end_in_a_rating_and_then_every_move_is_refused():
    rng = Random(1)
    game = Game(tuple(deal(question(n), Side.GREEN, rng) for n in range(10)))
    for _ in range(10):
        assert game.tier is None
        wrong = [slot for slot in SLOTS if game.card.answers[slot - 1].startswith("No")]
        game = cover(game, wrong).check()
    assert (game.score, game.tier) == (40, "fireworks")
    for move in (lambda: game.toggle(1), game.check, lambda: game.card):
        with pytest.raises(Refused):
            move()


def test_every_score_has_its_rating():
    expected = (
        ["oh-dear"] * 15 + ["rookies"] * 5 + ["on-track"] * 5 + ["success"] * 10 + ["applause"] * 5
    )
    assert [rate(points) for points in range(41)] == [*expected, "fireworks"]


@pytest.mark.parametrize(
    ("points", "cards", "tier"),
    [(20, 5, "fireworks"), (19, 5, "applause"), (10, 5, "on-track"), (35, 9, "applause")],
)
def test_a_shorter_game_is_scaled(points, cards, tier):
    assert rate(points, cards) == tier
