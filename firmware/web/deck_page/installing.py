"""Installing a deck without erasing what another tab installed, or copying it unasked.

Two large decks do not fit into the memory together, so the installed one is not loaded here.
"""

from typing import NamedTuple

from firmware.base.words import Phrase
from firmware.decks import native
from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.decks.text import fingerprint
from firmware.web.deck_page.refusal import Json, RequestFault, field

_MESSAGES = {
    "taken": "deck_api.installed_already",
    "renamed": "deck_api.renamed",
    "changed": "deck_api.changed",
}


class Conflict(NamedTuple):
    """What the page must settle first, and the installed deck that it is about."""

    kind: str
    name: str

    def explained(self, library: Library) -> Json:
        kind, name = self
        document = native.to_document(library.load(name))
        return {
            "error": Phrase(_MESSAGES[kind], name=name),
            "conflict": kind,
            "installed": {"name": name, "revision": revision(library, name), "document": document},
            **({"taken": name} if kind == "taken" else {}),
        }


def revision(library: Library, name: str) -> str:
    """Depends on the file alone, so it also notices `deck add` and a change by hand."""
    return fingerprint(library.text(name))


def install(library: Library, deck: Deck, message: Json) -> str | Conflict:
    """Returns the deck's name, if it was installed."""
    origin = _origin(library, deck, message)
    if isinstance(origin, Conflict):
        return origin
    name = library.name_for(deck, origin)
    if name not in (origin, field(message, "replace", "")) and name in library.names():
        is_repeat = "origin" in message and _is_installed_as(library, name, deck)
        if not is_repeat:
            return Conflict("taken", name)
    name = library.add(deck, origin)
    if origin != name and origin in library.names():
        library.remove(origin)
    # On a disk that ignores case, the two names may have been one file.
    return name if name in library.names() else library.add(deck)


def _origin(library: Library, deck: Deck, message: Json) -> str | Conflict:
    """The name of the installed deck that this one is a later state of, if it is to give way."""
    claimed, old = field(message, "origin", {}), field(message, "old", "")
    name: str = field(claimed, "name", "")
    known = field(claimed, "revision", "")
    if old not in ("", "keep", "remove"):
        raise RequestFault(400, Phrase("deck_api.unknown_old"))
    if old == "keep" or (title := library.title(name)) is None:
        return ""
    if title != deck.title and not old:
        return Conflict("renamed", name)
    if revision(library, name) != known and not _is_installed_as(library, name, deck):
        return Conflict("changed", name)
    return name


def _is_installed_as(library: Library, name: str, deck: Deck) -> bool:
    return revision(library, name) == fingerprint(native.to_text(deck))
