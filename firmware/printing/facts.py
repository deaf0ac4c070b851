"""The cards' facts, on sheets of their own: on a card, a fact would give an answer away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.cards import Side
from firmware.base.words import say
from firmware.printing.page import BELOW_HEADING, MARGIN, TOP, heading
from firmware.printing.palette import PALE, SIDES
from firmware.printing.pen import LEFT, Pen
from firmware.printing.plan import PrintedCard, PrintPlan
from firmware.printing.typeset import Block, wrapped

_NUMBER_ROOM = 14.0
_COLUMN = MARGIN - _NUMBER_ROOM / 2
_HEAD = 7.0
_PADDING = 2.6
_SIZE = 9.0
_PAGE_ROOM = BELOW_HEADING - _HEAD + TOP
_LINES_ON_A_PAGE = int((_PAGE_ROOM - _PADDING) / Block((), _SIZE).pitch)


@dataclass(frozen=True)
class FactRow:
    number: int
    facts: dict[Side, Block]

    @property
    def height(self) -> float:
        return max(block.height for block in self.facts.values()) + _PADDING


def paginate(plan: PrintPlan) -> list[list[FactRow]]:
    pages: list[list[FactRow]] = []
    room = 0.0
    for row in (row for card in plan.cards for row in _rows(card)):
        if row.height > room:
            pages.append([])
            room = _PAGE_ROOM
        pages[-1].append(row)
        room -= row.height
    return pages


def _rows(card: PrintedCard) -> Iterator[FactRow]:
    """One, unless a fact is longer than a page and goes on in a further row."""
    lines = {side: _lines(dealt.fact) for side, dealt in card.sides.items() if dealt.fact}
    for first in range(0, max(map(len, lines.values()), default=0), _LINES_ON_A_PAGE):
        parts = {side: own[first : first + _LINES_ON_A_PAGE] for side, own in lines.items()}
        yield FactRow(card.number, {side: Block(part, _SIZE) for side, part in parts.items()})


def _lines(fact: str) -> tuple[str, ...]:
    """Where a list's corrections take several lines, a bullet shows where each begins."""
    paragraphs, lines = fact.split("\n"), wrapped(fact, _COLUMN - 5, _SIZE).lines
    if 1 < len(paragraphs) < len(lines):
        return wrapped("\n".join(f"• {each}" for each in paragraphs), _COLUMN - 5, _SIZE).lines
    return lines


def draw_facts(pen: Pen, plan: PrintPlan, rows: Sequence[FactRow]) -> None:
    heading(pen, say(plan.language, "print.facts"), plan.title)
    left = {Side.GREEN: _NUMBER_ROOM - MARGIN, Side.YELLOW: MARGIN - _COLUMN}
    y = BELOW_HEADING - _HEAD
    for side, x in left.items():
        pen.box((x, y + 1), (_COLUMN - 1, _HEAD - 1), SIDES[side].strong, rounded=1.5)
        name = say(plan.language, f"print.{side}")
        pen.text((x + 2, y + 4), name, 10, SIDES[side].text, bold=True, align=LEFT)
    for index, row in enumerate(rows):
        y -= row.height
        if index % 2:
            pen.box((-MARGIN, y), (2 * MARGIN, row.height), PALE)
        middle = y + row.height / 2
        pen.text((_NUMBER_ROOM / 2 - MARGIN, middle), str(row.number), 10, bold=True)
        for side, block in row.facts.items():
            pen.block((left[side] + 2, middle), block, align=LEFT)
