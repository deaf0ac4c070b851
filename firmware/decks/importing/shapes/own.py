"""The headings of our own exported sheets, which leave nothing to guess. Any language's count."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from firmware.base.words import LANGUAGES, say
from firmware.decks.importing.shapes.known import words
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.material import Material, Shape

_NAMES = (
    *("question", "right", "wrong", "side", "topic", "fact", "id", "problem"),
    *("word", "partner", "item", "group", "ask", "language", "match_case"),
)
_SHAPES = {"word partner": Shape.PAIRS, "item group": Shape.GROUPS}
_SETTINGS = ("ask", "language", "match_case")


def name_of(heading: str) -> str:
    """The heading's key in headings.toml, or "" if it is none of ours."""
    return _names().get(words(heading), "")


def declared_shape(headings: Sequence[str]) -> Shape | None:
    return _SHAPES.get(" ".join(map(name_of, headings)))


def is_exported(headings: Sequence[str]) -> bool:
    names = set(map(name_of, headings))
    return bool(declared_shape(headings[:2])) or {"question", "right", "wrong"} <= names


def further_columns(layout: TableLayout) -> dict[str, int]:
    """Where the deck's settings and the rows' problems stand."""
    names = {name_of(layout.heading(column)): column for column in range(2, layout.width)}
    return {name: names[name] for name in (*_SETTINGS, "problem") if name in names}


def with_settings(material: Material, layout: TableLayout) -> Material:
    columns = further_columns(layout)
    ask, language, match_case = (
        next(iter(layout.values(columns[name])), "") if name in columns else ""
        for name in _SETTINGS
    )
    return replace(
        material,
        ask=ask,
        language=language.lower() if language.lower() in LANGUAGES else material.language,
        match_case=match_case.lower() not in ("", "no", "nein", "false", "falsch", "0"),
    )


@cache
def _names() -> dict[str, str]:
    return {
        words(say(language, f"headings.{name}", number=1)): name
        for language in reversed(LANGUAGES)
        for name in _NAMES
    }
