"""The cards in the box: a folder for each language, and in it a deck file for each topic."""

import json
import tomllib
from functools import cache
from typing import Any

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
        document = parse(path.read_text(encoding="utf-8"))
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


def parse(text: str) -> dict[str, Any]:
    """As `tomllib.loads`, and several times faster while each value is one line of JSON too."""
    try:
        head, *questions = map(_parse_table, text.split("\n[[question]]\n"))
    except ValueError:
        return tomllib.loads(text)
    return head | {"question": questions}


def _parse_table(text: str) -> dict[str, Any]:
    pairs = (line.partition(" = ") for line in text.split("\n") if line and line[0] != "#")
    members = ",".join(f'"{key.strip()}":{value}' for key, _, value in pairs)
    return dict(json.loads(f"{{{members}}}"))
