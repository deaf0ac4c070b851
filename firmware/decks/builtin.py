"""The built-in cards: a folder for each language, and in it a deck file for each topic."""

import tomllib
from functools import cache

import assets
from engine.cards import Question, Side
from firmware.base.words import CARD_LANGUAGES, ENGLISH
from firmware.decks.deck import Deck

TITLE = "four-of-eight"
_FOLDER = assets.ROOT / "cards"


@cache
def builtin_deck(language: str) -> Deck:
    """A language without cards of its own plays the English ones.

    Tests check these files' format and fit, so they are not checked again here.
    """
    if language not in CARD_LANGUAGES:
        return builtin_deck(ENGLISH)
    questions = []
    for path in sorted((_FOLDER / language).glob("*.toml")):
        document = tomllib.loads(path.read_text(encoding="utf-8"))
        questions += [
            Question(
                entry["id"],
                entry["text"],
                tuple(entry["right"]),
                tuple(entry["wrong"]),
                Side(entry["side"]),
                document["topic"],
                entry["fact"],
            )
            for entry in document["question"]
        ]
    return Deck(TITLE, tuple(questions), language=language)
