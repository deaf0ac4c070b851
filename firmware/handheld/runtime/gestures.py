"""Turns raw edges into presses, holds and releases."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Literal, NamedTuple

CHATTER_SECONDS = 0.02
HOLD_SECONDS = 0.6
STUCK_SECONDS = 15.0


class Gesture(NamedTuple):
    kind: Literal["press", "hold", "release", "stuck"]
    button: int


class _Contact:
    """One button's debounced state, and its deadlines."""

    def __init__(self, button: int) -> None:
        self._button = button
        self.down = False
        self._quiet_until = self._hold_at = self._stuck_at = inf

    @property
    def deadline(self) -> float:
        return min(self._quiet_until, self._hold_at, self._stuck_at)

    def is_chattering(self, at: float) -> bool:
        return at < self._quiet_until < inf

    def flip(self, at: float) -> Gesture:
        self.down = not self.down
        self._quiet_until = at + CHATTER_SECONDS
        self._hold_at = at + HOLD_SECONDS if self.down else inf
        self._stuck_at = at + STUCK_SECONDS if self.down else inf
        return Gesture("press" if self.down else "release", self._button)

    def pass_deadline(self, now: float) -> Iterator[Gesture]:
        if self._quiet_until <= now:
            self._quiet_until = inf
        elif self._hold_at <= now:
            self._hold_at = inf
            yield Gesture("hold", self._button)
        else:
            self._stuck_at = inf
            yield Gesture("stuck", self._button)


class Gestures:
    """Acts on the first edge, ignores the chatter that follows, then reads the level again."""

    def __init__(self, is_down: Callable[[int], bool]) -> None:
        self._is_down = is_down
        self._contacts: dict[int, _Contact] = {}
        self.deadline = inf

    def edge(self, button: int, down: bool, at: float) -> Iterator[Gesture]:
        contact = self._contacts.setdefault(button, _Contact(button))
        if not contact.is_chattering(at) and down != contact.down:
            gesture = contact.flip(at)
            self.deadline = min(self.deadline, contact.deadline)
            yield gesture

    def due(self, now: float) -> Iterator[Gesture]:
        if now < self.deadline:
            return
        for button, contact in self._contacts.items():
            if contact.deadline > now:
                continue
            # Reading the level also makes up for a lost edge, so a tap never becomes a hold.
            if self._is_down(button) != contact.down:
                yield contact.flip(now)
            else:
                yield from contact.pass_deadline(now)
        self.deadline = min(contact.deadline for contact in self._contacts.values())
