"""The pages of a card that hold one thing each: a long question, a fact, an answer of the walk."""

from collections.abc import Set

from engine.cards import SLOTS
from engine.deal import DealtCard
from engine.game import MARKERS
from firmware.display import fit, paging
from firmware.display.canvas import Canvas
from firmware.display.paging import Page
from firmware.display.views import marker, page
from firmware.display.views.layout import GUTTER, LINE_HEIGHT, Cell
from firmware.display.views.page import CENTRE, FOOTER_TOP
from firmware.display.words import say
from firmware.hardware.interfaces import WIDTH

_ANSWER_TOP = 7
_FOOT_RULE = FOOTER_TOP - 2
_QUESTION_GAP = 4
_MARKER_SIZE, _MARKER_STEP = 5, 7


def text_page(canvas: Canvas, shown: Page) -> None:
    """It leaves the foot free for a status line."""
    top, pitch = page.centred(len(shown.lines), 0, FOOTER_TOP - 4)
    canvas.lines(0, top, shown.text, shown.lines, pitch)
    page.rule(canvas, FOOTER_TOP - 3)


def question_page(
    canvas: Canvas, language: str, card: DealtCard, number: int, label: str, score: int
) -> None:
    pages = paging.pages(card.text)
    text_page(canvas, pages[number])
    more = say(language, "play.press_for_page", page=number + 2, pages=len(pages))
    hint = more if number + 1 < len(pages) else say(language, "play.press")
    page.status(canvas, label, hint, score, FOOTER_TOP)


def answer_pages(card: DealtCard, slot: int) -> list[Page]:
    return paging.answer(card.answers[slot - 1], WIDTH - GUTTER)


def answer_choices(
    language: str, card: DealtCard, out: Set[int], slot: int, number: int
) -> tuple[str, str]:
    """The words for covering, and for going on."""
    cover, onward = ("uncover", "next") if slot in out else ("cover", "keep")
    if number + 1 < len(answer_pages(card, slot)):
        onward = "more"
    return say(language, f"play.{cover}"), say(language, f"play.{onward}")


def answer_page(
    canvas: Canvas,
    language: str,
    card: DealtCard,
    out: Set[int],
    slot: int,
    number: int,
    label: str,
    score: int,
) -> None:
    """Page `number` of an answer, under the question if that has room."""
    pages = answer_pages(card, slot)
    place = say(language, "play.answer", slot=slot, slots=len(SLOTS))
    if len(pages) > 1:
        place = say(language, "play.answer_part", answer=place, page=number + 1, pages=len(pages))
    page.status(canvas, label, place, score, 0)
    text, lines = pages[number]
    top = _ANSWER_TOP
    if len(pages) == 1 and fit.fits(
        card.text, min(fit.HEADER_LINES, fit.PAGE_LINES - 1 - len(lines))
    ):
        question = fit.wrap(card.text)
        canvas.lines(0, top, card.text, question, LINE_HEIGHT)
        top += len(question) * LINE_HEIGHT + _QUESTION_GAP
        page.rule(canvas, top - 3)
    top, pitch = page.centred(len(lines), top, _FOOT_RULE - 1 - top)
    cell = Cell(True, top, lines, GUTTER, reach=WIDTH + marker.CLEARANCE, pitch=pitch)
    canvas.lines(GUTTER, top, text, lines, pitch)
    if slot in out:
        marker.cross(canvas, cell)
        marker.hatching(canvas, cell)
        marker.hatched_gutter(canvas, cell)
    page.rule(canvas, _FOOT_RULE)
    page.sides(canvas, *answer_choices(language, card, out, slot, number))
    _markers_out(canvas, len(out))


def _markers_out(canvas: Canvas, count: int) -> None:
    """A small cross for each that lies, and a dot for each that is left."""
    left = CENTRE - ((MARKERS - 1) * _MARKER_STEP + _MARKER_SIZE) // 2
    for number in range(MARKERS):
        x = left + _MARKER_STEP * number
        if number < count:
            canvas.sprite(x, FOOTER_TOP, "cross-small")
        else:
            canvas.fill(x + _MARKER_SIZE // 2, FOOTER_TOP + _MARKER_SIZE // 2, 1, 1)
