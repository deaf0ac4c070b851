"""Which options a key points to: by number, by letter or by their text.

A key such as 3 may be an option's text as well as its place. The sheet's other rows settle that.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from firmware.decks.importing.shares import nearly_all
from firmware.decks.importing.table import Line
from firmware.decks.text import key, spelling

_BETWEEN_LABELS = re.compile(r"[,;./|+&()\[\]:\s]+|\b(?:and|und|y|et)\b")
_NAMING = re.compile(r"(answer|ans|option|opt|choice|antwort|opción|respuesta|réponse)[ _]?")
_LIST_MARKS = (";", "|", ", ", ",", " and ", " und ")
_LABELLED = re.compile(r"\(?([a-l1-9])[).:] +(?=\S)", re.IGNORECASE)
_LETTERS = "abcdefghijkl"
_YES = re.compile("1|x|y|yes|ja|true|wahr|correct|richtig|✓", re.IGNORECASE)
_FLAG = re.compile(f"{_YES.pattern}|0|n|no|nein|false|falsch|incorrect|", re.IGNORECASE)
_MOST_OPTIONS_BESIDE_AN_ANSWER = 4
_VARIED_SHARE = 0.6


class Keyed(NamedTuple):
    options: list[str]
    """One for each column, even if it is empty."""
    keys: list[str]


@dataclass(frozen=True)
class KeyStyle:
    """How a whole sheet writes its keys."""

    first: int = 1
    """The number of the first option."""
    by_text: bool | None = None
    """Whether text wins over place, if the sheet shows that."""
    is_the_answer: bool = False
    """Whether the right answer stands in the key's column alone, and all options are wrong."""

    def right_places(self, row: Keyed) -> set[int] | None:
        """None if the key points nowhere, or two ways."""
        texts, places = _by_text(row), _by_place(row, self.first)
        if texts is not None and places is not None and texts != places:
            if self.by_text is None:
                return places if len(places) > 1 else None
            return texts if self.by_text else places
        if texts is None and self.by_text and any(map(str.isdigit, "".join(row.options))):
            # Among numbers, a mistyped answer would pass for a place.
            return None if "".join(row.keys).isdigit() else places
        return places if texts is None else texts


def find_style(rows: Sequence[Keyed], promises_places: bool) -> KeyStyle:
    rows = [row for row in rows if row.keys]
    as_text = [_by_text(row) is not None for row in rows]
    first = 0 if any(map(_counts_from_zero, rows)) else 1
    as_place = [_by_place(row, first) is not None for row in rows]
    readings = list(zip(as_text, as_place, strict=True))
    only_text, only_place = readings.count((True, False)), readings.count((False, True))
    if only_text > only_place:
        return KeyStyle(first if only_place else 1, by_text=True)
    if not any(as_text) and sum(as_place) * 2 < len(rows) and _are_answers_of_their_own(rows):
        return KeyStyle(is_the_answer=True)
    return KeyStyle(first, False if only_place > only_text or promises_places else None)


def listed(cell: str) -> list[str]:
    """Several answers in one cell, also as a program prints them: `['a', 'b']`."""
    if printed := re.fullmatch(r"\[['\"](.*)['\"]\]", cell):
        return re.split(r"['\"], ?['\"]", printed[1])
    for mark in (";", "|", ", ", ","):
        if len(parts := cell.split(mark)) > (2 if "," in mark else 1):
            return [part.strip() for part in parts]
    return [cell]


def without_labels(options: list[str]) -> list[str]:
    """Without the letters of "A) Oslo" and "B) Bern", which would stand on the card."""
    found = [_LABELLED.match(option) for option in options if option]
    labels = "".join(label[1].lower() for label in found if label)
    if len(found) < 2 or labels not in (_LETTERS[: len(found)], "123456789"[: len(found)]):
        return options
    return [_LABELLED.sub("", option, 1) for option in options]


def is_key_column(lines: Sequence[Line], column: int, options: Sequence[int]) -> bool:
    """Whether it holds the options' letters or texts. Numbers may well be points or seconds."""
    letters = list(_LETTERS[: len(options)])
    rows = [(line.cell(column), map(line.cell, options)) for line in lines if line.cell(column)]
    return nearly_all(cell.lower() in letters or cell in texts for cell, texts in rows)


def flagged(options: Sequence[str], flags: Sequence[str]) -> list[str] | None:
    """The right options, if each has a column of its own that says yes or no."""
    if len(flags) != len(options) or not all(map(_FLAG.fullmatch, flags)):
        return None
    return [option for option, flag in zip(options, flags, strict=True) if _YES.fullmatch(flag)]


def _counts_from_zero(row: Keyed) -> bool:
    """Unless the 0 is part of an answer's text, as in "f(0)" or "0, 5, 10"."""
    labels = _labels(row)
    if "0" not in labels or not all(map(str.isdigit, labels)):
        return False
    return _by_place(row, 0) is not None or _by_text(row) is None


def _are_answers_of_their_own(rows: Sequence[Keyed]) -> bool:
    """Labels would repeat, and a key that rewords an option would be near it."""

    def is_near_an_option(row: Keyed) -> bool:
        written = key(row.keys[0])
        options = [key(option) for option in row.options if len(option) > 2]
        return len(written) > 2 and any(o in written or written in o for o in options)

    has_few = all(len(row.options) <= _MOST_OPTIONS_BESIDE_AN_ANSWER for row in rows)
    are_varied = len({row.keys[0] for row in rows}) > max(2, len(rows) * _VARIED_SHARE)
    return has_few and are_varied and sum(map(is_near_an_option, rows)) * 2 < len(rows)


def _by_text(row: Keyed) -> set[int] | None:
    """A key may hold a comma or list several options, so the whole of it is tried first."""
    readings = [row.keys]
    if len(row.keys) == 1:
        (written,) = row.keys
        readings += [written.split(mark) for mark in _LIST_MARKS if mark in written]
        if label := _LABELLED.match(written):
            readings.append([written[label.end() :]])
    for names in readings:
        found = [_spelt(name.strip(), row.options) for name in names]
        if all(found):
            return set().union(*found)
    return None


def _spelt(name: str, options: Sequence[str]) -> set[int]:
    """Letter case counts where it tells options apart, as in Co and CO."""
    for same in (str, spelling, lambda text: key(text).rstrip(".")):
        places = {n for n, option in enumerate(options) if option and same(option) == same(name)}
        if places:
            return places if len({options[place] for place in places}) == 1 else set()
    return set()


def _labels(row: Keyed) -> list[str]:
    """The parts of "1, 3", "A C", "Option B" or "1357"."""
    written = _NAMING.sub("", ",".join(row.keys).lower())
    if re.fullmatch(r"0[.,]\d+", written) and written in row.options:
        return []
    if whole := re.fullmatch(r"(\d+)[.,]0+", written):  # a number that was saved as 2.0
        return [whole[1]]
    parts = list(filter(None, _BETWEEN_LABELS.split(written)))
    if len(parts) == 1 and len(row.options) < 10 and list(parts[0]) == sorted(set(parts[0])):
        return list(parts[0])
    return parts


def _by_place(row: Keyed, first: int) -> set[int] | None:
    places = {
        label: place
        for place, option in enumerate(row.options)
        for label in (str(place + first), chr(ord("a") + place))
        if option
    }
    labels = _labels(row)
    return {places[name] for name in labels} if labels and set(labels) <= set(places) else None
