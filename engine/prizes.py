"""Which score wins a stall's prize."""

from engine.cards import RIGHT_ANSWERS


def winning_score(points: int, out_of: int, cards: int) -> int:
    """In a game of another length it is the same share, rounded up, so no prize gets cheaper."""
    return -(-points * cards * RIGHT_ANSWERS // out_of)
