"""Kiosks' figures add up on the host: each game once, whoever was off or away meanwhile."""

from collections import Counter
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from engine.scores import Category
from firmware.host.http import views
from firmware.host.room.changes import Section
from firmware.host.room.room_days import sum_of
from firmware.link.messages import FiguresPart, Pace
from firmware.stall.setup import PrizeOffer
from tests.support.fair import GREEN_TEN, enter_code, listed
from tests.support.school import eventually
from tests.support.shared_room import visit


def started(fair):
    """For each of the room's days: each kiosk's own day, and the games started on it."""
    days = fair.room.kiosks.days
    return {
        day.number: [
            (kiosk.report.summary.number, kiosk.report.summary.games.started)
            for kiosk in days.kiosks_on(day.number)
        ]
        for day in days.played()
    }


def total(fair, number=1):
    days = fair.room.kiosks.days
    return sum_of(next(d for d in days.played() if d.number == number), days.kiosks_on(number))


def closed_days(kiosk):
    days = kiosk.handheld.scores.days
    days.take(days.reader()())
    return days.newest_first()[1:]


def initials_of(day):
    return [score.initials for score in day.signed]


def offer_prizes(kiosk):
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(40, 40, left=99))


@pytest.fixture
def pair(fair):
    return fair.join(fair.boot("one")), fair.join(fair.boot("other"))


def test_the_sum_has_every_figure_of_both_kiosks(fair, pair):
    one, other = pair
    for kiosk in pair:
        offer_prizes(kiosk)
        visit(kiosk)
        visit(kiosk, mistakes=2)
    visit(one, cards=3, mistakes=1)
    other.handheld.stall.prizes.claim(1, 1)
    fair.talk(*pair)
    day = total(fair)
    assert (day.games.started, day.games.finished, day.games.average) == (5, 4, (39, 40))
    assert (day.won, day.claimed, day.games.languages[0].games) == (2, 1, 5)
    assert sorted((each.believed, each.shown) for each in day.beliefs) == [(2, 5), (3, 5)]
    assert day.date == date.today().isoformat() == one.handheld.scores.days.today.day.date


def test_once_the_host_has_it_all_nothing_more_is_sent_or_saved(fair, pair):
    visit(pair[0])
    fair.talk(*pair)
    fair.restart_host()
    pair[1].close()
    fair.sent.clear()
    fair.talk(pair[0], fair.boot("other"))
    assert [each for each in fair.sent if isinstance(each, FiguresPart)] == []
    assert started(fair) == {1: [(1, 1)]}


def test_kiosks_that_close_one_after_another_stay_in_their_day(fair, pair):
    one, other = pair
    for kiosk in (one, other, one):
        visit(kiosk)
    one.handheld.scores.start_new_day()
    fair.talk(*pair)
    assert (started(fair), fair.room.kiosks.days.today) == ({1: [(1, 2), (1, 1)]}, 1)
    visit(one)
    visit(other)
    fair.talk(*pair)
    other.handheld.scores.start_new_day()
    other.handheld.scores.start_new_day()
    visit(other)
    fair.talk(*pair)
    assert started(fair) == {1: [(1, 2), (1, 2)], 2: [(2, 1), (3, 1)]}


def test_the_host_closes_each_open_day_once_and_it_keeps_its_winners(fair, pair):
    signed, unsigned = pair
    early = fair.join(fair.boot("early"))
    for kiosk in (signed, unsigned, early):
        visit(kiosk)
    names = [f"A{number}" for number in range(20)]  # four drop out of the table
    for initials in names:
        signed.handheld.scores.add(GREEN_TEN, initials, 30)
    early.handheld.scores.start_new_day()
    for _ in range(2):
        fair.talk(*pair, early)
        fair.room.kiosks.start_new_day()
        fair.room.kiosks.start_new_day()
    fair.talk(*pair, early)
    assert [kiosk.handheld.scores.day for kiosk in (*pair, early)] == [2, 2, 2]
    assert initials_of(closed_days(signed)[0]) == names
    assert (listed(signed), fair.listed, signed.handheld.scores.serials()) == ([], [], set())
    assert (started(fair), fair.room.kiosks.days.today) == ({1: [(1, 1)] * 3}, 2)


def test_a_kiosk_that_was_cut_off_counts_in_the_day_that_the_host_closed(fair, pair):
    one, other = pair
    offer_prizes(other)
    visit(one)
    fair.talk(*pair)
    fair.loss = 1
    visit(other)
    other.handheld.scores.add(GREEN_TEN, "WIN", 40)
    visit(other, mistakes=1)
    other.handheld.scores.add(GREEN_TEN, "NEW", 39)
    other.close()
    fair.loss = 0
    fair.room.kiosks.start_new_day()
    fair.talk(one, other := fair.boot("other"))
    visit(other)
    fair.talk(one, other)
    assert started(fair) == {1: [(1, 1), (1, 2)], 2: [(2, 1)]}
    (day,) = closed_days(other)
    assert (day.initials_on(day.tickets[0]), fair.listed) == ("WIN", ["NEW"])


