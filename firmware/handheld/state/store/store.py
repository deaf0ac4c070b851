"""The loop's view of the store: every document is in memory, and the disk follows."""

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
from firmware.handheld.state.store.database import CheckedCard, ClosedDay, Erasure, HistoryEntry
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
        self._changed: set[str] = set()
        self._history: list[HistoryEntry] = []
        """What has been added since the start."""
        self._dispatched = 0
        """How much of that the writer has been given."""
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

    def record(self, entry: HistoryEntry) -> None:
        """It is written in one transaction with what is remembered in this turn."""
        self._history.append(entry)
        self.due = 0.0

    def checks(self, player: int, deck: str) -> Callable[[], list[CheckedCard]]:
        """The work of reading those made so far, the oldest first. It belongs off the loop."""
        writer, added, wanted = self._writer, list(self._history), (player, deck)

        def read() -> list[CheckedCard]:
            found = writer.earlier_history().checks(player, deck) if writer else []
            for entry in added:
                if isinstance(entry, Erasure) and entry.player == player:
                    found.clear()
                elif isinstance(entry, CheckedCard) and (entry.player, entry.deck) == wanted:
                    found.append(entry)
            return found

        return read

    def earlier_days(self) -> Callable[[], list[ClosedDay]]:
        """The work of reading those that the file held at the start. It belongs off the loop."""
        writer = self._writer
        return lambda: writer.earlier_history().days() if writer else []

    def warm_up(self) -> None:
        """Have the writer take the history into memory now, and not before its first save."""
        if self._writer:
            self._writer.submit({}, [])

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
        added = self._history[self._dispatched :]
        if self._writer and (self._changed or added):
            texts = {key: _to_json(self._documents[key]) for key in self._changed}
            self._writer.submit(texts, added)
        self._changed, self._dispatched, self.due = set(), len(self._history), inf

    def wait(self) -> bool:
        """Block until the writer has caught up with what was dispatched. False if it is unsaved."""
        writer = self._writer
        return (not writer or writer.wait(_LONGEST_WAIT)) and not self.trouble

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

    def _load(self, file: LiveFile) -> dict[str, str]:
        try:
            stored = database.read_documents(file.path)
            self._documents = {key: json.loads(text) for key, text in stored.items()}
        except files.READ_ERRORS as error:
            if not files.is_damage(error):
                raise
            aside = file.set_aside("damaged")
            log.warning("Store: %s is damaged (%s). It is kept as %s.", file.path, error, aside)
            self._on_trouble("damaged")
            return {}
        return stored


def _to_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
