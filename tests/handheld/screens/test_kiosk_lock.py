"""No visitor gets at what lies behind the stallholder's code."""

from contextlib import closing
from functools import partial

import pytest

from firmware.config import Config
from firmware.config.schema import DeckPageConfig
from firmware.decks import native
from firmware.handheld.services import Services
from tests.support.fair import BEHIND_THE_CODE, CODE, enter_code, listed, sign
from tests.support.past_days import after_days
from tests.support.player import Player
from tests.support.scenes import sample_deck
from tests.support.school import Teacher

WAYS = BEHIND_THE_CODE | {"usb": ("Settings", "USB stick")}


@pytest.fixture
def kiosk(tmp_path):
    (tmp_path / "sda1").mkdir()
    (tmp_path / "sda1" / "birds.toml").write_text(native.to_text(sample_deck("en")), "utf-8")
    config, services = Config(deck_page=DeckPageConfig(port=0)), Services(usb_root=tmp_path)
    with closing(Player(mode="kiosk", config=config, services=services)) as kiosk:
        yield kiosk


def slow_jobs(kiosk):
    """Background work waits in the list until the test does it."""
    jobs = []
    kiosk.handheld.ui.in_background = lambda work, done, failed: jobs.append(lambda: done(work()))
    return jobs


@pytest.mark.parametrize("screen", WAYS)
def test_every_screen_behind_the_code_locks_itself(kiosk, screen):
    enter_code(kiosk)
    kiosk.choose(*WAYS[screen])
    kiosk.wait(59)
    assert kiosk.screen == screen
    kiosk.wait(1)
    assert kiosk.screen == "attract"
    kiosk.tap(1)
    kiosk.wait(60)
    assert kiosk.screen == "anyone-there", "a visitor's game is still asked about"


@pytest.mark.parametrize(
    "way",
    [
        ("Tickets", "No. 20"),
        ("Tickets", "No. 20", "Claim"),
        ("Tickets", "No. 20", "Nobody came"),
        ("Tickets", "Find a number"),
        ("Prizes", "Left"),
        ("Draw", "Strike an entry"),
        ("Figures", "Earlier days"),
        ("Figures", "Earlier days", "Open", "Delete"),
        ("Stall page",),
    ],
    ids=", ".join,
)
def test_the_screens_of_a_stall_with_prizes_and_days_lock_themselves(kiosk, way):
    after_days(kiosk.handheld.stall, 1)
    enter_code(kiosk)
    kiosk.choose("Scores", *way)
    kiosk.wait(60)
    assert (kiosk.screen, kiosk.handheld.stall.is_unlocked) == ("attract", False)


def test_a_stick_that_answers_after_the_lock_is_not_offered_to_a_visitor(kiosk):
    enter_code(kiosk)
    jobs = slow_jobs(kiosk)
    kiosk.choose("Settings", "USB stick", "Back", "Done")
    jobs.pop()()
    kiosk.settle()
    assert kiosk.screen == "attract"


def test_a_deck_that_is_added_after_the_lock_leaves_a_visitor_s_score_in_its_table(kiosk):
    enter_code(kiosk)
    kiosk.choose("Settings", "USB stick")
    jobs = []  # the deck is on the disk already, and only the news of it is late
    kiosk.handheld.ui.in_background = lambda work, done, failed: jobs.append(partial(done, work()))
    kiosk.choose("birds.toml")
    kiosk.wait(90)
    kiosk.choose("Cancel")
    assert kiosk.screen == "attract"
    kiosk.tap(1)
    jobs.pop()()
    kiosk.play_game()
    sign(kiosk, "ANN")
    assert listed(kiosk) == ["ANN"]


def test_a_deck_tried_from_the_deck_page_offers_no_setting_and_takes_no_place(kiosk):
    enter_code(kiosk)
    kiosk.choose("Settings", "Deck page", "Switch on")
    server = kiosk.handheld.deck_page.server
    browser = Teacher(f"http://{server.address}/decks/")
    browser.ask("POST", "api/session", code=server.code.digits)
    browser.ask("POST", "api/try", builtin=True)
    kiosk.settle()
    kiosk.pause()
    settings = kiosk.handheld.preferences.settings
    assert "Stall" in kiosk.sees.text and "Light" not in kiosk.words and "Sound" not in kiosk.words
    assert "Deutsch" not in kiosk.words  # its cards would stay English
    kiosk.choose("Play on")
    assert kiosk.handheld.preferences.settings == settings
    kiosk.wait(60)
    assert kiosk.screen == "anyone-there"
    kiosk.tap(8)
    kiosk.play_game()
    kiosk.choose("Next")
    assert kiosk.screen == "attract"


@pytest.mark.parametrize("digits", [0, 3, 5])
def test_a_hold_leads_back_from_the_code_and_is_no_wrong_guess(kiosk, digits):
    enter_code(kiosk, CODE[:digits])
    assert "Hold: back" in kiosk.sees.text
    kiosk.hold(4)
    assert kiosk.screen == "pause" and "Wrong" not in kiosk.words
    enter_code(kiosk)
    assert kiosk.screen == "stall"
