"""Anki's cloze deletions: "The capital is {{c1::Paris}}", or with a hint, {{c1::Paris::city}}."""

import re
from collections.abc import Iterator, Sequence

from firmware.decks.importing.shares import mostly
from firmware.decks.importing.table import Line, collect

CLOZE = re.compile(r"\{\{c(\d+)::((?:(?!::)[^{}])*)(?:::([^{}]*))?\}\}")
_GAP = "___"


def resolved(lines: Sequence[Line]) -> Sequence[Line]:
    """Where the notes have partners, only the markup goes. Else each gap is a row of its own."""
    notes = [line for line in lines if any("{{c" in cell for cell in line.cells)]
    if not notes:
        return lines
    have_partners = mostly(line.filled > 1 for line in notes)
    return collect(row for line in lines for row in _rows(line, have_partners))


def _rows(line: Line, have_partners: bool) -> Iterator[Line]:
    text = line.cells[0]
    cells = tuple(CLOZE.sub(r"\2", cell) for cell in line.cells)
    gaps: dict[str, list[str]] = {}
    for number, answer, _ in CLOZE.findall(text):
        gaps.setdefault(number, []).append(answer)
    if not gaps or CLOZE.fullmatch(text) or (have_partners and line.filled > 1):
        yield line._replace(cells=cells)
        return
    for number, answers in gaps.items():
        yield Line(line.number, (_with_gap(text, number), ", ".join(answers), *cells[1:]))


def _with_gap(text: str, number: str) -> str:
    def shown(cloze: re.Match[str]) -> str:
        if cloze[1] != number:
            return cloze[2]
        return f"{_GAP} ({cloze[3]})" if cloze[3] else _GAP

    return CLOZE.sub(shown, text)
