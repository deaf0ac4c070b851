"""Which rows of a list look most like one another, so that their partners can be swapped."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from math import log
from operator import ne
from typing import NamedTuple

from firmware.decks.cards.forms import Form, form, kinds, shared_initial
from firmware.decks.cards.numbers import amount
from firmware.decks.text import without_asides

_ALIKE_STARTS = 0.8
"""If this share of rows start as their partner and as another row does, the letter is a kind."""
_SHAPE_WEIGHT, _INITIAL_WEIGHT, _SIZE_WEIGHT = 3, 2, 6
"""What a difference in these counts for, against one in a small trait."""
_STRANGERS = 16
_TELLING_RATIO = 1.4
"""Each time that a partner is this much longer or shorter than the true one, it tells more."""
_PADDING = 4
"""Is added to both lengths, as "red" and "yellow" look alike though one is twice as long."""


class _Kin(NamedTuple):
    form: Form
    ends_in_digits: bool
    initial: str = ""


class _Look(NamedTuple):
    kind: _Kin
    shape: tuple[Form, Form, str]
    initial: str
    size: float
    """A number's value, or else the length of the second side."""
    traits: tuple[object, ...]


class Lookalikes:
    def __init__(self, rows: Sequence[tuple[str, str]], reach: int) -> None:
        """Each row is compared with `reach` others on either side of it."""
        self._reach = reach
        forms = [(form(first), form(second)) for first, second in rows]
        self._looks = _with_initials_as_kinds(list(map(_look, rows, forms, kinds(rows, forms))))
        # Each partner once, or the rows of one product would fill each other's reach.
        partners = {
            (look.kind, look.shape, look.initial, rows[number][1]): number
            for number, look in enumerate(self._looks)
        }
        self._order = sorted(partners.values(), key=self._place)
        self._places = [self._place(number) for number in self._order]

    def near(self, number: int) -> list[int]:
        """The numbers of other rows, the most alike first."""
        place = bisect_left(self._places, self._place(number))
        found = self._order[max(place - self._reach, 0) : place + self._reach + 1]
        look = self._looks[number]
        return sorted(found, key=lambda other: _distance(look, self._looks[other]))

    def strangers(self) -> list[int]:
        """Some from all over the list, for a row whose neighbours all mean the same as it."""
        return self._order[:: len(self._order) // _STRANGERS + 1]

    def same_kind(self, one: int, other: int) -> bool:
        return self._looks[one].kind == self._looks[other].kind

    def _place(self, number: int) -> tuple[object, ...]:
        """Sorts rows beside their like."""
        look = self._looks[number]
        return look.kind, look.shape, look.initial, look.size, number


def giveaway(own: str, borrowed: str) -> int:
    """How plainly its length or a question mark shows that a partner is borrowed. 0 if not."""
    ratio = (len(own) + _PADDING) / (len(borrowed) + _PADDING)
    return int(abs(log(ratio, _TELLING_RATIO))) + (own.endswith("?") != borrowed.endswith("?"))


def _look(row: tuple[str, str], forms: tuple[Form, Form], kind: Form) -> _Look:
    first, second = row
    number = amount(without_asides(second)) or amount(without_asides(first))
    ends_in_digits = forms[1] in (Form.NUMBER, Form.DATE)
    traits = (
        first[0].isupper(),
        second[0].isupper(),
        first.partition(" ")[0],
        first[-2:],
        second[-1] == "s",
        *(mark in second for mark in " ,(/"),
    )
    return _Look(
        _Kin(kind, ends_in_digits),
        (*forms, number.unit if number else ""),
        shared_initial(first, second),
        number.value if number else len(second),
        () if ends_in_digits else traits,
    )


def _with_initials_as_kinds(looks: list[_Look]) -> list[_Look]:
    """In a list of verb forms, "gehen = sah" would be told by its first letter."""
    rows = Counter(look.initial for look in looks if look.initial)
    if sum(count for count in rows.values() if count > 1) < _ALIKE_STARTS * len(looks):
        return looks
    return [look._replace(kind=look.kind._replace(initial=look.initial)) for look in looks]


def _distance(one: _Look, other: _Look) -> tuple[bool, bool, float]:
    gap = abs(one.size - other.size) / (abs(one.size) + abs(other.size) or 1)
    return (
        one.kind != other.kind,
        one.kind.form != other.kind.form or one.kind.ends_in_digits != other.kind.ends_in_digits,
        _SHAPE_WEIGHT * sum(map(ne, one.shape, other.shape))
        + _INITIAL_WEIGHT * (one.initial != other.initial)
        + _SIZE_WEIGHT * gap
        + sum(map(ne, one.traits, other.traits)),
    )
