"""The SQLite file: its schema, and reading, writing and setting it aside."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

FILE_NAME = "state.db"
SCHEMA_VERSION = 1
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    BEGIN;
    CREATE TABLE IF NOT EXISTS documents (key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY,
        mode TEXT NOT NULL,
        deck TEXT NOT NULL,
        side TEXT NOT NULL,
        cards INTEGER NOT NULL CHECK (cards > 0),
        points INTEGER NOT NULL
    );
    PRAGMA user_version = {SCHEMA_VERSION};
    COMMIT;
"""
_TALLIES = """
    SELECT side, count(*), max(points * 10 / cards), sum(points), sum(cards)
    FROM games GROUP BY side
"""
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class FinishedGame(NamedTuple):
    mode: str
    deck: str
    side: str
    cards: int
    points: int


class Tally(NamedTuple):
    """The finished games of one colour. Shorter games are scaled to ten cards."""

    games: int = 0
    best: int = 0
    points: int = 0
    cards: int = 0

    @property
    def average(self) -> float:
        return 10 * self.points / self.cards if self.cards else 0.0

    def including(self, game: FinishedGame) -> "Tally":
        best = max(self.best, game.points * 10 // game.cards)
        return Tally(self.games + 1, best, self.points + game.points, self.cards + game.cards)


class FromNewerVersion(Exception):
    pass


def is_damage(error: Exception) -> bool:
    """Whether the file's content is at fault, rather than the disk or its permissions."""
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _DAMAGE_CODES
    return isinstance(error, ValueError)


def _sidecar(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def read(path: Path) -> tuple[dict[str, Any], dict[str, Tally]]:
    """The documents by key and the tallies by colour. Changes nothing, so any disk will do."""
    if not path.exists():
        return {}, {}
    has_log = any(_sidecar(path, ending).exists() for ending in ("-wal", "-journal"))
    address = f"{path.absolute().as_uri()}?{'mode=ro' if has_log else 'immutable=1'}"
    try:
        return _read(address)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
        return _read(path.absolute().as_uri())  # the power went while the file was being made


def _read(address: str) -> tuple[dict[str, Any], dict[str, Tally]]:
    with closing(sqlite3.connect(address, uri=True)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise FromNewerVersion(f"its format is {version}, and this one reads {SCHEMA_VERSION}")
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise ValueError(verdict)
        if version == 0:
            return {}, {}
        rows = connection.execute("SELECT key, json FROM documents")
        documents = {key: json.loads(str(text)) for key, text in rows}
        return documents, {row[0]: Tally(*row[1:]) for row in connection.execute(_TALLIES)}


def connect(path: Path) -> sqlite3.Connection:
    """Open for writing, and make the file if there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # it may hold a room's credentials
    connection = sqlite3.connect(path)
    try:
        connection.execute("PRAGMA synchronous = FULL")  # a commit must outlive a pulled plug
        if connection.execute("PRAGMA user_version").fetchone() == (0,):
            connection.executescript(_SCHEMA)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def write(
    connection: sqlite3.Connection, documents: Mapping[str, str], games: Sequence[FinishedGame]
) -> None:
    """All or nothing. A document that is JSON's null is removed."""
    with connection:
        for key, text in documents.items():
            if text == "null":
                connection.execute("DELETE FROM documents WHERE key = ?", (key,))
            else:
                connection.execute("REPLACE INTO documents VALUES (?, ?)", (key, text))
        connection.executemany("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?)", games)


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its log, to a name that is still free."""
    names = (_sidecar(path, f".damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ("-wal", "-shm", "-journal", ""):
        if _sidecar(path, ending).exists():
            _sidecar(path, ending).rename(_sidecar(aside, ending))
    return aside
