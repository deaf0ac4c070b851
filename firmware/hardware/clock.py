"""The real clock."""

import time


class MonotonicClock:
    """A Pi has no real-time clock, and its wall time jumps when the network comes up."""

    def now(self) -> float:
        return time.monotonic()
