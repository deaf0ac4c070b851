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
from firmware.decks.importing.options import Choices, Options, Unclear, offering
from firmware.decks.importing.report import refuse_foreign_script, why_no_cards
from firmware.decks.importing.sheets import combine
from firmware.decks.importing.table import Table
from firmware.decks.importing.titles import workbook_title
from firmware.decks.material import Material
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
        _refuse_choices(options, "shapes.workbook", "separator")
        tables = workbook.read(data, options.language or options.default_language or ENGLISH)
        return _from_tables(tables, workbook_title(data, title), options)
    foreign.refuse_binary(data)
    if suffix in workbook.SUFFIXES:
        raise Fault(Phrase("formats.no_workbook", suffix=suffix))
    with offering(encoding=options.encoding):
        text, encoding = decode(data, options.encoding)
    text = without_fence(text)
    if suffix == ".toml" or _NATIVE.search(text[: foreign.TELLING_START]):
        return Examined(_native(text, title, options))
    foreign.refuse_text(text, suffix)
    _refuse_choices(options, "shapes.text_file", "sheets")
    with offering(encoding=options.encoding, separator=options.separator):
        table = text_file.read(text, encoding, options.separator)
    del text  # up to four bytes a letter, which the cards need
    return _from_tables([table], title, options)


def _from_tables(tables: list[Table], title: str, options: Options) -> Examined:
    reading, other_sheets = combine(tables, options)
    account = Phrase("account.read", kind=tables[0].kind, account=reading.account)
    tables.clear()  # a wide table is larger than all that is made of it
    with offering(**vars(reading.choices)):
        deck = _built(title, reading.material, options)
        refuse_foreign_script(deck)
    deck = replace(deck, skipped=(*deck.skipped, *other_sheets), reading=account)
    return Examined(deck, reading.choices)


def _native(text: str, title: str, options: Options) -> Deck:
    _refuse_choices(options, "shapes.own_format", "sheets", "separator", "header")
    deck = native.from_text(re.sub(r"\r+\n?", "\n", text), title, options.language)
    if options.ask or options.match_case:
        deck = _built(deck.title, deck.as_material(), options)
    return replace(deck, reading=Phrase("account.own_format"))


def _built(title: str, material: Material, options: Options) -> Deck:
    # An export of an older deck tells its language only by its question.
    default = "" if material.ask else options.default_language
    language = options.language or material.language or default
    chosen = replace(
        material,
        ask=tidy(options.ask) or material.ask,
        language=language,
        match_case=options.match_case or material.match_case,
    )
    return build_deck(title, chosen, language)


def _refuse_choices(options: Options, kind: str, *names: str) -> None:
    """`names` are the options that mean nothing to this kind of file."""
    for name in names:
        if getattr(options, name) != getattr(Options(), name):
            cause = Phrase("shapes.has_none", kind=Phrase(kind), what=Phrase(f"shapes.no_{name}"))
            raise Unclear(cause, Phrase("shapes.leave_it_out", option=name.removesuffix("s")))


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode) and status.st_size > limits.FILE_BYTES:
                raise limits.too_large()
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Fault(Phrase("formats.unreadable", cause=error.strerror)) from None
