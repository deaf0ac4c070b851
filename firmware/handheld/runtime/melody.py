"""Plays a tune, a note at a time."""

from math import inf

from firmware.handheld.runtime.sounds import SHORTEST_NOTE, Tune


class Melody:
    """A note is timed from its write, since the frame before it can take longer than the note.

    A rest gives up the time that was lost, so that a tune keeps step with its animation.
    """

    def __init__(self) -> None:
        self._notes: Tune = ()
        self._beat = 0.0
        """When the first note would begin if nothing were ever late."""
        self.deadline = inf

    @property
    def hertz(self) -> int:
        return self._notes[0][0] if self._notes else 0

    def start(self, tune: Tune, now: float) -> None:
        self._notes, self._beat, self.deadline = tune, now, inf

    def advance(self, now: float) -> None:
        if now >= self.deadline:
            self.start(self._notes[1:], self._beat + self._notes[0][1])

    def written(self, at: float) -> None:
        """The buzzer has been given `hertz`."""
        if self._notes and self.deadline == inf:
            hertz, seconds = self._notes[0]
            self.deadline = max(self._beat + seconds, at + (seconds if hertz else SHORTEST_NOTE))
