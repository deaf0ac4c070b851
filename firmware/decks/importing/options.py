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

    choices = Choices()


class Unclear(Unread):
    """Options must say how to read the file. The deck page shows the cause without the fix."""

    def __init__(self, cause: Phrase, fix: Phrase) -> None:
        super().__init__(Phrase("formats.cause_and_fix", cause=cause, fix=fix))
        self.cause = cause

    @property
    def columns(self) -> tuple[str, ...]:
        return self.choices.labels


@contextmanager
def offering(**known: Any) -> Iterator[None]:
    """Add these fields of `Choices` to any fault, so that the page can offer others."""
    try:
        yield
    except Fault as fault:
        unread = fault if isinstance(fault, Unread) else Unread(*fault.args)
        unread.choices = replace(unread.choices, **known)
        raise unread from None


def header_row(text: str) -> int:
    """A row's number or "none", as typed. Anything else is a `ValueError`."""
    number = NO_HEADER if text.lower() == "none" else int(text)
    if number < 0:
        raise ValueError(text)
    return number
