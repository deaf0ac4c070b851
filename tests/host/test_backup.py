"""The teacher's backup, from the page and from the command line, and the way back from it."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from urllib.error import HTTPError

import pytest

from firmware.cli.main import main
from firmware.handheld.state.store.store import Store
from firmware.link.joining import ask_to_join
from tests.support.disk import command
from tests.support.school import HostProcess, Teacher, eventually, free_port


def host_command(folder, *options):
    return main(["host", "--state-dir", *map(str, [folder, *options])])


def hold_a_lesson(teacher):
    teacher.start()
    teacher.ask("POST", "api/lesson/finish")
    return teacher.ask("GET", "api/lessons")


@pytest.fixture
def backup(school, tmp_path):
    """Of a room with one report. The room then gets a second."""
    hold_a_lesson(school.teacher)
    (tmp_path / "backup.db").write_bytes(school.teacher.fetch("GET", "api/backup"))
    hold_a_lesson(school.teacher)
    return tmp_path / "backup.db"


def reports(school):
    return len(school.teacher.ask("GET", "api/lessons"))


def leave_a_log(path):
    """As a host of release 1 does when it is killed: with every report deleted in the log alone."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("DELETE FROM records WHERE folder = 'lessons'")
        log = path.with_name("room.db-wal").read_bytes()
    path.with_name("room.db-wal").write_bytes(log)


def test_the_download_needs_the_login_and_is_never_cached(school):
    with pytest.raises(HTTPError, match="401"):
        Teacher(school.host.url).fetch("GET", "api/backup")
    with school.teacher._browser.open(f"{school.host.url}api/backup") as response:
        assert response.headers["Cache-Control"] == "no-store"
        assert response.headers["Content-Disposition"].startswith("attachment; filename=")


@pytest.mark.parametrize(
    "mishap",
    [lambda path: None, leave_a_log, lambda path: path.write_text("rubbish" * 999)],
    ids=["none", "log", "damage"],
)
def test_a_restore_brings_back_the_room_and_keeps_what_it_replaces(school, backup, mishap, capsys):
    password, path = school.password, school.folder / "host" / "room.db"
    school.shut()
    mishap(path)
    assert host_command(school.folder, "--restore", backup) == 0
    assert "room.db.replaced-1" in capsys.readouterr().out
    assert path.with_name("room.db.replaced-1").exists()
    assert (reports(school.open()), school.password) == (1, password)


def test_a_backup_copied_into_place_is_not_overridden_by_a_leftover_log(school, backup):
    school.shut()
    leave_a_log(path := school.folder / "host" / "room.db")
    shutil.copy(backup, path)
    assert reports(school.open()) == 1


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_seat_given_out_after_the_backup_is_not_given_out_again(school, backup, is_damaged):
    earlier = ask_to_join(school.host.code)
    school.shut()
    if is_damaged:
        (school.folder / "host" / "room.db").write_text("rubbish" * 999)
    assert host_command(school.folder, "--restore", backup) == 0
    assert ask_to_join(school.open().host.code).seat > earlier.seat


def test_a_lesson_that_was_running_in_the_backup_comes_back_finished(school, tmp_path):
    (player,) = school.seat(1)
    school.teacher.start()
    for card in (1, 2):
        school.until_on("card", card=card)
        player.hold(player.cover(4))
        school.until_on("reveal")
        if card == 1:
            (tmp_path / "backup.db").write_bytes(school.teacher.fetch("GET", "api/backup"))
        school.advance()
    school.until_on("card", card=3)
    school.shut()
    assert host_command(school.folder, "--restore", tmp_path / "backup.db") == 0
    assert [each["ended"] for each in school.open().teacher.ask("GET", "api/lessons")] == [True]
    assert school.teacher.points() == {"Team 1": [4]}
    school.until_on("lobby")


def test_backup_and_restore_work_while_the_host_runs(school, tmp_path):
    school.shut()
    backup = tmp_path / "backup.db"
    with closing(HostProcess(school.folder, "--port", free_port())) as host:
        teacher = Teacher(host.url, host.password)
        hold_a_lesson(teacher)
        ticket = ask_to_join(host.code)  # its answer waits for the disk
        assert host_command(school.folder, "--backup", backup) == 0
        assert backup.stat().st_mode & 0o077 == 0
        assert len(hold_a_lesson(teacher)) == 2

        assert host_command(school.folder, "--restore", backup) == 0
        eventually(lambda: "Join code" in host.process.stdout.readline())
        with pytest.raises(HTTPError, match="401"):
            teacher.ask("GET", "api/lessons")
        assert len(Teacher(host.url, host.password).ask("GET", "api/lessons")) == 1
        assert ask_to_join(host.code, ticket) == ticket
    assert host.process.returncode == 0


def a_handhelds_state(path):
    with closing(Store(path.parent)) as store:
        store.remember({"settings": {}})
    path.with_name("state.db").replace(path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_text("Name;Points\n" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes().replace(b'"secret"', b'"sekret"')),
        a_handhelds_state,
    ],
    ids=["missing", "empty", "text", "cut short", "damaged", "another database"],
)
def test_a_file_that_is_no_backup_is_refused_and_changes_nothing(school, backup, spoil, capsys):
    school.shut()
    spoil(backup)
    assert host_command(school.folder, "--restore", backup) == 1
    assert str(backup) in capsys.readouterr().err
    assert reports(school.open()) == 2


def test_a_backup_that_cannot_be_made_says_why_and_overwrites_nothing(school, backup, capsys):
    before = backup.read_bytes()
    for folder, file, why in [
        (school.folder / "elsewhere", "new.db", "no room"),
        (school.folder, "missing/new.db", "cannot be written"),
        (school.folder, backup, "is there already"),
        (school.folder, "host/room.db", "is there already"),
    ]:
        assert host_command(folder, "--backup", school.folder / file) == 1
        assert why in capsys.readouterr().err
    assert backup.read_bytes() == before


def test_a_read_only_room_is_not_called_damaged_and_works_when_writable_again(school, backup):
    school.shut()
    path = school.folder / "host" / "room.db"
    path.chmod(0o400)
    start = command("host", "--state-dir", school.folder, "--write-accounts", school.folder / "a")
    refused = subprocess.run(start, capture_output=True, text=True)
    assert refused.returncode == 1
    assert "cannot be written" in refused.stderr and "backup" not in refused.stderr
    path.chmod(0o600)
    accepted = subprocess.run(start, capture_output=True, text=True)
    assert (accepted.returncode, accepted.stderr) == (0, "")


def test_a_host_whose_folder_is_removed_keeps_its_room_and_its_broker(school, backup):
    folder = school.folder / "host"
    school.host.call(lambda: shutil.rmtree(folder))
    eventually((folder / "broker").exists, school.host.mend_broker)
    school.host.call(school.host.link.broker.revoke)
    school.seat(1)
    school.shut()
    assert reports(school.open()) == 2
