"""The loop's deadlines, by name."""

from collections.abc import Callable
from math import inf


class Timers:
    def __init__(self) -> None:
        self._pending: dict[str, tuple[float, Callable[[], None]]] = {}
        self.deadline = inf

    def set(self, name: str, at: float, action: Callable[[], None]) -> None:
        """Replaces any timer of that name."""
        self.cancel(name)
        self._pending[name] = (at, action)
        self.deadline = min(self.deadline, at)

    def cancel(self, name: str) -> None:
        if name in self._pending and self._pending.pop(name)[0] == self.deadline:
            self.deadline = min([at for at, _ in self._pending.values()], default=inf)

    def fire(self, now: float) -> None:
        while self.deadline <= now:
            name = min(self._pending, key=lambda name: self._pending[name][0])
            _, action = self._pending[name]
            self.cancel(name)
            action()
