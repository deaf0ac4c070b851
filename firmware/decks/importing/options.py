"""How a file is to be read where it does not say so itself, and how it was read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from firmware.base.words import Phrase
from firmware.decks.material import Shape
from firmware.errors import Fault

NO_HEADER = 0


@dataclass(frozen=True)
class Options:
    """What the user chose. Whatever is left empty is guessed."""

    shape: Shape | None = None
    columns: tuple[str, ...] = ()
    """Names, or numbers from 1."""
    ask: str = ""
    encoding: str = ""
    language: str = ""
    """The deck's, and that of numbers and dates that a workbook leaves open."""
    sheets: tuple[str, ...] = ()
    """Names, or numbers from 1."""
    separator: str = ""
    """The text itself, or "tab"."""
    header: int | None = None
    """Its row's number, or `NO_HEADER`."""
    match_case: bool = False
    """Whether a capital first letter alone makes another word."""
    default_language: str = ""
    """Serves where no language was asked for, and the file names none."""

    @property
    def shape_is_open(self) -> bool:
        return not (self.shape or self.columns)


@dataclass(frozen=True)
class Choices:
    """What was chosen or guessed. Whatever is empty does not apply, or was not reached."""

    rows: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """The first rows as they were read, each with its number, and without empty columns."""
    sheets: tuple[str, ...] = ()
    """Set only where a workbook has several."""
    sheets_in_use: tuple[str, ...] = ()
    encoding: str = ""
    separator: str = ""
    header: int | None = None
    shape: Shape | None = None
    labels: tuple[str, ...] = ()
    """The top cell of each column."""
    columns: tuple[int, ...] = ()
    """Those in use, from 0."""


class Unread(Fault):
    """A file that other choices may make readable."""

    def __init__(
        self, cause: Phrase | str, fix: Phrase | None = None, choices: Choices | None = None
    ) -> None:
        super().__init__(Phrase("formats.cause_and_fix", cause=cause, fix=fix) if fix else cause)
        self.cause, self.fix, self.choices = cause, fix, choices or Choices()


class Unclear(Unread):
    """Options must say how to read it. Only the fix names them, and the deck page leaves it out."""


@contextmanager
def offering(**known: Any) -> Iterator[None]:
    """Add these fields of `Choices` to any fault, so that the page can offer others."""
    try:
        yield
    except Unread as fault:
        raise type(fault)(fault.cause, fault.fix, replace(fault.choices, **known)) from None
    except Fault as fault:
        raise Unread(fault.args[0], choices=Choices(**known)) from None


def header_row(text: str) -> int:
    """A row's number or "none", as typed. Anything else is a `ValueError`."""
    number = NO_HEADER if text.lower() == "none" else int(text)
    if number < 0:
        raise ValueError(text)
    return number
