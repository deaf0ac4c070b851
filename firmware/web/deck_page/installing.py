"""Installing a deck without erasing what another tab installed, or copying it unasked."""

from firmware.base.words import Phrase
from firmware.decks import native
from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.decks.text import fingerprint
from firmware.errors import Fault
from firmware.web.deck_page.refusal import Json, RequestFault, field


def revision(deck: Deck) -> str:
    """Depends on the content alone, so it also notices `deck add` and a file changed by hand."""
    return fingerprint(native.to_text(deck))


def readable(library: Library, name: str) -> Deck | None:
    try:
        return library.load(name)
    except Fault:
        return None


def install(library: Library, deck: Deck, message: Json) -> str:
    """Returns the deck's name. A 409 names the `conflict` that the page must settle first."""
    origin = _origin(library, deck, message)
    name = library.name_for(deck, origin)
    if name not in (origin, field(message, "replace", "")) and name in library.names():
        other = library.load(name)
        is_repeat = "origin" in message and revision(other) == revision(deck)
        if not is_repeat:
            raise _conflict("taken", "deck_api.installed_already", name, other, taken=name)
    name = library.add(deck, origin)
    if origin != name and origin in library.names():
        library.remove(origin)
    # On a disk that ignores case, the two names may have been one file.
    return name if name in library.names() else library.add(deck)


def _origin(library: Library, deck: Deck, message: Json) -> str:
    """The name of the installed deck that this one is a later state of, if it is to give way."""
    claimed, old = field(message, "origin", {}), field(message, "old", "")
    name: str = field(claimed, "name", "")
    known = field(claimed, "revision", "")
    if old not in ("", "keep", "remove"):
        raise RequestFault(400, Phrase("deck_api.unknown_old"))
    if old == "keep" or not (current := readable(library, name)):
        return ""
    if current.title != deck.title and not old:
        raise _conflict("renamed", "deck_api.renamed", name, current)
    if revision(current) not in (known, revision(deck)):
        raise _conflict("changed", "deck_api.changed", name, current)
    return name


def _conflict(kind: str, key: str, name: str, deck: Deck, **fields: object) -> RequestFault:
    installed = {"name": name, "revision": revision(deck), "document": native.to_document(deck)}
    return RequestFault(409, Phrase(key, name=name), conflict=kind, installed=installed, **fields)
