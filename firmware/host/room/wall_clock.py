"""The date on reports and downloads."""

import time
from datetime import UTC, datetime, timedelta, timezone


class WallClock:
    """The system's, until it is set. A handheld may have the wrong time, and the wrong zone."""

    def __init__(self) -> None:
        self._ahead_of_monotonic = 0.0
        self._zone: timezone | None = None

    def set(self, seconds: int, minutes_east: int) -> None:
        """From now on, no jump of the system's clock matters."""
        self._ahead_of_monotonic = seconds - time.monotonic()
        self._zone = timezone(timedelta(minutes=minutes_east))

    @property
    def is_set(self) -> bool:
        return self._zone is not None

    @property
    def local_seconds(self) -> int:
        """Since 1970, with the zone's offset added."""
        local = datetime.fromtimestamp(self.seconds, self._zone)
        return max(0, int(local.replace(tzinfo=UTC).timestamp()))

    def written(self, pattern: str) -> str:
        """The local time, by a pattern for `strftime`."""
        if self._zone is None:
            return time.strftime(pattern)
        return datetime.fromtimestamp(self.seconds, self._zone).strftime(pattern)

    @property
    def seconds(self) -> float:
        """Since 1970."""
        return time.time() if self._zone is None else self._ahead_of_monotonic + time.monotonic()
