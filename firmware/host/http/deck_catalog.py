"""The decks that a teacher can pick from, by key."""

from firmware.base.words import CARD_LANGUAGES
from firmware.decks.builtin import builtin_deck
from firmware.decks.deck import Deck
from firmware.decks.drawing import Indexed
from firmware.decks.library import Library

_BUILT_IN = {f"builtin/{language}": language for language in CARD_LANGUAGES}
"""No installed deck has a slash in its name."""


def listing(library: Library) -> list[dict[str, str]]:
    return [{"key": key} for key in _BUILT_IN] + [{"key": n, "name": n} for n in library.names()]


def fetch(library: Library, key: str) -> Deck | Indexed:
    """An installed deck is never read whole: the host has no memory to spare for that."""
    return builtin_deck(_BUILT_IN[key]) if key in _BUILT_IN else library.open(key)
