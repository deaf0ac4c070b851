"""The practice card: really played, or led through."""

import pytest

from tests.support.player import Player

WRONG = {"en": ("Sock", "Brick", "Drum", "Spoon"), "de": ("Socke", "Ziegel", "Trommel", "Löffel")}


def newcomer(language="en"):
    """Has pressed Play green, and is asked to cover the wrong answers."""
    player = Player(language=language)
    player.tap(1)
    player.tap(3)
    return player


def slots(player, *answers):
    every = {*WRONG[player.handheld.ui.language], "Apple", "Pear", "Plum", "Cherry"}
    every |= {"Apfel", "Birne", "Pflaume", "Kirsche"}
    shown = [text for text in player.sees.text if text in every]
    return [shown.index(answer) + 1 for answer in answers]


def cover(player, *answers):
    for slot in slots(player, *answers):
        player.tap(slot)


def step(player):
    assert player.screen == "lesson"
    return next(text for text in player.sees.text if text.endswith("/4"))


@pytest.mark.parametrize("language", WRONG)
@pytest.mark.parametrize("kept", range(4))
def test_doing_as_told_plays_the_practice_card_and_leaves_the_real_one_clean(language, kept):
    player = newcomer(language)
    wrong = slots(player, *WRONG[language])
    for count, slot in enumerate(wrong):
        assert (step(player), player.sees.out) == ("2/4", sorted(wrong[:count]))
        player.tap(slot)
    assert (step(player), player.sees.correct) == ("3/4", None)
    right = [slot for slot in range(1, 9) if slot not in wrong]
    player.hold(right[kept])
    player.wait(3)
    assert (step(player), player.sees.correct, player.sees.bird) == ("4/4", right, 4)
    player.tap(2)
    assert (player.screen, player.sees.card, player.sees.out) == ("card", 1, [])
    assert player.sees.score == 0


def test_a_tap_does_not_check_the_practice_card_and_a_marker_can_be_lifted():
    player = newcomer()
    cover(player, *WRONG["en"], "Apple")
    assert step(player) == "3/4" and "HOLD to check" in player.words
    cover(player, "Drum")
    assert (step(player), player.sees.out) == ("2/4", slots(player, "Sock", "Brick", "Spoon"))


def test_holding_the_fourth_marker_does_not_check():
    player = newcomer()
    cover(player, "Sock", "Brick", "Drum")
    player.hold(*slots(player, "Spoon"))
    assert (step(player), len(player.sees.out)) == ("3/4", 4)


def test_covering_a_right_answer_is_pointed_out_and_costs_its_point():
    player = newcomer()
    cover(player, "Apple")
    assert "That one is RIGHT" in player.words
    cover(player, "Sock", "Brick", "Drum")
    player.hold(*slots(player, "Spoon"))
    player.wait(3)
    assert (step(player), player.sees.bird) == ("4/4", 3)


@pytest.mark.parametrize("press", ["tap", "hold"])
@pytest.mark.parametrize("button", [8, 9])
def test_button_8_and_the_ninth_lead_through_a_step_at_a_time(button, press):
    player = Player()
    player.tap(1)
    for number in range(1, 5):
        assert step(player) == f"{number}/4"
        getattr(player, press)(button)
    assert (player.screen, player.sees.card, player.sees.out) == ("card", 1, [])


@pytest.mark.parametrize("button", range(1, 8))
def test_any_one_button_four_times_leads_through_as_in_release_1(button):
    player = Player()
    player.tap(1)
    for _ in range(4):
        assert player.screen == "lesson"
        player.tap(button)
    assert (player.screen, player.sees.card, player.sees.out) == ("card", 1, [])


def test_practice_in_the_middle_of_a_game_leaves_its_markers_alone():
    player = Player(side="green")
    player.tap(6)
    player.hold(1)
    player.choose("How to play")
    player.tap(8)
    cover(player, *WRONG["en"])
    player.hold(*slots(player, "Apple"))
    player.tap(8)
    assert (player.screen, player.sees.out, player.sees.score) == ("card", [6], 0)


def test_uncovering_a_right_answer_as_told_skips_nothing():
    player = Player()
    player.tap(1)
    (apple,) = slots(player, "Apple")
    player.tap(apple)  # any button
    player.tap(apple)
    assert "Press it again to uncover it" in player.words
    player.tap(apple)
    assert (step(player), player.sees.out) == ("2/4", [])
    cover(player, *WRONG["en"])
    player.hold(apple)
    assert step(player) == "4/4"
