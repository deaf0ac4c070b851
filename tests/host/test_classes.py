"""Class after class in one room."""

from urllib.error import HTTPError

import pytest

from tests.support.phone import live_view, room_seen_by
from tests.support.school import free_port


def teach(teacher, name, deck="Sums", *, plays=True):
    teacher.ask("POST", "api/lesson", deck=deck, side="green", paced=True, **{"class": name})
    if plays:
        teacher.ask("POST", "api/lesson/advance", step=live_view(teacher)["stage"]["step"])
    teacher.ask("POST", "api/lesson/finish")


def enter(teacher, name):
    teacher.ask("PUT", "api/class", name=name)


def names(teacher):
    return {team["seat"]: team["name"] for team in live_view(teacher)["teams"]}


def rename_all(teacher, *new):
    for seat, name in zip(names(teacher), new, strict=True):
        teacher.ask("PUT", f"api/teams/{seat}", name=name)


def test_each_class_has_its_own_teams_and_names_also_after_a_restart(school):
    port = free_port()
    school.shut()
    teacher = school.open(port=port).teacher
    (handheld,), (phone,) = school.seat(1), school.phones(1)
    teacher.ask("POST", "api/teams")
    rename_all(teacher, "Otters", "Owls", "Pencils")
    teach(teacher, "7b")
    first, report = names(teacher), teacher.report()
    assert {team["name"] for team in report["teams"]} == {"Otters", "Owls", "Pencils"}

    enter(teacher, "8a")
    phone.until_in("outside")
    school.until(lambda: handheld.handheld.membership.team == "Team 1")
    phone.join(room_seen_by(teacher)["pin"])  # one of the school's tablets
    rename_all(teacher, "Foxes", "Owls")
    teach(teacher, "8a")
    second = names(teacher)

    school.shut()
    teacher = school.open(port=port).teacher
    phone.reload()
    for name, expected in ((" 7B ", first), ("8a", second), ("7b", first)):
        enter(teacher, name)
        assert names(teacher) == expected
        phone.until(lambda view, expected=expected: view["team"]["seat"] in expected)
    assert teacher.report(age=1) == report
    assert [lesson["class"] for lesson in teacher.ask("GET", "api/lessons")] == ["8a", "7b"]


def test_pupils_may_join_before_the_teacher_has_picked_their_class(school):
    teacher = school.teacher
    (known,) = school.phones(1)
    rename_all(teacher, "Owls")
    teach(teacher, "7b")
    teach(teacher, "8a")
    known.until_in("outside")
    known.join(room_seen_by(teacher)["pin"])
    school.phones(1)
    teach(teacher, "7b")
    assert list(teacher.points()) == ["Owls", "Team 2"]
    assert list(names(teacher).values()) == ["Owls", "Team 2"]


def test_a_newcomer_gives_up_a_name_that_the_class_has(school):
    school.phones(1)
    teach(school.teacher, "7b")
    enter(school.teacher, "8a")
    assert school.phones(1)[0].name == "Team 1"
    enter(school.teacher, "7b")
    assert list(names(school.teacher).values()) == ["Team 1", "Team 2"]


def test_only_a_classs_own_lessons_count_as_seen(school):
    def first_card(name):
        teach(school.teacher, name)
        return school.teacher.report()["questions"][0]["text"]

    seen = [first_card(name) for name in ("7b", "8a") * 10]
    assert len(set(seen[::2])) == len(set(seen[1::2])) == 10


def test_a_lesson_without_a_class_has_none(school):
    teach(school.teacher, "7b")
    school.teacher.start()
    assert [lesson["class"] for lesson in school.teacher.ask("GET", "api/lessons")] == ["", "7b"]


def test_a_refused_start_makes_no_class_and_a_running_lesson_keeps_its_own(school, monkeypatch):
    monkeypatch.setattr("firmware.host.room.classes.MOST_CLASSES", 1)
    teacher = school.teacher
    for name, deck in (("x" * 41, "Sums"), ("\u200d", "Sums"), ("7b", "No such deck")):
        with pytest.raises(HTTPError, match="409"):
            teach(teacher, name, deck)
    teacher.start()
    with pytest.raises(HTTPError, match="409"):
        enter(teacher, "7b")
    assert room_seen_by(teacher)["classes"] == []
    teacher.ask("POST", "api/lesson/finish")
    enter(teacher, "7b")
    with pytest.raises(HTTPError, match="409"):
        enter(teacher, "8a")


def test_only_a_newcomer_whose_name_is_taken_gets_another(school):
    school.phones(1)
    teach(school.teacher, "7b")
    enter(school.teacher, "8a")
    school.phones(3)
    enter(school.teacher, "7b")
    assert list(names(school.teacher).values()) == ["Team 1", "Team 4", "Team 2", "Team 3"]


def test_names_pasted_from_a_word_processor_are_tidied(school):
    teacher, pasted = school.teacher, "\u202eZoë\t\u200b&\u00a0Ju\u00adlia\r\n"
    teacher.ask("POST", "api/teams", name=pasted)
    teach(teacher, pasted)
    assert [teacher.report()["class"], *teacher.points()] == ["Zoë & Julia"] * 2


def test_a_malformed_class_is_named_by_its_key(school):
    with pytest.raises(HTTPError, match="400") as refusal:
        teach(school.teacher, 7)
    assert b" class: must be" in refusal.value.read()


def test_a_lesson_begun_with_the_wrong_class_costs_no_phone_its_team(school):
    school.phones(1)
    joined = names(school.teacher)
    teach(school.teacher, "8a", plays=False)
    teach(school.teacher, "9c")
    assert names(school.teacher) == joined
    enter(school.teacher, "8a")
    assert names(school.teacher) == {}
