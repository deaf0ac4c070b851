"""What a teacher wrote, before it is checked. Saving this loses nothing, not even faulty rows."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from engine.cards import Question
from firmware.base.words import Phrase
from firmware.decks.text import fingerprint
from firmware.errors import quoted

Problem = Phrase | str
"""Why an entry is left out. A deck file stores it as text in the deck's language."""


class Shape(StrEnum):
    QUESTIONS = "questions"
    PAIRS = "pairs"
    GROUPS = "groups"
    COLUMNS = "columns"


class FilePlace(NamedTuple):
    """Where an entry stands in its file. Every entry has one, so it is smaller than a phrase."""

    key: str = "place.row"
    number: int = 0
    sheet: str = ""
    column: str | int = ""
    """Its heading, or else its number."""

    def phrase(self) -> Phrase:
        place = Phrase(self.key, number=self.number)
        if self.sheet:
            place = Phrase("place.in_sheet", name=quoted(self.sheet), row=place)
        if self.column:
            name = quoted(self.column) if isinstance(self.column, str) else self.column
            place = Phrase("place.in_column", name=name, row=place)
        return place


NOWHERE = FilePlace()
"""For an entry that comes from no file."""


@dataclass(frozen=True)
class Draft:
    """A question that may be incomplete."""

    text: str
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    side: str = ""
    topic: str = ""
    fact: str = ""
    id: str = ""
    problem: Problem = ""
    """Found on reading. The question is left out until someone clears it."""
    where: FilePlace = field(default=NOWHERE, compare=False)

    @classmethod
    def of(cls, q: Question) -> "Draft":
        return cls(q.text, q.right, q.wrong, str(q.side or ""), q.topic, q.fact, q.id)

    @property
    def row_id(self) -> str:
        """The `id` that was written, or else one from the question and its answers alone."""
        right, wrong = (sorted(set(answers) - {""}) for answers in (self.right, self.wrong))
        return self.id or fingerprint(self.text, *right, "", *wrong)


@dataclass(frozen=True)
class Row:
    """A word and its partner, or an item and its group."""

    first: str
    second: str
    problem: Problem = ""
    where: FilePlace = field(default=NOWHERE, compare=False)

    @property
    def id(self) -> str:
        """From the two texts alone, so it stays when other rows change or move."""
        return fingerprint(self.first, self.second)


@dataclass(frozen=True)
class Material:
    """Written questions, and at most one list: of pairs, or of the members of groups."""

    drafts: tuple[Draft, ...] = ()
    pairs: tuple[Row, ...] = ()
    members: tuple[Row, ...] = ()
    ask: str = ""
    """The question on the list's cards."""
    language: str = ""
    """Of the default question and the printed rules. Empty if it is not known."""
    match_case: bool = False
    """Whether a capital first letter alone makes another word."""
