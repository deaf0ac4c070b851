"""How a file is to be read, where it does not say so itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from firmware.base.words import ENGLISH, Phrase
from firmware.decks.material import Shape
from firmware.errors import Fault


@dataclass(frozen=True)
class Options:
    shape: Shape | None = None
    columns: tuple[str, ...] = ()
    """Names, or numbers from 1."""
    ask: str = ""
    encoding: str = ""
    language: str = ENGLISH
    """For the question on a list's cards, and for numbers and dates that a workbook leaves open."""


class Unclear(Fault):
    """The file can be read, but options must say how. The deck page offers them as choices."""

    def __init__(self, cause: Phrase, fix: Phrase, columns: Sequence[str] = ()) -> None:
        super().__init__(Phrase("formats.cause_and_fix", cause=cause, fix=fix))
        self.cause, self.columns = cause, tuple(columns)
