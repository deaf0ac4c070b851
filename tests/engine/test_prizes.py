from engine.prizes import winning_score


def test_in_the_game_that_it_was_set_for_the_score_is_as_set():
    assert [winning_score(points, 24, 6) for points in range(1, 25)] == list(range(1, 25))


def test_in_another_length_it_is_the_same_share_and_never_less():
    assert [winning_score(points, 40, 5) for points in (1, 34, 35, 40)] == [1, 17, 18, 20]
    assert winning_score(20, 24, 10) == 34
