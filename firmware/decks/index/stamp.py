"""What an index was made from. An index with another stamp is stale.

Only content counts. A file's times prove nothing on a Pi, which has no clock of its own.
"""

import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import assets

_PROJECT = assets.ROOT.parent
_MAKERS = (
    "engine/*.py",
    "firmware/decks/*.py",
    "firmware/decks/cards/*.py",
    "firmware/decks/index/*.py",
    "firmware/display/*.py",
    "assets/font/*.txt",
    "assets/words/*/ask.toml",
)
"""All that has a say in which cards a deck gives, and in how they are stored."""
_PIECE_BYTES = 2**16


def stamp(name: str, content: Iterable[bytes]) -> str:
    """The name counts, since it is the title of a deck that gives none."""
    makers = (path.read_bytes() for each in _MAKERS for path in sorted(_PROJECT.glob(each)))
    return f"{_checksum(content)} {_checksum(makers)} {sys.hexversion:x} {name}"


def in_pieces(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while piece := file.read(_PIECE_BYTES):
            yield piece


def _checksum(pieces: Iterable[bytes]) -> str:
    """Against accidents, so a CRC will do. A Zero 2 W has no instructions for SHA-256."""
    size = crc = 0
    for piece in pieces:
        size, crc = size + len(piece), zlib.crc32(piece, crc)
    return f"{size}-{crc:08x}"
