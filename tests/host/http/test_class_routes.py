"""A class's history, going over its mistakes, renaming it and deleting it, through the routes."""

import threading
from urllib.error import HTTPError

import pytest

from firmware.decks.library import Library
from firmware.host.app import room_file
from firmware.host.room import history
from tests.host.http.pages import RIGHT, Class
from tests.support.phone import Phone, room_seen_by
from tests.support.school import DECK, Teacher, eventually


def start(school, name, deck=DECK.title, **more):
    form = {"deck": deck, "side": "green", "paced": True, "class": name}
    school.teacher.ask("POST", "api/lesson", **form, **more)


def play(school, teams, name, cards=1):
    """On each card, all teams but the first throw out one right answer."""
    start(school, name)
    for card in range(cards):
        if card:
            school.advance()
        teams.all_check()
    school.teacher.ask("POST", "api/lesson/finish")


def refusal(ask, *request, **form):
    with pytest.raises(HTTPError) as refused:
        ask(*request, **form)
    return refused.value.code, refused.value.read().decode()


def test_scores_compare_between_a_short_and_a_long_lesson(school, teams):
    play(school, teams, "7b", cards=1)
    play(school, teams, "8a")
    play(school, teams, "7b", cards=3)
    start(school, "7b")
    lessons = school.teacher.ask("GET", "api/classes/1")["lessons"]
    assert [(each["cards"], each["points"], each["most"]) for each in lessons] == [
        (3, 21, 24),
        (1, 7, 8),
    ]
    assert [(team["points"], team["most"]) for team in lessons[0]["teams"]] == [(12, 12), (9, 12)]


def test_going_over_the_mistakes_of_a_deleted_deck_counts_and_empties_the_list(school, teams):
    play(school, teams, "7b", cards=3)
    missed = teams.plan.lesson.cards[:3]
    Library(school.folder).remove(DECK.title)
    school.shut()
    teams = Class(school.open(), 2)
    start(school, "7b", "class/mistakes", language="de")
    lesson = teams.plan.lesson
    assert set(lesson.cards) == set(missed)
    assert (lesson.title, lesson.language) == ("Fehlerbesprechung", "de")
    for _ in missed:
        for seat in teams.seats:
            teams.check(seat, RIGHT)
        assert school.teacher.ask("GET", "api/classes/1")["mistake_count"] == 6, "it still runs"
        school.advance()
    assert school.teacher.ask("GET", "api/classes/1")["mistakes"] == []
    status, text = refusal(start, school, "7b", "class/mistakes")
    assert status == 409 and "no mistakes" in text


def test_asking_for_the_mistakes_of_an_unknown_class_makes_none(school):
    assert refusal(start, school, "9z", "class/mistakes")[0] == 409
    assert room_seen_by(school.teacher)["classes"] == []


def test_the_history_is_read_off_the_room_s_thread(school, teams, monkeypatch):
    play(school, teams, "7b")
    readers, read = [], history.readable
    monkeypatch.setattr(
        history, "readable", lambda *what: (readers.append(threading.get_ident()), read(*what))[1]
    )
    school.teacher.ask("GET", "api/classes/1")
    start(school, "7b", "class/mistakes")
    assert len(readers) == 2 and school.host.call(threading.get_ident) not in readers


def test_a_new_name_holds_for_earlier_reports_and_a_bad_one_changes_nothing(school, teams):
    play(school, teams, "8a")
    play(school, teams, "7b")
    for name in ("8A", " ", "x" * 41):
        assert refusal(school.teacher.ask, "PUT", "api/classes/2", name=name)[0] == 409
    school.teacher.ask("PUT", "api/classes/2", name="8b")
    assert [school.teacher.report(age)["class"] for age in (0, 1)] == ["8b", "8a"]


@pytest.mark.parametrize("method", ["GET", "PUT", "DELETE"])
def test_it_takes_the_login_and_a_class_that_is_there(school, teams, method):
    play(school, teams, "7b")
    assert refusal(Teacher(school.host.url).ask, method, "api/classes/1", name="x")[0] == 401
    for unknown in (0, 2):
        assert refusal(school.teacher.ask, method, f"api/classes/{unknown}", name="x")[0] == 404


def test_a_class_is_not_deleted_in_the_middle_of_its_lesson(school):
    start(school, "7b")
    assert refusal(school.teacher.ask, "DELETE", "api/classes/1")[0] == 409


@pytest.mark.parametrize("is_in_the_room", [True, False])
def test_deleting_leaves_no_byte_of_its_names_and_spares_another_class(
    school, teams, is_in_the_room
):
    ask, fetch = school.teacher.ask, school.teacher.fetch
    play(school, teams, "Staying")
    other = f"api/lessons/{teams.plan.lesson.number}"
    kept = [fetch("GET", other), fetch("GET", f"{other}/teams.csv"), ask("GET", "api/classes/1")]

    ask("PUT", "api/class", name="Secret class")
    phone = Phone(school.host.url, room_seen_by(school.teacher)["pin"])
    ask("POST", "api/teams", name="Secret paper")
    ask("PUT", f"api/teams/{phone.view['team']['seat']}", name="Secret phone")
    ask("PUT", f"api/teams/{teams.seats[0]}", name="Secret handheld")
    for _ in range(3):
        play(school, teams, "Secret class")
    phone.close()
    ask("PUT", "api/classes/2", name="Secret again")
    if not is_in_the_room:
        ask("PUT", "api/class", name="Staying")

    def on_the_disk():
        saved = []
        school.host.call(lambda: school.host.room.archive.after_saving(lambda: saved.append(1)))
        eventually(lambda: saved)
        files = room_file(school.folder).parent.glob("room.db*")
        return b"".join(file.read_bytes() for file in files)

    for name in (b"again", b"paper", b"phone", b"handheld"):
        assert b"Secret " + name in on_the_disk()
    ask("DELETE", "api/classes/2")
    assert b"Secret" not in on_the_disk() + fetch("GET", "api/backup")
    assert len(ask("GET", "api/lessons")) == 1
    assert kept == [
        fetch("GET", other),
        fetch("GET", f"{other}/teams.csv"),
        ask("GET", "api/classes/1"),
    ]
