"""Quizlet's export with a separator of one's own between the cards: "Hund,dog;Katze,cat;"."""

import re
from collections import Counter
from itertools import permutations

from firmware.decks import limits

_SIGNS = re.compile(r"\\n|\t| [-–—] |[-=<>:/|~#@+^%&$*;]{2,12}|[-=:/|~#@$;,]")
_SAMPLE = 8192
_FEWEST_CARDS = 4


def unfolded(line: str, chosen: str) -> tuple[list[str], str] | None:
    """A line for each card, and the separator within them, if the line is such an export."""
    sample = line[:_SAMPLE]
    signs = [sign for sign, _ in Counter(_SIGNS.findall(sample)).most_common(6)]
    ways = [(sign, chosen) for sign in signs] if chosen else list(permutations(signs, 2))

    def whole_cards(way: tuple[str, str]) -> tuple[float, int]:
        between, within = way
        cards = [card.partition(within) for card in sample.split(between) if card.strip()]
        whole = sum(bool(word.strip() and partner.strip()) for word, _, partner in cards)
        return (whole / len(cards) if whole >= _FEWEST_CARDS else 0), whole

    best = max(ways, key=whole_cards, default=None)
    if not best or whole_cards(best)[0] < 0.8:
        return None
    limits.check_size(line.count(best[0]))
    return line.split(best[0]), best[1]
