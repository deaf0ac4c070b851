"""From a dropped file or pasted cells to the deck that the page shows."""

from aiohttp import web

from firmware.base.words import Phrase
from firmware.decks import native
from firmware.decks.deck import Deck
from firmware.decks.importing.options import Options, Unclear
from firmware.decks.importing.reading import examine
from firmware.decks.material import Shape
from firmware.errors import Fault, quoted
from firmware.web.deck_page.messages import Json, RequestFault, card_language
from firmware.web.deck_page.review import review


def options_asked_for(request: web.Request) -> Options:
    query = request.query
    if (shape := query.get("as", "")) not in ("", *Shape):
        raise RequestFault(400, Phrase("deck_api.unknown_shape", known=", ".join(Shape)))
    return Options(
        Shape(shape) if shape else None,
        tuple(query.getall("column", ())),
        query.get("ask", ""),
        query.get("encoding", ""),
        card_language(dict(query)),
    )


def read_upload(data: bytes, name: str, options: Options) -> Json:
    try:
        examined = examine(data, name, options)
    except Unclear as unclear:
        message = Phrase("deck_api.file_unclear", file=quoted(name), fault=unclear.cause)
        raise RequestFault(422, message, unclear=True, labels=unclear.columns) from None
    except Fault as fault:
        raise Fault(Phrase("formats.in_file", file=quoted(name), fault=fault)) from None
    answer = opened(examined.deck, options.language)
    if found := examined.choices:
        answer["choices"] = {"shape": found.shape, "labels": found.labels, "columns": found.columns}
    return answer


def opened(deck: Deck, language: str) -> Json:
    document = native.to_document(deck)
    return {"document": document, "reading": deck.reading, "review": review(deck, language)}
