"""A winner's ticket: it is hard to lose, and no other visitor finds it."""

from contextlib import closing

import pytest

from firmware.handheld.tv_cues import cue_of
from firmware.stall.day import TicketState
from firmware.stall.setup import PrizeOffer, StallSetup
from tests.support.direct_room import DirectRoom
from tests.support.fair import after_a_power_cut, listed, write
from tests.support.grandparent import Grandparent
from tests.support.own_stall import SHORT_SETUP, open_stall
from tests.support.player import Player
from tests.support.scenes import sample_deck

TICKET = ["Ticket 1", "Day 1, 40 of 40 points", "Tell the stall this number!"]


@pytest.fixture
def winner(tmp_path):
    """At the last reveal, with the stall's only prize."""
    with closing(Player(tmp_path, mode="kiosk", read_aloud=True)) as kiosk:
        open_stall(kiosk, StallSetup(), prizes=1).tap(1)
        for _ in range(9):
            kiosk.play_card()
        kiosk.check()
        yield kiosk


def to_the_ticket(winner):
    winner.tap(8)
    winner.wait(1)
    winner.choose("Next")


def open_tickets(kiosk):
    return [t.number for t in kiosk.handheld.stall.days.today.day.tickets_in(TicketState.OPEN)]


def test_a_winner_gets_the_ticket_and_signs_and_the_promise_ends(winner):
    winner.tap(8)
    winner.wait(1)
    assert "You win! Ticket 1" in winner.sees.text
    assert "Ticket" not in repr(cue_of(winner.handheld).show)
    winner.choose("Next")
    assert winner.sees.text[:3] == TICKET and "Your ticket has the number 1" in winner.sees.spoken
    winner.choose("Next", "Yes, go on")
    write(winner, "WIN")
    winner.choose("Done")
    winner.tap(1)
    assert listed(winner) == ["WIN"] and "prize" not in winner.words
    winner.tap(1)
    winner.play_game()
    winner.choose("Next")
    assert winner.screen == "initials"


def test_the_result_s_number_is_spoken_and_no_spark_covers_it(winner):
    winner.tap(8)
    assert any("Ticket 1" in line for line in winner.sees.spoken)
    pictures = set()
    for _ in range(10):
        winner.wait(1)
        pictures.add(winner.loop.frame.canvas.image.tobytes())
    assert len(pictures) == 1


@pytest.mark.parametrize(("points", "is_told"), [(4, True), (3, False)])
def test_whoever_meets_a_promise_that_has_lapsed_is_sent_to_the_stall(points, is_told):
    with closing(Player(mode="kiosk")) as kiosk:
        open_stall(kiosk, StallSetup()).tap(1)
        kiosk.handheld.stall.prizes.set_offer(PrizeOffer())
        kiosk.play_game(points)
        assert ("No ticket. Ask at the stall!" in kiosk.sees.text) == is_told


@pytest.mark.parametrize(
    ("offer", "points", "is_told"),
    [
        (PrizeOffer(36, 40, left=0), 4, True),
        (PrizeOffer(36, 40, left=0), 3, False),
        (PrizeOffer(36, 40, left=1), 4, False),
        (PrizeOffer(), 4, False),
    ],
)
def test_whoever_reaches_the_sign_s_score_too_late_is_told_why(offer, points, is_told):
    with closing(Player(mode="kiosk", read_aloud=True)) as kiosk:
        kiosk.handheld.stall.prizes.set_offer(offer)
        kiosk.tap(1)
        kiosk.play_game(points)
        assert kiosk.screen == "result"
        assert ("Sorry, no prizes are left." in kiosk.sees.text) == is_told
        assert ("no prizes are left" in " ".join(kiosk.sees.spoken)) == is_told


def test_nobody_else_signs_the_ticket_of_a_winner_who_has_gone(winner):
    to_the_ticket(winner)
    winner.choose("Next", "Yes, go on")
    winner.wait(61)
    assert winner.screen == "attract" and open_tickets(winner) == [1]


@pytest.mark.parametrize("button", [8, 9, 7])
@pytest.mark.parametrize("gap", [0.05, 0.5])
def test_no_run_of_taps_gets_past_it(winner, button, gap):
    winner.touch(*[8] * 20, gap=gap)
    winner.wait(1)
    winner.choose("Back")
    winner.touch(*[button] * 5, gap=gap)
    assert "ticket" in winner.words.lower()


def test_ending_the_game_after_the_last_check_leads_to_it(winner):
    winner.hold(1)
    winner.choose("End game")
    winner.touch(7, 7, 7, gap=0.5)
    assert winner.sees.text[:3] == TICKET


@pytest.mark.parametrize(
    ("presses", "screen"),
    [
        ((), "reveal"),
        ((8,), "result"),
        ((8, 4), "look-back"),
        ((8, 8), "ticket"),
        ((8, 8, 8), "confirm"),
        ((8, 8, 4), "code"),
    ],
)
def test_the_next_visitor_does_not_inherit_it_and_the_stall_keeps_it(winner, presses, screen):
    winner.touch(*presses, gap=1)
    assert winner.screen == screen
    winner.wait(61 + winner.handheld.navigator.screen.reading_seconds)
    assert (winner.screen, open_tickets(winner)) == ("attract", [1])
    winner.tap(1)
    winner.wait(61)
    assert winner.screen == "anyone-there"


def test_after_a_power_cut_only_the_stall_has_it(winner, tmp_path):
    with closing(Player(after_a_power_cut(tmp_path), mode="kiosk")) as kiosk:
        assert (kiosk.screen, open_tickets(kiosk)) == ("attract", [1])
        assert "prize" not in kiosk.words and "Ticket" not in kiosk.words


@pytest.mark.parametrize(("act", "told"), [("claim", "Claimed."), ("cancel", "No longer valid.")])
def test_one_that_is_settled_meanwhile_says_so_even_on_a_new_day(winner, act, told):
    to_the_ticket(winner)
    winner.handheld.scores.start_new_day()
    assert getattr(winner.handheld.stall.prizes, act)(1, 1)
    winner.tap(1)
    assert told in winner.words and "Day 1" in winner.words and "Tell the" not in winner.words
    assert told in winner.handheld.navigator.front.describe().note
    spoken = " ".join(winner.sees.spoken)
    assert told in spoken and "Tell the" not in spoken
    winner.choose("Next")
    assert winner.screen == "initials"


def test_in_a_room_it_names_the_kiosk_since_each_counts_its_own_tickets(tmp_path):
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        kiosk = room.handheld()
        kiosk.handheld.preferences.change(mode="kiosk")
        kiosk.questions = ()  # it plays the main box, and not the room's deck
        open_stall(kiosk, StallSetup()).tap(1)
        room.settle()
        kiosk.play_game()
        kiosk.choose("Next")
        name = kiosk.handheld.membership.team
        assert len(name) > 1 and kiosk.sees.text[:3] == [*TICKET[:2], name]


def test_in_easy_reading_turning_pages_never_loses_it():
    deck = sample_deck("en", cards=1)
    with closing(open_stall(Grandparent(mode="kiosk", deck=deck), SHORT_SETUP)) as winner:
        winner.push(1)
        winner.play_card()
        assert "You win! Ticket 1" in winner.words
        winner.pick("menu.next")
        read = [winner.push(8) or winner.words for _ in range(9)]
        assert winner.screen == "ticket" and "Day 1, 4 of 4 points" in " ".join(read)
        winner.pick("menu.next", "kiosk.ticket_noted")
        assert winner.screen == "closing"
