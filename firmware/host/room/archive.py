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
from firmware.base.words import Phrase
from firmware.errors import Fault

log = logging.getLogger(__name__)
Record = TypeVar("Record")
_Changes = dict[tuple[str, str], object]
"""Records by folder and name. None removes one."""

FILE_NAME = "room.db"
FORMAT = 1
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE records (
        folder TEXT NOT NULL, name TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (folder, name)
    ) WITHOUT ROWID;
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


class Archive:
    """A thread waits for the disk. What changes meanwhile goes into its next transaction."""

    def __init__(self, path: Path, post: Post) -> None:
        """`post` may take a moment, in which more changes gather for one transaction."""
        self.trouble: Phrase | None = None
        """Why the last save failed, until one succeeds."""
        self._path = path
        self._post = post
        self._folders: dict[str, dict[str, object]] = defaultdict(dict)
        """Each record as it was put, or as the JSON that was loaded."""
        self._changes: _Changes = {}
        self._being_written: _Changes = {}
        self._waiting: list[Callable[[], None]] = []
        self._closed = False
        self._disk = ThreadPoolExecutor(1, "archive")
        self._connection = self._open()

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

    def all(self, kind: type[Record], folder: str) -> list[Record]:
        return [record for name in self.names(folder) if (record := self.get(kind, folder, name))]

    def put(self, folder: str, name: object, record: object) -> None:
        """The record is a frozen dataclass."""
        key = str(name)
        self._changes[folder, key] = self._folders[folder][key] = record

    def drop(self, folder: str, name: object) -> None:
        if self._folders[folder].pop(str(name), None):
            self._changes[folder, str(name)] = None

    def after_saving(self, action: Callable[[], None]) -> None:
        """Run the action once everything that was put so far is on the disk."""
        if self._changes or self._being_written:
            self._waiting.append(action)
            if len(self._waiting) == 1 and not self.trouble:
                self._post(self.save)
        else:
            action()

    def save(self) -> None:
        """Start writing what has changed. After a failure, this tries again."""
        if self._changes and not self._being_written and not self._closed:
            changes = self._being_written = self._changes
            waiting, self._changes, self._waiting = self._waiting, {}, []
            self._disk.submit(self._write_and_report, changes, waiting)

    def close(self) -> None:
        self._closed = True
        self._disk.shutdown()
        if trouble := self._write(self._being_written | self._changes):
            log.warning("%s", trouble)
        self._connection.close()

    def _write_and_report(self, changes: _Changes, waiting: list[Callable[[], None]]) -> None:
        trouble = self._write(changes)
        self._post(lambda: self._written(waiting, trouble))

    def _write(self, changes: _Changes) -> Phrase | None:
        try:
            with self._connection as sql:
                for key, record in changes.items():
                    if record is None:
                        sql.execute("DELETE FROM records WHERE folder = ? AND name = ?", key)
                    else:
                        text = to_json(to_plain(record))
                        sql.execute("REPLACE INTO records VALUES (?, ?, ?)", (*key, text))
        except sqlite3.Error as error:
            return Phrase("room.unwritable", path=self._path, error=str(error))
        return None

    def _written(self, waiting: list[Callable[[], None]], trouble: Phrase | None) -> None:
        changes, self._being_written = self._being_written, {}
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

    def _open(self) -> sqlite3.Connection:
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():  # closing any handle on it would release our own lock
                self._path.touch(mode=0o600)
            connection = sqlite3.connect(self._path, timeout=1, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise Fault(
                f"{self._path}: cannot be opened ({error}). Give another folder with --state-dir."
            ) from None
        try:
            self._load(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _load(self, connection: sqlite3.Connection) -> None:
        try:
            # The lock is kept until the end, and keeps a second host out.
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise Fault(
                    f"{self._path}: has format {version}, and this version reads {FORMAT}. "
                    "Upgrade four-of-eight."
                )
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            )
            if version == 0:
                connection.executescript(_SCHEMA)
            for folder, name, text in connection.execute("SELECT folder, name, json FROM records"):
                self._folders[folder][name] = text
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise Fault(
                    f"{self._path}: another host is using it. "
                    "Stop that one, or give this one a room of its own with --state-dir."
                ) from None
            raise Fault(self._damaged(error)) from None

    def _damaged(self, why: object) -> Phrase:
        return Phrase("room.damaged", path=self._path, why=why)
