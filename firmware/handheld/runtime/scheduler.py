"""The loop's time and its work: actions from other threads, timers, and slow jobs."""

import logging
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from typing import TypeVar

from firmware.base.actions import Action
from firmware.errors import Fault
from firmware.handheld.runtime.timers import Timers
from firmware.hardware.interfaces import Clock

log = logging.getLogger(__name__)
Product = TypeVar("Product")


class Scheduler:
    def __init__(self, clock: Clock, spawn: Callable[[Action], None]) -> None:
        self._clock, self._spawn = clock, spawn
        self._inbox: SimpleQueue[Action] = SimpleQueue()
        self.timers = Timers()
        self.now = clock.now()
        """The time of this turn of the loop."""

    @property
    def has_posts(self) -> bool:
        return not self._inbox.empty()

    def post(self, action: Action) -> None:
        """Have the loop call `action`. Safe on any thread, and in a signal handler."""
        self._inbox.put(action)

    def in_background(
        self,
        work: Callable[[], Product],
        done: Callable[[Product], None],
        failed: Callable[[Fault], None],
    ) -> None:
        """Do slow work off the loop. `done` or `failed` is then called on the loop."""

        def attempt() -> None:
            try:
                result = work()
            except Exception as error:  # whatever it is, the screen must not wait for ever
                fault = error if isinstance(error, Fault) else Fault(repr(error))
                log.warning("%s", fault, exc_info=fault is not error)
                self.post(lambda: failed(fault))
            else:
                self.post(lambda: done(result))

        self._spawn(attempt)

    def begin_turn(self) -> None:
        """Read the clock, and run what has been posted so far."""
        self.now = self._clock.now()
        for _ in range(self._inbox.qsize()):
            self._inbox.get()()

    def sleep_until(self, deadline: float) -> None:
        """A post ends the sleep early, and is run."""
        seconds = max(0.0, deadline - self._clock.now())
        with suppress(Empty):
            action = self._inbox.get(timeout=None if seconds == inf else seconds)
            self.now = self._clock.now()
            action()
