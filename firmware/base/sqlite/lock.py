"""Keeps a second process away from a database."""

import os
import sqlite3
import time
from pathlib import Path
from threading import Lock

_RETRY_SECONDS = 0.05
_LOCK_FILE = "lock"
_held: set[int] = set()
_held_guard = Lock()


class InUse(Exception):
    def __str__(self) -> str:
        return "another process is using it"


class FolderLock:
    """The lock is on the database's folder, so it leaves no file and outlasts the database's.

    It belongs to the process, as SQLite's own locks do, and ends with it. Windows cannot lock a
    folder, so there an empty file in it is locked, which nobody can remove meanwhile.
    """

    def __init__(self, folder: Path, mode: int) -> None:
        """`mode` is for a folder that has to be made."""
        self._folder, self._mode = folder, mode
        self._descriptor: int | None = None
        self._file: sqlite3.Connection | None = None

    def take(self, patience: float = 0.0) -> None:
        """Raises InUse. Taking it again is cheap, and follows a folder that has been made anew."""
        self._folder.mkdir(self._mode, parents=True, exist_ok=True)
        if self._file or (self._descriptor and self._is_locked_by(self._descriptor)):
            return
        self.release()
        deadline = time.monotonic() + patience
        while not self._try_to_take():
            if time.monotonic() >= deadline:
                raise InUse
            time.sleep(_RETRY_SECONDS)

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
        with _held_guard:
            if self._descriptor is not None:
                _held.remove(self._descriptor)
                os.close(self._descriptor)
            self._descriptor = None

    def _is_locked_by(self, descriptor: int) -> bool:
        return os.path.samestat(os.fstat(descriptor), self._folder.stat())

    def _try_to_take(self) -> bool:
        try:
            import fcntl
        except ImportError:
            return self._try_to_take_a_file()
        with _held_guard:
            own = next(filter(self._is_locked_by, _held), None)
            descriptor = os.open(self._folder, os.O_RDONLY) if own is None else os.dup(own)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                os.close(descriptor)
                return False
            except OSError:
                pass  # a file system without locks is no reason to save nothing
            _held.add(descriptor)
            self._descriptor = descriptor
        return True

    def _try_to_take_a_file(self) -> bool:
        """SQLite knows how each system locks one."""
        try:
            self._file = sqlite3.connect(self._folder / _LOCK_FILE, 0, check_same_thread=False)
            self._file.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.release()
            return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        return True
