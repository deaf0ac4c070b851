import pytest

from engine.scores import (
    TABLE_LENGTH,
    in_table_order,
    least_to_enter,
    place_among,
    rank_among,
    ranked,
)


def test_of_equal_scores_the_newest_is_ahead_in_a_table_alone():
    entries = [("ANN", 30), ("BOB", 35), ("CAT", 30)]
    assert [name for name, _ in ranked(entries, lambda entry: entry[1])] == ["BOB", "ANN", "CAT"]
    assert [name for name, _ in in_table_order(entries, lambda e: e[1])] == ["BOB", "CAT", "ANN"]
    assert [rank_among([35, 30], points) for points in (36, 35, 30, 29)] == [1, 1, 2, 3]


def test_no_points_take_no_place():
    assert (rank_among([], 0), rank_among([], 1)) == (None, 1)


def test_equalling_the_last_of_a_full_table_gives_its_place():
    full = [30] * (TABLE_LENGTH - 1) + [20]
    assert (rank_among(full, 20), rank_among(full, 19)) == (TABLE_LENGTH, None)


def test_teams_with_equal_scores_share_a_place_and_the_next_is_skipped():
    scores = [30, 34, 30, 0]
    assert [place_among(scores, points) for points in scores] == [2, 1, 2, 4]


@pytest.mark.parametrize("earlier", [[], [9] * 7, [9] * 8, [3, 9, 9, 9, 5, 9, 9, 9, 9, 1]])
def test_the_least_to_enter_gets_a_rank_and_one_less_does_not(earlier):
    least = least_to_enter(earlier)
    assert rank_among(earlier, least) and not rank_among(earlier, least - 1)
