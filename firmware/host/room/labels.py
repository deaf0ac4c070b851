"""The letters by which projector, phones and paper name a card's answers.

They are letters because a handheld has numbers, in an order of its own.
"""

import hashlib
from functools import lru_cache

from engine.lesson import Places
from firmware.link.messages import LessonCard

LABELS = "ABCDEFGH"


@lru_cache(maxsize=32)
def places_by_label(card: LessonCard, number: int) -> dict[str, int]:
    """From A to H. The order comes from the texts alone, so it cannot tell which are right.

    It is scrambled, since in sorted order the numbers above 50 would always be E to H.
    """

    def scrambled(place: int) -> bytes:
        return hashlib.sha256(f"{number} {card.text} {card.answers[place]}".encode()).digest()

    return dict(zip(LABELS, sorted(range(len(LABELS)), key=scrambled), strict=True))


def labels_of(card: LessonCard, number: int, places: Places) -> str:
    """One letter for each place, in their order."""
    labels = {place: label for label, place in places_by_label(card, number).items()}
    return "".join(labels[place] for place in places)
