"""Which sheets of a workbook play, and the one deck that they make."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.cards import SLOTS
from firmware.base.words import Phrase, joined
from firmware.decks import limits
from firmware.decks.deck import Skipped
from firmware.decks.importing.options import Options, Unclear, Unread, offering
from firmware.decks.importing.shapes import own
from firmware.decks.importing.shapes.interpret import Reading, interpret, is_unfilled
from firmware.decks.importing.shapes.layout import named, numbered, place_among
from firmware.decks.importing.table import Table
from firmware.decks.material import Material, Shape
from firmware.errors import Fault, quoted

SHEET = "place.sheet"
"""The key of the place at which a whole sheet is reported."""


class _ReadSheet(NamedTuple):
    table: Table
    reading: Reading

    @property
    def has_questions(self) -> bool:
        return self.reading.choices.shape is Shape.QUESTIONS

    @property
    def is_exported(self) -> bool:
        return bool(self.reading.choices.header) and own.is_exported(self.reading.choices.labels)


def combine(tables: Sequence[Table], options: Options) -> tuple[Reading, list[Skipped]]:
    """The sheets that were named, or else the first usable one and those plainly like it."""
    if len(tables) > 1:
        tables = [table for table in tables if not is_unfilled(table)]
    if not tables:
        raise Fault(Phrase("shapes.empty"))
    if len(tables) == 1:
        _named(tables, options.sheets)  # refuses any other name
        return _alone(tables[0], options), []
    names = tuple(table.sheet for table in tables)
    with offering(sheets=names):
        chosen = [_read(table, options) for table in _named(tables, options.sheets)]
        sheets, skipped = (chosen, []) if chosen else _likeliest(tables, options)
        with offering(sheets_in_use=tuple(sheet.table.sheet for sheet in sheets)):
            reading = _joined(sheets)
    return replace(reading, choices=replace(reading.choices, sheets=names)), skipped


def _named(tables: Sequence[Table], typed: Sequence[str]) -> list[Table]:
    """A name wins over a number, since sheets are often called 1, 2 and 3."""
    names = [table.sheet for table in tables]
    places = set()
    for name in typed:
        place = names.index(name) if name in names else place_among(name, len(names))
        found = named(names, name) if place is None else [place]
        if len(found) != 1:
            cause = Phrase("shapes.no_such_sheet", name=quoted(name), sheets=numbered(names))
            raise Unclear(cause, Phrase("shapes.name_the_sheet"))
        places.update(found)
    return [tables[place] for place in sorted(places)]


def _alone(table: Table, options: Options) -> Reading:
    reading = interpret(replace(table, sheet=""), options)
    if reading.holds_marks and options.shape_is_open and not options.sheets:
        with offering(**vars(replace(reading.choices, shape=None))):
            raise Unclear(Phrase("shapes.marks"), Phrase("shapes.play_it_anyway"))
    return reading


def _read(table: Table, options: Options) -> _ReadSheet:
    with offering(sheets_in_use=(table.sheet,)):
        try:
            return _ReadSheet(table, interpret(table, options))
        except Unread as fault:
            cause = Phrase("shapes.in_sheet", name=quoted(table.sheet), fault=fault.cause)
            raise type(fault)(cause, fault.fix, fault.choices) from None


def _likeliest(tables: Sequence[Table], options: Options) -> tuple[list[_ReadSheet], list[Skipped]]:
    sheets, reasons = [], {}
    for table in tables:
        try:
            reading = interpret(table, options)
        except Unread as fault:
            reasons[table.sheet] = fault.cause
            continue
        if reading.holds_marks:
            reasons[table.sheet] = Phrase("unread.marks")
        else:
            sheets.append(_ReadSheet(table, reading))
    used = next(filter(_is_usable, (_with_its_like(sheet, sheets) for sheet in sheets)), None)
    if not used:
        # The longest sheet is most likely the one that was meant, so its fault is the one to raise.
        used = [_read(max(tables, key=lambda table: len(table.lines)), options)]
        if used[0].reading.holds_marks:
            with offering(**vars(used[0].reading.choices)):
                raise Unclear(Phrase("shapes.marks"), Phrase("shapes.name_the_sheet"))
    unlike = Phrase("unread.unlike", name=quoted(used[0].table.sheet))
    in_use = {sheet.table.sheet for sheet in used}
    return used, [
        Skipped(Phrase(SHEET, name=quoted(table.sheet)), reasons.get(table.sheet, unlike))
        for table in tables
        if table.sheet not in in_use
    ]


def _with_its_like(first: _ReadSheet, sheets: Sequence[_ReadSheet]) -> list[_ReadSheet]:
    found = [first]
    for sheet in sheets:
        # An export has its questions on one sheet and its list on another.
        is_new = all(each.has_questions != sheet.has_questions for each in found)
        is_other_part = is_new and first.is_exported and sheet.is_exported
        if sheet is not first and (is_other_part or any(_are_alike(s, sheet) for s in found)):
            found.append(sheet)
    return found


def _are_alike(one: _ReadSheet, other: _ReadSheet) -> bool:
    """Never tables of groups: an item on one sheet may well belong to a group on the other."""
    first, second = both = one.reading.choices, other.reading.choices
    if not (first.header and second.header) or first.shape is Shape.GROUPS:
        return False
    headings, others = ([each.labels[n].lower() for n in each.columns] for each in both)
    return first.shape is second.shape and headings == others


def _is_usable(sheets: Sequence[_ReadSheet]) -> bool:
    """A sheet of notes may have two columns too."""
    parts = [sheet.reading.material for sheet in sheets]
    rows = sum(bool(row.first and row.second) for p in parts for row in (*p.pairs, *p.members))
    return rows >= len(SLOTS) or bool(parts[0].drafts) or sheets[0].is_exported


def _joined(sheets: Sequence[_ReadSheet]) -> Reading:
    parts = [sheet.reading.material for sheet in sheets]
    whole = Material(
        drafts=tuple(draft for part in parts for draft in part.drafts),
        pairs=tuple(row for part in parts for row in part.pairs),
        members=tuple(row for part in parts for row in part.members),
        ask=next((part.ask for part in parts if part.ask), ""),
        language=next((part.language for part in parts if part.language), ""),
        match_case=any(part.match_case for part in parts),
    )
    choices = replace(sheets[0].reading.choices, sheets_in_use=tuple(s.table.sheet for s in sheets))
    if whole.pairs and whole.members:
        with offering(**vars(choices)):
            raise Unclear(Phrase("shapes.two_lists"), Phrase("shapes.name_the_sheet"))
    if len(whole.drafts) + len(whole.pairs) > limits.ROWS:
        raise limits.too_many()
    if len(whole.members) > limits.MEMBERS:
        raise limits.too_many(limits.MEMBERS, "limits.cells")
    accounts = [
        Phrase("account.sheet", name=quoted(sheet.table.sheet), account=sheet.reading.account)
        for sheet in sheets
    ]
    return Reading(whole, joined("account.sheets", accounts), choices)
