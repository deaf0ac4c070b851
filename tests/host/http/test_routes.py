"""Logins under a wrong clock, and requests that come twice or too late."""

import time
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest

from tests.support.school import Teacher

YEAR = 365 * 24 * 60 * 60


def set_clock(monkeypatch, seconds):
    clock = SimpleNamespace(time=lambda: time.time() + seconds)
    monkeypatch.setattr("firmware.host.http.logins.time", clock)


def test_a_login_made_with_the_clock_ahead_ends_when_it_is_corrected(school, monkeypatch):
    set_clock(monkeypatch, 5 * YEAR)
    teacher = Teacher(school.host.url, school.password)
    teacher.ask("GET", "api/login")
    for ahead in (0, 5 * YEAR):
        set_clock(monkeypatch, ahead)
        with pytest.raises(HTTPError, match="401"):
            teacher.ask("GET", "api/login")


def test_a_small_correction_of_the_clock_logs_nobody_out(school, monkeypatch):
    set_clock(monkeypatch, -600)
    assert school.teacher.ask("GET", "api/lessons") == []
    set_clock(monkeypatch, 25 * 60 * 60)
    with pytest.raises(HTTPError, match="401"):
        school.teacher.ask("GET", "api/lessons")


def test_the_same_start_twice_is_one_lesson_and_another_is_refused(school):
    form = {"deck": "Sums", "side": "green", "paced": True}
    for _ in range(2):
        school.teacher.ask("POST", "api/lesson", **form, once=True)
    for other in (form, form | {"paced": False, "once": True}):
        with pytest.raises(HTTPError, match="409"):
            school.teacher.ask("POST", "api/lesson", **other)
    assert len(school.teacher.ask("GET", "api/lessons")) == 1


def test_removing_what_is_gone_is_an_error_only_without_a_condition(school, teams):
    number = teams.play_lesson()
    for path, condition, status in (
        ("api/teams/1", "if_seat=1", "409"),
        (f"api/lessons/{number}", f"if_report={number}", "404"),
    ):
        for _ in range(2):
            school.teacher.ask("DELETE", f"{path}?{condition}")
        with pytest.raises(HTTPError, match=status):
            school.teacher.ask("DELETE", path)
    assert list(teams.room.roster.seats) == [2]


def test_a_report_that_cannot_be_projected_is_refused_with_the_reason(school, teams):
    def refusal(**form):
        with pytest.raises(HTTPError) as refused:
            school.teacher.ask("POST", "api/lesson/discuss", **form)
        return refused.value.read().decode()

    number = teams.play_lesson()
    school.teacher.ask("DELETE", "api/lesson")
    assert "no such lesson" in refusal(lesson=number + 1, card=1)
    school.teacher.start()
    assert "A lesson is running" in refusal(lesson=number, card=1)
