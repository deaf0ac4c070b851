"""Reads a deck file and installs it, in a child process."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from firmware.base.child.caps import Subject
from firmware.base.child.runner import run
from firmware.decks.library import Library

log = logging.getLogger(__name__)
_MOST_LOGGED = 100


class Added(NamedTuple):
    name: str
    cards: int
    skipped: int


def add_file(library: Library, file: Path, language: str, wanted: Callable[[], bool]) -> Added:
    """`language` is for a file that does not know its own."""
    work = partial(_add, library, file, language)
    added, reasons = run(work, about=Subject(str(file)), wanted=wanted)
    for reason in reasons:
        log.info("%s: %s", file.name, reason)
    return added


def _add(library: Library, file: Path, language: str) -> tuple[Added, list[str]]:
    from firmware.decks.importing.options import Options
    from firmware.decks.importing.reading import read_deck

    deck = read_deck(file, Options(default_language=language))
    reasons = [f"{each.where}: {each.why}" for each in deck.skipped[:_MOST_LOGGED]]
    if len(deck.skipped) > _MOST_LOGGED:
        reasons.append(f"and {len(deck.skipped) - _MOST_LOGGED} more are left out")
    return Added(library.add(deck), len(deck.questions), len(deck.skipped)), reasons
