"""A table of best scores."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

TABLE_LENGTH = 8
Ranked = TypeVar("Ranked")


class Category(NamedTuple):
    """Scores are compared only within one deck, colour and length."""

    deck: str
    side: str
    cards: int


class ScoreEntry(NamedTuple):
    serial: int
    """Never used twice on one device."""
    initials: str
    points: int


def ranked(entries: Iterable[Ranked], points: Callable[[Ranked], int]) -> list[Ranked]:
    """The best first. Equal scores keep their order."""
    return sorted(entries, key=points, reverse=True)


def in_table_order(oldest_first: Sequence[Ranked], points: Callable[[Ranked], int]) -> list[Ranked]:
    """Of equal scores the newest is ahead, so a table of perfect scores still takes the next."""
    return ranked(reversed(oldest_first), points)


def place_among(scores: Iterable[float], points: float) -> int:
    """A place in a lesson, a match or a stall's day, from 1. Equal scores share one."""
    return 1 + sum(other > points for other in scores)


def rank_among(earlier: Iterable[int], points: int) -> int | None:
    """The rank that a new score would take, from 1, or None if it misses the table or is 0."""
    rank = place_among(earlier, points)
    return rank if points > 0 and rank <= TABLE_LENGTH else None


def least_to_enter(earlier: Iterable[int]) -> int:
    """The lowest score to which `rank_among` gives a rank."""
    return max([1, *sorted(earlier, reverse=True)[TABLE_LENGTH - 1 : TABLE_LENGTH]])
