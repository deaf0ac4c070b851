"""How long the open card has left, and how long ago the others closed."""

from collections.abc import Callable
from math import inf

from firmware.host.room.lesson_record import LessonPlan

GRACE_SECONDS = 3.0
"""For the results that handhelds send when they hear that a card is closed."""


class CardTimer:
    """One for each lesson. It is not stored, so after a restart the open card has its full time."""

    def __init__(self, clock: Callable[[], float], closed: int = 0) -> None:
        self._clock = clock
        self._deadline = inf
        self._closed_at = dict.fromkeys(range(1, closed + 1), -inf)

    @property
    def seconds_left(self) -> float:
        """0 while it does not run."""
        return 0.0 if self._deadline == inf else max(0.001, self._deadline - self._clock())

    @property
    def has_run_out(self) -> bool:
        return self._clock() >= self._deadline

    def follow(self, plan: LessonPlan) -> None:
        """After each step of the lesson."""
        for card in range(1, plan.closed + 1):
            self._closed_at.setdefault(card, self._clock())
        runs = plan.seconds and plan.closed < plan.opened
        self._deadline = self._clock() + plan.seconds if runs else inf

    def is_overdue(self, card: int) -> bool:
        return self._clock() - self._closed_at.get(card, inf) > GRACE_SECONDS
