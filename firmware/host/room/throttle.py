"""Slows down whoever guesses at a code or a password."""

from collections import Counter
from collections.abc import Callable

GUESSES_A_MINUTE = 10


class Throttle:
    """Counts by address, so that one guesser does not lock the others out."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._since = clock()
        self._wrong: Counter[str] = Counter()

    def allows(self, address: str) -> bool:
        if self._clock() - self._since > 60:
            self._since = self._clock()
            self._wrong.clear()
        return self._wrong[address] < GUESSES_A_MINUTE

    def guessed_wrong(self, address: str) -> None:
        self._wrong[address] += 1
