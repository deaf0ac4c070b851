"""Which page is up after a check: the card itself, or one of those that follow it."""

from bisect import bisect
from itertools import accumulate
from math import inf

from firmware.display.paging import Page

_LEAST_SECONDS = 3.5
_ROUNDS = 4


class Pager:
    """The pages take turns for a few rounds, and come to rest on the card.

    Once the player has turned one, they wait for the player. Times count from the first round.
    """

    def __init__(self, pages: list[Page]) -> None:
        self._pages = [None, *pages]
        stays = [_LEAST_SECONDS, *(max(_LEAST_SECONDS, page.reading_seconds) for page in pages)]
        self._turns = list(accumulate(stays * _ROUNDS)) if pages else []
        self._turned_to: int | None = None
        self.seconds = sum(stays[1:])
        """How long it takes to read the pages once."""

    def page_at(self, seconds: float) -> Page | None:
        """None is the card."""
        return self._pages[self._number(seconds)]

    def place(self, seconds: float) -> str:
        """Such as "1/2", on one of several pages. The card does not count."""
        number, count = self._number(seconds), len(self._pages) - 1
        return f"{number}/{count}" if number and count > 1 else ""

    def has_more(self, seconds: float) -> bool:
        return self._number(seconds) + 1 < len(self._pages)

    def turn(self, seconds: float) -> None:
        self._turned_to = self._number(seconds) + 1

    def next_turn(self, seconds: float) -> float:
        turns = self._turns if self._turned_to is None else []
        return next((at for at in turns if at > seconds), inf)

    def _number(self, seconds: float) -> int:
        return self._turned_to or bisect(self._turns, seconds) % len(self._pages)
