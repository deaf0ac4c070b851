"""Reads past a damaged record, so that one lesson cannot take the others with it."""

import logging
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from firmware.errors import Fault
from firmware.host.room.archive import Archive, Record

log = logging.getLogger(__name__)


def readable(
    archive: Archive, kind: type[Record], folder: str, names: Iterable[object]
) -> Iterator[Record]:
    """The records of those names. A damaged one is logged, left out, and left as it is."""
    for name in names:
        try:
            if record := archive.get(kind, folder, name):
                yield record
        except Fault:
            warn_of_damage(archive.path, f"{folder}/{name}")


@cache
def warn_of_damage(path: Path, record: str) -> None:
    """Once for each record."""
    log.warning(
        "%s: %s is damaged, and left out of the reports. A backup may have it whole, and the "
        "teacher's page can delete the lesson.",
        path,
        record,
    )
