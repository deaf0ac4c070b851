"""The thread that waits for the disk, so that the loop never does."""

import logging
import sqlite3
from collections.abc import Callable
from pathlib import Path
from threading import Condition, Thread

from firmware.handheld.state.store import database
from firmware.handheld.state.store.database import FinishedGame

log = logging.getLogger(__name__)


class Writer:
    """Saves that pile up behind a slow disk are merged. One that fails joins the next."""

    def __init__(self, path: Path, on_trouble: Callable[[str], None]) -> None:
        self._path = path
        self._on_trouble = on_trouble
        self._connection: sqlite3.Connection | None = None
        self._changed = Condition()
        self._documents: dict[str, str] = {}
        self._games: list[FinishedGame] = []
        self._asked = self._answered = 0
        self._failing = self._closing = False
        self._file_replaced = False
        self._thread = Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    @property
    def is_idle(self) -> bool:
        return self._asked == self._answered

    def take_file_replaced(self) -> bool:
        """True once after a damaged file was replaced, which has lost the earlier saves."""
        if was_replaced := self._file_replaced:
            self._file_replaced = False
        return was_replaced

    def submit(self, documents: dict[str, str], games: list[FinishedGame]) -> None:
        with self._changed:
            self._documents.update(documents)
            self._games += games
            self._asked += 1
            self._changed.notify_all()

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
            saved = not (documents or games) or self._save(documents, games)
            with self._changed:
                if not saved:
                    self._documents = documents | self._documents
                    self._games = games + self._games
                self._answered = asked
                self._changed.notify_all()
        self._disconnect()

    def _save(self, documents: dict[str, str], games: list[FinishedGame]) -> bool:
        try:
            self._connection = self._connection or database.connect(self._path)
            database.write(self._connection, documents, games)
        except (sqlite3.Error, OSError) as error:
            self._disconnect()
            self._report(error)
            return False
        if self._failing:
            log.info("Store: %s can be written again, and is up to date.", self._path)
        self._failing = False
        return True

    def _report(self, error: Exception) -> None:
        if database.is_damage(error) and replace_damaged(self._path, error):
            self._file_replaced = True
            self._on_trouble("damaged")
        elif not self._failing:
            log.warning(
                "Store: cannot write %s (%s). The game goes on unsaved. "
                "Free some space, or make the folder writable.",
                self._path,
                error,
            )
            self._failing = True
            self._on_trouble("unsaved")

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def replace_damaged(path: Path, error: Exception) -> bool:
    """Make way for a new file, if the disk allows it."""
    try:
        aside = database.set_aside(path)
    except OSError:
        return False
    log.warning("Store: %s is damaged (%s). It is kept as %s.", path, error, aside.name)
    return True
