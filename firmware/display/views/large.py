"""Easy reading's pages: three lines of large letters, and a foot that leads back and on.

The second and third lines stand beside the upper buttons, and the foot beside the lower ones.
"""

from collections.abc import Sequence, Set

from engine.cards import SLOTS
from firmware.display import fit
from firmware.display.canvas import LIT, Align, Canvas
from firmware.display.font import text_font
from firmware.display.paging import LARGE, Page
from firmware.display.views import page
from firmware.display.views.layout import LINE_HEIGHT
from firmware.display.views.page import CENTRE
from firmware.hardware.interfaces import HEIGHT, NINTH_BUTTON, WIDTH

BESIDE_LINE = {1: (1, 5), 2: (2, 6)}
BACKWARD, FORWARD = (3, 4), (7, 8, NINTH_BUTTON)
PITCH = LINE_HEIGHT * LARGE.scale
FOOT_TOP = LARGE.lines * PITCH
GROUND = FOOT_TOP - 3
"""For a bird in the third line."""
LABEL_ROOM = page.WIDE_LABEL_ROOM
_FOOT_MIDDLE = 57
_ARROW_ROOM = 17
_BAR_LEFT, _BAR_WIDTH = 24, 80
_CROSS_WIDTH = 7
_FEWEST_DOTS = 4  # any fewer would read as an ellipsis


def turn_of(button: int) -> int:
    """On a page with nothing to pick, the upper buttons go on too."""
    return -1 if button in BACKWARD else 1


def lines(canvas: Canvas, shown: Page, top: int, x: int = CENTRE) -> None:
    """Centred, or from `x` on."""
    align: Align = "centre" if x == CENTRE else "left"
    canvas.lines(x, top, shown.text, shown.lines, PITCH, align, LARGE.scale)


def text(canvas: Canvas, shown: Page) -> None:
    """A page's own text. It starts in the corner, where the eye finds it after each turn."""
    lines(canvas, shown, 0, 0)


def text_page(canvas: Canvas, pages: Sequence[Page], number: int, back_to: str = "") -> None:
    text(canvas, pages[number])
    foot(canvas, back_to)
    if not back_to:
        place(canvas, number, len(pages))


