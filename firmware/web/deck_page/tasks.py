"""What a child process does for each of the page's requests.

Bytes go in and bytes come out, so the server never holds a deck. Every request pays for the
imports of its child, so each task imports only what it needs, and none imports aiohttp.
"""

import json
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from engine.cards import Side
from firmware.base.child.inside import report
from firmware.base.words import ENGLISH, Phrase, say, worded
from firmware.decks import native
from firmware.decks.deck import Deck
from firmware.decks.drawing import draw_questions
from firmware.decks.library import Library, safe_name
from firmware.errors import Fault
from firmware.web.deck_page import installing
from firmware.web.deck_page.refusal import Json, card_language, field, parsed

if TYPE_CHECKING:
    from firmware.decks.importing.options import Options


class Asked(NamedTuple):
    library: Library
    language: str
    """The page's, in which the answer is worded."""
    body: bytes


class Answer(NamedTuple):
    content: bytes
    file_name: str = ""
    """For a download. Without one, the content is JSON."""
    status: int = 200


def read(asked: Asked, name: str, options: "Options") -> Answer:
    from firmware.web.deck_page.uploads import read_upload

    return _as_json(asked, read_upload(asked.body, name, options))


def review(asked: Asked) -> Answer:
    from firmware.web.deck_page.review import review

    message = parsed(asked.body)
    language, start = card_language(message), max(0, field(message, "start", 0))
    return _as_json(asked, review(_deck(asked, message), language, start))


def open_installed(asked: Asked, name: str, language: str) -> Answer:
    from firmware.web.deck_page.uploads import opened

    revision = installing.revision(asked.library, name)
    return _as_json(asked, opened(asked.library.load(name), language) | {"revision": revision})


def install(asked: Asked) -> Answer:
    message, library = parsed(asked.body), asked.library
    outcome = installing.install(library, _playable(asked, message), message)
    if isinstance(outcome, installing.Conflict):
        return _as_json(asked, outcome.explained(library), 409)
    return _as_json(asked, {"name": outcome, "revision": installing.revision(library, outcome)})


def copy_for_undo(asked: Asked, name: str) -> Answer:
    return _as_json(asked, {"document": native.to_document(asked.library.load(name))})


def game_to_try(asked: Asked) -> Deck:
    """A deck of just one game's questions: green ones, if it has any."""
    deck = _playable(asked, parsed(asked.body))
    games = (draw_questions(deck, side, frozenset(), Random()) for side in Side)
    return Deck(deck.title, tuple(next(filter(None, games))))


def export(asked: Asked) -> Answer:
    message = parsed(asked.body)
    deck = _deck(asked, message)
    name = safe_name(deck.title)
    if field(message, "format", "toml") != "xlsx":
        return Answer(native.to_text(deck).encode(), f"{name}.toml")
    from firmware.decks.export import to_workbook

    return Answer(to_workbook(deck, asked.language), f"{name}.xlsx")


def empty_workbook(asked: Asked) -> Answer:
    from firmware.decks.export import empty_workbook

    name = say(asked.language, "deck_api.empty_workbook_name")
    return Answer(empty_workbook(asked.language), f"{name}.xlsx")


def print_pdf(asked: Asked) -> Answer:
    """Reports 0 of 0 pages once the request and its deck are found to be sound."""
    from firmware.printing import NoExtra, make_pdf

    message = parsed(asked.body)
    deck = _playable(asked, message)
    choices = {
        "language": card_language(message) or ("" if deck.language else asked.language),
        "paper": field(message, "paper", "a4"),
        "cards": field(message, "cards", "all"),
        "parts": field(message, "parts", True),
    }
    report(0, 0)
    try:
        pdf = make_pdf(deck, progress=report, **choices)
    except NoExtra:  # its message names a command
        raise Fault(Phrase("deck_api.cannot_print")) from None
    return Answer(pdf, f"{safe_name(deck.title)}.pdf")


def _deck(asked: Asked, message: Json) -> Deck:
    """The one in the request, an installed one by its name, or the built-in one."""
    language = card_language(message)
    if field(message, "builtin", False):
        from firmware.decks.builtin import builtin_deck

        return builtin_deck(language or ENGLISH)
    if "name" in message:
        return asked.library.load(field(message, "name", ""))
    document = field(message, "document", {})
    message.pop("document", None)  # so that its memory is free once the deck is built
    try:
        return native.from_document(document, language=language)
    except Fault as fault:
        raise Fault(Phrase("deck_api.deck_faulty", fault=fault)) from None


def _playable(asked: Asked, message: Json) -> Deck:
    deck = _deck(asked, message)
    if not deck.questions:
        from firmware.decks.importing.report import why_no_cards

        raise Fault(Phrase("deck_api.deck_without_cards", fault=why_no_cards(deck)))
    return deck


def _as_json(asked: Asked, answer: Json, status: int = 200) -> Answer:
    text = json.dumps(answer, default=partial(worded, asked.language))
    return Answer(text.encode(), status=status)
