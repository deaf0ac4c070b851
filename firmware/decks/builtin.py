"""The built-in decks: two boxes of written cards, and four decks that are dealt afresh.

A box has a folder for each language, and in it a deck file for each topic.
"""

import tomllib
from functools import cache

import assets
from engine.cards import Question, Side
from engine.deal import DealtCard, translate
from firmware.base.words import CARD_LANGUAGES, ENGLISH, LIST_LANGUAGES, say
from firmware.decks.deck import Deck

TITLE = "four-of-eight"
MAIN = "main"
BOXES = {MAIN: assets.ROOT / "cards", "junior": assets.ROOT / "junior"}
NAMES = (*BOXES, "capitals", "elements", "times-tables", "words")
_KEYS = {name: "" if name == MAIN else f"builtin/{name}" for name in NAMES}


def key_of(name: str) -> str:
    """What a handheld stores for it. No installed deck's name is empty, or has a slash."""
    return _KEYS[name]


def name_of(key: str) -> str | None:
    """None for a deck that is not built in."""
    return next((name for name in NAMES if _KEYS[name] == key), None)


def builtin_title(language: str, name: str) -> str:
    return TITLE if name == MAIN else say(language, f"decks.builtin_{name.replace('-', '_')}")


@cache
def languages_of(name: str) -> tuple[str, ...]:
    """Those that it has cards in. Any other language plays the English ones."""
    if name not in BOXES:
        return LIST_LANGUAGES
    return tuple(language for language in CARD_LANGUAGES if (BOXES[name] / language).is_dir())


def builtin_deck(language: str, name: str = MAIN) -> Deck:
    return _deck(_or_english(language, name), name)


def topic_titles(language: str, name: str) -> dict[str, str]:
    """By each topic's id, which is the same in every language."""
    language = _or_english(language, name)
    if name in BOXES:
        return {topic: questions[0].topic for topic, questions in _box(language, name).items()}
    from firmware.decks import endless

    return endless.topic_titles(name, language)


def in_language(card: DealtCard, language: str, name: str) -> DealtCard:
    """With every answer where it was. A card that has gone or changed since stays as it is."""
    if name not in BOXES:
        from firmware.decks import endless

        return endless.translated(name, card, _or_english(language, name))
    new = _question(card.question_id, language, name)
    if new and new.text != card.text:
        for other in languages_of(name):
            if (old := _question(card.question_id, other, name)) and old.text == card.text:
                return translate(card, old, new)
    return card


def _or_english(language: str, name: str) -> str:
    return language if language in languages_of(name) else ENGLISH


def _question(question_id: str, language: str, name: str) -> Question | None:
    return next((q for q in builtin_deck(language, name).questions if q.id == question_id), None)


@cache
def _deck(language: str, name: str) -> Deck:
    if name not in BOXES:
        from firmware.decks import endless

        return endless.endless_deck(name, language, builtin_title(language, name))
    questions = tuple(question for topic in _box(language, name).values() for question in topic)
    return Deck(builtin_title(language, name), questions, language=language)


@cache
def _box(language: str, name: str) -> dict[str, list[Question]]:
    """By topic. Tests check these files' format and fit, so they are not checked again here."""
    topics = {}
    for path in sorted((BOXES[name] / language).glob("*.toml")):
        document = tomllib.loads(path.read_text(encoding="utf-8"))
        topics[path.stem] = [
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
    return topics
