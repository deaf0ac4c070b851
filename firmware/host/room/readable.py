"""Reads past a damaged record, so that one lesson cannot take the others with it."""

import logging
from collections.abc import Iterable, Iterator
from functools import cache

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
        except Fault as fault:
            _warn_once(str(fault))


@cache
def _warn_once(why: str) -> None:
    log.warning("Room: a record is left out of the reports. %s", why)
