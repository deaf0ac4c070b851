"""A finished lesson's report and result stay as they are."""

import csv
import io
from contextlib import closing
from dataclasses import asdict

import pytest
from openpyxl import load_workbook

from firmware.base.spreadsheets import as_csv
from firmware.errors import Fault
from firmware.host.http import export, views
from firmware.host.room.card_timer import GRACE_SECONDS
from firmware.link.messages import Hello, Pace, Role
from tests.support.direct_room import ONE_OFF, DirectRoom


def finish_after_one_card(room):
    winner, second = room.join(), room.join()
    room.begin()
    room.check(winner, 1)
    room.check(second, 1, ONE_OFF)
    room.advance()
    room.finish()
    return winner, second


def ranking(room):
    return [(team["name"], team["score"]) for team in room.view["stage"]["ranking"]]


def test_the_next_classes_names_change_neither_the_report_nor_the_winner(room):
    winner, second = finish_after_one_card(room)
    report, stage = room.report, room.view["stage"]
    room.rename(second, "Team 9")
    room.remove(winner)
    room.rename(second, "Team 1")
    room.join()
    assert (room.report, room.view["stage"]) == (report, stage)
    assert ranking(room) == [("Team 1", 4), ("Team 2", 3)]
    assert [team["name"] for team in room.view["teams"]] == ["Team 1", "Team 2"]


def test_a_finished_report_gains_no_card_no_team_and_no_time_out(room):
    winner, second = finish_after_one_card(room)
    report = room.report
    room.check(winner, 3)
    room.check(second, 2, ())
    room.check(room.join(), 1)
    assert room.report == report


def test_whatever_is_added_after_the_finish_is_marked_late(room):
    _, second = finish_after_one_card(room)
    room.check(second, 2)
    assert room.cards("Team 2") == [("checked", 3), ("late", 4)]
    assert [team["late"] for team in room.view["stage"]["ranking"]] == [[2], []]


def test_the_totals_mark_the_late_cards(room):
    prompt, slow = room.join(), room.join()
    room.begin(paced=False)
    room.advance(3)
    room.check(prompt, 1)
    room.now += GRACE_SECONDS + 1
    room.check(slow, 1)
    room.check(slow, 3)
    report = room.report
    assert [team["late"] for team in asdict(report)["teams"]] == [[1, 3], []]
    rows = csv.reader(io.StringIO(as_csv(export.totals(report)).decode("utf-8-sig")))
    sheet = load_workbook(io.BytesIO(export.as_xlsx(report)))["Totals"]
    assert [row[-1] for row in rows] == ["Late cards", "1 | 3", ""]
    assert [row[-1] for row in sheet.values] == ["Late cards", "1 | 3", None]


@pytest.mark.parametrize("paced", [True, False])
def test_after_finish_early_12_of_12_is_perfect_and_no_time_ran_out(room, paced):
    team = room.handheld()
    room.begin(paced)
    for _ in range(3):
        team.hold(team.cover(4))
        room.settle()
        team.wait(4)
        team.tap(8)
        room.advance(paced)
    team.tap(1)
    room.finish()
    assert (team.screen, "Time is up" in team.words) == ("lobby", False)
    assert "Points last time: 12" in team.words
    assert room.view["teams"][0]["tier"] == "fireworks"
    stage = room.view["stage"]
    assert (stage["ranking"][0]["tier"], stage["zones"]["fireworks"]) == ("fireworks", 12)
    assert export.by_team(room.report)[4][3] == "not played"


def test_finish_early_does_not_deal_a_release_1_handheld_to_the_end(room):
    seat = room.join()
    room.begin(paced=False)
    room.finish()
    room.check(seat, 1)
    room.hello(seat)
    assert len(room.last(Pace, seat).checked) == 1


def test_a_team_that_is_removed_and_joins_again_does_not_stand_twice_under_one_name(room):
    stays, removed = room.join(), room.join()
    room.begin()
    room.check(removed, 1)
    room.remove(removed)
    again = room.join()
    with pytest.raises(Fault, match="already has a team"):
        room.rename(stays, "Team 2")
    room.finish()
    assert [team.name for team in room.report.teams] == ["Team 2", "Team 1", "Team 3"]
    assert room.last(Pace, again).team == "Team 3"
    assert ranking(room) == [("Team 1", 0), ("Team 3", 0)], "the removed one cannot win"


def test_the_name_of_a_team_that_became_a_kiosk_is_not_given_again(room):
    seat = room.join()
    room.begin()
    room.say(seat, Hello(Role.KIOSK))
    room.join()
    assert [team.name for team in room.report.teams] == ["Team 1", "Team 2"]


def test_a_team_that_is_removed_before_its_first_check_leaves_no_row(room):
    room.join()
    removed = room.join()
    room.begin()
    room.remove(removed)
    room.join()
    assert [team.name for team in room.report.teams] == ["Team 1", "Team 2"]
    assert views.lessons(room)[0]["teams"] == 2


def test_a_team_that_has_left_the_room_keeps_its_place_in_the_stored_lesson(tmp_path):
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        winner, _ = finish_after_one_card(room)
        report = room.report
        room.rename(winner, "Otters")
        room.remove(winner)
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        room.number = report.number
        assert room.report == report
