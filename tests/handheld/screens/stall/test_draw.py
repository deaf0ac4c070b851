"""The draw, as the stallholder and the TV see it."""

import pytest

from firmware.handheld.tv_cues import cue_of
from firmware.tv.show import DRAW_SECONDS, DrawShow, PrivateShow
from tests.support.fair import enter_code, listed
from tests.support.past_days import sign_many


def drawn(kiosk):
    signed = sorted(kiosk.handheld.stall.days.today.day.signed, key=lambda score: score.drawn)
    return [score.initials for score in signed if score.drawn]


def on_tv(kiosk):
    return cue_of(kiosk.handheld).show


@pytest.fixture
def ready(kiosk):
    sign_many(kiosk.handheld.stall, "ADA", "BEN")
    enter_code(kiosk)
    kiosk.choose("Scores", "Draw")
    return kiosk


def test_presses_during_the_suspense_draw_nobody_else(ready):
    assert isinstance(on_tv(ready), PrivateShow)
    ready.touch(1, 1)
    show, seen, spaces = on_tv(ready), set(), set()
    for button in range(1, 10):
        ready.touch(button, gap=0.3)
        seen.add(ready.sees.text[-1])
        spaces.add(ready.sees.bird)
    assert (ready.screen, seen) == ("drawing", {"ADA", "BEN"}) and len(spaces) > 5
    ready.wait(DRAW_SECONDS)
    (winner,) = drawn(ready)
    assert winner in ready.sees.text
    assert on_tv(ready) == show and show.winner.initials == winner


def test_drawing_again_picks_another_until_nobody_is_left(ready):
    for label in ("Draw a winner", "Draw again"):
        ready.choose(label)
        ready.wait(DRAW_SECONDS)
    first, second = drawn(ready)
    assert (on_tv(ready).entrants, on_tv(ready).number) == ((second,), 2)
    ready.choose("Draw again")
    assert "Every signed score has been drawn." in ready.sees.text
    ready.choose("Back", "Drawn so far")
    assert f"Draw 1: {first}" in ready.words and f"Draw 2: {second}" in ready.words


def test_it_says_why_there_is_no_draw(kiosk):
    enter_code(kiosk)
    kiosk.choose("Scores", "Draw")
    assert "Nobody has signed" in kiosk.words and "Draw a winner" not in kiosk.words


@pytest.fixture
def locked(ready):
    ready.choose("Draw a winner")
    ready.wait(DRAW_SECONDS + 60)
    assert (ready.screen, ready.handheld.stall.is_unlocked) == ("winner-locked", False)
    return ready


def test_the_winner_stays_on_the_tv_for_five_minutes_after_the_lock(locked):
    locked.wait(299)
    assert isinstance(on_tv(locked), DrawShow)
    locked.wait(1)
    assert locked.screen == "attract"


@pytest.mark.parametrize("button", range(1, 10))
def test_no_press_leads_from_the_locked_winner_into_a_menu(locked, button):
    locked.tap(button)
    assert locked.screen in ("winner-locked", "code", "attract") and len(drawn(locked)) == 1


def test_the_code_leads_back_to_drawing_again(locked):
    enter_code(locked)
    assert on_tv(locked).at_rest
    locked.choose("Draw again")
    assert len(drawn(locked)) == 2


def test_a_rude_winner_is_struck(ready):
    ready.choose("Draw a winner")
    ready.wait(DRAW_SECONDS)
    (winner,) = drawn(ready)
    ready.choose("Strike", "Strike")
    assert listed(ready) == list({"ADA", "BEN"} - {winner}) and not drawn(ready)


def test_a_rude_entry_that_has_left_the_table_is_struck_before_the_draw(kiosk):
    sign_many(kiosk.handheld.stall, "BAD", *["FAB"] * 20)
    enter_code(kiosk)
    kiosk.choose("Scores", "Draw", "Strike an entry")
    kiosk.find("BAD, 10 points")
    kiosk.choose("Strike", "Draw a winner")
    assert on_tv(kiosk).entrants == ("FAB",) * 20
