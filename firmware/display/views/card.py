"""A card's question and answers, with markers and the template's holes on them."""

from collections.abc import Mapping, Set
from functools import lru_cache
from typing import NamedTuple

from engine.cards import SLOTS
from engine.deal import DealtCard
from engine.game import MARKERS
from firmware.display import fit
from firmware.display.canvas import LIT, UNLIT, Canvas
from firmware.display.views import page
from firmware.display.views.page import CENTRE, ROW_TOPS, STATUS_TOP
from firmware.hardware.interfaces import HEIGHT, WIDTH

_CELL_HEIGHT = 16
_LINE_HEIGHT = 8
_SHORTEST_STRIKE = 7  # any shorter, it would read as a hyphen or a minus
_LONGEST_STRIKE = 22
_GAUGE_LEFT, _GAUGE_STEP, _GAUGE_LENGTH = 25, 20, 18
_GAUGE_WIDTH = (MARKERS - 1) * _GAUGE_STEP + _GAUGE_LENGTH
FOOTER_TOP = 58


class Cell(NamedTuple):
    """Where an answer stands. Distances count inwards from the edge that its button is on."""

    left: bool
    top: int
    lines: list[str]
    widths: list[int]
    inset: int
    reach: int
    """How far a strike may run before it meets the other column's."""

    def x(self, inset: int, width: int) -> int:
        return inset if self.left else WIDTH - inset - width

    @property
    def marker_top(self) -> int:
        """Nudged off the seam between two of the OLED's pages, which would cost a transfer."""
        top = self.top + self.height // 2 - 2
        return top + {5: -2, 7: 1}.get(top % 8, 0)

    @property
    def height(self) -> int:
        return len(self.lines) * _LINE_HEIGHT


class CardLayout(NamedTuple):
    compact: bool
    cells: dict[int, Cell]


@lru_cache(maxsize=2)
def layout(card: DealtCard) -> CardLayout:
    compact = fit.is_compact(card.text, card.answers)
    cells = {}
    for slot, answer in zip(SLOTS, card.answers, strict=True):
        row = page.row_of(slot)
        if compact:
            across = card.answers[(slot + 3) % len(SLOTS)]
            lines, top = [answer], ROW_TOPS[row]
            reach = CENTRE + (fit.width(answer) - fit.width(across)) // 2 - 2
        else:
            lines = fit.cell_lines(answer)
            top = row * _CELL_HEIGHT + (_CELL_HEIGHT - len(lines) * _LINE_HEIGHT) // 2
            reach = CENTRE - 2
        widths = list(map(fit.width, lines))
        inset = fit.GUTTER if compact else min(fit.GUTTER, CENTRE - 1 - max(widths))
        cells[slot] = Cell(page.is_left(slot), top, lines, widths, inset, reach)
    return CardLayout(compact, cells)


@lru_cache(maxsize=2)
def _face(card: DealtCard, header: str, label: str, score: int | None) -> Canvas:
    """What stays the same while markers come and go."""
    canvas = Canvas()
    compact, cells = layout(card)
    if compact:
        page.paragraph(canvas, header)
        page.status(canvas, label, "", score)
    for answer, cell in zip(card.answers, cells.values(), strict=True):
        x = cell.x(cell.inset, 0)
        canvas.lines(
            x, cell.top, answer, cell.lines, _LINE_HEIGHT, "left" if cell.left else "right"
        )
        # A tab joins the lines of an answer, and leads the eye to its button.
        canvas.fill(cell.x(0, 1), cell.top + 3, 1, cell.height - 6)
    return canvas


def answers(
    canvas: Canvas,
    card: DealtCard,
    out: Set[int],
    *,
    header: str = "",
    label: str = "",
    score: int | None = None,
    falling: int | None = None,
) -> None:
    """Start a picture with the card. A roomy one has no room for the header and status line."""
    canvas.start_from(_face(card, header, label, score))
    cells = layout(card).cells
    for slot in out:
        _marker(canvas, cells[slot], slot == falling)


def _marker(canvas: Canvas, cell: Cell, falling: bool) -> None:
    """A cross, and a strike that starts where the letters end, so that they stay readable."""
    canvas.fill(cell.x(0, 1), cell.top, 1, cell.height, UNLIT)
    canvas.sprite(cell.x(0, 5), cell.marker_top - 2 * falling, "marker")
    if falling:
        return
    for number, width in enumerate(cell.widths):
        y = cell.top + number * _LINE_HEIGHT + 4
        start = cell.inset + width + 1
        length = min(cell.reach - start, _LONGEST_STRIKE)
        if length >= _SHORTEST_STRIKE:
            canvas.fill(cell.x(start, length), y, length, 1)


def thumb(canvas: Canvas, card: DealtCard, slot: int) -> None:
    """Point at the button of an answer."""
    cell = layout(card).cells[slot]
    canvas.fill(cell.x(0, 1), cell.top, 1, cell.height, UNLIT)
    canvas.sprite(cell.x(0, 3), cell.top + 2, "point-left" if cell.left else "point-right")
    canvas.fill(cell.x(3, 3), cell.top + 4, 3, 1)


def gauge(canvas: Canvas, markers_out: int) -> None:
    """Four bars in the status line of a compact card, one thickening for each marker."""
    for number in range(MARKERS):
        thickness = 3 if number < markers_out else 1
        x = _GAUGE_LEFT + number * _GAUGE_STEP
        canvas.fill(x, STATUS_TOP + 2 - thickness // 2, _GAUGE_LENGTH, thickness)


def hint(canvas: Canvas, text: str) -> None:
    """A few words in place of the gauge."""
    canvas.text(CENTRE, STATUS_TOP, text, "centre", tiny=True)


def hold_bar(canvas: Canvas, card: DealtCard, filled: float) -> None:
    if layout(card).compact:
        right = _GAUGE_LEFT + _GAUGE_WIDTH - 1
        canvas.pen.rectangle((_GAUGE_LEFT, STATUS_TOP, right, STATUS_TOP + 4), outline=LIT)
        canvas.fill(_GAUGE_LEFT, STATUS_TOP, round(_GAUGE_WIDTH * filled), 5)
    else:
        height = round(HEIGHT * filled)
        canvas.fill(CENTRE - 1, HEIGHT - height, 2, height)


def holes(canvas: Canvas, card: DealtCard, opened: Mapping[int, float]) -> None:
    """Light up right answers. Each hole opens from its middle, from 0 to 1."""
    compact, cells = layout(card)
    for slot, share in opened.items():
        cell = cells[slot]
        full = max(cell.widths) + 3
        width = round(full * min(1.0, share))
        # Two lines fill their cell, which leaves no row above them for a rim.
        rim = 1 if compact or len(cell.lines) == 1 else 0
        inset = cell.inset - 2 + (full - width) // 2
        canvas.invert(cell.x(inset, width), cell.top - rim, width, cell.height + rim)


def text_page(canvas: Canvas, text: str, label: str, middle: str, score: int | None) -> None:
    """A long question or fact on a page of its own, with the status line at the foot."""
    page.paragraph(canvas, text, 0, FOOTER_TOP - 4)
    page.rule(canvas, FOOTER_TOP - 3)
    page.status(canvas, label, middle, score, FOOTER_TOP)
