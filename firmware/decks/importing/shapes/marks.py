"""Tells a sheet of pupils or of their marks from a list, so that it never plays unasked."""

import re

from firmware.decks.importing.shapes import known
from firmware.decks.importing.shapes.layout import TableLayout
from firmware.decks.importing.shares import mostly, share

_MARK = re.compile(r"\d{1,3}([.,/]\d{1,3})? ?[-+%]?|[A-FU][-+*]?")
_FULL_NAME = re.compile(r"[^\W\d][^\W\dA-Z][\w'-]*,? [^\W\d]([^\W\dA-Z][\w'-]*|\.)")
_COUNTED = re.compile(r"[^\W\d]+ ?\d\d?")  # "Week 1"


def holds_marks(layout: TableLayout, sheet: str) -> bool:
    names = {known.words(label).replace(" ", "") for label in layout.labels()}
    if names & known.FORENAMES and names & known.SURNAMES:
        return True
    values = layout.sample.values
    marks = [n for n in range(layout.width) if mostly(map(_MARK.fullmatch, values(n)))]
    if not marks:
        return False
    top = [word for label in layout.labels() for word in known.words(label).split()]
    # Without a header, "pupil" and "mark" in the top row are vocabulary.
    headings = set(top) if layout.header or top[:1] == ["name"] else set()
    heads_marks = headings & known.MARKS or any(
        _COUNTED.fullmatch(layout.top.cell(n)) for n in marks
    )
    return bool(
        known.words(sheet) in known.MARKS | known.PUPILS
        or headings & known.PUPILS
        or ("name" in names and heads_marks)
        # A file of its own with people and numbers may be one of presidents, and was meant.
        or (sheet and _lists_people(layout, marks))
    )


def _lists_people(layout: TableLayout, marks: list[int]) -> bool:
    """Whether all that stands beside the marks is a column of full names."""
    texts = [column for column in layout.main_columns if column not in marks]
    return len(texts) == 1 and share(map(_is_full_name, layout.sample.values(texts[0]))) > 3 / 4


def _is_full_name(cell: str) -> bool:
    return bool(_FULL_NAME.fullmatch(cell)) and all(word[0].isupper() for word in cell.split())
