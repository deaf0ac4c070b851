from firmware.stall.figures import (
    MOST_BELIEVED,
    Belief,
    GameCounts,
    LanguageCount,
    ResultCount,
    most_believed,
)
from firmware.stall.setup import Greeting, StallSetup


def finished(*games):
    return sum((GameCounts(1, (), (ResultCount(*game, 1),)) for game in games), GameCounts())


def test_counts_add_up_in_any_order():
    first = GameCounts(3, (LanguageCount("en", 3),), (ResultCount(10, 30, 2),))
    second = GameCounts(2, (LanguageCount("en", 1), LanguageCount("de", 1)), first.results)
    both = (LanguageCount("de", 1), LanguageCount("en", 4))
    assert first + second == second + first == GameCounts(5, both, (ResultCount(10, 30, 4),))


def test_the_average_is_of_finished_games_and_says_what_they_could_give():
    assert GameCounts(started=4).average is None
    assert (GameCounts(started=4) + finished((10, 30), (5, 19))).average == (24.5, 30)


def test_a_place_is_shared_by_equal_shares_of_the_points():
    games = finished((10, 40), (6, 18), (10, 30), (10, 30), (5, 14))
    places = [games.place_of(points, cards) for points, cards in ((40, 10), (18, 6), (14, 5))]
    assert places == [1, 2, 5]


def test_the_most_believed_come_first_and_the_never_believed_not_at_all():
    often, rarely, seldom_shown = (Belief("Q", *b) for b in (("a", 5, 9), ("b", 2, 9), ("c", 2, 2)))
    beliefs = [rarely, Belief("Q", "d", 0, 9), seldom_shown, often]
    assert most_believed(beliefs) == (often, seldom_shown, rarely)
    assert len(most_believed([often] * 50)) == MOST_BELIEVED


def test_a_text_that_is_missing_in_one_language_comes_from_another():
    setup = StallSetup(greetings=(Greeting("en", "Try it!", "Thanks"), Greeting("de", "Mach mit!")))
    assert setup.greeting("de") == Greeting("de", "Mach mit!", "Thanks")
    assert StallSetup().greeting("de") == Greeting("de")
