"""A copy of the room in one file, and the way back from it, whether or not its host is running.

A restore is first laid beside `room.db`, whole and checked. Whoever holds the lock puts it in
place: the command itself, or the running host, which then starts again.
"""

import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from firmware.base.files import sync_folder, write_whole
from firmware.base.records import Malformed, from_json, from_plain, to_json, to_plain
from firmware.base.sqlite import files
from firmware.base.sqlite.live import LiveFile
from firmware.base.sqlite.lock import InUse
from firmware.errors import Fault
from firmware.host.room import archive_file
from firmware.host.room.archive import PRIVATE_FOLDER
from firmware.host.room.archive_file import Rows
from firmware.host.room.identity import Identity
from firmware.host.room.lesson_record import LessonPlan
from firmware.host.room.roster import CAPACITY

_IDENTITY = ("room", "identity")
_SEATS_GIVEN_UNSEEN = CAPACITY // 4
"""A guess on the safe side, for when the room that is replaced cannot be read."""
_TIME_FOR_THE_HOST = 30


def as_backup(rows: Rows) -> bytes:
    """Without the logins, so that a restore lets nobody back in who has been logged out since."""
    return archive_file.as_file({key: text for key, text in rows.items() if key[0] != "logins"})


def write_backup(room: Path, file: Path) -> None:
    if file.exists():
        raise Fault(f"{file}: is there already. Give the backup a new name.")
    rows = _whole_room(room, "Give the host's own --state-dir.")
    try:
        write_whole(file, as_backup(rows), 0o600)
        sync_folder(file.parent)
    except OSError as error:
        raise _unwritable(file, error) from None


def restore(room: Path, file: Path) -> Path | None:
    """Returns where the room that it replaces is kept, if there was one."""
    rows = _whole_room(file, "Give a file that --backup or the teacher's page has made.")
    waiting, aside = _waiting(room), files.free_name(room, "replaced")
    try:
        room.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        write_whole(waiting, as_backup(rows), 0o600)
    except OSError as error:
        raise _unwritable(waiting, error) from None
    deadline = time.monotonic() + _TIME_FOR_THE_HOST
    try:
        while is_restore_waiting(room):
            if time.monotonic() > deadline:
                raise Fault(f"{room}: a host is using it, and does not answer. Stop it first.")
            finish_restore(room)  # each try waits a moment for the lock
    finally:
        waiting.unlink(missing_ok=True)  # or it would replace the room at some later start
    return aside if aside.exists() else None


def is_restore_waiting(room: Path) -> bool:
    with suppress(OSError):
        return _waiting(room).exists()
    return False


def finish_restore(room: Path) -> None:
    """Put a waiting restore in place, unless another process is using the room."""
    if not is_restore_waiting(room):
        return
    with suppress(InUse), closing(LiveFile(room, archive_file.connect)) as file:
        if not is_restore_waiting(room):
            return
        rows = _whole_room(_waiting(room), "Remove it, and restore the backup again.")
        rows[_IDENTITY] = to_json(to_plain(_past_the_seats_of(room, _identity(rows))))
        _finish_last_lesson(rows)
        try:
            write_whole(_waiting(room), archive_file.as_file(rows), 0o600)
            file.set_aside("replaced")
            _waiting(room).rename(room)
            sync_folder(room.parent)
        except OSError as error:
            raise _unwritable(room, error) from None


def _finish_last_lesson(rows: Rows) -> None:
    """Its handhelds have gone on since, and do not go back. Another class might be dealt it."""
    key = ("lessons", str(_identity(rows).last_lesson))
    with suppress(KeyError, Malformed):
        plan = from_plain(LessonPlan, from_json(rows[key]))
        rows[key] = to_json(to_plain(replace(plan, closed=plan.opened, ended=True)))


def _past_the_seats_of(room: Path, restored: Identity) -> Identity:
    """A handheld that joined after the backup still has its password, so its seat stays used."""
    given = restored.seats_given + _SEATS_GIVEN_UNSEEN
    with suppress(Fault):
        current = _identity(_whole_room(room, ""))
        if current.room == restored.room:
            written = max(restored.seats_written, current.seats_written)
            given = max(restored.seats_given, current.seats_given)
            restored = replace(restored, seats_written=written)
    return replace(restored, seats_given=given)


def _whole_room(path: Path, fix: str) -> Rows:
    try:
        rows = archive_file.read(path)
        if not rows:
            raise Fault(f"{path}: is missing, or holds no room. {fix}")
        _identity(rows)
    except files.FromNewerVersion as error:
        raise Fault(f"{path}: {error}. Upgrade four-of-eight.") from None
    except files.READ_ERRORS as error:
        raise Fault(f"{path}: cannot be read as a room ({error}). {fix}") from None
    return rows


def _identity(rows: Rows) -> Identity:
    try:
        return from_plain(Identity, from_json(rows.get(_IDENTITY, "{}")))
    except Malformed as why:
        raise files.Damaged(f"{'/'.join(_IDENTITY)}: {why}") from None


def _waiting(room: Path) -> Path:
    return files.sidecar(room, ".restore")


def _unwritable(path: Path, error: OSError) -> Fault:
    return Fault(f"{path}: cannot be written ({error.strerror}). Check the folder and the space.")
