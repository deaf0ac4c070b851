"""From a dropped file or pasted cells to the deck that the page shows."""

from dataclasses import asdict

from firmware.base.words import Phrase
from firmware.decks import native
from firmware.decks.deck import Deck
from firmware.decks.importing.options import Choices, Options, Unclear, Unread
from firmware.decks.importing.reading import examine
from firmware.errors import Fault, quoted
from firmware.web.deck_page.refusal import Json, RequestFault
from firmware.web.deck_page.review import review

_LONGEST_CELL = 80
"""In the first rows, which the browser stores with the draft."""


def read_upload(data: bytes, name: str, options: Options) -> Json:
    """A refusal that other choices may mend has `choices` too."""
    try:
        examined = examine(data, name, options)
    except Unclear as unclear:
        message = Phrase("deck_api.file_unclear", file=quoted(name), fault=unclear.cause)
        shown = _shown(unclear.choices)  # release 1 gave only the labels
        raise RequestFault(
            422, message, unclear=True, choices=shown, labels=unclear.choices.labels
        ) from None
    except Fault as fault:
        message = Phrase("formats.in_file", file=quoted(name), fault=fault)
        choices = _shown(fault.choices) if data and isinstance(fault, Unread) else None
        raise RequestFault(422, message, choices=choices) from None
    choices = _shown(examined.choices) if examined.choices else None
    return opened(examined.deck, options.language) | {"choices": choices}


def opened(deck: Deck, language: str) -> Json:
    """A deck of format 1 names no language, but its question may tell it."""
    document = native.to_document(deck) | ({"language": deck.language} if deck.language else {})
    return {"document": document, "reading": deck.reading, "review": review(deck, language)}


def _shown(choices: Choices) -> Json:
    rows = [(number, list(map(_beginning, cells))) for number, cells in choices.rows]
    return asdict(choices) | {"rows": rows, "labels": list(map(_beginning, choices.labels))}


def _beginning(cell: str) -> str:
    return cell if len(cell) <= _LONGEST_CELL else f"{cell[:_LONGEST_CELL]}…"
