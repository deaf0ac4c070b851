"""The SQLite file: its schema, and reading and writing it."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from firmware.base.sqlite import files

FILE_NAME = "state.db"
SCHEMA_VERSION = 3
_PAGE_BYTES = 1024
"""A save writes whole pages, and most saves are a few markers."""
_MIGRATIONS = (
    """
    CREATE TABLE documents (key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        mode TEXT NOT NULL,
        deck TEXT NOT NULL,
        side TEXT NOT NULL,
        cards INTEGER NOT NULL CHECK (cards > 0),
        points INTEGER NOT NULL
    )
    """,
    """
    ALTER TABLE games ADD COLUMN player INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE checks (
        id INTEGER PRIMARY KEY,
        deck TEXT NOT NULL,
        place INTEGER NOT NULL,
        card TEXT NOT NULL,
        points INTEGER NOT NULL,
        judged_rightly TEXT NOT NULL,
        judged_wrongly TEXT NOT NULL,
        player INTEGER NOT NULL
    );
    REPLACE INTO documents
        SELECT 'tally/' || side,
            printf('[%d,%d,%d,%d]', count(*), max(points * 10 / cards), sum(points), sum(cards))
        FROM games WHERE mode != 'kiosk' GROUP BY side
    """,
    "CREATE TABLE days (number INTEGER PRIMARY KEY, json TEXT NOT NULL)",
)
"""Each leads to the next version, the first from an empty file."""


class FinishedGame(NamedTuple):
    mode: str
    deck: str
    side: str
    cards: int
    points: int
    player: int


class CheckedCard(NamedTuple):
    deck: str
    place: int
    """In its game, from 0."""
    card: str
    points: int
    judged_rightly: str
    """The ids of the card's items, one to a line."""
    judged_wrongly: str
    player: int


class Erasure(NamedTuple):
    """Of a player's games and checks so far."""

    player: int


class ClosedDay(NamedTuple):
    """A stall's. It replaces the one with its number, and without `json` deletes it."""

    number: int
    json: str


HistoryEntry = FinishedGame | CheckedCard | Erasure | ClosedDay
TABLES = {FinishedGame: "games", CheckedCard: "checks", ClosedDay: "days"}


def read_documents(path: Path) -> dict[str, str]:
    """JSON by key. The history is neither read nor checked, so its size does not slow a start."""
    return files.read(path, SCHEMA_VERSION, _documents, only="documents") or {}


def _documents(connection: sqlite3.Connection) -> dict[str, str]:
    if files.version_of(connection) < SCHEMA_VERSION:
        files.check(connection)
        with closing(copy_of(connection)) as migrated:
            return _documents(migrated)
    documents = dict(connection.execute("SELECT key, json FROM documents"))
    if {*map(type, (*documents, *documents.values()))} - {str}:
        raise files.Damaged("a value is of the wrong type")
    return documents


def copy_of(connection: sqlite3.Connection) -> sqlite3.Connection:
    """In memory, and of the present version. The file itself is migrated by the first save."""
    copy = sqlite3.connect(":memory:", check_same_thread=False)
    connection.backup(copy)
    files.migrate(copy, _MIGRATIONS)
    return copy


def connect(path: Path) -> sqlite3.Connection:
    return files.connect(path, _MIGRATIONS, _PAGE_BYTES)


def write(
    connection: sqlite3.Connection, documents: Mapping[str, str], history: Sequence[HistoryEntry]
) -> None:
    """All or nothing. A document that is JSON's null is removed."""
    with connection:
        for key, text in documents.items():
            if text == "null":
                connection.execute("DELETE FROM documents WHERE key = ?", (storable(key),))
            else:
                connection.execute("REPLACE INTO documents VALUES (?, ?)", (storable(key), text))
        for entry in history:
            if isinstance(entry, Erasure):
                for table in (TABLES[FinishedGame], TABLES[CheckedCard]):
                    connection.execute(f"DELETE FROM {table} WHERE player = ?", entry)
            elif isinstance(entry, ClosedDay):
                connection.execute("DELETE FROM days WHERE number = ?", (entry.number,))
                if entry.json:
                    connection.execute("INSERT INTO days VALUES (?, ?)", [*map(storable, entry)])
            else:
                # A row that was saved from a damaged file may break a constraint.
                insert = f"INSERT OR IGNORE INTO {TABLES[type(entry)]} VALUES (NULL"
                connection.execute(insert + ", ?" * len(entry) + ")", [*map(storable, entry)])


def storable(value: object) -> object:
    """A deck may be named after a file, and a file's name need not be UTF-8."""
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value
