"""Quizlet's export, where users choose what stands between the cards, and within them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, permutations

from firmware.decks import limits
from firmware.decks.importing.formats.typed.markdown import plain
from firmware.decks.importing.shares import NEARLY_ALL
from firmware.decks.importing.table import Line

_SIGNS = re.compile(r"\\n|\t| [-–—] |[-=<>:/|~#@+^%&$*;]{2,12}|[-=:/|~#@$;,]")
_ANY_SEPARATOR = re.compile(r"[\t;,|=:>]|\s[-–—]\s|--")
_HEADING_MARK = re.compile("^#+ ")
_FEWEST_CARDS = 4
_FEWEST_IN_A_LINE = 3
_LINES_TRIED = 10
_SIGNS_TRIED = 6
_USUAL = 0.75


def signs(sample: Sequence[str], chosen: str) -> tuple[str, str] | None:
    """What stands between and within the cards, if a line has many: "Hund,dog;Katze,cat;"."""
    sample = sample[:_LINES_TRIED]
    common = dict(Counter(_SIGNS.findall("\n".join(sample))).most_common(_SIGNS_TRIED))
    ways = [(sign, chosen) for sign in common] if chosen else list(permutations(common, 2))
    best = max(ways, key=lambda way: _whole_cards(sample, *way), default=None)
    # Several such lines may as well be a table, so all its cells must be cards.
    least = NEARLY_ALL if len(sample) == 1 else 1
    return best if best and _whole_cards(sample, *best)[0] >= least else None


def _whole_cards(sample: Sequence[str], between: str, within: str) -> tuple[float, int]:
    """Their share, and their number."""
    cards = [card for line in sample for card in line.split(between) if card.strip()]
    if len(cards) < max(_FEWEST_CARDS, _FEWEST_IN_A_LINE * len(sample)):
        return 0, 0
    whole = [card for card in cards if all(map(str.strip, card.partition(within)[::2]))]
    if len(sample) > 1:  # neither "go, went" nor "0,5" is a card
        whole = [card for card in whole if not re.search(r", |\d[,:/-]\d", card)]
    return len(whole) / len(cards), len(whole)


def unfolded(lines: Iterable[str], between: str) -> Iterator[str]:
    """A line for each card."""
    for line in lines:
        limits.check_size(line.count(between))
        yield from filter(str.strip, line.split(between))


def is_blocks(head: Sequence[str]) -> bool:
    """Whether a word and its partner have a line each, with an empty line after them."""
    blocks = list(_blocks(head))
    cards = sum(len(b.cells) == 2 and not _ANY_SEPARATOR.search(b.cells[0][:-1]) for b in blocks)
    return cards >= max(_FEWEST_CARDS, _USUAL * len(blocks))


def block_rows(lines: Iterable[str]) -> Iterator[Line]:
    for block in _blocks(lines):
        word, *partner = block.cells
        word = plain(_HEADING_MARK.sub("", word)).strip().removesuffix(":")
        yield Line(block.number, (word, plain(" ".join(partner)).removeprefix(": ")))


def _blocks(lines: Iterable[str]) -> Iterator[Line]:
    for is_filled, run in groupby(enumerate(lines, 1), lambda line: bool(line[1].strip())):
        if is_filled:
            numbers, texts = zip(*run, strict=True)
            yield Line(numbers[0], texts)
