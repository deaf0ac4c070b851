"""Tells a sheet of pupils' marks from a list, so that it never plays unasked."""

import re

from firmware.decks.importing.shapes import known
from firmware.decks.importing.shapes.cells import mostly
from firmware.decks.importing.shapes.layout import TableLayout

_MARK = re.compile(r"\d{1,3}([.,/]\d{1,3})? ?[-+%]?|[A-FU][-+*]?")


def holds_marks(layout: TableLayout, sheet: str) -> bool:
    top = [word for label in layout.labels() for word in known.words(label).split()]
    # Without a header, "pupil" and "mark" in the top row are vocabulary.
    headings = set(top) if layout.header or top[:1] == ["name"] else set()
    is_named = known.words(sheet) in known.MARKS | known.PUPILS
    is_headed = headings & known.PUPILS or ("name" in headings and headings & known.MARKS)
    return bool(is_named or is_headed) and any(
        mostly(_MARK.fullmatch, layout.sample.values(column)) for column in range(layout.width)
    )
