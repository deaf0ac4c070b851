"""Remembers for a day that the teacher has opened the host, so that a restart comes back open.

It is a file of its own, since it says something of this computer, and nothing of the room: no
backup carries it to another, and no restore changes it.
"""

import logging
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from firmware.base.files import write_whole
from firmware.base.records import Malformed, between, from_json, from_plain, to_json, to_plain

log = logging.getLogger(__name__)
HOURS = 24
_CLOCK_SLACK_HOURS = 1
"""A clock that is set back by less than this does not close the host."""


@dataclass(frozen=True)
class Opening:
    at: Annotated[int, between(0, 2**40)]
    """In seconds since 1970."""
    port: Annotated[int, between(1, 65535)]
    format: Annotated[int, between(1, 1)] = 1


class NetworkChoice:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "open.json"

    def recall(self) -> Opening | None:
        """A file that is in any doubt leaves the host closed."""
        try:
            opening = from_plain(Opening, from_json(self._path.read_bytes()))
        except (OSError, Malformed):
            return None
        age = (time.time() - opening.at) / 3600
        return opening if -_CLOCK_SLACK_HOURS < age < HOURS else None

    def remember(self, is_open: bool, port: int) -> None:
        try:
            if is_open:
                opening = Opening(int(time.time()), port)
                write_whole(self._path, to_json(to_plain(opening)).encode(), 0o600)
            else:
                self._path.unlink(missing_ok=True)
        except OSError as error:
            log.warning(
                "%s: cannot be changed (%s), so a restart will not know of this choice. "
                "Check the folder and the free space.",
                self._path,
                error.strerror,
            )
