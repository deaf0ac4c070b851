"""Numbering and bullets. "1. Mai" and "- 4" look the same, so the list as a whole decides."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from firmware.base.words import LANGUAGES, say

# The last three are Word's, from its symbol fonts.
BULLETS = frozenset("•◦▪▫‣⁃●○■□◆❖➢➤►✓✔☐\uf0b7\uf0a7\uf0d8")

_TEXT = r"(?=[^\s=:;,|–—→-]|-\w)"  # what follows a marker is no separator
_BULLET = re.compile(rf"\s*(?:[{''.join(BULLETS)}]\s*|[-*] \[[ xX]\] ){_TEXT}")
_SIGN = re.compile(rf"\s*([-–—*+·>→]|o(?=\t))\s+{_TEXT}")
_COUNTER = re.compile(
    r"\s*(?:"
    rf"[(\[]?(\d{{1,5}}|[a-zA-Z])(?:\.?\)\s*|[.\]]\s+){_TEXT}"  # 1.  1)  (1)  a)
    r"|(\d{1,5})(?:\.|\s*\t\s*|:\s+|\s[-–]\s)(?=[^\W\d]|[¿¡])"  # 1.Hund  1 - Hund  1<tab>Hund
    r")"
)
_ENTRY = re.compile(r"[^\t=;,:|–—]*?(?= - |[\t=;,:|–—]|$)")
_SHORTEST_RUN = 3
_WIDEST_GAP = 3
"""Between two numbers of a run, where entries were deleted."""


class _Counted(NamedTuple):
    position: int
    value: int
    """Below zero for a letter, so that letters and numbers never form one run."""
    rest: str


def without_markers(texts: Sequence[str]) -> list[str]:
    bare = _without_bullets(texts)
    counted = [item for position, text in enumerate(bare) if (item := _counted(position, text))]
    runs = [
        *_runs([item for item in counted if item.value >= 0]),
        *_runs([item for item in counted if item.value < 0]),
    ]
    runs = [run for run in runs if _counts(run) and not _needs_its_numbers(run)]
    if any(len(run) >= _SHORTEST_RUN for run in runs):
        for run in runs:
            for item in run:
                bare[item.position] = item.rest
    return bare


def _without_bullets(texts: Sequence[str]) -> list[str]:
    """A sign is a bullet where it leads several lines that are no numbers."""
    signs = [_SIGN.match(text) for text in texts]
    uses = Counter(sign[1] for sign in signs if sign and not sign.string[sign.end()].isdigit())
    everywhere = all(signs) and len({sign[1] for sign in signs if sign}) == 1
    bare = []
    for text, sign in zip(texts, signs, strict=True):
        is_bullet = sign and (everywhere or uses[sign[1]] >= _SHORTEST_RUN)
        marker = _BULLET.match(text) or (sign if is_bullet else None)
        bare.append(text[marker.end() :] if marker else text)
    return bare


def _counted(position: int, text: str) -> _Counted | None:
    if not (marker := _COUNTER.match(text)):
        return None
    counter = marker[1] or marker[2]
    value = int(counter) if counter.isdigit() else ord(counter.lower()) - ord("z") - 1
    return _Counted(position, value, text[marker.end() :])


def _runs(items: Sequence[_Counted]) -> Iterator[list[_Counted]]:
    run: list[_Counted] = []
    for item, following in zip(items, [*items[1:], None], strict=False):
        if run and not _follows(run[-1], item):
            if following and following.value - run[-1].value in (1, 2) and len(run) > 1:
                yield [item]  # a date amid the numbers does not end their run
                continue
            yield run
            run = []
        run.append(item)
    if run:
        yield run


def _follows(earlier: _Counted, later: _Counted) -> bool:
    return 0 <= later.value - earlier.value <= _WIDEST_GAP


def _counts(run: Sequence[_Counted]) -> bool:
    """Markdown lets every item have the number 1."""
    steps = [later.value - earlier.value for earlier, later in pairwise(run)]
    all_ones = len(run) > _SHORTEST_RUN and {item.value for item in run} == {1}
    return steps.count(1) * 2 >= len(steps) or all_ones


def _needs_its_numbers(run: Sequence[_Counted]) -> bool:
    """Dates do, and so do entries that would be alike without them: "1. Fall", "2. Fall"."""
    entries = [entry[0].strip() for item in run if (entry := _ENTRY.match(item.rest))]
    if len(run) == 1:
        return run[0].value not in (1, -26) or bool(_month(entries[0]))
    dates = sum(_month(e) not in (0, item.value) for e, item in zip(entries, run, strict=True))
    return dates * 2 >= len(run) or len(set(entries)) * 2 <= len(run)


def _month(text: str) -> int:
    """From 1, or 0 if the text starts with no month."""
    return _MONTHS.get(text.partition(" ")[0], 0)


_MONTHS = {
    month: number
    for language in LANGUAGES
    for number, month in enumerate(say(language, "cells.months").split(", "), 1)
}
