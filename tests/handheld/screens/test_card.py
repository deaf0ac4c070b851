"""Markers, holds and the check."""

import pytest

from firmware.handheld.runtime import sounds
from tests.support.player import Player
from tests.support.scenes import sample_deck


@pytest.fixture
def player():
    return Player(side="green", deck=sample_deck("en"))


def test_the_first_edge_lays_a_marker_and_the_next_press_lifts_it(player):
    blank = player.display.picture.tobytes()
    player.edge(3, True)
    assert player.sees.out == [3]
    assert player.display.picture.tobytes() != blank
    player.edge(3, False)
    player.wait(0.1)
    player.tap(3)
    assert player.sees.out == []
    assert player.display.picture.tobytes() == blank


def test_a_covered_answer_keeps_every_pixel_of_its_letters(player):
    rows = (0, 24, 128, 64)
    before = player.display.picture.crop(rows).crop((8, 0, 120, 40))
    player.cover()
    after = player.display.picture.crop(rows).crop((8, 0, 120, 40))
    assert before != after
    assert all(a & b == b for a, b in zip(after.tobytes(), before.tobytes(), strict=True))


def test_a_fifth_marker_is_refused_with_a_hint_and_a_tap_never_checks(player):
    kept = player.cover()
    out = player.sees.out
    player.tap(kept, 0.55)
    player.wait(1)
    assert (player.screen, player.sees.out) == ("card", out)
    assert "HOLD to check" in player.words


def test_the_bar_fills_while_a_kept_answer_is_held(player):
    player.edge(player.cover(), True)
    lit = []
    for _ in range(5):
        player.wait(0.1)
        lit.append(player.display.picture.crop((0, 18, 128, 23)).histogram()[255])
    assert lit == sorted(set(lit))
    assert player.screen == "card"
    player.wait(0.11)
    assert player.screen == "reveal"


@pytest.mark.parametrize("points", range(5))
def test_the_bird_hops_one_space_for_each_right_answer_kept(player, points):
    right = player.right_slots()
    assert player.sees.marking is None
    player.hold(player.cover(points))
    assert (player.sees.correct, player.sees.gained) == (right, points)
    spaces = [player.sees.bird]
    for _ in range(40):
        player.wait(0.1)
        spaces.append(player.sees.bird)
    assert list(dict.fromkeys(spaces)) == list(range(points + 1))
    assert "Peacocks fly up into trees to sleep." in player.sees.text
    assert player.sees.marking in player.words.lower()


def test_a_tap_cuts_the_reveal_short_and_the_next_goes_on(player):
    player.hold(player.cover(3))
    player.tap(5)
    assert (player.screen, player.sees.bird) == ("reveal", 3)
    player.tap(5)
    assert (player.screen, player.sees.card, player.sees.out) == ("card", 2, [])


@pytest.mark.parametrize(("laid", "held"), [([], 1), ([1, 2, 3], 4), ([1, 2, 3, 4], 4), ([2], 2)])
def test_any_other_hold_undoes_its_toggle_and_pauses(player, laid, held):
    for slot in laid:
        player.tap(slot)
    player.hold(held)
    assert (player.screen, player.sees.out) == ("pause", laid)
    assert player.sees.question in player.sees.text
    player.choose("Play on")
    assert (player.screen, player.sees.out) == ("card", laid)


def test_moving_a_marker_calls_off_a_check_that_is_being_held(player):
    player.edge(player.cover(), True)
    player.tap(player.sees.out[0])
    player.wait(2)
    assert (player.screen, len(player.sees.out)) == ("card", 3)


def test_chatter_lays_one_marker(player):
    for down in (True, False, True, False, True):
        player.edge(6, down)
        player.wait(0.002)
    player.wait(0.1)
    for down in (False, True, False):
        player.edge(6, down)
        player.wait(0.002)
    player.wait(2)
    assert (player.screen, player.sees.out) == ("card", [6])


def test_the_ninth_button_checks_and_goes_on(player):
    player.tap(9)
    assert "Cover four wrong answers first." in player.sees.text
    player.cover(2)
    player.tap(9)
    player.wait(4)
    player.tap(9)
    assert (player.sees.card, player.sees.score) == (2, 2)


def test_a_long_question_has_a_page_whose_tap_lays_no_marker():
    player = Player(side="yellow", deck=sample_deck("en", "roomy"))
    assert player.screen == "read"
    player.tap(2)
    assert (player.screen, player.sees.out) == ("card", [])
    player.cover()
    player.wait(1)
    assert "To check, hold" in player.words


def test_a_roomy_reveal_shows_the_answers_and_the_fact_in_turn_then_rests():
    deck = sample_deck("en", "roomy")
    player = Player(side="green", deck=deck)
    player.check()
    assert "The ice melts" in player.sees.text
    player.wait(3.5)
    assert deck.questions[0].fact in player.sees.text
    player.wait(40)
    assert "The ice melts" in player.sees.text
    assert player.loop.deadline == player.loop.next_decision


def test_a_marker_beeps_unless_the_sound_is_off(player):
    player.edge(1, True)
    assert player.buzzer.hertz == sounds.LAY[0][0]
    player.wait(1)
    assert player.buzzer.hertz == 0
    player.choose("Sound on", "Play on")
    player.edge(2, True)
    assert player.buzzer.hertz == 0
