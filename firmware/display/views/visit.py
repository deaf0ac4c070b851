"""The end of a visit to a kiosk: the result, and a winner's ticket."""

from firmware.display import fit
from firmware.display.canvas import LIT, UNLIT, Canvas
from firmware.display.views import page
from firmware.hardware.interfaces import WIDTH

_POINTS_HEIGHT = 18
_ABOVE_THE_TRACK = 36
_GAP = 6
_TICKET_HEIGHT = 43


def result(canvas: Canvas, name: str, points: str, place: str, words: str) -> bool:
    """Returns whether room is left for the bird's track. No spark shows behind the words."""
    top = len(fit.wrap(name)) * page.LINE_PITCH + 1 if name else 0
    canvas.clear(0, top)
    if name:
        page.paragraph(canvas, name, 0, top - 2, "centre")
    lines = place.split("\n")
    wide, narrow = 2 * fit.width(points), max(map(fit.width, lines))
    gap = min(_GAP, WIDTH - wide - narrow)
    left = (WIDTH - wide - gap - narrow) // 2
    canvas.text(left, top + 1, points, scale=2)
    canvas.fill(left + wide + gap - 1, top, narrow + 2, _POINTS_HEIGHT, UNLIT)
    canvas.lines(left + wide + gap, top, " ".join(lines), lines, page.LINE_PITCH - 1)
    top += _POINTS_HEIGHT + (not name)
    has_track = top + page.LINE_PITCH - 1 <= _ABOVE_THE_TRACK
    room, span = _ABOVE_THE_TRACK - top if has_track else 14, max(map(fit.width, fit.wrap(words)))
    canvas.fill((WIDTH - span) // 2 - 2, top, span + 4, room, UNLIT)
    page.paragraph(canvas, words, top, room, "centre")
    return has_track


def ticket(canvas: Canvas, word: str, number: int, details: str, advice: str) -> None:
    """`details` has two lines at most. The last row stays free for the buttons."""
    canvas.pen.rounded_rectangle((0, 0, WIDTH - 1, _TICKET_HEIGHT - 1), 3, outline=LIT)
    left = (WIDTH - fit.width(word) - _GAP - 2 * fit.width(str(number))) // 2
    left += canvas.text(left, 11, word, listed=False) + _GAP
    canvas.text(left, 4, str(number), scale=2, listed=False)
    canvas.texts.append(f"{word} {number}")
    page.paragraph(canvas, details, 22, 18, "centre")
    canvas.text(page.CENTRE, _TICKET_HEIGHT + 2, advice, "centre")
