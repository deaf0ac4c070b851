"""The order of the pages. Odd pages are fronts, and each is followed by its own back."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Lock

from engine.cards import Side
from firmware.base.words import say
from firmware.display.views.stall import StallWords
from firmware.printing import card, facts, large_card, leaflet, pieces, scores, sign, track
from firmware.printing.palette import INK, LINE
from firmware.printing.pen import Pen
from firmware.printing.plan import PAPERS, PrintPlan
from firmware.printing.sheets import Sheet, share_out

Page = Callable[[], None]

_CUT_MARK = (1.5, 5.0)
"""Where a cut mark starts and ends, measured from the cards' edge."""

# reportlab's fonts are shared by all documents, and each reads its file through one cursor.
_one_at_a_time = Lock()


def write(plan: PrintPlan, progress: Callable[[int, int], None]) -> bytes:
    with _one_at_a_time:
        pen = Pen(PAPERS[plan.paper], plan.title, plan.language)
        pages = _pages(pen, plan)
        for done, draw in enumerate(pages, 1):
            with pen.page():
                draw()
            progress(done, len(pages))
        return pen.finish()


def write_sign(words: Sequence[StallWords], logo: bytes, paper: str) -> bytes:
    with _one_at_a_time:
        pen = Pen(PAPERS[paper], words[0].name or sign.GAME, words[0].language)
        with pen.page():
            sign.draw_sign(pen, words, logo)
        return pen.finish()


def _pages(pen: Pen, plan: PrintPlan) -> list[Page]:
    pages: list[Page] = []
    if plan.parts:
        pages += [
            partial(leaflet.draw_rules, pen, plan),
            partial(leaflet.draw_making, pen, plan),
            partial(track.draw_track, pen, plan),
            partial(scores.draw_scores, pen, plan),
            partial(pieces.draw_front, pen, plan.language),
            partial(pieces.draw_back, pen, plan.language),
        ]
    for sheet in share_out(plan.cards):
        pages += [partial(_draw_cards, pen, plan, sheet, side) for side in Side]
    if plan.parts:
        pages += [partial(facts.draw_facts, pen, plan, rows) for rows in facts.paginate(plan)]
    return pages


def _draw_cards(pen: Pen, plan: PrintPlan, sheet: Sheet, side: Side) -> None:
    height = large_card.HEIGHT if sheet.is_large else card.HEIGHT
    draw = large_card.draw_card if sheet.is_large else card.draw_card
    for row, printed in enumerate(sheet.cards):
        with pen.moved(0, card.HEIGHT - (row + 0.5) * height - card.CIRCLE_DROP):
            if side in printed.sides:
                name = say(plan.language, "print.card", number=printed.number)
                draw(pen, printed.sides[side], name, plan.title, plan.language)
            else:
                card.draw_empty_side(pen, side, plan.language)
    # Lines on the back too would show every shift of the printer on the finished card.
    if side is Side.GREEN:
        _cut_marks(pen, len(sheet.cards), height)


def _cut_marks(pen: Pen, rows: int, height: float) -> None:
    """Marks in the margin for a guillotine, and a faint line for scissors."""
    edge = card.WIDTH / 2
    cuts = [card.HEIGHT - row * height for row in range(rows + 1)]
    for y in cuts[1:]:
        pen.box((-edge, y), (card.WIDTH, height), edge=LINE)
    for end in (-1, 1):
        for y in cuts:
            pen.line([(end * (edge + reach), y) for reach in _CUT_MARK], INK)
        pen.line([(end * edge, cuts[0] + reach) for reach in _CUT_MARK], INK)
        pen.line([(end * edge, cuts[-1] - reach) for reach in _CUT_MARK], INK)
