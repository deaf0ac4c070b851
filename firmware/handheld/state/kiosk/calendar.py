"""The date, once something has told it. A Pi has no clock that runs without power."""

from collections.abc import Callable
from datetime import datetime, timedelta


class Calendar:
    def __init__(self, now: Callable[[], float], local_time: Callable[[], datetime | None]) -> None:
        """`now` is the loop's time. `local_time` gives the system's only if that is known right."""
        self.now, self._local_time = now, local_time
        self._told: tuple[datetime, float] | None = None
        self._ahead_of_system: timedelta | None = None

    def set(self, local_time: datetime) -> None:
        """It goes before the system's, whose zone may never have been set."""
        system = self._local_time()
        self._told = local_time, self.now()
        self._ahead_of_system = local_time - system if system else None

    def date_at(self, moment: float) -> str:
        """For a moment of this run, by the loop's time. Empty if it cannot be known."""
        if not (present := self._present()):
            return ""
        return (present - timedelta(seconds=self.now() - moment)).date().isoformat()

    def _present(self) -> datetime | None:
        """The system's clock is followed if it can be: the loop's stands while a laptop sleeps."""
        system = self._local_time()
        if system and self._ahead_of_system is not None:
            return system + self._ahead_of_system
        if self._told:
            local_time, then = self._told
            return local_time + timedelta(seconds=self.now() - then)
        return system
