"""Short forms of texts that have been shown whole. An ellipsis marks every gap."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from firmware.display import fit

_MORE = "…"
_BEFORE_AN_OPTION = " → "
_WORD_OR_SUM = re.compile(r"\d[\d\W]*\d|\w+")
_FEWEST_TELLING_LETTERS = 4
_AFTER_A_SENTENCE = re.compile(r"(?<=[.!?]) ")


def header(text: str) -> str:
    """The text in the two lines above a card's answers."""
    if fit.fits(text, fit.HEADER_LINES):
        return text
    return _cut(" ".join(text.split()), lambda cut: fit.fits(cut, fit.HEADER_LINES))


def question(text: str) -> str:
    """Like `header`. A long question tends to set the scene first, and ask in its last sentence."""
    ending = f"{_MORE} {_AFTER_A_SENTENCE.split(text)[-1]}"
    asks_last = text.endswith("?") and fit.fits(ending, fit.HEADER_LINES)
    return ending if asks_last and not fit.fits(text, fit.HEADER_LINES) else header(text)


def answers(texts: Sequence[str], room: int) -> list[str]:
    """A line for each, no two alike. Those that would be alike all move on to their next form."""
    texts = [" ".join(text.split()) for text in texts]
    forms = [list(_forms(number, texts, room)) for number in range(len(texts))]
    while True:
        shown = [each[0] for each in forms]
        alike = [each for each in forms if shown.count(each[0]) > 1 and len(each) > 1]
        if not alike:
            return shown
        for each in alike:
            each.pop(0)


def _forms(number: int, texts: Sequence[str], room: int) -> Iterator[str]:
    """From the most natural to the surest."""
    text, others = texts[number], [*texts[:number], *texts[number + 1 :]]
    if fit.width(text) <= room:
        yield text
    else:
        if _BEFORE_AN_OPTION in text:
            yield _statement(text, others, room)
        yield _line(text, 0, room)
        parting = max(_shared_opening(text, other) for other in others)
        yield _line(text, text.rfind(" ", 0, parting) + 1, room)
        yield _line(text, min(parting, len(text) - 1), room)
    yield _line(f"{number + 1}: {text}", 0, room)


def _statement(text: str, others: Sequence[str], room: int) -> str:
    """Its option. A short one, such as "23", says little, so a word of the question leads it."""
    asked, _, option = text.rpartition(_BEFORE_AN_OPTION)
    word = _telling_word(asked, others)
    lengths = range(len(word), _FEWEST_TELLING_LETTERS - 1, -1)
    for lead in (word, *(word[:length] for length in lengths)):
        if fit.width(line := lead + _MORE + option) <= room:
            return line
    return _line(text, len(text) - len(option), room)


def _telling_word(asked: str, others: Sequence[str]) -> str:
    """The longest that no other answer has. "12 × 12" counts as one."""
    shared = {word for other in others for word in _WORD_OR_SUM.findall(other)}
    own = [word for word in _WORD_OR_SUM.findall(asked) if word not in shared]
    return max(own, key=len, default="")


def _shared_opening(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _line(text: str, start: int, room: int) -> str:
    """As much as has room from `start` on."""
    return _cut(_MORE + text[start:] if start else text, lambda cut: fit.width(cut) <= room)


def _cut(text: str, fits: Callable[[str], bool]) -> str:
    """The text, or its longest beginning that fits with an ellipsis."""

    def first(length: int) -> str:
        return text[:length].rstrip() + _MORE

    if fits(text):
        return text
    return first(bisect(range(1, len(text)), False, key=lambda length: not fits(first(length))))
