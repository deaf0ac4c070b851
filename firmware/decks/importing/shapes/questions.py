"""One question a row: with right and wrong columns, or with answers and a key to the right ones."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.cards.written import side_name
from firmware.decks.importing.shapes.headers import ColumnRole, role
from firmware.decks.importing.table import Line, Table, cell_problem
from firmware.decks.material import Draft, Problem
from firmware.decks.text import key
from firmware.errors import quoted

_LABEL = re.compile(r"\d+|\b[a-l]\b")
_KEY_PART = re.compile(r"\s*(?:[,;./|+&]|\band\b|\bund\b|\s)\s*")


@dataclass(frozen=True)
class Header:
    position: int
    line: Line
    columns: dict[ColumnRole, list[int]]


def find_header(table: Table) -> Header | None:
    for position, line in enumerate(table.lines[: limits.HEAD_ROWS]):
        columns: dict[ColumnRole, list[int]] = defaultdict(list)
        for column, cell in enumerate(line.cells):
            if found := role(cell):
                columns[found].append(column)
        answers = sum(
            len(columns[kind]) for kind in (ColumnRole.RIGHT, ColumnRole.WRONG, ColumnRole.ANSWER)
        )
        if columns[ColumnRole.QUESTION] and answers > 1:
            for kind in (ColumnRole.RIGHT, ColumnRole.WRONG, ColumnRole.ANSWER):
                columns[kind] = _in_their_own_order(columns[kind], line)
            return Header(position, line, columns)
    return None


def _in_their_own_order(columns: list[int], line: Line) -> list[int]:
    """A key of 1 means the column headed "Answer 1", wherever that stands."""
    labels = [_LABEL.search(line.cells[column].lower()) for column in columns]
    ranks = [label[0].zfill(3) for label in labels if label]
    if len(set(ranks)) < len(columns):
        return columns
    return [column for _, column in sorted(zip(ranks, columns, strict=True))]


def drafts(table: Table, header: Header) -> Iterator[Draft]:
    for line in table.lines[header.position + 1 :]:
        if line.cells != header.line.cells and (draft := _draft(table, header, line)):
            yield draft


def _draft(table: Table, header: Header, line: Line) -> Draft | None:
    def cells(kind: ColumnRole) -> list[str]:
        return [line.cell(column) for column in header.columns.get(kind, ())]

    def first(kind: ColumnRole) -> str:
        return next(filter(None, cells(kind)), "")

    right, wrong, answers = (
        cells(ColumnRole.RIGHT),
        cells(ColumnRole.WRONG),
        cells(ColumnRole.ANSWER),
    )
    used = [*cells(ColumnRole.QUESTION), *right, *wrong, *answers]
    if not any(used) and not any(re.search(r"[^\W\d]", cell) for cell in line.cells):
        return None  # a template's row, with nothing but its number
    problem = first(ColumnRole.PROBLEM) or cell_problem(line, [*used, first(ColumnRole.FACT)])
    if table.split_cell and len(line.cells) > len(header.line.cells):
        problem = problem or table.split_cell
    if len(answers) > 1 and not wrong:
        right, wrong, key_problem = _by_key(answers, list(filter(None, right)))
        problem = problem or key_problem
    elif len(right + answers) == 1 == len(wrong):
        right, wrong = _listed((right + answers)[0]), _listed(wrong[0])
    elif not right:
        right = answers
    return Draft(
        first(ColumnRole.QUESTION),
        tuple(filter(None, right)),
        tuple(filter(None, wrong)),
        side_name(first(ColumnRole.SIDE)),
        first(ColumnRole.TOPIC),
        first(ColumnRole.FACT),
        first(ColumnRole.ID),
        problem,
        table.where(line),
    )


def _listed(cell: str) -> list[str]:
    """Several answers in one cell."""
    for mark in (";", "|", ", ", ","):
        if len(parts := cell.split(mark)) > (2 if "," in mark else 1):
            return [part.strip() for part in parts]
    return [cell]


def _by_key(answers: list[str], keys: list[str]) -> tuple[list[str], list[str], Problem]:
    """Right and wrong answers, and the problem if the key is unclear."""
    written = ", ".join(keys)
    by_place = _places(written, answers)
    names = {key(name) for name in (keys if len(keys) > 1 else _listed(written))}
    by_text = {place for place, answer in enumerate(answers) if answer and key(answer) in names}
    chosen = by_place if by_place is not None else by_text if len(by_text) >= len(names) else None
    marked = chosen or set()
    return (
        [answer for place, answer in enumerate(answers) if place in marked],
        [answer for place, answer in enumerate(answers) if place not in marked],
        Phrase("unread.unclear_key", given=quoted(written)) if chosen is None else "",
    )


def _places(written: str, answers: Sequence[str]) -> set[int] | None:
    """The answers that "1, 3", "A C" or "1357" point to, or None if it is no such list."""
    parts = [part for part in _KEY_PART.split(written.lower()) if part]
    if len(parts) == 1 and len(answers) < 10 and list(parts[0]) == sorted(set(parts[0])):
        parts = list(parts[0])
    labels = {
        label: place
        for place, answer in enumerate(answers)
        for label in (str(place + 1), chr(ord("a") + place))
        if answer
    }
    return {labels[part] for part in parts} if all(part in labels for part in parts) else None
