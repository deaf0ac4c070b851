"""The project's own deck format: TOML, with a version. The deck page sends the same as JSON."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from firmware.decks import limits
from firmware.decks.cards.build import build_deck
from firmware.decks.cards.written import side_name
from firmware.decks.deck import Deck
from firmware.decks.material import Draft, Material, Row
from firmware.decks.text import tidy
from firmware.errors import Fault, quoted

FORMAT = 1
Document = dict[str, Any]

_DECK_KEYS = ("format", "title", "topic", "ask", "pairs", "members", "question")
_QUESTION_KEYS = ("id", "side", "topic", "text", "right", "wrong", "fact", "problem")
# tomllib's memory grows with the square of such a key's length.
_DEEP_KEY = re.compile(
    r"""^[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){50}""", re.M
)


def to_text(deck: Deck) -> str:
    return "\n".join(_lines(to_document(deck))) + "\n"


def from_text(text: str, title: str = "Deck", language: str = "en") -> Deck:
    """`title` and `language` serve where the text names no title, or no question for its list."""
    if text.count("[[question]]") > limits.ROWS:
        raise limits.too_many(things="questions")
    if text.count("],\n") > limits.MEMBERS + limits.ROWS:
        raise limits.too_many()
    if _DEEP_KEY.search(text):
        raise Fault("has a key with many dots in it, which no deck has. Remove that line.")
    try:
        # Floats stay as they were typed: 0.50 is not 0.5 on a card.
        document = tomllib.loads(text, parse_float=str)
    except (ValueError, RecursionError) as error:
        raise Fault(f"is not valid TOML: {error}. Correct that place in a text editor.") from None
    return from_document(document, title, language)


def to_document(deck: Deck) -> Document:
    material = deck.as_material()
    parts = {
        "ask": material.ask,
        "pairs": list(map(_row_entry, material.pairs)),
        "members": list(map(_row_entry, material.members)),
        "question": list(map(_question_entry, material.drafts)),
    }
    return {"format": FORMAT, "title": deck.title} | {k: v for k, v in parts.items() if v}


def from_document(document: Document, title: str = "Deck", language: str = "en") -> Deck:
    _check_version(document.get("format"))
    if unknown := [name for name in document if name not in _DECK_KEYS]:
        raise Fault(f"has the unknown key {quoted(unknown[0])}. Use {', '.join(_DECK_KEYS)}.")
    topic = _setting(document, "topic")
    material = Material(
        tuple(
            read_draft(entry, f"question {number}", topic)
            for number, entry in _entries(document, "question", limits.ROWS)
        ),
        tuple(read_row(e, f"pair {n}") for n, e in _entries(document, "pairs", limits.ROWS)),
        tuple(read_row(e, f"item {n}") for n, e in _entries(document, "members", limits.MEMBERS)),
        _setting(document, "ask"),
    )
    if material.pairs and material.members:
        raise Fault("has both pairs and members. Move one of the two to a deck of its own.")
    return build_deck(_setting(document, "title") or title, material, language)


def read_draft(entry: object, where: str = "", topic: str = "") -> Draft:
    if not isinstance(entry, dict):
        return Draft(_text(entry) or "", problem="is not a [[question]] table", where=where)
    problems = [
        f"has the unknown key {quoted(tidy(name))}" for name in entry if name not in _QUESTION_KEYS
    ]

    def text(name: str, value: object) -> str:
        if (found := _text(value)) is None:
            problems.append(f"its {name} must be text in quotes")
        return found or ""

    def answers(name: str) -> tuple[str, ...]:
        values = entry.get(name, [])
        if not isinstance(values, list):
            problems.append(f"its {name} answers must be a list in square brackets")
            values = [values]
        return tuple(filter(None, (text("answers", value) for value in values)))

    right, wrong = answers("right"), answers("wrong")
    plain = {
        name: text(name, entry.get(name, ""))
        for name in _QUESTION_KEYS
        if name not in ("right", "wrong")
    }
    plain["side"] = side_name(plain["side"])
    plain["topic"] = plain["topic"] or topic
    plain["problem"] = plain["problem"] or next(iter(problems), "")
    return Draft(right=right, wrong=wrong, where=where, **plain)


def read_row(entry: object, where: str = "") -> Row:
    texts = [_text(value) for value in (entry if isinstance(entry, list) else [entry])]
    first, second, problem, *_ = (text or "" for text in [*texts, "", "", ""])
    if None in texts or len(texts) not in (2, 3):
        problem = 'must be two texts, as in ["Hund", "dog"]'
    return Row(first, second, problem, where)


def _check_version(version: object) -> None:
    if version == str(FORMAT):
        return
    if type(version) is not int or version < 1:
        raise Fault(f"does not name its version. Put the line “format = {FORMAT}” at the top.")
    if version > FORMAT:
        raise Fault(
            f"is in deck format {version}, and this release reads up to {FORMAT}. "
            "Upgrade four-of-eight."
        )


def _text(value: object) -> str | None:
    return tidy(str(value)) if type(value) in (str, int) else None


def _setting(document: Document, name: str) -> str:
    if (text := _text(document.get(name, ""))) is None:
        raise Fault(f"its {name} is not text. Put it in quotes.")
    return text


def _entries(document: Document, name: str, limit: int) -> Iterator[tuple[int, object]]:
    entries = document.get(name, [])
    if not isinstance(entries, list):
        form = "[[question]] above each one" if name == "question" else f"{name} = [[…], […]]"
        raise Fault(f"its key “{name}” is not a list. Write {form}.")
    if len(entries) > limit:
        raise limits.too_many(limit)
    return enumerate(entries, 1)


def _row_entry(row: Row) -> list[str]:
    return [row.first, row.second, *([row.problem] if row.problem else [])]


def _question_entry(draft: Draft) -> Document:
    values = ((name, getattr(draft, name)) for name in _QUESTION_KEYS)
    return {name: list(v) if isinstance(v, tuple) else v for name, v in values if v}


def _lines(document: Document) -> Iterator[str]:
    for name, value in document.items():
        if name == "question":
            for entry in value:
                yield from ("", "[[question]]", *_lines(entry))
        elif name in ("pairs", "members"):
            yield from (f"{name} = [", *(f"    {_literal(row)}," for row in value), "]")
        else:
            yield f"{name} = {_literal(value)}"


def _literal(value: object) -> str:
    """JSON's strings and lists are TOML's too, but for one character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
