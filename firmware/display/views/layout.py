"""Where a card's answers stand.

Wherever it can, each takes one line, level with its button. Answers that need two lines fill the
display, so they carry their buttons' numbers. Longer ones are walked through a page at a time, and
then stand abbreviated, level with their buttons again.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.deal import DealtCard
from firmware.display import abbreviate, fit, paging
from firmware.display.views.page import CENTRE, ROW_TOPS
from firmware.hardware.interfaces import HEIGHT, WIDTH

LINE_HEIGHT = 8
GUTTER = 9
"""Room for the marker, between an answer and the edge that its button is on."""
GAP = 8
"""Between a left and a right answer: twice a space, so that they never read as one phrase."""
_NARROWEST_GUTTER = 5
_HALF_ROW = CENTRE - GUTTER - GAP // 2
CELL_HEIGHT = HEIGHT // len(ROW_TOPS)


class Cell(NamedTuple):
    """An answer's place. Distances count inwards from the edge that its button is on."""

    left: bool
    top: int
    lines: list[str]
    inset: int
    reach: int
    """Where the other column begins."""
    pitch: int = LINE_HEIGHT

    def x(self, inset: int, width: int) -> int:
        return inset if self.left else WIDTH - inset - width

    @property
    def width(self) -> int:
        return _widest(self.lines)

    @property
    def height(self) -> int:
        return (len(self.lines) - 1) * self.pitch + LINE_HEIGHT

    @property
    def middle(self) -> int:
        """That of the capitals."""
        return self.top + self.height // 2 - 1


class CardLayout(NamedTuple):
    cells: dict[int, Cell]
    is_one_page: bool
    """Whether the whole question stands above the answers. If not, it is read first."""
    is_roomy: bool
    """Two lines for each answer, and no room for a header or a status line."""
    is_walked: bool


@lru_cache(maxsize=2)
def layout(card: DealtCard) -> CardLayout:
    is_short, is_roomy = fit.is_compact("", card.answers), fit.is_roomy(card.answers)
    is_walked = not (is_short or is_roomy)
    shown = abbreviate.answers(card.answers, _HALF_ROW) if is_walked else card.answers
    lines = [_two_lines(answer) if is_roomy else [answer] for answer in shown]
    cells, rows = {}, len(ROW_TOPS)
    for row in range(rows):
        cells[row + 1], cells[row + 1 + rows] = _row(row, lines[row], lines[row + rows], is_roomy)
    is_one_page = is_short and fit.fits(card.text, fit.HEADER_LINES)
    return CardLayout(dict(sorted(cells.items())), is_one_page, is_roomy, is_walked)


def _two_lines(answer: str) -> list[str]:
    """A pair breaks between its halves if it can. A word is split only as a last resort."""
    if fit.fits(answer, 1, _HALF_ROW):
        return [answer]
    halves = fit.wrap(paging.in_halves(answer), fit.CELL_ROOM)
    is_whole = len(halves) <= fit.CELL_LINES and " ".join(halves) == answer
    return halves if is_whole else fit.cell_lines(answer)


def _row(row: int, left: list[str], right: list[str], is_roomy: bool) -> tuple[Cell, Cell]:
    """In a full row the gutters give way first, and then the gap."""

    def top(lines: list[str]) -> int:
        centred = row * CELL_HEIGHT + (CELL_HEIGHT - len(lines) * LINE_HEIGHT) // 2
        return centred if is_roomy else ROW_TOPS[row]

    spare = WIDTH - _widest(left) - _widest(right)
    inset = max(_NARROWEST_GUTTER, min(GUTTER, (spare - GAP) // 2))
    clearance = inset + min(GAP, spare - 2 * inset) // 2
    border = min(max(CENTRE, _widest(left) + clearance), WIDTH - _widest(right) - clearance)
    return (
        Cell(True, top(left), left, inset, border),
        Cell(False, top(right), right, inset, WIDTH - border),
    )


def _widest(lines: list[str]) -> int:
    return max(map(fit.width, lines))