def test_the_day_closes_only_once_the_visitor_has_gone(fair):
    visit(kiosk := fair.join(fair.boot()))
    kiosk.tap(1)
    fair.talk(kiosk)
    fair.room.kiosks.start_new_day()
    fair.talk(kiosk)
    kiosk.play_game()
    kiosk.wait(100)
    fair.talk(kiosk)
    assert (kiosk.handheld.scores.day, total(fair).games.finished) == (2, 2)
    assert started(fair) == {1: [(1, 2)]}


def test_the_way_to_the_stall_s_menu_begins_no_day_of_the_room(fair):
    visit(kiosk := fair.join(fair.boot()))
    kiosk.handheld.scores.start_new_day()
    kiosk.tap(1)
    fair.talk(kiosk)
    enter_code(kiosk)
    kiosk.choose("Done")
    fair.talk(kiosk)
    assert started(fair) == {1: [(1, 1)]}


def test_days_without_the_host_arrive_side_by_side_and_fill_no_outbox(fair, pair):
    fair.loss = 1
    for day in (1, 2, 3):
        for kiosk in pair:
            for _ in range(day):
                visit(kiosk, cards=1)
            kiosk.handheld.scores.start_new_day()
            assert len(kiosk.handheld.membership.session.outbox) == 1
    fair.loss = 0
    for kiosk, name in zip(pair, ("one", "other"), strict=True):
        kiosk.close()
        fair.talk(fair.boot(name), seconds=20)
    assert started(fair) == {day: [(day, day)] * 2 for day in (1, 2, 3)}


def test_days_from_before_joining_stay_out(fair):
    kiosk = fair.boot()
    visit(kiosk)
    kiosk.handheld.scores.start_new_day()
    visit(kiosk)
    fair.join(kiosk)
    assert started(fair) == {1: [(2, 1)]}


def test_a_prize_that_is_claimed_next_morning_counts_in_its_day(fair):
    offer_prizes(kiosk := fair.join(fair.boot()))
    visit(kiosk)
    fair.talk(kiosk)
    fair.room.kiosks.start_new_day()
    fair.talk(kiosk)
    kiosk.close()
    closed_days(kiosk := fair.boot())
    assert kiosk.handheld.stall.prizes.claim(1, 1)
    fair.talk(kiosk)
    assert (total(fair).won, total(fair).claimed) == (1, 1)
    assert [held.day for held in fair.room.kiosks.days.held(1)] == [2]


@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_a_kiosk_without_a_score_that_comes_back_counts_once(fair, how):
    visit(kiosk := fair.join(fair.boot()))
    fair.talk(kiosk)
    if how == "leaves":
        kiosk.handheld.membership.leave()
    else:
        fair.room.remove(1)
        eventually(lambda: not kiosk.handheld.membership.seat, lambda: fair.talk(kiosk, seconds=1))
    assert started(fair) == {1: [(1, 1)]}
    visit(kiosk)
    fair.join(kiosk)
    assert started(fair) == {1: [(1, 2)]}


def test_a_deleted_day_stays_away_when_its_kiosk_is_back(fair):
    visit(kiosk := fair.join(fair.boot()))
    fair.talk(kiosk)
    days = fair.room.kiosks.days
    days.delete(1)
    assert started(fair) == {1: [(1, 1)]}, "it is still open"
    fair.room.kiosks.start_new_day()
    days.delete(1)
    fair.talk(kiosk)
    visit(kiosk)
    fair.talk(kiosk)
    fair.restart_host()
    assert started(fair) == {2: [(2, 1)]}


@pytest.mark.parametrize("has_dropped_out", [False, True])
def test_what_the_host_strikes_leaves_the_draw_and_the_closed_day(fair, has_dropped_out):
    kiosk = fair.join(fair.boot(), "BAD", "ANN")
    fair.loss = 1
    fair.strike("BAD")
    for _ in range(16 * has_dropped_out):
        kiosk.handheld.scores.add(GREEN_TEN, "TOP", 40)
    fair.room.kiosks.start_new_day()
    fair.loss = 0
    fair.talk(kiosk)
    assert initials_of(closed_days(kiosk)[0]) == ["ANN"]
    assert "BAD" not in initials_of(kiosk.handheld.scores.days.today.day)


