"""Reading a deck file."""

from pathlib import Path

from firmware.decks import native
from firmware.decks.deck import Deck
from firmware.decks.options import Options
from firmware.errors import Fault


def read_deck(path: Path, options: Options | None = None) -> Deck:
    try:
        return native.from_text(path.read_text(encoding="utf-8-sig"), path.stem)
    except (OSError, UnicodeError, Fault) as error:
        raise Fault(f"{path}: {error}") from None
