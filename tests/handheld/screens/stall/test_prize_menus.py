"""Setting prizes and handing them out, with no phone."""

from contextlib import closing
from dataclasses import replace

import pytest

from firmware.stall.day import TicketState
from firmware.stall.setup import MOST_PRIZES, PrizeOffer
from tests.support.fair import CODE, after_a_power_cut, enter_code, listed, sign
from tests.support.past_days import after_days
from tests.support.player import Player


def states(kiosk):
    return [ticket.state for ticket in kiosk.handheld.stall.days.today.day.tickets]


def win(kiosk, button=1):
    """To the winner's ticket."""
    kiosk.tap(button)
    kiosk.play_game()
    kiosk.tap(8)
    assert kiosk.screen == "ticket"


@pytest.fixture
def won(kiosk):
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(40, 40, 2))
    win(kiosk)
    kiosk.go_home()
    return kiosk


def test_prizes_are_set_on_the_handheld_and_outlive_a_power_cut(kiosk, tmp_path):
    enter_code(kiosk)
    kiosk.choose("Scores", "Prizes", "Offer prizes")
    assert "No prize is left" in kiosk.words
    kiosk.choose("To win: 40/40", "+1", "−1", "−1", "Save", "Left: 0", "−1", "+10", "+1", "Save")
    kiosk.choose("Each day: 0", "+100", "Save", "Left: 11", "+100", "Back")
    assert "promises a prize" in kiosk.words
    kiosk.handheld.store.wait()
    with closing(Player(after_a_power_cut(tmp_path), mode="kiosk")) as restarted:
        assert restarted.handheld.stall.prizes.offer == PrizeOffer(38, 40, 11, 100)
    kiosk.choose("Offer none", "Offer none")
    assert kiosk.handheld.stall.score_to_win is None


def test_a_setting_stops_at_its_limit_and_leaves_the_others_as_the_page_set_them(kiosk):
    prizes = kiosk.handheld.stall.prizes
    prizes.set_offer(PrizeOffer(36, 40, MOST_PRIZES - 1))
    enter_code(kiosk)
    kiosk.choose("10 cards", "Scores", "Prizes")
    assert "To win: 18/20" in kiosk.sees.text
    kiosk.choose("Left", "+100")
    prizes.set_offer(replace(prizes.offer, each_day=7))
    kiosk.choose("Save")
    assert prizes.offer == PrizeOffer(36, 40, MOST_PRIZES, 7)


def test_a_ticket_is_claimed_once_and_says_so_when_it_is_shown_again(won):
    enter_code(won)
    won.choose("Scores", "Tickets", "No. 1: 40 points")
    won.touch(7, 7)
    assert "Hand over the prize" in won.words and states(won) == [TicketState.CLAIMED]
    won.choose("Back", "No. 1: claimed")
    assert "ALREADY CLAIMED" in won.words and "Claim" not in won.sees.text


@pytest.mark.parametrize(("is_saved", "said"), [(True, "Hand over"), (False, "not saved")])
def test_a_prize_goes_out_only_once_its_claim_is_on_the_disk(won, tmp_path, is_saved, said):
    enter_code(won)
    won.choose("Scores", "Tickets", "No. 1")
    jobs = []
    won.handheld.ui.in_background = lambda work, done, failed: jobs.append((work, done))
    won.choose("Claim")
    assert won.sees.text == ["Saving…"]
    ((work, done),) = jobs
    assert work()
    with closing(Player(after_a_power_cut(tmp_path), mode="kiosk")) as restarted:
        assert states(restarted) == [TicketState.CLAIMED]
    done(is_saved)
    won.wait(0.1)
    assert said in won.words


def test_a_ticket_claimed_on_the_page_meanwhile_gives_no_second_prize(won):
    enter_code(won)
    won.choose("Scores", "Tickets", "No. 1")
    assert won.handheld.stall.prizes.claim(1, 1)
    won.choose("Claim")
    assert "ALREADY CLAIMED" in won.words and "Hand over" not in won.words


def test_a_cancelled_ticket_s_prize_can_be_won_again(won):
    enter_code(won)
    won.choose("Scores", "Tickets", "No. 1", "Nobody came", "Back")
    assert states(won) == [TicketState.OPEN]
    won.choose("Nobody came", "Cancel it")
    assert (states(won), won.handheld.stall.prizes.offer.left) == ([TicketState.CANCELLED], 2)


def test_yesterday_s_ticket_is_claimed_after_a_restart(won, tmp_path):
    enter_code(won)
    won.choose("Scores", "Start a new day")
    assert "Day 1 is kept" in won.words and "carry over" in won.words and "valid" in won.words
    won.choose("Start a new day")
    won.close()
    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        enter_code(kiosk)
        kiosk.choose("Scores", "Tickets", "No. 1", "Claim")
        assert kiosk.handheld.stall.days.numbered(1).tickets_in(TicketState.CLAIMED)


def test_open_tickets_come_first_and_an_old_one_is_found_by_its_number(kiosk):
    after_days(kiosk.handheld.stall, 299)
    enter_code(kiosk)
    kiosk.choose("Scores", "Tickets")
    assert "300 open tickets No. 3000: 40 points, WMW No. 2990: 40" in kiosk.words
    kiosk.find("Find a number…")
    kiosk.choose(*["−100"] * 9, "+1", "Open")
    assert "ALREADY CLAIMED" in kiosk.words and "No. 11:" in kiosk.words


@pytest.mark.parametrize("button", range(1, 9))
def test_a_slow_second_press_in_the_list_settles_no_ticket(kiosk, button):
    after_days(kiosk.handheld.stall, 2)
    enter_code(kiosk)
    kiosk.choose("Scores", "Tickets")
    before = kiosk.handheld.stall.days.newest_first()
    kiosk.touch(button, button, gap=0.6)
    assert kiosk.handheld.stall.days.newest_first() == before


def test_a_prize_is_handed_out_in_the_middle_of_another_visitor_s_game(won):
    won.tap(8)
    won.play_card()
    won.tap(2)
    won.pause()
    won.choose("Stand")
    for button in CODE:
        won.tap(button)
    won.choose("Scores", "Tickets", "No. 1", "Claim", "To the game", "Weiter")
    assert (won.sees.card, won.sees.score, won.sees.out) == (2, 4, [2])
    won.wait(60)
    assert won.screen == "anyone-there", "it is a visitor's game again, and locked"


def test_no_game_goes_on_into_a_new_day(won):
    enter_code(won)
    won.choose("Scores", "Start a new day", "Start a new day", "Scores", "Tickets", "No. 1")
    assert "To the game" not in won.sees.text


@pytest.mark.parametrize(("label", "state"), [("Claim", "claimed"), ("Back", "open")])
def test_the_ticket_on_show_is_claimed_with_one_press_and_its_winner_signs(kiosk, label, state):
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(40, 40, 2))
    win(kiosk)
    enter_code(kiosk)
    kiosk.choose(label)
    assert (kiosk.screen, states(kiosk)) == ("ticket", [state])
    assert not kiosk.handheld.stall.is_unlocked
    if state == "claimed":
        sign(kiosk, "ADA")
        assert listed(kiosk) == ["ADA"]
