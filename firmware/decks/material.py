"""What a teacher wrote, before it is judged. Saving this loses nothing, not even faulty rows."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.cards import Question


class Shape(StrEnum):
    QUESTIONS = "questions"
    PAIRS = "pairs"
    GROUPS = "groups"
    COLUMNS = "columns"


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
    problem: str = ""
    """A doubt that the reader had. It keeps the question out of play until someone has looked."""
    where: str = field(default="", compare=False)

    @classmethod
    def of(cls, q: Question) -> "Draft":
        return cls(q.text, q.right, q.wrong, str(q.side or ""), q.topic, q.fact, q.id)


@dataclass(frozen=True)
class Row:
    """A word and its partner, or an item and its group."""

    first: str
    second: str
    problem: str = ""
    where: str = field(default="", compare=False)


@dataclass(frozen=True)
class Material:
    """Written questions, and at most one list: of pairs, or of the members of groups."""

    drafts: tuple[Draft, ...] = ()
    pairs: tuple[Row, ...] = ()
    members: tuple[Row, ...] = ()
    ask: str = ""
    """The question on the list's cards."""
