"""Reads the capitals, the elements and the words from assets/endless."""

import tomllib
from functools import cache

import assets
from engine.cards import Side
from firmware.base.words import LIST_LANGUAGES, say
from firmware.decks.endless.pairs import Pair, PairTopic

_OWN_QUESTION = {"atomic-numbers"}
_Rows = dict[str, list[str]]


def topics(name: str, language: str) -> list[PairTopic]:
    """Tests check these files' facts, format and fit, so they are not checked again here."""
    return [
        PairTopic(
            topic,
            say(language, f"endless.topic_{_key(topic)}"),
            say(language, f"endless.ask_{_key(topic if topic in _OWN_QUESTION else name)}"),
            {side: _pairs(topic, sides[side], language) for side in Side},
        )
        for topic, sides in _read(name).items()
    ]


@cache
def _read(name: str) -> dict[str, dict[str, _Rows]]:
    return tomllib.loads((assets.ROOT / "endless" / f"{name}.toml").read_text(encoding="utf-8"))


def _pairs(topic: str, rows: _Rows, language: str) -> list[Pair]:
    """A pair's id is its first word in English. A topic that asks something else sets it apart."""
    place = LIST_LANGUAGES.index(language)
    prefix = f"{topic}/" if topic in _OWN_QUESTION else ""

    def worded(entry: str) -> str:
        return entry.split("|")[place] if "|" in entry else entry

    return [
        Pair(prefix + first.split("|")[0], worded(first), worded(partner), [*map(worded, misses)])
        for first, (partner, *misses) in rows.items()
    ]


def _key(name: str) -> str:
    return name.replace("-", "_")
