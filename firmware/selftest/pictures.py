"""What the self-test shows on the OLED."""

from collections.abc import Set

from engine.cards import SLOTS
from firmware.display.canvas import LIT, Canvas
from firmware.display.views import page
from firmware.hardware.interfaces import HEIGHT, WIDTH


def all_lit() -> Canvas:
    canvas = Canvas()
    canvas.fill(0, 0, WIDTH, HEIGHT)
    return canvas


def pattern(title: str) -> Canvas:
    """The frame is on the outermost pixels, so a panel that is two columns off loses a side."""
    canvas = Canvas()
    canvas.pen.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=LIT)
    canvas.text(page.CENTRE, 5, title, "centre")
    for row in range(10):
        for column in range(row % 2, 28, 2):
            canvas.fill(8 + 4 * column, 17 + 4 * row, 4, 4)
    return canvas


def prompt(text: str, button: int, done: Set[int]) -> Canvas:
    """Each number stands beside its button, until that button has passed."""
    canvas = Canvas()
    page.paragraph(canvas, text, 0, page.HEADER_HEIGHT - 1, "centre")
    for slot in set(SLOTS) - done:
        left, y = page.is_left(slot), page.ROW_TOPS[page.row_of(slot)]
        x = 8 if left else WIDTH - 9
        canvas.text(x, y, str(slot), "centre")
        if slot == button:
            canvas.invert(0 if left else WIDTH - 17, y - 1, 17, 9)
    return canvas


def verdict(text: str) -> Canvas:
    canvas = Canvas()
    page.paragraph(canvas, text, 0, HEIGHT, "centre")
    return canvas
