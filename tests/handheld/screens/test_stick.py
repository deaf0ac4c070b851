"""Decks from a USB stick."""

import shutil
from functools import partial

import pytest

from firmware.base.child.caps import A_DECK, Stopped
from firmware.decks import native
from firmware.display import fit
from firmware.handheld.services import Services
from tests.support.oversized import OVERSIZED_TOML
from tests.support.player import Player
from tests.support.scenes import sample_deck


@pytest.fixture
def stick(tmp_path):
    folder = tmp_path / "sda1"
    folder.mkdir()
    (folder / "birds.toml").write_text(native.to_text(sample_deck("en")), encoding="utf-8")
    return folder


def plugged(player):
    player.handheld.sticks.look()
    player.settle()
    return player


def test_a_stick_wakes_the_device_and_its_deck_is_played(stick):
    player = Player(services=Services(usb_root=stick.parent), lesson_seen=True)
    player.wait(400)
    plugged(player).choose("birds.toml")
    assert "Cards: 10" in player.sees.text
    player.choose("Back", "Play green")
    assert player.sees.question == "Which of these birds cannot fly?"


def test_the_card_in_play_comes_back_when_the_stick_is_pulled(stick):
    player = Player(side="green", services=Services(usb_root=stick.parent))
    player.tap(2)
    assert plugged(player).screen == "usb"
    shutil.rmtree(stick)
    assert (plugged(player).screen, player.sees.out) == ("card", [2])


def test_a_bad_file_with_an_odd_name_is_told_and_installs_nothing(stick, caplog):
    (stick / f"単語 {'very ' * 20}long.xlsx").write_bytes(b"PK\x03\x04 and no more")
    player = plugged(Player(services=Services(usb_root=stick.parent)))
    player.choose("?? very")
    assert "could not be added" in player.words
    assert "long.xlsx" in caplog.text and "Traceback" not in caplog.text
    assert player.handheld.library.names() == []


def test_a_file_that_needs_too_much_memory_is_refused_and_the_next_is_added(stick, caplog):
    (stick / "huge.toml").write_text(OVERSIZED_TOML)
    player = plugged(Player(services=Services(usb_root=stick.parent)))
    player.choose("huge.toml")
    assert "needs more memory" in player.words
    assert "huge.toml needs more than the limit of 200 MB" in caplog.text
    player.choose("Back", "birds.toml")
    assert player.handheld.library.names() == [sample_deck("en").title]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("cause", ["memory", "killed", "time", "not_started", "failed"])
def test_every_cause_fits_above_the_way_back(stick, cause, language):
    player = plugged(Player(services=Services(usb_root=stick.parent), language=language))
    player.handheld.ui.in_background = lambda work, done, failed: failed(Stopped(cause, A_DECK))
    player.choose("birds.toml")
    assert player.screen == "message"
    assert 1 < len(fit.wrap(player.handheld.navigator.screen.heading())) <= 6


def test_a_reading_that_is_cancelled_installs_nothing(stick):
    player, jobs = plugged(Player(services=Services(usb_root=stick.parent))), []
    in_background = player.handheld.ui.in_background
    player.handheld.ui.in_background = lambda *job: jobs.append(partial(in_background, *job))
    player.choose("birds.toml", "Cancel")
    jobs.pop()()
    player.settle()
    assert "was not added" in player.words
    assert player.handheld.library.names() == []


@pytest.mark.parametrize(("seconds", "then"), [(20, "settings"), (200, "attract")])
def test_a_long_reading_at_a_kiosk_leaves_no_way_back_to_its_menus(stick, seconds, then):
    player, jobs = Player(mode="kiosk", side="green", services=Services(usb_root=stick.parent)), []
    player.hold(1)
    player.choose("Stall")
    for button in (1, 8, 2, 7, 3, 6):
        player.tap(button)
    player.choose("Settings", "USB stick")
    in_background = player.handheld.ui.in_background
    player.handheld.ui.in_background = lambda *job: jobs.append(partial(in_background, *job))
    player.choose("birds.toml")
    player.wait(seconds)
    jobs.pop()()
    player.settle()
    assert "ready to play" in player.words
    player.choose("Back")
    assert player.screen == then


def test_a_visitor_s_stick_does_not_interrupt_a_kiosk(stick):
    player = Player(mode="kiosk", services=Services(usb_root=stick.parent))
    assert plugged(player).screen == "attract"


def test_asking_with_no_stick_in_says_so():
    player = Player()
    player.choose("Settings", "USB stick")
    assert "No USB stick" in player.words
