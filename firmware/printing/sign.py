"""The sign for a stall's table: one page, with the stall's languages one above the other."""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO

import segno
from PIL import Image

from engine.cards import Side
from firmware.base.words import language_name, say
from firmware.display import fit
from firmware.display.views.stall import StallWords
from firmware.printing import art
from firmware.printing.fonts import width
from firmware.printing.page import MARGIN, TOP
from firmware.printing.palette import INK, QUIET, SIDES, WHITE
from firmware.printing.pen import LEFT, Pen
from firmware.printing.sign_steps import draw_steps
from firmware.printing.typeset import Block, fitted, wrapped

GAME = "four-of-eight"
_GAP = 6.0
"""Between two bands."""
_INNER = 2 * MARGIN - 16
_LARGEST_SQUARE = _GAP / 4
"""Of the QR code, which needs a blank border of four squares."""


def draw_sign(pen: Pen, words: Sequence[StallWords], logo: bytes) -> None:
    """The bands share the page by their weights, and each is drawn about its own middle."""
    first = words[0]
    bands: list[tuple[float, Callable[[float], None]]] = [
        (28, partial(_logo, pen, logo) if logo else partial(_bird, pen)),
        (19, partial(_name, pen, first.name or GAME)),
        (28 + 11 * len(words), partial(_invitation, pen, words)),
        (56 + 8 * len(words), partial(draw_steps, pen, [each.language for each in words])),
    ]
    if first.score_to_win:
        bands.append((16 + 4 * len(words), partial(_prize, pen, words)))
    if first.link:
        bands.append((35, partial(_link, pen, words)))
    scale = (2 * TOP - _GAP * (len(bands) - 1)) / sum(weight for weight, _ in bands)
    top = TOP
    for weight, draw in bands:
        height = weight * scale
        with pen.moved(0, top - height / 2):
            draw(height)
        top -= height + _GAP


def _logo(pen: Pen, png: bytes, height: float) -> None:
    with Image.open(BytesIO(png)) as image:
        scale = min(height / image.height, _INNER / image.width)
        pen.picture(image, (image.width * scale, image.height * scale))


def _bird(pen: Pen, height: float) -> None:
    art.bird(pen, (0, 0), 1.2 * height)


def _name(pen: Pen, name: str, height: float) -> None:
    (block,) = fitted([name], (2 * MARGIN, height), 48, bold=True)
    pen.block((0, 0), _evened(name, block))


def _invitation(pen: Pen, words: Sequence[StallWords], height: float) -> None:
    green = SIDES[Side.GREEN]
    pen.box((-MARGIN, -height / 2), (2 * MARGIN, height), green.strong, rounded=5)
    share = (height - 2) / len(words)
    texts, prompts = zip(*(_invitation_in(each, words[0]) for each in words), strict=True)
    for row, block in enumerate(fitted(texts, (_INNER, share - 9), 34, bold=True)):
        middle = (height - 2) / 2 - (row + 0.5) * share
        pen.block((0, middle + 3.3), _evened(texts[row], block), WHITE)
        pen.text((0, middle - block.height / 2), prompts[row], 13, green.tint)
        if row:
            pen.line([(x, middle + share / 2) for x in (-_INNER / 2, _INNER / 2)], green.tint)


def _invitation_in(words: StallWords, first: StallWords) -> tuple[str, str]:
    """With the button that starts a game. One that was not translated is not printed twice."""
    question, _, any_button = say(words.language, "kiosk.invite").partition("\n")
    if words is first:
        return words.invitation or question, any_button
    own = words.invitation if words.invitation != first.invitation else ""
    name = language_name(words.language)
    return own or question, say(words.language, "sign.language_button", name=name)


def _prize(pen: Pen, words: Sequence[StallWords], height: float) -> None:
    yellow = SIDES[Side.YELLOW]
    pen.box((-MARGIN, -height / 2), (2 * MARGIN, height), yellow.strong, rounded=5)
    for x in (13 - MARGIN, MARGIN - 13):
        art.burst(pen, (x, 0), 8)
    promises = "\n".join(each.promise for each in words)
    (block,) = fitted([promises], (_INNER - 32, height - 7), 28, bold=True)
    pen.block((0, 2), block)
    limit = " · ".join(say(each.language, "sign.while_they_last") for each in words)
    pen.text((0, 0.2 - block.height / 2), limit, 10)


def _link(pen: Pen, words: Sequence[StallWords], height: float) -> None:
    """The address stays on one line: a break would add a hyphen, or hide one."""
    rows = segno.make_qr(words[0].link, error="M").matrix
    side, address = min(height, _LARGEST_SQUARE * len(rows)), words[0].address
    caption = " · ".join(say(each.language, "kiosk.scan") for each in words)
    size = min(22, (2 * MARGIN - side - _GAP) / width(address, 1, bold=True))
    left = -(side + _GAP + max(width(address, size, bold=True), width(caption, 14))) / 2
    with pen.moved(left, side / 2, scale=side / len(rows)):
        dark = [(x, -1 - y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot]
        pen.squares(dark, INK)
    pen.text((left + side + _GAP, 5), caption, 14, QUIET, align=LEFT)
    pen.text((left + side + _GAP, -4), address, size, bold=True, align=LEFT)


def _evened(text: str, block: Block) -> Block:
    """As many lines, but of like length, so that no last word stands alone."""
    widest_word = max(width(word, block.size, block.bold) for word in fit.unbreakable(text))
    rooms = range(int(widest_word) + 1, int(_INNER))
    narrower = (wrapped(text, room, block.size, block.bold) for room in rooms)
    return next((each for each in narrower if len(each.lines) == len(block.lines)), block)