def test_ties_stand_newest_first_after_an_outage_and_a_change_of_seat(fair, pair):
    one, other = pair
    other.handheld.scores.add(GREEN_TEN, "OLD", 40)
    fair.loss = 1
    for initials in "ABC":
        one.handheld.scores.add(GREEN_TEN, initials, 40)
    fair.loss = 0
    fair.talk(*pair)
    other.handheld.scores.add(GREEN_TEN, "NEW", 40)
    fair.room.remove(1)
    eventually(lambda: not one.handheld.membership.seat, lambda: fair.talk(one, seconds=1))
    fair.join(one)
    (table,) = views.patch(fair.room, {Section.BOARD})["board"]
    assert [each["initials"] for each in table["entries"]] == ["NEW", "C", "B", "A", "OLD"]
    assert [each["newest"] for each in table["entries"]] == [True] + [False] * 4


def test_the_shared_table_of_a_small_deck_gives_its_real_length(fair):
    visit(kiosk := fair.join(fair.boot()), length=6)
    kiosk.handheld.scores.add(Category("Six", "green", 10), "ANN", 24)
    fair.talk(kiosk)
    (table,) = fair.room.board.tables()
    assert (table.category.cards, table.cards) == (10, 6)
    assert views.patch(fair.room, {Section.BOARD})["board"][0]["cards"] == 6


def test_a_handheld_s_clock_dates_nothing_until_a_page_has_set_it(fair):
    fair.room.report_place(replace(fair.room.place, deck_page_port=8400))
    visit(kiosk := fair.join(fair.boot()))
    fair.talk(kiosk)
    assert total(fair).date == ""
    fair.room.teaching.wall_clock.set(1_798_758_000, 120)  # 23:00 UTC on New Year's Eve
    fair.talk(kiosk)
    assert total(fair).date == "2027-01-01"


def test_a_host_of_release_1_is_sent_no_figures(fair):
    fair.room.kiosks.add_to = lambda pace, seat, table: Pace(pace.team)
    visit(kiosk := fair.join(fair.boot(), "ANN"))
    fair.talk(kiosk)
    assert not any(isinstance(each, FiguresPart) for each in fair.sent)
    assert (fair.listed, kiosk.handheld.membership.unsent) == (["ANN"], 0)


@pytest.mark.parametrize("seed", range(3))
def test_the_totals_equal_a_tally_over_a_bad_link(fair, seed):
    rng, tally, names = Random(seed), Counter(), ("one", "other")
    kiosks = {name: fair.join(fair.boot(name)) for name in names}
    for kiosk in kiosks.values():
        offer_prizes(kiosk)
    for _ in range(120):
        fair.loss, move, name = rng.choice([0, 0.5, 1]), rng.random(), rng.choice(names)
        kiosk = kiosks[name]
        if move < 0.6:
            cards, mistakes = rng.choice([2, 10]), rng.choice([0, 2])
            visit(kiosk, cards=cards, mistakes=mistakes)
            tally.update(started=1, finished=cards == 10, won=cards == 10 and not mistakes)
        elif move < 0.68:
            kiosk.handheld.scores.start_new_day()
        elif move < 0.73:
            fair.room.kiosks.start_new_day()
        elif move < 0.8:
            kiosk.close()
            kiosks[name] = fair.boot(name)
        elif move < 0.85:
            fair.restart_host()
        elif move < 0.9:
            fair.room.remove(kiosk.handheld.membership.seat.ticket.seat)
            kiosk.handheld.membership.leave()
            fair.join(kiosk)
        elif late := [each for each in fair.sent if isinstance(each, FiguresPart)][-20:]:
            fair.deliver_again(rng.choice(late))
        fair.talk(*kiosks.values(), seconds=2)
    fair.loss = 0
    fair.talk(*kiosks.values(), seconds=60)
    sums = [total(fair, number) for number in started(fair)]
    assert tally == {
        "started": sum(day.games.started for day in sums),
        "finished": sum(day.games.finished for day in sums),
        "won": sum(day.won for day in sums),
    }


def test_removed_kiosks_keep_their_names_in_whatever_order_they_come_back(fair, pair):
    one, other = pair
    for kiosk in pair:
        visit(kiosk)
    fair.talk(*pair)
    fair.room.rename(2, "Door")
    fair.room.remove(1, 2)
    assert [kiosk.name for kiosk in fair.room.kiosks.days.kiosks_on(1)] == ["Kiosk 1", "Door"]
    eventually(
        lambda: not any(kiosk.handheld.membership.seat for kiosk in pair),
        lambda: fair.talk(*pair, seconds=1),
    )
    fair.join(other)
    fair.join(one)
    assert [seat.name for seat in fair.room.roster.handhelds] == ["Door", "Kiosk 1"]
