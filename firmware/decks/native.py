"""The project's own deck format: TOML, with a version. The deck page sends the same as JSON."""

import re
from collections.abc import Iterator

from firmware.base.words import ENGLISH, LANGUAGES, Phrase, worded
from firmware.decks import limits, toml_text
from firmware.decks.cards.build import build_deck
from firmware.decks.cards.written import side_name
from firmware.decks.deck import Deck
from firmware.decks.material import NOWHERE, Draft, FilePlace, Material, Row
from firmware.decks.text import tidy
from firmware.decks.toml_text import Document
from firmware.errors import Fault, quoted

FORMAT = 2

_NEW_IN_FORMAT_2 = ("language", "match_case")
_DECK_KEYS = ("format", "title", *_NEW_IN_FORMAT_2, "topic", "ask", "pairs", "members", "question")
_QUESTION_KEYS = ("id", "side", "topic", "text", "right", "wrong", "fact", "problem")
# For each list of a deck: its entries' place, their limit, and the fault if it is no list.
_LISTS = {
    "question": ("place.question", limits.ROWS, "deck_file.questions_not_a_list"),
    "pairs": ("place.pair", limits.ROWS, "deck_file.rows_not_a_list"),
    "members": ("place.item", limits.MEMBERS, "deck_file.rows_not_a_list"),
}
_LANGUAGE_TAG = re.compile(r"([A-Za-z]{2,3})(-[A-Za-z0-9]{1,8}){0,3}")


def to_text(deck: Deck) -> str:
    return toml_text.write(to_document(deck))


def from_text(text: str, title: str = "Deck", language: str = "") -> Deck:
    """`title` serves where the text names none. A `language` that is given overrules the deck's."""
    return build_deck(*contents(toml_text.parse(text), title), language)


def to_document(deck: Deck) -> Document:
    """In format 1 if that can hold the deck, so that a colleague's release 1 opens it."""
    material = deck.as_material()
    language = material.language or ENGLISH
    parts = {
        "language": material.language,
        "match_case": material.match_case,
        "ask": material.ask,
        "pairs": [_row_entry(row, language) for row in material.pairs],
        "members": [_row_entry(row, language) for row in material.members],
        "question": [_question_entry(draft, language) for draft in material.drafts],
    }
    version = FORMAT if any(parts[name] for name in _NEW_IN_FORMAT_2) else 1
    return {"format": version, "title": deck.title} | {k: v for k, v in parts.items() if v}


def from_document(document: Document, title: str = "Deck", language: str = "") -> Deck:
    return build_deck(*contents(document, title), language)


def contents(document: Document, title: str) -> tuple[str, Material]:
    """The deck's title, or else the one given, and its material."""
    _check_version(document.get("format"))
    if unknown := [name for name in document if name not in _DECK_KEYS]:
        name, known = quoted(unknown[0]), ", ".join(_DECK_KEYS)
        raise Fault(Phrase("deck_file.unknown_key", name=name, known=known))
    topic = _setting(document, "topic")
    material = Material(
        tuple(read_draft(*found, topic) for found in _entries(document, "question")),
        tuple(read_row(*found) for found in _entries(document, "pairs")),
        tuple(read_row(*found) for found in _entries(document, "members")),
        _setting(document, "ask"),
        _language(_setting(document, "language")),
        _flag(document, "match_case"),
    )
    if material.pairs and material.members:
        raise Fault(Phrase("deck_file.two_lists"))
    return _setting(document, "title") or title, material


def read_draft(entry: object, where: FilePlace = NOWHERE, topic: str = "") -> Draft:
    if not isinstance(entry, dict):
        return Draft(_text(entry) or "", problem=Phrase("deck_file.entry_not_a_table"), where=where)
    problems = [
        Phrase("deck_file.entry_unknown_key", name=quoted(tidy(name)))
        for name in entry
        if name not in _QUESTION_KEYS
    ]

    def text(name: str, value: object, key: str = "deck_file.entry_not_text") -> str:
        if (found := _text(value)) is None:
            problems.append(Phrase(key, name=name))
        return found or ""

    def answers(name: str) -> tuple[str, ...]:
        values = entry.get(name, [])
        if not isinstance(values, list):
            problems.append(Phrase("deck_file.answers_not_a_list", name=name))
            values = [values]
        return tuple(filter(None, (text(name, v, "deck_file.answer_not_text") for v in values)))

    right, wrong = answers("right"), answers("wrong")
    plain = {
        name: text(name, entry.get(name, ""))
        for name in _QUESTION_KEYS
        if name not in ("right", "wrong")
    }
    plain["side"] = side_name(plain["side"])
    plain["topic"] = plain["topic"] or topic
    problem = plain.pop("problem") or next(iter(problems), "")
    return Draft(right=right, wrong=wrong, problem=problem, where=where, **plain)


def read_row(entry: object, where: FilePlace = NOWHERE) -> Row:
    texts = [_text(value) for value in (entry if isinstance(entry, list) else [entry])]
    first, second, problem, *_ = (text or "" for text in [*texts, "", "", ""])
    if None in texts or len(texts) not in (2, 3):
        return Row(first, second, Phrase("deck_file.not_two_texts"), where)
    return Row(first, second, problem, where)


def _check_version(version: object) -> None:
    if version in [str(number) for number in range(1, FORMAT + 1)]:
        return
    if type(version) is not int or version < 1:
        raise Fault(Phrase("deck_file.no_version", version=FORMAT))
    if version > FORMAT:
        raise Fault(Phrase("deck_file.later_version", version=version, latest=FORMAT))


def _text(value: object) -> str | None:
    if type(value) not in (str, int):
        return None
    tidied = tidy(text := str(value))
    return text if tidied == text else tidied  # a copy of every text would double the memory


def _setting(document: Document, name: str) -> str:
    if (text := _text(document.get(name, ""))) is None:
        raise Fault(Phrase("deck_file.not_text", name=name))
    return text


def _flag(document: Document, name: str) -> bool:
    if not isinstance(value := document.get(name, False), bool):
        raise Fault(Phrase("deck_file.not_true_or_false", name=name))
    return value


def _language(tag: str) -> str:
    """A region or capitals make no difference. A language that has no words here is kept."""
    if not tag or tag in LANGUAGES:
        return tag
    if not (found := _LANGUAGE_TAG.fullmatch(tag)):
        raise Fault(Phrase("deck_file.no_language", name=quoted(tag), known=", ".join(LANGUAGES)))
    return found[1].lower() if found[1].lower() in LANGUAGES else tag


def _entries(document: Document, name: str) -> Iterator[tuple[object, FilePlace]]:
    entries, (place, limit, not_a_list) = document.get(name, []), _LISTS[name]
    if not isinstance(entries, list):
        raise Fault(Phrase(not_a_list, name=name))
    if len(entries) > limit:
        raise limits.too_many(limit)
    return ((entry, FilePlace(place, number)) for number, entry in enumerate(entries, 1))


def _row_entry(row: Row, language: str) -> list[str]:
    return [row.first, row.second, *([worded(language, row.problem)] if row.problem else [])]


def _question_entry(draft: Draft, language: str) -> Document:
    values = ((name, getattr(draft, name)) for name in _QUESTION_KEYS)
    return {
        name: list(v) if isinstance(v, tuple) else worded(language, v) for name, v in values if v
    }
