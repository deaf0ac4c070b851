"""A button that stays down is named, and keeps the handheld from nothing."""

import pytest

from firmware.hardware.fakes import FakeButtons
from firmware.sim import rig
from tests.support.player import Player

STUCK = "Button 3 is stuck."


@pytest.fixture
def down_from_the_start(monkeypatch):
    buttons = FakeButtons()
    buttons.edge(3, True)
    monkeypatch.setattr(rig, "FakeButtons", lambda: buttons)


def flicker(player, every, open_for, seconds):
    """Returns the screens that were up just before each opening."""
    screens = []
    for _ in range(seconds // every):
        player.wait(every)
        screens.append(player.screen)
        player.edge(3, False)
        player.wait(open_for)
        player.edge(3, True)
    return screens


def test_a_button_that_is_down_from_the_start_is_named_and_picks_nothing(
    down_from_the_start, caplog
):
    player = Player()
    player.wait(16)
    assert (player.screen, STUCK in player.sees.text) == ("menu", True)
    assert "button 3 (GPIO 13) is stuck" in caplog.text


def test_a_thumb_that_rests_on_a_button_at_the_start_is_no_fault(down_from_the_start, caplog):
    player = Player(side="green")
    player.wait(2)
    player.edge(3, False)
    player.wait(20)
    player.touch(3)
    assert (player.sees.out, caplog.text) == ([3], "")


@pytest.mark.parametrize(("every", "open_for"), [(40, 0.005), (40, 0.1), (5, 0.005), (15, 0.005)])
@pytest.mark.parametrize(("mode", "at_rest"), [("pocket", "sleep"), ("kiosk", "attract")])
def test_a_stuck_button_that_opens_for_a_moment_wakes_nothing(
    mode, at_rest, every, open_for, caplog
):
    player = Player(side="green", mode=mode)
    player.edge(3, True)
    player.wait(0.7)
    flicker(player, every, open_for, 320)
    assert set(flicker(player, every, open_for, 120)) == {at_rest}
    assert caplog.text.count("is stuck") == 1


def test_a_button_that_is_freed_takes_its_notice_along_and_works_again():
    player = Player(side="green")
    player.edge(3, True)
    player.wait(16)
    player.edge(3, False)
    player.wait(0.5)
    assert STUCK not in player.sees.text
    player.touch(8, 3)
    assert player.sees.out == [3]


def test_a_tap_in_a_script_counts_as_soon_as_the_button_is_up():
    player = Player(side="green")
    player.edge(3, True)
    player.wait(16)
    player.choose("Play on")
    player.edge(3, False)
    player.tap(3)
    assert player.sees.out == [3]


def test_a_late_turn_sees_both_the_end_of_a_hold_and_the_next_press():
    player = Player(side="green")
    player.edge(3, True)
    player.wait(1)
    player.choose("Play on")
    for down in (False, True):
        player.buttons.edge(3, down)
        player.clock.time += 0.1
    player.settle()
    assert player.sees.out == [3]
