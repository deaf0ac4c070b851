"""Which cards share a sheet: two ordinary ones, or a large one alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.deal import DealtCard
from firmware.base.words import Phrase
from firmware.errors import Fault, quoted
from firmware.printing import card, large_card
from firmware.printing.plan import PrintedCard


@dataclass(frozen=True)
class Sheet:
    cards: Sequence[PrintedCard]
    is_large: bool = False


def share_out(cards: Sequence[PrintedCard]) -> list[Sheet]:
    """The ordinary cards come first. Raises Fault for any that even a large card cannot hold."""
    ordinary: list[PrintedCard] = []
    large: list[PrintedCard] = []
    for each in cards:
        (ordinary if all(map(card.holds, each.sides.values())) else large).append(each)
    too_long = {
        each.number: dealt
        for each in large
        for dealt in each.sides.values()
        if not large_card.holds(dealt)
    }
    if too_long:
        raise Fault(_refusal(too_long, [c.number for c in cards if c.number not in too_long]))
    pairs = [Sheet(ordinary[first : first + 2]) for first in range(0, len(ordinary), 2)]
    return pairs + [Sheet([each], is_large=True) for each in large]


def _refusal(too_long: dict[int, DealtCard], others: list[int]) -> Phrase:
    texts = (text for dealt in too_long.values() for text in (dealt.text, *dealt.answers))
    return Phrase(
        "print_faults.too_long_cards",
        count=len(too_long),
        numbers=_in_ranges(list(too_long)),
        text=quoted(max(texts, key=len)),
        fix=Phrase("print_faults.print_others", numbers=_in_ranges(others))
        if others
        else Phrase("print_faults.shorten"),
    )


def _in_ranges(numbers: list[int]) -> str:
    """As the choice of cards is typed: 1-3,7."""
    by_run = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in by_run)
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
