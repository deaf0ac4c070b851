"""All that the host remembers: JSON records in folders, held in memory and in one SQLite file."""

import logging
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from firmware.base.actions import Post
from firmware.base.records import Malformed, from_json, from_plain, to_json, to_plain
from firmware.base.sqlite import files
from firmware.base.sqlite.live import LiveFile
from firmware.base.sqlite.lock import InUse
from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.room import archive_file
from firmware.host.room.archive_file import Key, Rows

log = logging.getLogger(__name__)
Record = TypeVar("Record")
_Changes = dict[Key, object]
"""Records by folder and name. None removes one."""

FILE_NAME = "room.db"
PRIVATE_FOLDER = 0o700


def as_rows(records: _Changes) -> Rows:
    return {
        key: record if isinstance(record, str) else to_json(to_plain(record))
        for key, record in records.items()
        if record is not None
    }


class Archive:
    """A thread waits for the disk. What changes meanwhile goes into its next transaction."""

    def __init__(self, path: Path, post: Post) -> None:
        """`post` may take a moment, in which more changes gather for one transaction."""
        self.trouble: Phrase | None = None
        """Why the last save failed, until one succeeds."""
        self.path = path
        self._post = post
        self._folders: dict[str, dict[str, object]] = defaultdict(dict)
        """Each record as it was put, or as the JSON that was loaded."""
        self._changes: _Changes = {}
        self._being_written: _Changes | None = None
        self._waiting: list[Callable[[], None]] = []
        self._closed = False
        self._disk = ThreadPoolExecutor(1, "archive")
        self._stored: Rows = {}
        """All that the file holds, in case it has to be written anew. The disk's thread has it."""
        self._file = self._open()
        try:
            self._load()
        except BaseException:
            self._file.close()
            raise

    def names(self, folder: str) -> list[str]:
        return list(self._folders.get(folder, ()))

    def get(self, kind: type[Record], folder: str, name: object) -> Record | None:
        kept = self._folders.get(folder, {}).get(str(name))
        if kept is None or isinstance(kept, kind):
            return kept
        try:
            return from_plain(kind, from_json(str(kept)))
        except Malformed as why:
            raise Fault(self._damaged(f"{folder}/{name}: {why}")) from None

    def snapshot(self) -> _Changes:
        """Every record as it is now, for any thread to read."""
        folders = self._folders.items()
        return {(folder, name): kept[name] for folder, kept in folders for name in kept}

    def put(self, folder: str, name: object, record: object) -> None:
        """The record is a frozen dataclass."""
        key = str(name)
        self._changes[folder, key] = self._folders[folder][key] = record

    def drop(self, folder: str, name: object) -> None:
        if self._folders[folder].pop(str(name), None) is not None:
            self._changes[folder, str(name)] = None

    def drop_all(self, folder: str) -> None:
        for name in self._folders.pop(folder, {}):
            self._changes[folder, name] = None

    def after_saving(self, action: Callable[[], None]) -> None:
        """Run the action once everything that was put so far is on the disk."""
        if self._changes or self._being_written is not None or self.trouble:
            self._waiting.append(action)
            if len(self._waiting) == 1 and not self.trouble:
                self._post(self.save)
        else:
            action()

    def save(self) -> None:
        """Start writing what has changed. After a failure, this tries again."""
        if self._being_written is None and not self._closed and self._is_file_behind:
            changes = self._being_written = self._changes
            waiting, self._changes, self._waiting = self._waiting, {}, []
            self._disk.submit(self._write_and_report, changes, waiting)

    def close(self) -> None:
        self._closed = True
        self._disk.shutdown()
        self._changes = (self._being_written or {}) | self._changes
        if self._is_file_behind and (trouble := self._write(self._changes)):
            log.warning("%s", trouble)
        self._file.close()

    @property
    def _is_file_behind(self) -> bool:
        return bool(self._changes or self.trouble or not self._file.is_as_left)

    def _write_and_report(self, changes: _Changes, waiting: list[Callable[[], None]]) -> None:
        trouble = self._write(changes)
        self._post(lambda: self._written(waiting, trouble))

    def _write(self, changes: _Changes) -> Phrase | None:
        def write(connection: sqlite3.Connection, is_new: bool) -> None:
            rows = dict.fromkeys(changes) | as_rows(changes)
            archive_file.write(connection, (self._stored if is_new else {}) | rows)
            for key, text in rows.items():
                if text is None:
                    self._stored.pop(key, None)
                else:
                    self._stored[key] = text

        try:
            self._file.save(write)
        except Exception as error:  # whatever it is, those who wait must hear of it
            return Phrase("room.unwritable", path=self.path, error=str(error))
        return None

    def _written(self, waiting: list[Callable[[], None]], trouble: Phrase | None) -> None:
        changes, self._being_written = self._being_written or {}, None
        if trouble and not self.trouble:
            log.warning("%s", trouble)
        self.trouble = trouble
        if trouble:
            self._changes = changes | self._changes
            self._waiting = waiting + self._waiting
            return
        if not self._changes:
            waiting, self._waiting = waiting + self._waiting, []
        self.save()
        for action in waiting:
            action()

    def _open(self) -> LiveFile:
        try:
            return LiveFile(self.path, archive_file.connect, PRIVATE_FOLDER)
        except InUse:
            raise self._in_use() from None

    def _load(self) -> None:
        try:
            self._stored = archive_file.read(self.path)
        except files.FromNewerVersion as error:
            raise Fault(f"{self.path}: {error}. Upgrade four-of-eight.") from None
        except files.READ_ERRORS as error:
            if files.is_damage(error):
                raise Fault(self._damaged(error)) from None
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise self._in_use() from None  # release 1 locks the file, and not the folder
            raise Fault(
                f"{self.path}: cannot be opened ({error}). "
                "Check its permissions, or give another folder with --state-dir."
            ) from None
        for (folder, name), text in self._stored.items():
            self._folders[folder][name] = text
        if trouble := self._write({}):
            raise Fault(trouble)

    def _in_use(self) -> Fault:
        return Fault(
            f"{self.path}: another host is using it. "
            "Stop that one, or give this one a room of its own with --state-dir."
        )

    def _damaged(self, why: object) -> Phrase:
        return Phrase("room.damaged", path=self.path, why=why)
