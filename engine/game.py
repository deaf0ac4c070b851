"""A game, and every move in it. A team and a person alone play by the same rules."""

from collections.abc import Collection, Set
from dataclasses import dataclass, replace

from engine.cards import SLOTS, Side
from engine.deal import DealtCard
from engine.rating import Tier, rate

MARKERS = 4


class Refused(Exception):
    """The move is against the rules. Games are immutable, so nothing has changed."""


def points(card: DealtCard, out: frozenset[int]) -> int:
    """What the card is worth as the markers lie."""
    return _uncovered(card.right_slots, out)


def gain(right: Set[int], out: Collection[int]) -> int:
    """What a finished card has won. With no markers its time ran out, and it wins nothing."""
    return _uncovered(right, out) if out else 0


def _uncovered(right: Set[int], out: Collection[int]) -> int:
    """One point for each right answer left uncovered."""
    return sum(answer not in out for answer in right)


@dataclass(frozen=True)
class Game:
    cards: tuple[DealtCard, ...]
    checked: tuple[frozenset[int], ...] = ()
    """Where the markers lay on each card that has been checked."""
    out: frozenset[int] = frozenset()
    """Where they lie on the card in play."""

    def __post_init__(self) -> None:
        if not self.cards or len(self.checked) > len(self.cards):
            raise ValueError("a game needs a card, and cannot check more cards than it has")
        for markers in (*self.checked, self.out):
            if len(markers) > MARKERS or not markers.issubset(SLOTS):
                raise ValueError(f"markers cannot lie on {sorted(markers)}")

    @property
    def side(self) -> Side:
        return self.cards[0].marking.side

    @property
    def is_over(self) -> bool:
        return len(self.checked) == len(self.cards)

    @property
    def card(self) -> DealtCard:
        """The card in play."""
        if self.is_over:
            raise Refused("the game is over")
        return self.cards[len(self.checked)]

    @property
    def gains(self) -> tuple[int, ...]:
        return tuple(map(gain, (card.right_slots for card in self.cards), self.checked))

    @property
    def score(self) -> int:
        """The bird's space."""
        return sum(self.gains)

    @property
    def tier(self) -> Tier | None:
        return rate(self.score, len(self.cards)) if self.is_over else None

    @property
    def can_check(self) -> bool:
        return len(self.out) == MARKERS

    def can_toggle(self, slot: int) -> bool:
        return not self.is_over and slot in SLOTS and (slot in self.out or not self.can_check)

    def toggle(self, slot: int) -> "Game":
        """Lay a marker on the slot, or lift the one that lies there."""
        if not self.can_toggle(slot):
            raise Refused(f"no marker can be laid on slot {slot}")
        return replace(self, out=self.out ^ {slot})

    def check(self) -> "Game":
        """Lay the template, move the bird, take the markers off and draw the next card."""
        if not self.can_check:
            raise Refused(f"a check needs {MARKERS} markers out")
        return replace(self, checked=(*self.checked, self.out), out=frozenset())

    def time_out(self) -> "Game":
        """End the card in play. Four markers count as they lie, and fewer count as none."""
        out = self.out if self.can_check else frozenset()
        return replace(self, checked=(*self.checked, out), out=frozenset())
