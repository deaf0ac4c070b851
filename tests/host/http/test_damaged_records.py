"""What the teacher sees of a damaged record, and what she can do about it."""

from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from firmware.link.messages import Score
from tests.host.http.pages import button, logged_in
from tests.host.room.test_damaged_lessons import HARMS, damage


def reopen_with_damage(school, folder, name, harm="no JSON"):
    school.shut()
    damage(school.folder / "host" / "room.db", HARMS[harm], folder, name)
    school.open()


@pytest.mark.parametrize("harm", ["no JSON", "another number"])
def test_a_damaged_lesson_is_shown_as_such_and_can_be_deleted(school, teams, window, harm):
    whole, damaged = teams.play_lesson(), teams.play_lesson()
    reopen_with_damage(school, "lessons", damaged, harm)
    assert [each["number"] for each in school.teacher.ask("GET", "api/lessons")] == [whole]

    page = logged_in(window, school.host)
    expect(page.locator("#lessons option")).to_contain_text(["Damaged lesson", "Sums"])
    expect(page.locator("#report")).to_contain_text("cannot be read")
    expect(page.locator("#downloads a")).to_have_count(0)
    button(page, "Delete").click()
    expect(page.locator("#lessons option")).to_have_count(1)
    expect(page.locator("#report")).to_contain_text("By question")
    school.shut()
    archive = school.open().host.room.archive
    assert (archive.names("lessons"), archive.names(f"sheets/{damaged}")) == ([str(whole)], [])


def test_a_report_says_when_a_teams_results_are_left_out(school, teams, window):
    reopen_with_damage(school, f"sheets/{teams.play_lesson()}", 1)
    page = logged_in(window, school.host)
    expect(page.locator("#report")).to_contain_text("The results of 1 team are damaged")
    expect(page.locator("#report details")).to_have_count(1)


def test_a_damaged_login_only_logs_that_browser_out(school):
    before, (name,) = school.teacher, {*school.host.room.archive.names("logins")} - {"projector"}
    reopen_with_damage(school, "logins", name)
    before.url = school.host.url
    with pytest.raises(HTTPError, match="401"):
        before.ask("GET", "api/login")
    assert school.teacher.ask("GET", "api/lessons") == []


def test_a_damaged_projector_code_is_replaced(school):
    before = school.host.logins.projector.code
    reopen_with_damage(school, "logins", "projector")
    assert school.host.logins.projector.code not in ("", before)


def test_a_damaged_seat_costs_only_that_handheld_its_place(school, teams):
    teams.play_lesson()
    before = school.teacher.report()
    reopen_with_damage(school, "seats", teams.seats[0])
    assert list(school.host.room.roster.seats) == teams.seats[1:]
    assert school.teacher.report() == before


@pytest.mark.parametrize(("folder", "name", "left"), [("scores", "1/ANN", 1), ("kiosks", 1, 2)])
def test_damage_among_the_best_scores_leaves_the_others(school, teams, folder, name, left):
    for initials in ("ANN", "BOB"):
        teams.say(1, Score(initials, 1, initials, 30, "", "green", 10))
    reopen_with_damage(school, folder, name)
    (table,) = school.host.room.board.tables()
    assert len(table.entries) == left