def choice(canvas: Canvas, label: Page, line: int) -> None:
    """Between two pointers. Those of a label of several lines embrace them all.

    Dots lead to the right one, so that two choices never read as one phrase.
    """
    top, height, inset = line * PITCH, len(label.lines) * PITCH - 2, (WIDTH - LABEL_ROOM) // 2
    width = max(map(fit.width, label.lines)) * LARGE.scale
    left = min(2 * inset - 1, (WIDTH - width) // 2)  # clear of the pointer, if there is room
    lines(canvas, label, top, left)
    dots = range(WIDTH - inset - 1, left + width + inset, -3)
    if len(dots) >= _FEWEST_DOTS:
        canvas.pen.point([(x, top + height // 2) for x in dots], LIT)
    for column in range(4):
        reach = height // 2 if column == 3 and len(label.lines) > 1 else column + 2
        for x in (column, WIDTH - 1 - column):
            canvas.fill(x, top + height // 2 - reach, 1, 2 * reach)


def foot(canvas: Canvas, back_to: str = "", *, back: bool = True, onward: bool = True) -> None:
    """`back_to` names where the left arrow leads, if not to the page before."""
    if back:
        canvas.sprite(0, _FOOT_MIDDLE - 6, "turn-back")
    if onward:
        onward_arrow(canvas)
    if back_to:
        _in_the_foot(canvas, _ARROW_ROOM, back_to, "left")
    page.rule(canvas, FOOT_TOP)


def onward_arrow(canvas: Canvas, inset: int = 0) -> None:
    canvas.sprite(WIDTH - 14 - inset, _FOOT_MIDDLE - 6, "turn-on")


def place(canvas: Canvas, number: int, count: int) -> None:
    """As a slider, since large figures would be taken for a part of the text."""
    if count > 1:
        canvas.fill(_BAR_LEFT, _FOOT_MIDDLE - 1, _BAR_WIDTH, 2)
        width = max(4, _BAR_WIDTH // count)
        x = _BAR_LEFT + (_BAR_WIDTH - width) * number // (count - 1)
        canvas.fill(x, _FOOT_MIDDLE - 3, width, 6)


def markers(canvas: Canvas, out: Set[int], slot: int) -> None:
    """A dot for each answer, or a cross. The one on show is underlined."""
    for each in SLOTS:
        x = _BAR_LEFT + 1 + (each - 1) * _BAR_WIDTH // len(SLOTS)
        if each in out:
            canvas.sprite(x, _FOOT_MIDDLE - 5, "cross-7")
        else:
            canvas.fill(x + 2, _FOOT_MIDDLE - 3, 3, 3)
        if each == slot:
            canvas.fill(x - 1, HEIGHT - 3, _CROSS_WIDTH + 2, 3)


def clock(canvas: Canvas, time_left: str) -> None:
    _in_the_foot(canvas, WIDTH - _ARROW_ROOM, time_left, "right")


def answer(canvas: Canvas, shown: Page, *, is_out: bool) -> None:
    """A covered one is hatched wherever its letters leave room, as on a small card."""
    top = PITCH // 2 if len(shown.lines) == 1 else 0
    lines(canvas, shown, top)
    for number, line in enumerate(shown.lines if is_out else ()):
        room = CENTRE - fit.width(line) - 4
        if room >= _CROSS_WIDTH:
            for x in (0, WIDTH - room):
                canvas.hatch(x, top + number * PITCH, room, PITCH - 2)


def notice(canvas: Canvas, pages: Sequence[Page], number: int) -> None:
    """Its lit foot tells it from the screen that it hides."""
    text_page(canvas, pages, min(number, len(pages) - 1))
    canvas.invert(0, FOOT_TOP + 1, WIDTH, HEIGHT - FOOT_TOP - 1)


def is_short(words: str) -> bool:
    return len(LARGE.wrap(words, WIDTH)) <= HEIGHT // PITCH


def message(canvas: Canvas, words: str, height: int = HEIGHT) -> None:
    """A short text in the middle, with no foot."""
    shown = Page(words, LARGE.wrap(words, WIDTH))
    lines(canvas, shown, max(0, height - len(shown.lines) * PITCH) // 2)


def either_or(canvas: Canvas, question: str, onward: str, back: str) -> None:
    """The second answer is for the bottom left button."""
    message(canvas, question, 2 * PITCH)
    choice(canvas, Page(onward, [onward]), 2)
    foot(canvas, back, onward=False)


def invitation(canvas: Canvas, shown: Page, onward: str, drift: int) -> None:
    """All of it drifts, so that nothing burns in."""
    lines(canvas, shown, (2 - len(shown.lines)) * PITCH // 2 + drift)
    if onward:
        onward_arrow(canvas, drift)
        _in_the_foot(canvas, WIDTH - _ARROW_ROOM - drift, onward, "right")


def keypad(canvas: Canvas, entered: str, hint: str) -> None:
    """The digits are on the buttons' caps, so only what has been entered is large."""
    canvas.text(CENTRE, 3, entered, "centre", scale=LARGE.scale)
    page.choices(canvas, {button: str(button) for button in SLOTS})
    canvas.text(CENTRE, 42, hint, "centre", tiny=True)


def _in_the_foot(canvas: Canvas, x: int, word: str, align: Align) -> None:
    """Only a word without tails has room to stand clear of the rule."""
    has_tail = any("#" in glyph[-1] for glyph in text_font().glyphs(word))
    canvas.text(x, FOOT_TOP + (0 if has_tail else LARGE.scale), word, align, scale=LARGE.scale)
