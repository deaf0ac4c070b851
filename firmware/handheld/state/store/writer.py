"""The thread that waits for the disk, so that the loop never does."""

from __future__ import annotations

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from threading import Condition, Event, Thread
from typing import TYPE_CHECKING

from firmware.base.sqlite.live import LiveFile
from firmware.base.sqlite.lock import InUse
from firmware.handheld.state.store import database
from firmware.handheld.state.store.database import HistoryEntry

if TYPE_CHECKING:
    from firmware.handheld.state.store.history import EarlierHistory

log = logging.getLogger(__name__)
_DISK_ADVICE = "Free some space, or make the file and its folder writable."


class Writer:
    """Saves that pile up behind a slow disk are merged. One that fails joins the next."""

    def __init__(
        self, file: LiveFile, documents: dict[str, str], on_trouble: Callable[[str], None]
    ) -> None:
        """It takes the file over, and closes it."""
        self._file = file
        self._earlier: EarlierHistory
        self._has_read = Event()
        self._stored_documents = documents
        self._stored_history: list[HistoryEntry] = []
        """With the earlier history, all that the file holds, in case it has to be written anew."""
        self._on_trouble = on_trouble
        self._changed = Condition()
        self._documents: dict[str, str] = {}
        self._history: list[HistoryEntry] = []
        self._asked = self._answered = 0
        self.is_failing = self._has_told = self._closing = False
        self._thread = Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    @property
    def is_idle(self) -> bool:
        return self._asked == self._answered

    def earlier_history(self) -> EarlierHistory:
        """It may have to wait for the disk. For any thread but the loop's."""
        if not self._has_read.is_set():
            self.submit({}, [])
            self._has_read.wait()
        return self._earlier

    def submit(self, documents: dict[str, str], history: list[HistoryEntry]) -> None:
        with self._changed:
            self._documents.update(documents)
            self._history += history
            self._asked += 1
            self._changed.notify_all()

    def retry(self) -> None:
        """Try what has failed once more, and tell again if it still does."""
        with self._changed:
            self._has_told = False
            self.submit({}, [])

    def wait(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self.is_idle, seconds)

    def close(self, seconds: float) -> None:
        with self._changed:
            self._closing = True
            self.submit({}, [])  # one last try for whatever failed before
        self._thread.join(seconds)

    def _work(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self.is_idle)
        self._read_history()
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(lambda: not self.is_idle)
                asked, closing = self._asked, self._closing
                documents, history = self._documents, self._history
                self._documents, self._history = {}, []
            has_work = documents or history or not self._file.is_as_left
            saved = not has_work or self._save(documents, history)
            with self._changed:
                if not saved:
                    self._documents = documents | self._documents
                    self._history = history + self._history
                self._answered = asked
                self._changed.notify_all()
        self._file.close()
        self._earlier.close()

    def _read_history(self) -> None:
        """Before the first save, so that no row is both in it and among the later ones."""
        from firmware.handheld.state.store.history import EarlierHistory

        self._earlier = EarlierHistory(self._file.path)
        self._has_read.set()
        if damage := self._earlier.damage:
            with suppress(OSError):  # the next start tries again
                self._file.begin_anew("damaged", f"has a damaged history ({damage})")
                self._save({}, [])
            self._on_trouble("history")

    def _save(self, documents: dict[str, str], history: list[HistoryEntry]) -> bool:
        def write(connection: sqlite3.Connection, is_new: bool) -> None:
            if is_new:
                whole = [*self._earlier.everything(), *self._stored_history, *history]
                database.write(connection, self._stored_documents | documents, whole)
            else:
                database.write(connection, documents, history)

        try:
            self._file.save(write)
        except Exception as error:  # whatever it is, this thread must outlive it
            self._report(error)
            return False
        self._stored_documents |= documents
        self._stored_history += history
        if self.is_failing:
            log.info("Store: %s can be written again, and is up to date.", self._file.path)
        self.is_failing = self._has_told = False
        return True

    def _report(self, error: Exception) -> None:
        if not self.is_failing:
            log.warning(
                "Store: cannot write %s (%s). The game goes on unsaved. %s",
                self._file.path,
                error,
                "Stop the other game." if isinstance(error, InUse) else _DISK_ADVICE,
                exc_info=not isinstance(error, sqlite3.Error | OSError | InUse),
            )
        self.is_failing = True
        with self._changed:
            has_told, self._has_told = self._has_told, True
        if not has_told:
            self._on_trouble("unsaved")
