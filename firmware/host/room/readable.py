"""Reads past a damaged record, so that it cannot take the others with it."""

import logging
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from firmware.errors import Fault
from firmware.host.room.archive import Archive, Record

log = logging.getLogger(__name__)


def readable(
    archive: Archive, kind: type[Record], folder: str, names: Iterable[object] | None = None
) -> Iterator[Record]:
    """The folder's records, or those named. A damaged one is logged, and passed over."""
    for name in archive.names(folder) if names is None else names:
        try:
            if record := archive.get(kind, folder, name):
                yield record
        except Fault:
            warn_of_damage(archive.path, f"{folder}/{name}")


@cache
def warn_of_damage(path: Path, record: str) -> None:
    """Once for each record."""
    log.warning("%s: %s is damaged, and left out. A backup may have it whole.", path, record)
