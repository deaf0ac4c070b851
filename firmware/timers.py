"""The loop's deadlines, by name."""

from collections.abc import Callable
from math import inf


class Timers:
    def __init__(self) -> None:
        self._pending: dict[str, tuple[float, Callable[[], None]]] = {}

    def set(self, name: str, at: float, action: Callable[[], None]) -> None:
        """Replaces any timer of that name."""
        self._pending[name] = (at, action)

    def cancel(self, name: str) -> None:
        self._pending.pop(name, None)

    def is_set(self, name: str) -> bool:
        return name in self._pending

    @property
    def deadline(self) -> float:
        return min([at for at, _ in self._pending.values()], default=inf)

    def fire(self, now: float) -> None:
        while self.deadline <= now:
            name = min(self._pending, key=lambda name: self._pending[name][0])
            self._pending.pop(name)[1]()
