"""A place in the table is kept, whatever happens while it is signed."""

from contextlib import closing
from random import Random

import pytest

from tests.support.fair import after_a_power_cut, listed, write
from tests.support.player import Player
from tests.support.scenes import sample_deck


@pytest.fixture
def kiosk(tmp_path):
    """At the result of a game that has won a place."""
    with closing(Player(tmp_path, mode="kiosk", side="green")) as kiosk:
        kiosk.play_game(3)
        yield kiosk


@pytest.mark.parametrize("initials", ["A", "AMY"])
def test_initials_that_are_left_alone_are_entered(kiosk, initials):
    kiosk.choose("Next")
    write(kiosk, initials)
    kiosk.wait(60)
    assert (kiosk.screen, listed(kiosk)) == ("attract", [initials])


def test_initials_that_were_all_erased_are_not_entered(kiosk):
    kiosk.choose("Next")
    write(kiosk, "A")
    kiosk.choose("Erase")
    kiosk.wait(60)
    assert kiosk.screen == "anyone-there"
    kiosk.wait(30)
    assert (kiosk.screen, listed(kiosk)) == ("attract", [])


def test_a_power_cut_keeps_the_letters_so_far_and_enters_them_once(kiosk, tmp_path):
    kiosk.choose("Next")
    write(kiosk, "JOX")
    kiosk.choose("Erase")
    folder = after_a_power_cut(tmp_path)
    for _ in range(2):
        with closing(Player(folder, mode="kiosk")) as restarted:
            assert listed(restarted) == ["JO"]


def test_a_deck_that_is_tried_meanwhile_does_not_cost_the_place(kiosk):
    kiosk.choose("Next")
    write(kiosk, "AMY")
    kiosk.handheld.try_deck(sample_deck("en"))
    kiosk.settle()
    assert (kiosk.screen, listed(kiosk)) == ("card", ["AMY"])


def test_erasing_too_often_keeps_the_place(kiosk):
    kiosk.choose("Next")
    write(kiosk, "AB")
    for _ in range(4):
        kiosk.tap(4)
    write(kiosk, "AMY")
    kiosk.choose("Done")
    assert listed(kiosk) == ["AMY"]


def test_mashing_the_bottom_buttons_keeps_the_place(kiosk):
    rng = Random(1)
    kiosk.choose("Next")
    for _ in range(200):
        kiosk.tap(rng.choice([4, 8]))
        assert kiosk.screen in ("initials", "confirm")


def test_a_place_can_be_declined(kiosk):
    kiosk.choose("Next", "No thanks", "Give it up")
    assert (kiosk.screen, listed(kiosk)) == ("scores", [])


def test_no_points_win_no_place():
    with closing(Player(mode="kiosk", side="green")) as kiosk:
        kiosk.play_game(0)
        kiosk.choose("Next")
        assert kiosk.screen == "scores"
