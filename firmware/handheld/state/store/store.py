"""The loop's view of the store: everything is in memory, and the disk follows."""

import json
import logging
import sqlite3
from collections.abc import Callable, Mapping
from math import inf
from pathlib import Path
from typing import Any

from firmware.handheld.state.store import database
from firmware.handheld.state.store.database import FinishedGame, Tally
from firmware.handheld.state.store.writer import Writer, replace_damaged

log = logging.getLogger(__name__)
_LONGEST_WAIT = 10
LAG_SECONDS = 0.8
"""Markers wait this long for each other, to spare the SD card."""


class Store:
    """Without a folder nothing is kept. `on_trouble` may be called on any thread."""

    def __init__(
        self,
        folder: Path | None,
        on_trouble: Callable[[str], None] = lambda kind: None,
        now: Callable[[], float] = lambda: 0.0,
    ) -> None:
        self._now = now
        self._documents: dict[str, Any] = {}
        self._tallies: dict[str, Tally] = {}
        self._changed: set[str] = set()
        self._finished: list[FinishedGame] = []
        self._writer: Writer | None = None
        self.due = inf
        """When `dispatch` must next be called."""
        if folder and self._load(folder / database.FILE_NAME, on_trouble):
            self._writer = Writer(folder / database.FILE_NAME, on_trouble)

    def recall(self, key: str) -> Any:
        return self._documents.get(key)

    def remember(self, documents: Mapping[str, Any], *, urgent: bool = True) -> None:
        """Keep JSON values; None forgets a key. What is not urgent may wait for more.

        All that is remembered in one turn of the loop is written in one transaction.
        """
        self._documents.update(documents)
        self._changed.update(documents)
        self.due = min(self.due, 0.0 if urgent else self._now() + LAG_SECONDS)

    def add_finished(self, game: FinishedGame) -> None:
        self._tallies[game.side] = self.tally(game.side).including(game)
        self._finished.append(game)
        self.due = 0.0

    def tally(self, side: str) -> Tally:
        return self._tallies.get(side, Tally())

    @property
    def is_settled(self) -> bool:
        """Whether every save has reached the disk, or has failed."""
        return self.due == inf and (self._writer is None or self._writer.is_idle)

    def dispatch(self) -> None:
        """Hand the changes to the writer. The loop calls this after it has drawn."""
        if self._writer:
            if self._writer.take_file_replaced():
                self._changed.update(self._documents)
            if self._changed or self._finished:
                texts = {key: _to_json(self._documents[key]) for key in self._changed}
                self._writer.submit(texts, self._finished)
        self._changed, self._finished, self.due = set(), [], inf

    def wait(self) -> None:
        """Block until the writer has caught up with what was dispatched."""
        if self._writer:
            self._writer.wait(_LONGEST_WAIT)

    def close(self) -> None:
        self.dispatch()
        if self._writer:
            self._writer.close(_LONGEST_WAIT)
        self._writer = None

    def _load(self, path: Path, on_trouble: Callable[[str], None]) -> bool:
        """Whether the file may be written. One that could not be read is never overwritten."""
        try:
            self._documents, self._tallies = database.read(path)
        except database.FromNewerVersion as error:
            log.warning(
                "Store: %s comes from a newer version: %s. It is left untouched, and nothing is "
                "saved. Upgrade four-of-eight to use it.",
                path,
                error,
            )
            on_trouble("newer")
            return False
        except (sqlite3.Error, OSError, ValueError) as error:
            if database.is_damage(error) and replace_damaged(path, error):
                on_trouble("damaged")
                return True
            log.warning(
                "Store: cannot read %s (%s). The game goes on unsaved. "
                "Check the disk and the folder's permissions, then restart.",
                path,
                error,
            )
            on_trouble("unsaved")
            return False
        return True


def _to_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
