"""The answer template: one disc with sixteen holes, shared by the handheld and the printed game.

Places on a circle count 0 to 31, clockwise from the top. A card has its number at place 0 and a
spot for each answer at every fourth place. Each face of the disc has number n at place n - 1.
"""

from dataclasses import dataclass
from functools import cache

from engine.cards import Side

PLACES = 32

SPOTS = {5: 2, 6: 6, 7: 10, 8: 14, 4: 18, 3: 22, 2: 26, 1: 30}
"""The place of each slot's spot, on the same side of the card as its answer."""

# Four interleaved rings of eight places. Only one ring lies over the spots at a time, and each
# gives eight different patterns as it turns. They are set so that no three holes are neighbours,
# which keeps a disc cut from card in one piece.
_RINGS = ((0, 1, 2, 4), (0, 3, 5, 6), (2, 3, 4, 7), (0, 2, 5, 6))
_GREEN_HOLES = frozenset(4 * step + ring for ring, steps in enumerate(_RINGS) for step in steps)


@dataclass(frozen=True)
class Marking:
    side: Side
    number: int

    def __post_init__(self) -> None:
        if not 1 <= self.number <= PLACES:
            raise ValueError(f"a marking's number is 1 to {PLACES}, not {self.number}")

    def __str__(self) -> str:
        return f"{self.side} {self.number}"


def holes(face: Side) -> frozenset[int]:
    """The holes' places, seen with that face up. Turning the disc over mirrors it."""
    if face is Side.GREEN:
        return _GREEN_HOLES
    return frozenset(-place % PLACES for place in _GREEN_HOLES)


@cache
def right_slots(marking: Marking) -> frozenset[int]:
    """The four slots that show through the holes, with the disc laid number against number."""
    over_card = {(place - (marking.number - 1)) % PLACES for place in holes(marking.side)}
    return frozenset(slot for slot, place in SPOTS.items() if place in over_card)
