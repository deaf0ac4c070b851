"""A day at the fair, for visitors and for the stallholder."""

from contextlib import closing
from itertools import pairwise

import pytest
from PIL import ImageChops

from firmware.hardware.interfaces import DARK
from tests.support.fair import CODE, GREEN_TEN, after_a_power_cut, enter_code, sign
from tests.support.player import Player


@pytest.fixture
def kiosk(tmp_path):
    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        yield kiosk


def test_the_attract_loop_invites_and_shows_how_to_play(kiosk):
    words, spaces = "", set()
    for _ in range(30):
        kiosk.wait(1)
        words += kiosk.words
        spaces.add(kiosk.sees.bird)
        assert kiosk.screen == "attract"
    assert "Press any button" in words and "WRONG" in words and "HOLD" in words
    assert len(spaces) > 20


def test_nothing_stays_lit_in_one_rank_for_twenty_seconds(kiosk):
    kiosk.handheld.scores.add(GREEN_TEN, "ADA", 30)
    frames = []
    for _ in range(600):
        kiosk.wait(0.1)
        frames.append((kiosk.display.picture, kiosk.track.colours))
    for start in range(0, 400, 20):
        pictures, lights = zip(*frames[start : start + 180], strict=True)
        always = pictures[0]
        for picture in pictures:
            always = ImageChops.logical_and(always, picture)
        assert always.getbbox() is None
        assert all(DARK in led for led in zip(*lights, strict=True))
    assert sum(a != b for a, b in pairwise(frames)) > 500


@pytest.mark.parametrize("button", range(1, 10))
def test_one_press_starts_and_lays_no_marker(kiosk, button):
    kiosk.wait(4000)
    kiosk.hold(button)
    assert (kiosk.screen, kiosk.sees.card, kiosk.sees.out) == ("card", 1, [])


def test_a_visitor_s_language_ends_with_the_visit(kiosk):
    kiosk.tap(8)
    assert "4 falsche abdecken" in kiosk.sees.text
    kiosk.pause()
    kiosk.choose("English", "Deutsch", "Weiter")
    assert kiosk.right_slots()
    kiosk.wait(90)
    assert "Deutsch" in kiosk.sees.text


@pytest.mark.parametrize("seconds", [1, 9, 14, 19, 23, 25, 29])
def test_the_language_button_works_all_through_the_attract_loop(kiosk, seconds):
    kiosk.handheld.scores.add(GREEN_TEN, "ADA", 30)
    kiosk.wait(seconds)
    kiosk.tap(8)
    assert "4 falsche abdecken" in kiosk.sees.text


def test_every_scene_of_the_attract_loop_tells_of_the_language_button(kiosk):
    kiosk.handheld.scores.add(GREEN_TEN, "ADA", 30)
    for seconds in (1, 8, 16):
        kiosk.wait(seconds)
        assert "Deutsch" in kiosk.words


def test_visitors_games_stay_out_of_the_owner_s_statistics(kiosk):
    kiosk.tap(1)
    kiosk.play_game()
    assert kiosk.handheld.preferences.own.tally("green").games == 0


def test_a_game_left_alone_asks_then_ends_and_is_never_inherited(kiosk, tmp_path):
    kiosk.tap(1)
    kiosk.play_card()
    kiosk.tap(2)
    kiosk.wait(61)
    assert "Is anyone there?" in kiosk.sees.text
    kiosk.tap(3)
    assert (kiosk.sees.card, kiosk.sees.out) == (2, [2])
    assert Player(after_a_power_cut(tmp_path), mode="kiosk", side="green").sees.score == 0
    kiosk.wait(89)
    assert kiosk.screen == "anyone-there"
    kiosk.wait(1)
    assert kiosk.screen == "attract"
    kiosk.tap(1)
    assert (kiosk.sees.card, kiosk.sees.score, kiosk.sees.out) == (1, 0, [])


def test_a_new_visitor_need_not_wait_for_a_game_left_alone(kiosk):
    kiosk.tap(8)
    kiosk.play_card()
    kiosk.wait(70)
    assert "Neues Spiel" in kiosk.sees.text
    kiosk.tap(4)
    assert (kiosk.sees.card, kiosk.sees.score, kiosk.sees.out) == (1, 0, [])
    assert kiosk.handheld.ui.language == "en"


def test_a_good_score_is_signed_and_outlives_a_restart(kiosk, tmp_path):
    for points, initials in ((2, "ZED"), (3, "AMY")):
        kiosk.tap(1)
        kiosk.play_game(points)
        sign(kiosk, initials)
        assert kiosk.screen == "scores"
        kiosk.tap(1)
    kiosk.close()
    kiosk = Player(tmp_path, mode="kiosk")
    kiosk.wait(25)
    assert "1. AMY 30 2. ZED 20 3. 4." in kiosk.words


def test_a_score_below_the_table_is_not_asked_for_initials(kiosk):
    for _ in range(8):
        kiosk.handheld.scores.add(GREEN_TEN, "TOP", 21)
    kiosk.tap(1)
    kiosk.play_game(2)
    kiosk.choose("Next")
    assert kiosk.screen == "scores"


def test_the_stallholder_s_choices_start_a_table_of_their_own(kiosk):
    kiosk.handheld.scores.add(GREEN_TEN, "OLD", 40)
    enter_code(kiosk)
    kiosk.choose("Green", "10 cards", "Done")
    kiosk.tap(1)
    kiosk.check()
    assert kiosk.sees.marking.startswith("yellow")
    kiosk.tap(1)
    kiosk.play_game()
    assert (kiosk.sees.score, kiosk.sees.tier) == (20, "fireworks")
    sign(kiosk, "NEW")
    assert "Yellow, 5 cards" in kiosk.words and "OLD" not in kiosk.words


def test_an_entry_is_struck_and_a_new_day_empties_the_tables(kiosk):
    scores = kiosk.handheld.scores
    for points in range(30, 21, -1):
        scores.add(GREEN_TEN, "BAD" if points == 29 else "FAB", points)
    enter_code(kiosk)
    kiosk.choose("Scores", "Strike an entry")
    kiosk.tap(2)
    kiosk.choose("Strike")
    assert [entry.points for entry in scores.best(GREEN_TEN)] == [30, *range(28, 21, -1)]
    kiosk.choose("Start a new day", "Start a new day")
    assert "Stall, day 2" in kiosk.sees.text
    assert scores.best(GREEN_TEN) == []


def test_after_a_wrong_code_the_right_one_has_to_wait(kiosk):
    enter_code(kiosk, CODE[::-1])
    assert "Wrong code." in kiosk.sees.text
    enter_code(kiosk)
    assert kiosk.screen == "pause"
    kiosk.wait(20)
    enter_code(kiosk)
    assert kiosk.screen == "stall"
    kiosk.wait(90)
    assert kiosk.screen == "attract"
