"""Reading a deck file of any format. The format is found from the content, not from the name."""

import os
import re
import stat
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from firmware.base.words import ENGLISH, Phrase
from firmware.decks import limits, native
from firmware.decks.cards.build import build_deck
from firmware.decks.deck import Deck
from firmware.decks.importing.formats import foreign, text_file, workbook
from firmware.decks.importing.formats.encoding import decode, without_fence
from firmware.decks.importing.options import Choices, Options
from firmware.decks.importing.report import refuse_foreign_script, why_no_cards
from firmware.decks.importing.sheets import combine
from firmware.decks.importing.titles import workbook_title
from firmware.decks.text import tidy
from firmware.errors import Fault

_NATIVE = re.compile(r"^[ \t]*(\"?format\"?[ \t]*=[ \t]*\d+\s*(#.*)?$|\[\[question\]\])", re.M)


@dataclass(frozen=True)
class Examined:
    deck: Deck
    """It may have no card."""
    choices: Choices | None = None
    """None for the project's own format, which leaves nothing to choose."""


def read_deck(path: Path, options: Options | None = None) -> Deck:
    """A deck with at least one card, or a `Fault` that names the file."""
    deck = examine_file(path, options or Options())
    if not deck.questions:
        raise Fault(Phrase("formats.in_file", file=path, fault=why_no_cards(deck)))
    return deck


def examine_file(path: Path, options: Options) -> Deck:
    """Like `read_deck`, but a deck without a card is returned, with what was left out."""
    try:
        return examine(_content(path), path.name, options).deck
    except Fault as fault:
        raise Fault(Phrase("formats.in_file", file=path, fault=fault)) from None


def examine(data: bytes, name: str, options: Options) -> Examined:
    """A fault's message goes on from the file's name."""
    if len(data) > limits.FILE_BYTES:
        raise limits.too_large()
    suffix = PurePath(name).suffix.lower()
    title = tidy(PurePath(name).stem) or "Deck"
    if workbook.is_workbook(data):
        tables = workbook.read(data, options.language or ENGLISH)
        title = workbook_title(data, title)
    else:
        foreign.refuse_binary(data)
        if suffix in workbook.SUFFIXES:
            raise Fault(Phrase("formats.no_workbook", suffix=suffix))
        text, encoding = decode(data, options.encoding)
        text = without_fence(text)
        if suffix == ".toml" or _NATIVE.search(text[:4096]):
            return Examined(_native(text, title, options))
        foreign.refuse_text(text, suffix)
        tables = [text_file.read(text, encoding, options.separator)]
    reading, other_sheets = combine(tables, options)
    deck = build_deck(title, reading.material, options.language or ENGLISH)
    refuse_foreign_script(deck)
    account = Phrase("account.read", kind=tables[0].kind, account=reading.account)
    return Examined(
        replace(deck, skipped=(*deck.skipped, *other_sheets), reading=account), reading.choices
    )


def _native(text: str, title: str, options: Options) -> Deck:
    deck = native.from_text(re.sub(r"\r+\n?", "\n", text), title, options.language or ENGLISH)
    if options.ask:
        deck = build_deck(deck.title, replace(deck.as_material(), ask=tidy(options.ask)))
    return replace(deck, reading=Phrase("account.own_format"))


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode) and status.st_size > limits.FILE_BYTES:
                raise limits.too_large()
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Fault(Phrase("formats.unreadable", cause=error.strerror)) from None
