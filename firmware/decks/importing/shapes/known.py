"""What a cell says if it heads a column of a list. The words are in assets/known_headings.toml."""

import re
import tomllib
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import assets


class Use(StrEnum):
    """Where a heading has several known words, the one that comes first here counts."""

    ASIDE = "aside"
    TRANSCRIPTION = "transcription"
    FORM = "form"
    GROUP = "group"
    LANGUAGE = "language"
    MEANING = "meaning"
    TERM = "term"
    PARTNER = "partner"
    SUBJECT = "subject"


class Heading(NamedTuple):
    use: Use
    concept: str
    """The same for words that translate each other."""


SURE_USES = (Use.LANGUAGE, Use.TERM, Use.MEANING)
_LONGEST = 200
MOST_WORDS = 3
_SHORTEST_ENDING = 4
_REMARK = re.compile(r"\([^()]+\)| [-–] .*")
_WORD = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_NUMBERING = re.compile(r"(.*[ _])?(#|no\.?|nr\.?|number|nummer|id)", re.IGNORECASE)
_KNOWN = tomllib.loads((assets.ROOT / "known_headings.toml").read_text(encoding="utf-8"))


def _with_plurals(text: str) -> set[str]:
    endings = ("s", "n", "en")
    return {*text.split(), *(w + end for w in text.split() if len(w) > 2 for end in endings)}


_HEADINGS = {
    word: Heading(use, concept)
    for use in Use
    for concept in _KNOWN["lists"][use]
    for word in _with_plurals(concept)
}
_NUMBERED = {*_HEADINGS, *_KNOWN["lists"]["numbered"].split()}
_TOGETHER = [tuple(map(_with_plurals, sides)) for sides in _KNOWN["lists"]["together"]]
_OPPOSITES = {frozenset(pair.split("/")) for pair in _KNOWN["lists"]["opposites"].split()}
GREETINGS = set(_KNOWN["lists"]["greetings"].split())
_KINDS = {language: set(text.split()) for language, text in _KNOWN["kinds"].items()}
_GERMAN_ENDINGS = tuple(kind for kind in _KINDS["de"] if len(kind) >= _SHORTEST_ENDING)
_POSSIBLE_KINDS = {language: set(text.split()) for language, text in _KNOWN["maybe_kinds"].items()}
_GERMAN, _ALSO_GERMAN = (_with_plurals(_KNOWN["german"][name]) for name in ("only", "also"))
PUPILS, MARKS, FORENAMES, SURNAMES = (
    _with_plurals(_KNOWN["marks"][name]) for name in ("pupil", "mark", "forename", "surname")
)


def words(cell: str) -> str:
    """A heading without case, numbers, signs and remarks like "- max 120 characters"."""
    plain = _REMARK.sub("", cell[:_LONGEST]) or cell[:_LONGEST]
    return " ".join(_WORD.findall(_HUMP.sub(" ", plain).lower()))


def heading(cell: str) -> Heading | None:
    """Of "German word" it is the language, and of "German example" the aside."""
    parts = words(cell).split()
    if len(parts) > MOST_WORDS or cell.endswith(("?", "!")):
        return None
    # "de" is a language in "word_de" and "Word DE", but not in "de rien".
    is_prose = " " in cell and not cell.split()[-1].isupper()
    meant = (part for part in parts if len(part) > 2 or not is_prose or len(parts) == 1)
    known = [_HEADINGS[part] for part in meant if part in _HEADINGS]
    return min(known, key=lambda found: list(Use).index(found.use), default=None)


def use_of(cell: str) -> Use | None:
    return found.use if (found := heading(cell)) else None


def is_numbering(cell: str) -> bool:
    return bool(_NUMBERING.fullmatch(cell[:_LONGEST]))


def are_numbered(first: str, second: str) -> bool:
    """Such as "Side 1" and "Side 2", or "Column A" and "Column B"."""
    alike = first[:-1] == second[:-1] and (first[-1:] + second[-1:]).lower() in ("12", "ab")
    return alike and words(first[:-1]) in _NUMBERED


def belong_together(headings: Sequence[str]) -> bool:
    """Such as "Authors" and "Novels", in either order."""
    names = set(map(words, headings))
    return len(headings) == 2 and any(names & one and names & other for one, other in _TOGETHER)


def are_opposites(cells: Sequence[str]) -> bool:
    return frozenset(map(words, cells)) in _OPPOSITES


def kind_languages(cell: str) -> set[str]:
    """The languages in which the cell names a kind of things, such as "Farm animals"."""
    parts = words(cell).split()
    if not 0 < len(parts) <= MOST_WORDS:
        return set()
    found = {language for language, kinds in _KINDS.items() if parts[-1] in kinds}
    if parts[-1].endswith(_GERMAN_ENDINGS) and not found and parts[-1] not in _HEADINGS:
        found.add("de")
    return found


def possible_kind_languages(cell: str) -> set[str]:
    """Likewise for "Mammal", "Säugetier" or "Kitchen", which may as well be words to learn."""
    found = {language for language, kinds in _POSSIBLE_KINDS.items() if words(cell) in kinds}
    return found.union(*(kind_languages(cell + end) for end in ("", "s", "es", "e", "en", "n")))


def are_german(headings: Sequence[str]) -> bool:
    """Whether the headings were written in German. "Deutsch, English" were not."""
    names = [words(cell) for cell in headings if words(cell) not in _ALSO_GERMAN]
    return bool(names) and all(
        name in _GERMAN or name.endswith("isch") or kind_languages(name) == {"de"} for name in names
    )
