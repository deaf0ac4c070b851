"""How large a deck file may be."""

from firmware.base.words import Phrase
from firmware.errors import Fault

MEGABYTE = 1024 * 1024
FILE_BYTES = 20 * MEGABYTE
UNPACKED_BYTES = 100 * MEGABYTE
ROWS = 20_000
HEAD_ROWS = 30
"""The header and the titles above it, which do not count as rows."""
COLUMNS = 256
MEMBERS = 200_000
"""A row of the shape `columns` holds a member of each group."""


def too_large() -> Fault:
    return Fault(Phrase("limits.size", megabytes=FILE_BYTES // MEGABYTE))


def too_many(limit: int = ROWS, key: str = "limits.rows") -> Fault:
    return Fault(Phrase(key, count=limit))


def check_size(rows: int, columns: int = 0) -> None:
    """Readers call this as they go, so that a refusal comes early."""
    if rows > ROWS + HEAD_ROWS:
        raise too_many()
    if columns > COLUMNS:
        raise too_many(COLUMNS, "limits.columns")
