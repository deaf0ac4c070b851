"""The day's figures and earlier days on the handheld, and the way to the stall's page."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from firmware.errors import Fault
from firmware.handheld.tv_cues import cue_of
from firmware.tv.show import PrivateShow
from tests.support.fair import CODE, GREEN_TEN, enter_code
from tests.support.grandparent import Grandparent
from tests.support.past_days import LONG_ANSWER, LONG_QUESTION, after_days, busy_day
from tests.support.player import Player
from tests.support.scenes import sample_deck


def read_all(kiosk):
    pages = []
    while (text := kiosk.sees.text) not in pages:
        pages.append(text)
        kiosk.tap(8)
    return " ".join(
        line for text in pages for line in text if not line.startswith(("Back", "More"))
    )


def test_the_figures_are_those_of_the_games_played(kiosk):
    for button, points in ((1, 4), (8, [3] * 9 + [2])):
        kiosk.tap(button)
        kiosk.play_game(points)
        kiosk.go_home()
    enter_code(kiosk)
    kiosk.choose("Scores", "Figures", "Games")
    for line in ("Finished: 2", "Average: 34.5 of 40", "Prizes won: 0", "Deutsch: 1"):
        assert line in kiosk.sees.text
    kiosk.choose("Back", "Wrong answers")
    assert "Believed by 1 of 1:" in kiosk.sees.text


def test_one_of_300_days_is_a_few_presses_away_and_nothing_of_it_is_cut(kiosk):
    after_days(kiosk.handheld.stall, 300)
    enter_code(kiosk)
    assert "Stall, day 301, 2026-12-28" in kiosk.sees.text
    kiosk.choose("Scores", "Figures", "Earlier days", "−100", "−100", "+10", "−1", "Open")
    assert "Day 109, 2026-12-28" in kiosk.sees.text
    kiosk.choose("Wrong answers")
    assert f"{LONG_QUESTION} ✗ {LONG_ANSWER}" in read_all(kiosk)
    kiosk.choose("Back", "Winners")
    winners = read_all(kiosk)
    assert "No. 1091: claimed, WMW" in winners and "Draw 2: WMW, 40 points" in winners


def test_winners_of_different_tables_are_not_ranked_together(kiosk):
    kiosk.handheld.scores.add(GREEN_TEN._replace(cards=5), "ANN", 20)
    kiosk.handheld.scores.add(GREEN_TEN, "BOB", 21)
    enter_code(kiosk)
    kiosk.choose("Scores", "Figures", "Winners")
    winners = read_all(kiosk)
    assert "Green, 5 cards ANN, 20 points" in winners
    assert "Green, 10 cards BOB, 21 points" in winners


def test_deleting_a_day_asks_first_and_warns_of_its_open_ticket(kiosk):
    days = kiosk.handheld.stall.days
    after_days(kiosk.handheld.stall, 2)
    enter_code(kiosk)
    kiosk.choose("Scores", "Figures")
    assert "Delete" not in kiosk.sees.text
    kiosk.choose("Earlier days", "Open", "Delete")
    assert "1 open ticket" in kiosk.words and days.numbered(2)
    kiosk.touch(7, 7)
    kiosk.wait(3)
    assert [day.number for day in days.newest_first()] == [3, 1] and "Day 1" in kiosk.sees.text
    kiosk.choose("Open", "Delete", "Delete")
    kiosk.wait(3)
    kiosk.choose("Earlier days")
    assert "No earlier day is kept." in kiosk.sees.text


def test_rude_initials_are_struck_from_a_kept_day_and_its_ticket_for_good(tmp_path):
    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        after_days(kiosk.handheld.stall, 1)
        enter_code(kiosk)
        kiosk.choose("Scores", "Figures", "Earlier days", "Open")
        for _ in range(3):
            kiosk.choose("Strike an entry", "WMW", "Strike")
        assert "Strike an entry" not in kiosk.sees.text
        assert len(kiosk.handheld.stall.days.today.day.signed) == 3
    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        enter_code(kiosk)
        kiosk.choose("Scores", "Figures", "Earlier days", "Open", "Winners")
        winners = read_all(kiosk)
        assert "No. 11: claimed" in winners and "WMW" not in winners


def test_starting_a_new_day_a_second_time_says_that_nobody_has_played(kiosk):
    kiosk.handheld.scores.add(GREEN_TEN, "ANN", 20)
    enter_code(kiosk)
    kiosk.choose("Scores", "Start a new day", "Start a new day", "Scores", "Start a new day")
    assert "Nobody has played on day 2 yet. Skip to day 3?" in kiosk.words


def test_the_length_s_button_owns_up_to_a_short_deck():
    with closing(Player(mode="kiosk", deck=sample_deck("en", cards=6))) as kiosk:
        enter_code(kiosk)
        kiosk.choose("6 of 10 cards")
        assert "5 cards" in kiosk.sees.text


def test_a_day_from_before_games_were_counted_says_so(kiosk):
    kiosk.handheld.stall.days.keep(replace(busy_day(1), is_partial=True))
    enter_code(kiosk)
    kiosk.choose("Scores", "Figures", "Games")
    assert "knows only the scores in its tables" in kiosk.words


def test_a_day_that_the_page_closed_while_the_question_stood_is_not_followed_by_another(kiosk):
    enter_code(kiosk)
    kiosk.choose("Scores", "Start a new day")
    kiosk.handheld.scores.start_new_day()
    kiosk.choose("Start a new day")
    assert kiosk.handheld.scores.day == 2


def test_today_s_tickets_are_listed_even_if_earlier_days_cannot_be_read(kiosk, monkeypatch):
    def unreadable():
        raise Fault("The disk is gone.")

    kiosk.handheld.stall.days.keep(busy_day(1))
    monkeypatch.setattr(kiosk.handheld.stall.days, "reader", lambda: unreadable)
    enter_code(kiosk)
    kiosk.choose("Scores", "Tickets")
    assert kiosk.screen == "tickets" and "cannot be read" in kiosk.words


def test_the_stall_s_page_stays_on_when_its_code_is_locked_away(kiosk):
    enter_code(kiosk)
    kiosk.choose("Scores", "Stall page", "Switch on")
    server = kiosk.handheld.deck_page.server
    assert {f"{server.address}/stall", server.code.digits} <= set(kiosk.sees.text)
    kiosk.wait(60)
    assert (kiosk.screen, kiosk.handheld.deck_page.server) == ("attract", server)


def test_large_letters_reach_prizes_and_figures():
    with closing(Grandparent(mode="kiosk")) as kiosk:
        after_days(kiosk.handheld.stall, 1)
        kiosk.push(1)
        kiosk.pause().pick("kiosk.stall", "reading.enter_code")
        for button in CODE:
            kiosk.push(button)
        kiosk.pick("stall_menu.scores", "stall_menu.prizes", "Left: 5", "+10")
        assert "Left: 15" in kiosk.sees.text
        kiosk.pick("stall_menu.save", "menu.back", "stall_menu.tickets")
        assert "open tickets" in kiosk.words
        kiosk.push(8)
        kiosk.push(1)
        kiosk.pick("stall_menu.claim")
        assert "Hand over" in kiosk.words
        assert kiosk.handheld.stall.prizes.offer.left == 15


@pytest.mark.parametrize("label", ["Tickets", "Prizes", "Figures", "Draw"])
def test_what_the_tv_is_not_shown_is_still_read_aloud(kiosk, label):
    kiosk.handheld.preferences.change(read_aloud=True)
    enter_code(kiosk)
    said = []
    kiosk.handheld.ui.voice.say = lambda lines, language: said.extend(lines)
    kiosk.choose("Scores", label)
    assert kiosk.sees.text[0] in said
    assert isinstance(cue_of(kiosk.handheld).show, PrivateShow)


def test_a_visitor_s_game_loads_none_of_these_screens():
    script = """
import sys
from engine.cards import Side
from firmware.sim.rig import Rig
Rig(side=Side.GREEN, settings={"mode": "kiosk"}).hold(1)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "firmware.handheld.screens.kiosk.flow" in loaded
    assert "firmware.handheld.screens.stall" not in loaded
