"""The row of buttons that unlocks a stall's or a teacher's menus."""

from collections.abc import Sequence
from math import inf

LOCKED_SECONDS = 20


class StallCode:
    def __init__(self, buttons: tuple[int, ...]) -> None:
        self.buttons = buttons
        self._locked_until = -inf

    def accepts(self, entered: Sequence[int], now: float) -> bool:
        """After a wrong code even the right one fails for a while, so guessing takes weeks."""
        if tuple(entered) != self.buttons or now < self._locked_until:
            self._locked_until = now + LOCKED_SECONDS
            return False
        return True
