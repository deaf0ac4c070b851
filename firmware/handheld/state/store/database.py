"""The SQLite file: its schema, and reading and writing it."""

import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from firmware.base.sqlite import files

FILE_NAME = "state.db"
SCHEMA_VERSION = 1
_SCHEMA = f"""
    CREATE TABLE documents (key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        mode TEXT NOT NULL,
        deck TEXT NOT NULL,
        side TEXT NOT NULL,
        cards INTEGER NOT NULL CHECK (cards > 0),
        points INTEGER NOT NULL
    );
    PRAGMA user_version = {SCHEMA_VERSION}
"""
_TALLIES = """
    SELECT side, count(*), max(points * 10 / cards), sum(points), sum(cards)
    FROM games WHERE mode != 'kiosk' GROUP BY side
"""
GameRow = tuple[str, str, str, int, int]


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


class Contents(NamedTuple):
    documents: dict[str, str]
    """JSON by key."""
    games: list[GameRow]
    tallies: dict[str, Tally]
    """By colour."""


def read(path: Path) -> Contents:
    return files.read(path, SCHEMA_VERSION, _contents) or Contents({}, [], {})


def _contents(connection: sqlite3.Connection) -> Contents:
    documents = dict(connection.execute("SELECT key, json FROM documents"))
    tallies = {row[0]: Tally(*row[1:]) for row in connection.execute(_TALLIES)}
    texts = (*documents, *documents.values(), *tallies)
    figures = (figure for tally in tallies.values() for figure in tally)
    if {*map(type, texts)} - {str} or {*map(type, figures)} - {int}:
        raise files.Damaged("a value is of the wrong type")
    games = connection.execute("SELECT mode, deck, side, cards, points FROM games").fetchall()
    return Contents(documents, games, tallies)


def connect(path: Path) -> sqlite3.Connection:
    return files.connect(path, _SCHEMA)


def write(
    connection: sqlite3.Connection, documents: Mapping[str, str], games: Sequence[GameRow]
) -> None:
    """All or nothing. A document that is JSON's null is removed."""
    with connection:
        for key, text in documents.items():
            if text == "null":
                connection.execute("DELETE FROM documents WHERE key = ?", (_storable(key),))
            else:
                connection.execute("REPLACE INTO documents VALUES (?, ?)", (_storable(key), text))
        rows = ([*map(_storable, game)] for game in games)
        connection.executemany("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?)", rows)


def _storable(value: object) -> object:
    """A deck may be named after a file, and a file's name need not be UTF-8."""
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value
