"""The catalogue of words for the display, the pages, print and exports.

The key "menu.back" is `back` in assets/words/<language>/menu.toml. Whatever a language leaves out
is taken from English. docs/languages.md describes the files.
"""

import gettext
import logging
import tomllib
from collections.abc import Callable, Sequence
from functools import cache

import assets
from firmware.base.translations import Wording, slip_in
from firmware.errors import Fault, Quoted

log = logging.getLogger(__name__)
ENGLISH = "en"
FOLDER = assets.ROOT / "words"
_FOUND = {path.parent.name for path in FOLDER.glob("*/*.toml")}
_WITH_CARDS = {language for language in _FOUND if (assets.ROOT / "cards" / language).is_dir()}
CARD_LANGUAGES = (ENGLISH, *sorted(_WITH_CARDS - {ENGLISH}))
LANGUAGES = (*CARD_LANGUAGES, *sorted(_FOUND - _WITH_CARDS))
LIST_LANGUAGES = (ENGLISH, "de")
"""Those of the lists in assets/endless, in the order of an entry such as "Vienna|Wien"."""


class Phrase:
    """A key and its values, to be worded where it is shown. As a string, it is in English."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def __str__(self) -> str:
        return worded(ENGLISH, self)

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)


def say(language: str, key: str, /, **values: object) -> str:
    """A value may itself be a phrase, or a fault that carries one."""
    file, _, name = key.partition(".")
    source = language if name in own_words(language, file) else ENGLISH
    text = own_words(source, file)[name]
    if isinstance(text, dict):
        text = text.get(_plural_form(source, values["count"]), text["other"])
    blanks = {
        blank: worded(language, value) if isinstance(value, Phrase | Fault | Quoted) else value
        for blank, value in values.items()
    }
    return text.format(**blanks)


def worded(language: str, what: Phrase | Fault | str) -> str:
    """Plain text stays as it is."""
    found = what.args[0] if isinstance(what, Fault) and what.args else what
    if isinstance(found, Quoted):
        return say(language, "place.quoted", text=found[1:-1])
    return say(language, found.key, **found.values) if isinstance(found, Phrase) else str(found)


def joined(key: str, parts: Sequence[Phrase | str]) -> Phrase | str:
    """One or more parts, linked by a text with the blanks `first` and `second`."""
    if len(parts) == 1:
        return parts[0]
    half = len(parts) // 2  # keeps the nesting shallow, however many parts there are
    return Phrase(key, first=joined(key, parts[:half]), second=joined(key, parts[half:]))


def language_name(language: str) -> str:
    """What the language calls itself, or else its code."""
    return str(own_words(language, "menu").get("language", language))


@cache
def own_words(language: str, file: str) -> dict[str, Wording]:
    """One file of a language, without the English fallback. Slips are logged, and left out."""
    path = FOLDER / language / f"{file}.toml"
    try:
        entries = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return {}
    except ValueError as error:
        log.warning("%s is not used: it is not TOML in UTF-8 (%s). Correct it.", path, error)
        return {}
    for name in list(entries) if language != ENGLISH else ():
        if slip := slip_in(f"{file}.{name}", entries[name], own_words(ENGLISH, file).get(name)):
            log.warning("%s: %s is not used: %s.", path, name, slip)
            del entries[name]
    return entries


def _plural_form(language: str, count: object) -> str:
    forms = dict(enumerate(say(language, "plural.forms").split()))
    return forms.get(_plural_rule(language)(int(str(count))), "other")


@cache
def _plural_rule(language: str) -> Callable[[int], int]:
    return gettext.c2py(say(language, "plural.rule"))
