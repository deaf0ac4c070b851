"""What people and other programs do to `room.db`, before a host runs and under it."""

import shutil
import sqlite3
from contextlib import closing
from queue import SimpleQueue

import pytest

from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.readable import readable
from firmware.host.room.seat import Seat
from tests.support.disk import flipped

OTTERS, BADGERS = Seat(1, "Otters"), Seat(2, "Badgers")


class Running:
    """An archive, and the loop that it posts to."""

    def __init__(self, path):
        self.path, self._inbox = path, SimpleQueue()
        self.archive = Archive(path, self._inbox.put)

    def keep(self, *seats):
        for seat in seats:
            self.archive.put("seats", seat.number, seat)
        self.until_saved()

    def until_saved(self):
        saved = []
        self.archive.save()
        self.archive.after_saving(lambda: saved.append(True))
        while not saved:
            assert not self.archive.trouble
            self._inbox.get(timeout=60)()

    def copy(self, folder):
        folder.mkdir(exist_ok=True)
        return shutil.copy(self.path, folder / "room.db")


@pytest.fixture
def room(tmp_path):
    room = Running(tmp_path / "host" / "room.db")
    with closing(room.archive):
        room.keep(OTTERS)
        yield room


def seats_in(path):
    with closing(Archive(path, lambda action: None)) as archive:
        return list(readable(archive, Seat, "seats"))


def test_a_plain_copy_holds_all_that_was_acknowledged(room, tmp_path):
    assert seats_in(room.copy(tmp_path / "copy")) == [OTTERS]


def test_the_log_that_a_killed_host_leaves_does_not_override_a_copy(room, tmp_path):
    copy = room.copy(tmp_path / "copy")
    room.keep(BADGERS)
    shutil.copy(f"{room.path}-wal", copy.parent)
    assert seats_in(copy) == [OTTERS]


def test_a_deleted_name_is_in_no_file(room):
    room.keep(BADGERS)
    room.archive.drop("seats", OTTERS.number)
    room.until_saved()
    stored = b"".join(file.read_bytes() for file in room.path.parent.iterdir())
    assert b"Badgers" in stored and b"Otters" not in stored


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: shutil.rmtree(path.parent),
        lambda path: [file.unlink() for file in path.parent.glob("room.db*")],
        lambda path: path.unlink(),
        lambda path: path.with_name("room.db-wal").unlink(),
    ],
    ids=["folder", "files", "file", "log"],
)
def test_what_is_removed_under_a_host_is_written_again_unasked(room, tmp_path, mishap, caplog):
    mishap(room.path)
    room.until_saved()
    assert seats_in(room.copy(tmp_path / "copy")) == [OTTERS]
    assert "written again" in caplog.text
    assert room.path.stat().st_mode & 0o077 == room.path.parent.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("put_back", [shutil.copy, shutil.move])
def test_a_copy_put_back_under_a_host_is_not_mixed_with_its_room(room, tmp_path, put_back):
    copy = room.copy(tmp_path / "copy")
    room.keep(BADGERS)
    put_back(copy, room.path)
    room.keep(foxes := Seat(3, "Foxes"))
    assert seats_in(room.copy(tmp_path / "later")) == [OTTERS, BADGERS, foxes]


def test_a_text_that_is_no_longer_utf_8_costs_only_its_own_record(room, tmp_path):
    room.keep(BADGERS)
    copy = room.copy(tmp_path / "copy")
    whole = copy.read_bytes()
    copy.write_bytes(flipped(whole, whole.index(b"Otters")))
    with closing(Archive(copy, lambda action: None)) as archive:
        assert archive.get(Seat, "seats", 2) == BADGERS
        with pytest.raises(Fault, match="seats/1"):
            archive.get(Seat, "seats", 1)


def test_a_lesson_whose_number_is_damaged_is_refused_by_name(room, tmp_path):
    copy = room.copy(tmp_path / "copy")
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute("INSERT INTO records VALUES ('lessons', x'37', '{}')")
    with pytest.raises(Fault, match=r"room\.db: cannot be read"):
        seats_in(copy)


def test_an_unforeseen_error_is_shown_and_the_save_is_tried_again(room, monkeypatch):
    monkeypatch.setattr("firmware.host.room.archive.to_plain", lambda record: 1 / 0)
    with pytest.raises(AssertionError, match="division by zero"):
        room.keep(BADGERS)
    monkeypatch.undo()
    room.archive.save()
    room._inbox.get(timeout=60)()
    assert not room.archive.trouble
