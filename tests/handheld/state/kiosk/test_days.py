"""A stall's days and prizes, through restarts."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from firmware.decks.library import Library
from firmware.handheld.services import Services
from firmware.handheld.state.kiosk import beliefs
from firmware.handheld.state.store import database
from firmware.stall.day import Day, TicketState
from firmware.stall.figures import GameCounts, LanguageCount
from firmware.stall.setup import PrizeOffer
from tests.support.fair import GREEN_TEN, after_a_power_cut, enter_code, listed
from tests.support.player import Player
from tests.support.scenes import sample_deck

FIXTURES = Path(__file__).parents[1] / "store" / "fixtures"
HOUR = 3600


@pytest.fixture
def kiosk(tmp_path):
    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        yield kiosk


def visit(kiosk, points=4):
    """A game, and a walk-away from its result."""
    kiosk.tap(1)
    kiosk.play_game(points)
    kiosk.wait(100)


def all_days(kiosk):
    days = kiosk.handheld.stall.days
    days.take(days.reader()())
    return days.newest_first()


def restarted(kiosk, folder):
    kiosk.close()
    return closing(Player(folder, mode="kiosk"))


def test_a_closed_day_is_kept_whole_and_the_next_is_empty(kiosk, tmp_path):
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(30, 40, 5))
    visit(kiosk, 3)
    kiosk.handheld.scores.add(GREEN_TEN, "ANN", 30)
    [first] = all_days(kiosk)
    assert (first.games.finished, len(first.beliefs)) == (1, 10)
    assert first.initials_on(first.tickets[0]) == "ANN"
    kiosk.handheld.scores.start_new_day()
    with restarted(kiosk, tmp_path) as again:
        today, closed = all_days(again)
        assert (today.number, today.is_empty, today.beliefs, closed) == (2, True, (), first)


def test_a_day_without_games_is_not_kept(kiosk):
    visit(kiosk)
    kiosk.handheld.scores.start_new_day()
    kiosk.handheld.scores.start_new_day()
    assert [day.number for day in all_days(kiosk)] == [3, 1]


def test_a_game_that_outlasts_its_day_counts_in_the_next_and_keeps_its_ticket(kiosk, tmp_path):
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(30, 40, 5))
    kiosk.tap(1)
    kiosk.handheld.scores.start_new_day()
    kiosk.play_game()
    with restarted(kiosk, tmp_path) as again:
        counts = [(d.games.started, d.games.finished, len(d.tickets)) for d in all_days(again)]
        assert counts == [(1, 1, 1), (1, 0, 0)]


def test_the_game_that_leads_to_the_menu_counts_only_if_it_is_played(kiosk):
    today = kiosk.handheld.stall.days.today
    enter_code(kiosk)
    assert today.day == Day()
    kiosk.choose("Done")
    kiosk.tap(1)
    kiosk.play_card(4)
    enter_code(kiosk)
    assert today.day.games == GameCounts(1, (LanguageCount("en", 1),))


def test_a_deleted_day_stays_away_also_from_a_file_that_is_written_again(kiosk, tmp_path):
    for initials in ("ANN", "BOB"):
        kiosk.handheld.scores.add(GREEN_TEN, initials, 30)
        kiosk.handheld.scores.start_new_day()
    with restarted(kiosk, tmp_path) as again:
        all_days(again)
        for number in (1, 3):
            again.handheld.stall.days.delete(number)
        again.settle()
        shutil.rmtree(tmp_path)
    with closing(Player(tmp_path, mode="kiosk")) as again:
        assert [day.number for day in all_days(again)] == [3, 2]


def test_a_day_that_cannot_be_read_is_left_out_and_left_alone(kiosk, tmp_path, caplog):
    kiosk.handheld.scores.add(GREEN_TEN, "ANN", 30)
    kiosk.handheld.scores.start_new_day()
    kiosk.close()
    with closing(sqlite3.connect(tmp_path / database.FILE_NAME)) as connection, connection:
        connection.execute("""INSERT INTO days VALUES (0, '{"number": "x"}')""")
    with closing(Player(tmp_path, mode="kiosk")) as again:
        assert [day.number for day in all_days(again)] == [2, 1]
    assert "day 0 cannot be read" in caplog.text


def test_release_1_s_tables_open_as_the_first_day(tmp_path):
    shutil.copy(FIXTURES / "version-1.db", tmp_path / database.FILE_NAME)
    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        [first] = all_days(kiosk)
        assert listed(kiosk) == ["ADA"]
        assert (first.number, first.is_partial, first.games.finished) == (2, True, 1)
        assert [(score.initials, score.points) for score in first.signed] == [("ADA", 36)]
        kiosk.handheld.scores.start_new_day()
    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        assert (all_days(kiosk)[1:], listed(kiosk)) == ([first], [])


def test_the_database_of_version_3_opens_whole(tmp_path):
    """Never make this file anew: every later release must open what this one wrote."""
    shutil.copy(FIXTURES / "version-3.db", tmp_path / database.FILE_NAME)
    Library(tmp_path).add(sample_deck("de"))
    with closing(Player(tmp_path)) as kiosk:
        stall, (today, first) = kiosk.handheld.stall, all_days(kiosk)
        assert (stall.setup.name, stall.setup.link) == ("Sea Museum", "https://museum.example/quiz")
        assert stall.setup.greeting("de").invitation == "Kennst du die Fische?"
        assert (stall.decks.name_for("de"), stall.languages) == ("Nature", ("en", "de"))
        assert stall.prizes.offer == PrizeOffer(36, 40, left=3, each_day=4)
        assert (today.number, today.date, today.games.average) == (2, "2026-12-29", (35, 40))
        assert (listed(kiosk), len(today.beliefs)) == (["EVE", "FAY"], 10)
        assert (first.date, first.games.started, first.games.finished) == ("2026-12-28", 4, 4)
        assert first.games.languages == (LanguageCount("de", 1), LanguageCount("en", 3))
        assert [(first.initials_on(t), t.state) for t in first.tickets] == [
            ("ANN", TicketState.CLAIMED),
            ("BOB", TicketState.CANCELLED),
            ("CAT", TicketState.OPEN),
        ]
        assert [score.drawn for score in first.signed] == [0, 1, 0, 0]
        assert (first.beliefs[0].answer, first.beliefs[0].believed) == ("Möwe", 4)
        visit(kiosk)
        assert [ticket.number for ticket in all_days(kiosk)[0].tickets] == [4, 5]


def test_a_clock_that_is_set_at_night_dates_the_days_by_their_first_games(kiosk):
    for _ in range(2):
        visit(kiosk)
        kiosk.handheld.scores.start_new_day()
        kiosk.clock.time += 20 * HOUR
    assert [day.date for day in all_days(kiosk)] == ["", "", ""]
    kiosk.wait(1)
    kiosk.handheld.stall.days.set_clock(datetime(2027, 1, 2, 1))
    assert [day.date for day in all_days(kiosk)] == ["", "2027-01-01", "2026-12-31"]


def test_a_day_from_before_a_power_cut_is_not_given_a_later_date(kiosk, tmp_path):
    visit(kiosk)
    with restarted(kiosk, tmp_path) as again:
        enter_code(again)
        again.handheld.stall.days.set_clock(datetime(2027, 1, 2, 9))
        assert all_days(again)[0].date == ""


def test_a_system_that_knows_the_time_dates_the_day():
    services = Services(local_time=lambda: datetime(2027, 5, 1, 10))
    with closing(Player(mode="kiosk", services=services)) as kiosk:
        visit(kiosk)
        assert all_days(kiosk)[0].date == "2027-05-01"


def test_a_laptop_that_has_slept_dates_the_next_day_rightly_in_the_page_s_zone():
    system = [datetime(2027, 5, 1, 10)]
    with closing(Player(mode="kiosk", services=Services(local_time=lambda: system[0]))) as kiosk:
        kiosk.handheld.stall.days.set_clock(datetime(2027, 5, 1, 20))
        system[0] = datetime(2027, 5, 2, 23)
        visit(kiosk)
        assert all_days(kiosk)[0].date == "2027-05-03"


def test_the_draw_takes_each_signed_score_once_and_no_struck_one(kiosk):
    scores, today = kiosk.handheld.scores, kiosk.handheld.stall.days.today
    entries = [scores.add(GREEN_TEN, "ANN", points) for points in range(1, 31)]
    scores.remove({entries[-1].serial})
    winners = list(iter(lambda: today.draw_winner(Random(1)), None))
    assert sorted(winner.points for winner in winners) == list(range(1, 30))
    assert [winner.drawn for winner in winners] == list(range(1, 30))


def test_beliefs_are_counted_for_a_limited_number_of_questions(kiosk, monkeypatch):
    monkeypatch.setattr(beliefs, "MOST_QUESTIONS", 3)
    visit(kiosk, 3)
    assert len(all_days(kiosk)[0].beliefs) == 3


def test_prizes_go_to_the_score_that_wins_until_they_run_out(kiosk):
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(30, 40, 2))
    for points in ([3] * 9 + [2], 3, 4, 4):
        visit(kiosk, points)
    assert [(t.number, t.points) for t in all_days(kiosk)[0].tickets] == [(1, 30), (2, 40)]
    assert kiosk.handheld.stall.score_to_win is None


def test_a_ticket_is_on_the_disk_with_the_last_check(kiosk, tmp_path):
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(30, 40, 2))
    kiosk.tap(1)
    kiosk.play_game()
    with closing(Player(after_a_power_cut(tmp_path), mode="kiosk")) as again:
        assert [ticket.number for ticket in all_days(again)[0].tickets] == [1]
        assert again.handheld.stall.prizes.offer.left == 1


def test_a_ticket_is_settled_once_also_on_a_later_day(kiosk, tmp_path):
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(30, 40, 2))
    visit(kiosk)
    visit(kiosk)
    kiosk.handheld.scores.start_new_day()
    with restarted(kiosk, tmp_path) as again:
        all_days(again)
        prizes = again.handheld.stall.prizes
        assert [prizes.claim(1, 1), prizes.claim(1, 1), prizes.cancel(1, 1)] == [True, False, False]
        assert [prizes.cancel(1, 2), prizes.cancel(1, 2), prizes.claim(1, 2)] == [
            True,
            False,
            False,
        ]
    with closing(Player(tmp_path, mode="kiosk")) as again:
        visit(again)
        today, closed = all_days(again)
        assert [t.state for t in closed.tickets] == [TicketState.CLAIMED, TicketState.CANCELLED]
        assert [ticket.number for ticket in today.tickets] == [3]
        assert again.handheld.stall.prizes.offer.left == 0


@pytest.mark.parametrize(("each_day", "left"), [(0, 1), (5, 5)])
def test_a_new_day_refills_the_prizes_only_if_that_was_asked_for(kiosk, each_day, left):
    prizes = kiosk.handheld.stall.prizes
    prizes.set_offer(PrizeOffer(30, 40, 2, each_day))
    visit(kiosk)
    kiosk.handheld.scores.start_new_day()
    assert prizes.offer.left == left
    visit(kiosk)
    assert prizes.offer.left == left - 1


def test_no_prize_is_promised_or_given_while_nothing_can_be_saved(kiosk, monkeypatch):
    def full(*args):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(database, "write", full)
    kiosk.handheld.stall.prizes.set_offer(PrizeOffer(30, 40, 2))
    kiosk.settle()
    assert kiosk.handheld.stall.score_to_win is None
    kiosk.wait(10)
    kiosk.tap(1)
    kiosk.wait(10)
    kiosk.play_game()
    assert (all_days(kiosk)[0].games.finished, all_days(kiosk)[0].tickets) == (1, ())
