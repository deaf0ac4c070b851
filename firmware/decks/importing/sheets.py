"""One deck from the sheets of a workbook."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards import SLOTS
from firmware.base.words import Phrase, joined
from firmware.decks import limits
from firmware.decks.deck import Skipped
from firmware.decks.importing.options import Options
from firmware.decks.importing.shapes.interpret import Reading, interpret, is_unfilled
from firmware.decks.importing.table import Table
from firmware.decks.material import Material
from firmware.errors import Fault, quoted


def combine(tables: Sequence[Table], options: Options) -> tuple[Reading, list[Skipped]]:
    """All sheets of questions, and all word lists or else one table. The rest are reported.

    Tables of groups are never joined: an item on one sheet may well belong to a group on another.
    """
    if len(tables) > 1:
        tables = [table for table in tables if not is_unfilled(table)]
    if not tables:
        raise Fault(Phrase("shapes.empty"))
    if len(tables) == 1:
        return interpret(tables[0], options), []
    sheets, skipped = _usable_sheets(tables, options)
    whole = Material()
    accounts = []
    for table, reading in sheets:
        part = reading.material
        if (whole.members and part.pairs) or (part.members and (whole.members or whole.pairs)):
            skipped.append(_left_out(table, Phrase("unread.another_list")))
            continue
        whole = Material(
            whole.drafts + part.drafts,
            whole.pairs + part.pairs,
            whole.members + part.members,
            whole.ask or part.ask,
        )
        accounts.append(Phrase("account.sheet", name=quoted(table.sheet), account=reading.account))
    if len(whole.drafts) + len(whole.pairs) > limits.ROWS:
        raise limits.too_many()
    return replace(
        sheets[0][1], material=whole, account=joined("account.sheets", accounts)
    ), skipped


def _usable_sheets(
    tables: Sequence[Table], options: Options
) -> tuple[list[tuple[Table, Reading]], list[Skipped]]:
    usable, skipped = [], []
    for table in tables:
        try:
            reading = interpret(table, options)
        except Fault as fault:
            skipped.append(_left_out(table, fault.args[0]))
            continue
        rows = len(reading.material.pairs) + len(reading.material.members)
        # A sheet of notes may have two columns too.
        if reading.is_declared or rows >= len(SLOTS):
            usable.append((table, reading))
        else:
            skipped.append(_left_out(table, Phrase("unread.few_rows")))
    if usable:
        return usable, skipped
    # The longest sheet is most likely the one that was meant, so its fault is the one to raise.
    longest = max(range(len(tables)), key=lambda number: len(tables[number].lines))
    del skipped[longest]
    return [(tables[longest], interpret(tables[longest], options))], skipped


def _left_out(table: Table, why: Phrase) -> Skipped:
    return Skipped(Phrase("place.sheet", name=quoted(table.sheet)), why)
