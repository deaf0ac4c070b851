"""A deck, whatever file it came from."""

from dataclasses import dataclass
from random import Random

from engine.cards import Question


@dataclass(frozen=True)
class Skipped:
    """Something in the file that was left out."""

    where: str
    why: str


@dataclass(frozen=True)
class Deck:
    title: str
    questions: tuple[Question, ...]
    """For a deck that is dealt afresh, one deal that is always the same."""
    skipped: tuple[Skipped, ...] = ()

    def for_game(self, rng: Random) -> tuple[Question, ...]:
        """The questions that one game draws from."""
        return self.questions
