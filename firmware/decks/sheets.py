"""One deck from the sheets of a workbook."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards import SLOTS
from firmware.decks.deck import Skipped
from firmware.decks.material import Material
from firmware.decks.options import Options
from firmware.decks.shapes.interpret import Reading, interpret
from firmware.decks.table import Table
from firmware.decks.text import quoted
from firmware.errors import Fault


def combine(tables: Sequence[Table], options: Options) -> tuple[Reading, list[Skipped]]:
    """All sheets of questions, and all word lists or else one table. The rest are reported.

    Tables of groups are never joined: an item on one sheet may well belong to a group on another.
    """
    if not tables:
        raise Fault("is empty.")
    if len(tables) == 1:
        return interpret(tables[0], options), []
    readings: list[tuple[Table, Reading]] = []
    faults: list[tuple[Table, Fault]] = []
    for table in tables:
        try:
            readings.append((table, interpret(table, options)))
        except Fault as fault:
            faults.append((table, fault))
    usable = [(table, reading) for table, reading in readings if _is_deck(reading.material)]
    if faults and not usable:
        raise max(faults, key=lambda both: len(both[0].lines))[1]
    usable = usable or readings[:1]
    skipped = [_left_out(table, str(fault)) for table, fault in faults]
    taken = {id(table) for table, _ in usable}
    skipped += [
        _left_out(t, "has too few rows for a card") for t, _ in readings if id(t) not in taken
    ]
    parts: list[Material] = []
    accounts = []
    kind: Material | None = None
    for table, reading in usable:
        material = reading.material
        if material.pairs or material.members:
            if kind and (kind.members or material.members):
                skipped.append(_left_out(table, "is another list; save it as a file of its own"))
                continue
            kind = kind or material
        parts.append(material)
        accounts.append(f"sheet {quoted(table.sheet)} as {reading.account}")
    whole = Material(
        tuple(draft for part in parts for draft in part.drafts),
        tuple(pair for part in parts for pair in part.pairs),
        kind.members if kind else (),
        kind.ask if kind else "",
    )
    return replace(usable[0][1], material=whole, account=". And ".join(accounts)), skipped


def _is_deck(material: Material) -> bool:
    """A sheet of notes may have two columns too."""
    rows = [row for row in (*material.pairs, *material.members) if row.first and row.second]
    return bool(material.drafts) or len(rows) >= len(SLOTS) or bool(material.ask and rows)


def _left_out(table: Table, why: str) -> Skipped:
    return Skipped(f"sheet {quoted(table.sheet)}", why)
