"""A stall's own words and its link, as visitors meet them before and after a game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from firmware.display import fit
from firmware.display.canvas import Canvas
from firmware.display.views import bird, page, qr
from firmware.display.views.title import title
from firmware.display.words import say
from firmware.hardware.interfaces import HEIGHT, WIDTH

NAME_LINES, INVITATION_LINES, CLOSING_LINES = 2, 3, 4
_NAME_HEIGHT = 17
_TEXT_TOP = _NAME_HEIGHT + 1
_LAST_ROW = page.ROW_TOPS[-1]
_LINES_ABOVE_THE_BIRD, _LINES_UNDER_THE_NAME, _LINES_BESIDE_A_CODE = 2, 4, 6


class StallWords(NamedTuple):
    """In one language. Whatever is empty is left out, or stays as on any kiosk."""

    language: str
    name: str = ""
    invitation: str = ""
    closing: str = ""
    link: str = ""
    score_to_win: int | None = None

    @property
    def promise(self) -> str:
        points = self.score_to_win
        return say(self.language, "kiosk.promise", count=points) if points else ""

    @property
    def address(self) -> str:
        """The link as one would type it."""
        return qr.readable(self.link).removeprefix("https://").removesuffix("/")


def invitation(
    canvas: Canvas, words: StallWords, drift: int = 0, share: float = 0.1, hop: float = 0
) -> None:
    """The bird has come a `share` of its way. The right half of the last row stays free."""
    if words.name:
        _name(canvas, words.name, drift)
    else:
        title(canvas, drift)
    question, _, press = say(words.language, "kiosk.invite").partition("\n")
    told = "\n".join(filter(None, (words.invitation or question, words.promise)))
    text, top = f"{told}\n{press}", _TEXT_TOP + drift
    if fit.fits(text, _LINES_ABOVE_THE_BIRD):
        page.paragraph(canvas, text, top, 17, "centre")
        bird.hopping(canvas, 5 + round(share * 118), 53, hop)
    elif fit.fits(text, _LINES_UNDER_THE_NAME):
        page.paragraph(canvas, text, top, 34, "centre")
        bird.hopping(canvas, 5 + round(share * 70), HEIGHT, hop)
    else:
        page.paragraph(canvas, told, top, 34, "centre")
        prompt = say(words.language, "kiosk.press_to_play")
        canvas.text(drift, page.FOOTER_TOP - 1, prompt, tiny=True)


def link(canvas: Canvas, words: StallWords, *, swapped: bool = False) -> None:
    """The code is mostly lit, so a loop that runs all day swaps the halves with each round."""
    qr.code(canvas, words.link, WIDTH - HEIGHT if swapped else 0)
    left, lines = 0 if swapped else qr.TEXT_LEFT, qr.in_lines(words.address)
    top, pitch = page.centred(len(lines), 7, _LAST_ROW - 8)
    canvas.text(left, top - 7, say(words.language, "kiosk.scan"), tiny=True)
    canvas.lines(left, top, words.address, lines, pitch)


def large_link(canvas: Canvas, words: StallWords, *, swapped: bool = False) -> None:
    """For easy reading. Half the display is too narrow for the address in large letters."""
    qr.code(canvas, words.link, WIDTH - HEIGHT if swapped else 0)
    text, x = say(words.language, "kiosk.scan_large"), HEIGHT // 2 + (0 if swapped else HEIGHT)
    canvas.lines(x, 8, text, text.split("\n"), 16, "centre", scale=2)


def closing_pages(words: StallWords) -> list[Callable[[Canvas], None]]:
    """The message stands beside the code if it can, and else comes first.

    There is none without a message or a link. Each leaves room for button 8's label.
    """
    text = "\n".join(filter(None, (words.name, words.closing)))
    is_whole = max(map(fit.width, fit.unbreakable(text))) <= qr.TEXT_ROOM
    if words.link and text and is_whole and fit.fits(text, _LINES_BESIDE_A_CODE, qr.TEXT_ROOM):
        return [partial(_beside_the_code, words=words)]
    pages: list[Callable[[Canvas], None]] = []
    if words.closing:
        pages.append(partial(_message, words=words))
    if words.link:
        pages.append(partial(link, words=words))
    return pages


def _name(canvas: Canvas, name: str, top: int) -> None:
    if 2 * fit.width(name) <= WIDTH:
        canvas.text(page.CENTRE, top, name, "centre", scale=2)
    else:
        page.paragraph(canvas, name, top, _NAME_HEIGHT - 1, "centre")
        if fit.fits(name, 1):
            page.rule(canvas, top + _NAME_HEIGHT - 2)


def _message(canvas: Canvas, words: StallWords) -> None:
    if words.name:
        _name(canvas, words.name, 0)
    top = _TEXT_TOP + 1 if words.name else 0
    page.paragraph(canvas, words.closing, top, _LAST_ROW - 1 - top, "centre")


def _beside_the_code(canvas: Canvas, words: StallWords) -> None:
    qr.code(canvas, words.link)
    parts = [(text, fit.wrap(text, qr.TEXT_ROOM)) for text in (words.name, words.closing) if text]
    gap = 4 * (len(parts) - 1)
    top, pitch = page.centred(sum(len(lines) for _, lines in parts), 0, _LAST_ROW - 1 - gap)
    for text, lines in parts:
        canvas.lines(qr.TEXT_LEFT, top, text, lines, pitch)
        top += len(lines) * pitch + gap
