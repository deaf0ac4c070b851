"""From the text of a file to a table, whichever way it was typed or exported."""

from firmware.base.words import Phrase
from firmware.decks.importing.formats import delimited
from firmware.decks.importing.table import Table


def read(text: str, encoding: Phrase | str, separator: str = "") -> Table:
    """Without a `separator`, it is guessed. The word "tab" stands for one."""
    return delimited.read(
        text, encoding, "\t" if separator.lower() in ("tab", r"\t") else separator
    )
