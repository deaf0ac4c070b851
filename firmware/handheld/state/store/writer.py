"""The thread that waits for the disk, so that the loop never does."""

import logging
import sqlite3
from collections.abc import Callable
from threading import Condition, Thread

from firmware.base.sqlite.live import LiveFile
from firmware.base.sqlite.lock import InUse
from firmware.handheld.state.store import database
from firmware.handheld.state.store.database import Contents, FinishedGame

log = logging.getLogger(__name__)
_DISK_ADVICE = "Free some space, or make the file and its folder writable."


class Writer:
    """Saves that pile up behind a slow disk are merged. One that fails joins the next."""

    def __init__(self, file: LiveFile, stored: Contents, on_trouble: Callable[[str], None]) -> None:
        """It takes the file over, and closes it."""
        self._file = file
        self._stored_documents, self._stored_games = stored.documents, stored.games
        """All that the file holds, in case it has to be written anew."""
        self._on_trouble = on_trouble
        self._changed = Condition()
        self._documents: dict[str, str] = {}
        self._games: list[FinishedGame] = []
        self._asked = self._answered = 0
        self.is_failing = self._has_told = self._closing = False
        self._thread = Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    @property
    def is_idle(self) -> bool:
        return self._asked == self._answered

    def submit(self, documents: dict[str, str], games: list[FinishedGame]) -> None:
        with self._changed:
            self._documents.update(documents)
            self._games += games
            self._asked += 1
            self._changed.notify_all()

    def retry(self) -> None:
        """Try what has failed once more, and tell again if it still does."""
        with self._changed:
            self._has_told = False
            self.submit({}, [])

    def wait(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.is_idle, seconds)

    def close(self, seconds: float) -> None:
        with self._changed:
            self._closing = True
            self.submit({}, [])  # one last try for whatever failed before
        self._thread.join(seconds)

    def _work(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(lambda: not self.is_idle)
                asked, closing = self._asked, self._closing
                documents, games = self._documents, self._games
                self._documents, self._games = {}, []
            has_work = documents or games or not self._file.is_as_left
            saved = not has_work or self._save(documents, games)
            with self._changed:
                if not saved:
                    self._documents = documents | self._documents
                    self._games = games + self._games
                self._answered = asked
                self._changed.notify_all()
        self._file.close()

    def _save(self, documents: dict[str, str], games: list[FinishedGame]) -> bool:
        def write(connection: sqlite3.Connection, is_new: bool) -> None:
            earlier = (self._stored_documents, self._stored_games) if is_new else ({}, [])
            database.write(connection, earlier[0] | documents, [*earlier[1], *games])

        try:
            self._file.save(write)
        except Exception as error:  # whatever it is, this thread must outlive it
            self._report(error)
            return False
        self._stored_documents |= documents
        self._stored_games += games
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
