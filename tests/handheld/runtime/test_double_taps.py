"""The second half of a double tap must not act on a screen that nobody has seen yet."""

import io
import json
import sys

import pytest

from firmware.cli.main import main
from firmware.handheld.screens.menu import Confirm
from tests.support.player import Player
from tests.support.scenes import sample_deck


@pytest.fixture
def checked():
    player = Player(side="green")
    player.check()
    return player


@pytest.mark.parametrize("gap", [0.03, 0.08, 0.25])
def test_confirming_the_end_of_a_game_twice_changes_no_language(gap):
    player = Player(side="green")
    player.pause()
    player.choose("End game")
    player.touch(Confirm.YES, Confirm.YES, gap=gap)
    assert (player.screen, player.handheld.ui.language) == ("menu", "en")


@pytest.mark.parametrize("button", range(1, 10))
def test_going_on_from_a_check_twice_does_nothing_to_the_next_card(checked, button):
    checked.touch(button, button)
    assert (checked.sees.card, checked.sees.out, checked.handheld.ui.notice) == (2, [], None)


def test_a_second_tap_that_is_held_does_not_pause(checked):
    checked.touch(9)
    checked.edge(9, True)
    checked.wait(1)
    assert checked.screen == "card"


def test_a_slow_turn_does_not_let_the_second_tap_through(checked):
    for down in (True, False, True, False):
        checked.buttons.edge(1, down)
        checked.clock.time += 0.08
    checked.clock.time += 1
    checked.settle()
    assert (checked.sees.card, checked.sees.out) == (2, [])


def test_waking_with_a_double_tap_lays_no_marker():
    player = Player(side="green")
    player.wait(301)
    assert player.screen == "sleep"
    player.touch(2, 2)
    assert (player.screen, player.sees.out) == ("card", [])


def test_a_visitor_who_plays_on_with_a_double_tap_lays_no_marker():
    player = Player(mode="kiosk", deck=sample_deck("en", "compact"))
    player.tap(1)
    while player.screen == "lesson":
        player.tap(8)
    player.wait(61)
    assert player.screen == "anyone-there"
    player.touch(8, 8)
    assert (player.screen, player.sees.out) == ("card", [])


def test_another_button_counts_at_once_and_so_does_the_first_after_it(checked):
    checked.touch(1, 2, 1, gap=0.03)
    assert checked.sees.out == [1, 2]


def test_the_same_button_counts_again_a_moment_later(checked):
    checked.touch(1, 1, gap=0.4)
    assert checked.sees.out == [1]


def test_a_button_that_is_drummed_on_is_not_shut_out(checked):
    checked.touch(1, 1, 1, 1)
    assert checked.sees.out == [1]


def test_a_quick_second_tap_counts_where_the_screen_has_stayed():
    player = Player(side="green")
    player.touch(3, 3, 5)
    assert player.sees.out == [5]
    player.pause()
    before = player.handheld.preferences.settings.sound
    (sound,) = (
        n for n, text in player.handheld.navigator.front.labels().items() if "Sound" in text
    )
    player.touch(sound, sound)
    assert player.handheld.preferences.settings.sound == before


@pytest.mark.parametrize(
    ("lines", "out"),
    [
        ("tap 1; tap 1", [1]),
        ("tap 1; down 1", [1]),
        ("down 1; wait 0.05; up 1; wait 0.05; tap 1", [1]),
        ("down 1; wait 0.05; up 1; wait 0.05; down 1", []),
    ],
)
def test_in_replay_a_tap_is_always_meant(lines, out, monkeypatch, capsys):
    script = f"tap 1; tap 2; tap 3; tap 4; hold 5; wait 4; {lines}; look"
    monkeypatch.setattr(sys, "stdin", io.StringIO(script.replace(";", "\n")))
    assert main(["replay", "--side", "green", "--seed", "1"]) == 0
    seen = json.loads(capsys.readouterr().out)
    assert (seen["card"], seen["out"]) == (2, out)
