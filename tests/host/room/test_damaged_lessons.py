"""One damaged lesson costs that lesson alone."""

import sqlite3
from contextlib import closing

import pytest

from firmware.host.http import views
from firmware.host.room.stored_lessons import delete_lesson
from firmware.link.messages import Pace
from tests.support.direct_room import DirectRoom

HARMS = {
    "no JSON": "json = substr(json, 9)",
    "a wrong type": """json = replace(json, '"opened":1', '"opened":"1"')""",
    "a closed card that never opened": """json = replace(json, '"closed":', '"closed":9,"x":')""",
    "another number": """json = replace(json, '"number":', '"number":1')""",
}


def damage(path, change, folder, name):
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute(f"UPDATE records SET {change} WHERE folder = ? AND name = ?", (folder, name))


@pytest.fixture
def stored(tmp_path):
    """A finished lesson and a running one, of two teams each."""
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        room.join()
        room.join()
        room.begin()
        first = room.number
        room.finish()
        room.begin()
        room.check(1, 1)
    return tmp_path / "room.db", (first, room.number)


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("which", [0, 1])
def test_the_host_starts_lists_the_others_and_holds_the_next(stored, harm, which, caplog):
    path, numbers = stored
    damage(path, HARMS[harm], "lessons", numbers[which])
    with closing(DirectRoom(path)) as room:
        assert [lesson["number"] for lesson in views.lessons(room)] == [numbers[1 - which]]
        room.check(1, 1, lesson=numbers[which])
        room.finish()
        room.begin()
        assert len(views.lessons(room)) == 2
        assert str(numbers[which]) in room.archive.names("lessons")
    (line,) = caplog.messages
    assert f"lessons/{numbers[which]}" in line and "begin a new room" not in line


def test_a_lesson_under_a_damaged_name_is_left_out(stored):
    path, numbers = stored
    damage(path, "name = 'x'", "lessons", numbers[0])
    with closing(DirectRoom(path)) as room:
        room.finish()
        room.begin()
        assert [lesson["number"] for lesson in views.lessons(room)] == [room.number, numbers[1]]


def test_an_impossible_result_does_not_stop_the_running_lesson(stored):
    path, numbers = stored
    damage(path, "json = replace(json, '[4,5', '[5,5')", f"sheets/{numbers[1]}", 1)
    with closing(DirectRoom(path)) as room:
        room.hello(1, holding=numbers[1])
        assert room.last(Pace, 1).opened == 1


@pytest.mark.parametrize("which", [0, 1])
def test_one_teams_damaged_results_leave_the_rest_of_the_report(stored, which):
    path, numbers = stored
    damage(path, HARMS["no JSON"], f"sheets/{numbers[which]}", 1)
    with closing(DirectRoom(path)) as room:
        room.number = numbers[which]
        assert [team.name for team in room.report.teams] == ["Team 2"]
        delete_lesson(room.archive, room.number)
        assert room.archive.names(f"sheets/{room.number}") == []
