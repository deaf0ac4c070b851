"""A file of JSON values, each of which can be read alone.

Each part is compressed by zlib, which gives it a checksum. The last part lists where the others
end, and the file's last bytes say where that one begins. Importing `zipfile`, which does the same,
would add a tenth to the cost of the first card.
"""

import io
import json
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

_OFFSET_BYTES = 4
_FASTEST = 1


class Unusable(Exception):
    """The file is missing or damaged."""


def join(values: Iterable[object]) -> bytes:
    file, offsets = io.BytesIO(), [0]
    for value in values:
        file.write(_compressed(value))
        offsets.append(file.tell())
    file.write(_compressed(offsets) + offsets[-1].to_bytes(_OFFSET_BYTES))
    return file.getvalue()


def _compressed(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), _FASTEST)


class Parts:
    """Damage shows only when its part is read. It raises `Unusable`."""

    def __init__(self, source: Path | bytes) -> None:
        self._source = source
        start = int.from_bytes(self._bytes(-_OFFSET_BYTES))
        self._offsets: list[int] = self._value(start)

    def __getitem__(self, number: int) -> Any:
        start, end = self._offsets[:-1][number], self._offsets[1:][number]
        return self._value(start, end - start)

    def _value(self, start: int, size: int = -1) -> Any:
        try:
            return json.loads(zlib.decompress(self._bytes(start, size)))
        except (zlib.error, ValueError) as error:
            raise Unusable from error

    def _bytes(self, start: int, size: int = -1) -> bytes:
        source = self._source
        try:
            with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
                file.seek(start, io.SEEK_END if start < 0 else io.SEEK_SET)
                return file.read(size)
        except OSError as error:
            raise Unusable from error
