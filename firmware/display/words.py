"""The catalogue's words for the display: in English where the font cannot draw a translation."""

import logging
from functools import cache

from firmware.base import words
from firmware.display.fit import missing_glyphs

log = logging.getLogger(__name__)


def say(language: str, key: str, /, **values: object) -> str:
    return words.say(language if _is_drawable(language, key) else words.ENGLISH, key, **values)


def language_name(language: str) -> str:
    return words.language_name(language) if _is_drawable(language, "menu.language") else language


@cache
def _is_drawable(language: str, key: str) -> bool:
    file, _, name = key.partition(".")
    wording = words.own_words(language, file).get(name, "")
    if missing := missing_glyphs(
        "".join(wording.values()) if isinstance(wording, dict) else wording
    ):
        log.warning(
            "%s: %s is not used: the display's font lacks %s. Write it another way.",
            words.FOLDER / language / f"{file}.toml",
            name,
            missing,
        )
    return not missing
