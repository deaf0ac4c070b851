"""A stall as release 1 left it: on its third day, with six tables, playing a deck of six cards."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from firmware.decks.library import Library
from firmware.stall.summary import winners_of
from tests.support.fair import listed
from tests.support.player import Player

LEFT_BY_RELEASE_1 = Path(__file__).with_name("fixtures") / "release-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(LEFT_BY_RELEASE_1, tmp_path / "stall")


def tables(day):
    return {kind: [s.initials for s in scores] for kind, scores in winners_of(day).items()}


def today(folder):
    with closing(Player(folder)) as kiosk:
        return kiosk.handheld.stall.days.today.day


def cut_down(folder, name, cards):
    file = folder / "decks" / f"{name}.toml"
    file.write_text("[[question]]".join(file.read_text().split("[[question]]")[: cards + 1]))


def test_every_table_is_kept_in_the_order_that_the_display_shows(folder):
    with closing(Player(folder)) as kiosk:
        shown = listed(kiosk)
        kiosk.handheld.scores.start_new_day()
    with closing(Player(folder)) as kiosk:
        [day] = kiosk.handheld.stall.days.reader()()
    assert shown == ["TOP", "-!-", "III", "HHH", "GGG", "FFF", "EEE", "DDD"]
    assert (day.number, day.games.started, day.games.finished) == (3, 18, 18)
    assert tables(day) == {
        ("", "green", 10): [*shown, "CCC", "BBB", "AAA"],
        ("", "yellow", 10): ["YEL"],
        ("", "yellow", 5): ["YFV"],
        ("", "green", 5): ["GFV"],
        ("Sums", "green", 10): ["SUM"],
        ("Museum", "green", 6): ["MUB", "MUA", "MUC"],
    }


def test_a_small_deck_s_perfect_scores_stay_ahead_of_the_next_visitor(folder):
    with closing(Player(folder)) as kiosk:
        kiosk.questions = Library(folder).load("Museum").questions
        kiosk.tap(1)
        kiosk.play_game(3)
        assert "Place 5 of 19 today" in kiosk.sees.text
    results = today(folder).games.results
    assert [(r.points, r.games) for r in results if r.cards == 6] == [(12, 1), (18, 1), (24, 2)]
    assert all(result.games for result in results)


@pytest.mark.parametrize(("left", "counted"), [(8, 8), (7, 10)])
def test_a_deck_that_is_not_in_play_is_counted_too_unless_it_could_not_give_the_score(
    folder, left, counted
):
    cut_down(folder, "Sums", left)
    assert tables(today(folder))["Sums", "green", counted] == ["SUM"]


def test_the_table_of_a_removed_deck_is_kept(folder):
    Library(folder).remove("Sums")
    assert tables(today(folder))["Sums", "green", 10] == ["SUM"]
