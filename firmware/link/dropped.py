"""The log of messages that were dropped."""

import logging
import time

log = logging.getLogger(__name__)

_LINES_A_MINUTE = 20


class DropLog:
    """A sender gone wrong must not fill an SD card, so past a limit lines are only counted."""

    def __init__(self) -> None:
        self._since = time.monotonic()
        self._count = 0

    def note(self, topic: str, why: object) -> None:
        if time.monotonic() - self._since > 60:
            if self._count > _LINES_A_MINUTE:
                log.warning("Link: dropped %d more messages.", self._count - _LINES_A_MINUTE)
            self._since, self._count = time.monotonic(), 0
        self._count += 1
        if self._count <= _LINES_A_MINUTE:
            log.warning("Link: dropped a message on %.80r: %s.", topic, why)
