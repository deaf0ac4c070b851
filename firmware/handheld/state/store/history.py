"""The games, checks and closed days that the file held at the start.

They are copied into memory behind the first screen, since the file may be removed under the game.
The copy stays a database, which is quicker to make and far smaller than Python's objects.
"""

import logging
import sqlite3
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TypeVar

from firmware.base.sqlite import files
from firmware.handheld.state.store import database
from firmware.handheld.state.store.database import (
    CheckedCard,
    ClosedDay,
    FinishedGame,
    HistoryEntry,
)

log = logging.getLogger(__name__)
HistoryRow = TypeVar("HistoryRow", FinishedGame, CheckedCard, ClosedDay)
_SQL_TYPES = {int: "INTEGER", str: "TEXT"}


class EarlierHistory:
    """It never changes. Any thread may read it, but the loop has no time to."""

    def __init__(self, path: Path) -> None:
        self._copy: sqlite3.Connection | None = None
        self._lock = Lock()
        self.damage: Exception | None = None
        """With it, the rows are those that could still be read."""
        try:
            self._copy = files.read(
                path, database.SCHEMA_VERSION, database.copy_of, only="documents"
            )
            if self._copy:
                self._copy.text_factory = lambda text: text.decode(errors="replace")
                files.check(self._copy)
                for kind in database.TABLES:  # a flipped bit may have renamed a column
                    self._copy.execute(_query(kind, "0"))
        except Exception as error:  # whatever it is, the writer's thread must outlive it
            if files.is_damage(error):
                self.damage = error
            else:
                log.warning(
                    "Store: cannot read the history in %s (%s). Practice goes without it. "
                    "Check the disk, then restart.",
                    path,
                    error,
                )

    def everything(self) -> list[HistoryEntry]:
        return [*self._rows(FinishedGame), *self._rows(CheckedCard), *self.days()]

    def days(self) -> list[ClosedDay]:
        return self._rows(ClosedDay)

    def checks(self, player: int, deck: str) -> list[CheckedCard]:
        return self._rows(CheckedCard, "player = ? AND deck = ?", player, database.storable(deck))

    def close(self) -> None:
        with self._lock:
            if self._copy:
                self._copy.close()
            self._copy = None

    def _rows(self, kind: type[HistoryRow], where: str = "1", *values: object) -> list[HistoryRow]:
        rows: list[HistoryRow] = []
        with self._lock, suppress(*files.READ_ERRORS):
            for row in self._copy.execute(_query(kind, where), values) if self._copy else ():
                if None not in row:
                    rows.append(kind._make(row))
        return rows


def _query(kind: type, where: str) -> str:
    """The oldest first. A flipped bit may have changed a value's type, so each is cast."""
    columns = (f"CAST({name} AS {_SQL_TYPES[of]})" for name, of in kind.__annotations__.items())
    return f"SELECT {', '.join(columns)} FROM {database.TABLES[kind]} WHERE {where} ORDER BY rowid"
