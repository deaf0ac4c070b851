"""A card's question and answers, with markers and the template's holes on them."""

from collections.abc import Mapping, Set
from functools import lru_cache

from engine.deal import DealtCard
from engine.game import MARKERS
from firmware.display import abbreviate
from firmware.display.canvas import LIT, UNLIT, Align, Canvas
from firmware.display.views import marker, page
from firmware.display.views.layout import CELL_HEIGHT, GAP, GUTTER, Cell, layout
from firmware.display.views.page import CENTRE, STATUS_TOP
from firmware.hardware.interfaces import HEIGHT

_GAUGE_LEFT, _GAUGE_STEP, _GAUGE_LENGTH = 25, 20, 18
_GAUGE_WIDTH = (MARKERS - 1) * _GAUGE_STEP + _GAUGE_LENGTH
_DIGIT_WIDTH, _DIGIT_HEIGHT = 3, 5
_KEY_RULE_HEIGHT = 13


@lru_cache(maxsize=2)
def _face(card: DealtCard, header: str | None, label: str, score: int | None) -> Canvas:
    """What stays the same while markers come and go."""
    canvas, laid = Canvas(), layout(card)
    if not laid.is_roomy:
        shown = abbreviate.question(card.text) if header is None else abbreviate.header(header)
        page.paragraph(canvas, shown)
        page.status(canvas, label, "", score)
    for answer, (slot, cell) in zip(card.answers, laid.cells.items(), strict=True):
        align: Align = "left" if cell.left else "right"
        shown = cell.lines[0] if laid.is_walked else answer
        canvas.lines(cell.x(cell.inset, 0), cell.top, shown, cell.lines, cell.pitch, align)
        if not laid.is_roomy:  # a tab leads the eye to the button
            canvas.fill(cell.x(0, 1), cell.middle, 1, 2)
        elif cell.left and cell.reach - cell.inset - cell.width < GAP // 2:
            # The row is too full for a gap, so a dotted line parts its two answers.
            top = page.row_of(slot) * CELL_HEIGHT
            canvas.pen.point([(cell.reach, top + y) for y in range(0, CELL_HEIGHT, 2)], LIT)
    return canvas


@lru_cache(maxsize=2)
def _hatched(face: Canvas, card: DealtCard, slots: frozenset[int]) -> Canvas:
    """A new marker's first frame is this picture, which is on show already, and a cross."""
    canvas = Canvas()
    canvas.start_from(face)
    for slot in slots:
        marker.hatching(canvas, layout(card).cells[slot])
    return canvas


def answers(
    canvas: Canvas,
    card: DealtCard,
    out: Set[int],
    *,
    header: str | None = None,
    label: str = "",
    score: int | None = None,
    falling: int | None = None,
    holes: Mapping[int, float] | None = None,
) -> None:
    """Start a picture with the card, under its question unless there is another header.

    A roomy card has no header or status line. `holes` open from their middles, from 0 to 1.
    """
    opened = {slot: min(1.0, share) for slot, share in (holes or {}).items() if share > 0}
    hatched = frozenset(out).difference(opened, [falling])
    canvas.start_from(_hatched(_face(card, header, label, score), card, hatched))
    laid = layout(card)
    for slot, cell in laid.cells.items():
        if laid.is_roomy:
            _key(canvas, cell, slot, slot in out)
        elif slot in out:
            marker.cross(canvas, cell)
        if slot in opened:
            is_tight = slot in out or cell.inset < GUTTER
            _hole(canvas, cell, opened[slot], margin=1 if is_tight else 2)


def _key(canvas: Canvas, cell: Cell, slot: int, is_out: bool) -> None:
    """A roomy card's rows are not level with the buttons, so each bears its button's number."""
    x, top = cell.x(0, _DIGIT_WIDTH), cell.middle - _DIGIT_HEIGHT // 2
    if is_out:  # the number moves up and the cross down, to share the gutter
        marker.cross(canvas, cell, lowered=3)
        top -= 4
    elif cell.inset > _DIGIT_WIDTH + 2:  # keeps the number from joining the answer's own digits
        rule_top = cell.middle - _KEY_RULE_HEIGHT // 2
        canvas.fill(cell.x(_DIGIT_WIDTH + 1, 1), rule_top, 1, _KEY_RULE_HEIGHT)
    canvas.text(x, top, str(slot), tiny=True, listed=False)


def _hole(canvas: Canvas, cell: Cell, opened: float, margin: int) -> None:
    full = cell.width + 2 * margin
    width = round(full * opened)
    rim = int(len(cell.lines) == 1)  # two lines fill their cell, and leave no row above them
    inset = cell.inset - margin + (full - width) // 2
    canvas.invert(cell.x(inset, width), cell.top - rim, width, cell.height + rim)


def thumb(canvas: Canvas, card: DealtCard, slot: int) -> None:
    """Point at the button of an answer."""
    cell = layout(card).cells[slot]
    canvas.fill(cell.x(0, 1), cell.top, 1, cell.height, UNLIT)
    canvas.sprite(cell.x(0, 3), cell.middle - 2, "point-left" if cell.left else "point-right")
    canvas.fill(cell.x(3, 3), cell.middle, 3, 1)


def gauge(canvas: Canvas, markers_out: int) -> None:
    """Four bars in the status line, one thickening for each marker."""
    for number in range(MARKERS):
        thickness = 3 if number < markers_out else 1
        x = _GAUGE_LEFT + number * _GAUGE_STEP
        canvas.fill(x, STATUS_TOP + 2 - thickness // 2, _GAUGE_LENGTH, thickness)


def hint(canvas: Canvas, text: str) -> None:
    """A few words in place of the gauge."""
    canvas.text(CENTRE, STATUS_TOP, text, "centre", tiny=True)


def hold_bar(canvas: Canvas, card: DealtCard, filled: float) -> None:
    if layout(card).is_roomy:
        height = round(HEIGHT * filled)
        canvas.fill(CENTRE - 1, HEIGHT - height, 2, height)
    else:
        right = _GAUGE_LEFT + _GAUGE_WIDTH - 1
        canvas.pen.rectangle((_GAUGE_LEFT, STATUS_TOP, right, STATUS_TOP + 4), outline=LIT)
        canvas.fill(_GAUGE_LEFT, STATUS_TOP, round(_GAUGE_WIDTH * filled), 5)
