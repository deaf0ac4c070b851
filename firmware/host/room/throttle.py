"""Slows down whoever guesses at a code or a password, or sends too much."""

from collections import Counter
from collections.abc import Callable

GUESSES_A_MINUTE = 10


class Throttle:
    """Counts by address or by phone, so that one guesser does not lock the others out."""

    def __init__(
        self, clock: Callable[[], float], most: int = GUESSES_A_MINUTE, seconds: float = 60
    ) -> None:
        self._clock, self._most, self._seconds = clock, most, seconds
        self._since = clock()
        self._counted: Counter[str] = Counter()

    def allows(self, sender: str) -> bool:
        if self._clock() - self._since > self._seconds:
            self._since = self._clock()
            self._counted.clear()
        return self._counted[sender] < self._most

    def count(self, sender: str) -> None:
        self._counted[sender] += 1
