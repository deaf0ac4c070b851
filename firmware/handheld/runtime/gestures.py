"""Turns raw edges into presses, holds and releases."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple

CHATTER_SECONDS = 0.02
HOLD_SECONDS = 0.6
STUCK_SECONDS = 15.0


class Gesture(NamedTuple):
    kind: Literal["press", "hold", "release", "stuck"]
    button: int


@dataclass
class _Contact:
    down: bool = False
    quiet_until: float = inf
    hold_at: float = inf
    stuck_at: float = inf


class Gestures:
    """Acts on the first edge, ignores the chatter that follows, then reads the level again."""

    def __init__(self, is_down: Callable[[int], bool]) -> None:
        self._is_down = is_down
        self._contacts: dict[int, _Contact] = {}
        self.deadline = inf

    def edge(self, button: int, down: bool, at: float) -> Iterator[Gesture]:
        contact = self._contacts.setdefault(button, _Contact())
        chatter = at < contact.quiet_until < inf
        if not chatter and down != contact.down:
            yield self._change(button, at)

    def due(self, now: float) -> Iterator[Gesture]:
        if now < self.deadline:
            return
        for button, contact in self._contacts.items():
            if min(contact.quiet_until, contact.hold_at, contact.stuck_at) > now:
                continue
            # Reading the level also mends a lost edge, so a tap can never ripen into a hold.
            if self._is_down(button) != contact.down:
                yield self._change(button, now)
            elif contact.quiet_until <= now:
                contact.quiet_until = inf
            elif contact.hold_at <= now:
                contact.hold_at = inf
                yield Gesture("hold", button)
            else:
                contact.stuck_at = inf
                yield Gesture("stuck", button)
        self.deadline = min(
            min(c.quiet_until, c.hold_at, c.stuck_at) for c in self._contacts.values()
        )

    def _change(self, button: int, at: float) -> Gesture:
        contact = self._contacts[button]
        contact.down = not contact.down
        contact.quiet_until = at + CHATTER_SECONDS
        contact.hold_at = at + HOLD_SECONDS if contact.down else inf
        contact.stuck_at = at + STUCK_SECONDS if contact.down else inf
        self.deadline = min(self.deadline, contact.quiet_until)
        return Gesture("press" if contact.down else "release", button)
