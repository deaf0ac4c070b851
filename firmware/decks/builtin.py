"""The cards in the box: a folder for each language, and in it a deck file for each topic."""

import tomllib
from functools import cache

import assets
from engine.cards import Question, Side
from firmware.decks.deck import Deck

LANGUAGES = ("en", "de")
TITLE = "four-of-eight"


@cache
def builtin_deck(language: str) -> Deck:
    """Tests hold these files to the format and the display, so start-up need not."""
    questions = []
    for path in sorted((assets.ROOT / "cards" / language).glob("*.toml")):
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
    return Deck(TITLE, tuple(questions))
