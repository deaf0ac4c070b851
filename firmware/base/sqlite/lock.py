"""Keeps a second process away from a database."""

import os
import sys
import time
from pathlib import Path
from threading import Lock

_RETRY_SECONDS = 0.05
_held: set[int] = set()
_held_guard = Lock()


class InUse(Exception):
    def __str__(self) -> str:
        return "another process is using it"


class FolderLock:
    """The lock is on the database's folder, so it leaves no file and outlasts the database's.

    It belongs to the process, as SQLite's own locks do, and ends with it.
    """

    def __init__(self, folder: Path, mode: int) -> None:
        """`mode` is for a folder that has to be made."""
        self._folder, self._mode = folder, mode
        self._descriptor: int | None = None

    def take(self, patience: float = 0.0) -> None:
        """Raises InUse. Taking it again is cheap, and follows a folder that has been made anew."""
        self._folder.mkdir(self._mode, parents=True, exist_ok=True)
        if sys.platform == "win32" or (self._descriptor and self._is_locked_by(self._descriptor)):
            return
        self.release()
        deadline = time.monotonic() + patience
        while not self._try_to_take():
            if time.monotonic() >= deadline:
                raise InUse
            time.sleep(_RETRY_SECONDS)

    def release(self) -> None:
        with _held_guard:
            if self._descriptor is not None:
                _held.remove(self._descriptor)
                os.close(self._descriptor)
            self._descriptor = None

    def _is_locked_by(self, descriptor: int) -> bool:
        return os.path.samestat(os.fstat(descriptor), self._folder.stat())

    def _try_to_take(self) -> bool:
        import fcntl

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
