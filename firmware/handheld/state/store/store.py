"""The loop's view of the store: everything is in memory, and the disk follows."""

import json
import logging
from collections.abc import Callable, Mapping
from math import inf
from pathlib import Path
from typing import Any

from firmware.base.sqlite import files
from firmware.base.sqlite.live import LiveFile
from firmware.base.sqlite.lock import InUse
from firmware.errors import Fault
from firmware.handheld.state.store import database
from firmware.handheld.state.store.database import Contents, FinishedGame, Tally
from firmware.handheld.state.store.writer import Writer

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
        """Raises Fault only if another process is using the folder."""
        self._now, self._on_trouble = now, on_trouble
        self._documents: dict[str, Any] = {}
        self._tallies: dict[str, Tally] = {}
        self._changed: set[str] = set()
        self._finished: list[FinishedGame] = []
        self._writer: Writer | None = None
        self._unusable: str | None = None
        """The trouble that keeps the file from being written in this run."""
        self.due = inf
        """When `dispatch` must next be called."""
        if folder:
            self._open(folder / database.FILE_NAME)

    def keys_under(self, prefix: str) -> list[str]:
        kept = (key for key, value in self._documents.items() if value is not None)
        return [key for key in kept if key.startswith(prefix)]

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

    @property
    def trouble(self) -> str | None:
        """Why nothing reaches the disk at present."""
        return "unsaved" if self._writer and self._writer.is_failing else self._unusable

    def tell_trouble_again(self) -> None:
        """For whoever starts a game, and was not there when the trouble began."""
        if self._unusable:
            self._on_trouble(self._unusable)
        elif self._writer and self.trouble:
            self._writer.retry()

    def dispatch(self) -> None:
        """Hand the changes to the writer. The loop calls this after it has drawn."""
        if self._writer and (self._changed or self._finished):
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

    def _open(self, path: Path) -> None:
        """A file that could not be read is never overwritten."""
        try:
            file = LiveFile(path, database.connect)
        except InUse:
            raise Fault(
                f"{path}: another game is using it. "
                "Stop that one, or give this one a folder of its own with --state-dir."
            ) from None
        try:
            self._writer = Writer(file, self._load(file), self._on_trouble)
            return
        except files.FromNewerVersion as error:
            self._unusable = "newer"
            log.warning(
                "Store: %s comes from a newer version: it %s. It is left untouched, and nothing is "
                "saved. Upgrade four-of-eight to use it.",
                path,
                error,
            )
        except files.READ_ERRORS as error:
            self._unusable = "unsaved"
            log.warning(
                "Store: cannot read %s (%s). The game goes on unsaved. "
                "Check the disk and the folder's permissions, then restart.",
                path,
                error,
            )
        file.close()
        self.tell_trouble_again()

    def _load(self, file: LiveFile) -> Contents:
        try:
            stored = database.read(file.path)
            self._documents = {key: json.loads(text) for key, text in stored.documents.items()}
        except files.READ_ERRORS as error:
            if not files.is_damage(error):
                raise
            aside = file.set_aside("damaged")
            log.warning("Store: %s is damaged (%s). It is kept as %s.", file.path, error, aside)
            self._on_trouble("damaged")
            return Contents({}, [], {})
        self._tallies = stored.tallies
        return stored


def _to_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
