"""What makes a picture a stall's own: its logo, its name, its link and its closing message."""

from firmware.base.words import say
from firmware.display.views.stall import StallWords
from firmware.tv.picture import art, colours
from firmware.tv.picture.box import Box
from firmware.tv.picture.colours import QUIET, TILE, Colour
from firmware.tv.picture.menu import NAME, draw_bottom_choices
from firmware.tv.picture.pieces import Photo, photo_size
from firmware.tv.picture.stage import CENTRE, LEFT, Stage
from firmware.tv.show import Branding, ClosingShow

_SMALL_ADDRESS = 16
"""An address that would need smaller type takes two lines."""


def draw_heading(stage: Stage, box: Box, stall: Branding, accent: Colour) -> None:
    """The logo, and the name beside it. A stall with neither goes by the game's name."""
    room = box.cut_left(box.width * 0.45)[0] if stall.name else box
    taken = _draw_logo(stage, room, stall.logo, LEFT)
    name = box.cut_left(taken, box.height * 0.2)[1] if taken else box
    text = stall.name or ("" if taken else NAME)
    stage.write(name, text, min(60, box.height * 0.8), accent, LEFT, balanced=True)


def draw_link(stage: Stage, box: Box, link: str, align: float = CENTRE) -> None:
    """The QR code, and under it the address, which may take the box's whole width."""
    typed, size = StallWords("", link=link).address, min(36, box.height * 0.09)
    lines = _halves(typed) if stage.width_of(typed, _SMALL_ADDRESS) > box.width else [typed]
    size = min(size, *(99 * box.width / stage.width_of(line, 100) for line in lines))
    address, above = box.cut_bottom(max(size * 1.3 * len(lines), box.height * 0.13), 2)
    side = min(above.width, above.height)
    code = Box(above.x + (above.width - side) * align, above.bottom - side, side, side)
    stage.sprite(code, art.qr_code, link)
    for line, place in zip(lines, address.grid(1, len(lines)), strict=True):
        stage.write_line(place, line, size, QUIET, align)


def _halves(address: str) -> list[str]:
    """Broken before a sign if there is one near the middle, and never with a hyphen."""
    middle = len(address) // 2
    at = min(range(len(address)), key=lambda n: abs(n - middle) + 8 * (address[n] not in "/.?#"))
    return [address[:at], address[at:]]


def has_panel(stall: Branding) -> bool:
    return bool(photo_size(stall.logo) or stall.name or stall.closing or stall.link)


def draw_panel(stage: Stage, box: Box, stall: Branding, accent: Colour, language: str) -> None:
    """Beside a result. Whatever is left out gives its room to the rest."""
    stage.plate(box, TILE, 20)
    message = stall.closing or ("" if stall.link else say(language, "tv.thanks"))
    inner, gap = box.inset(20, 16), 8
    heights = [
        min(130, inner.width * size[1] / size[0]) if (size := photo_size(stall.logo)) else 0,
        stage.height_of(stall.name, inner.width, 38) if stall.name else 0,
        stage.height_of(message, inner.width, 34) if message else 0,
    ]
    # The code gives way least, or a camera could not read it.
    room = inner.height - 3 * gap
    for_link = max(240, min(380, room - sum(heights))) if stall.link else 0
    scale = min(1, (room - for_link) / max(1, sum(heights)))
    heights = [*(height * scale for height in heights), for_link]
    rest, places = inner.middle(inner.width, sum(heights) + 3 * gap), []
    for height in heights:
        place, rest = rest.cut_top(height, gap)
        places.append(place)
    logo, name, closing, link = places
    _draw_logo(stage, logo, stall.logo, CENTRE)
    stage.write(name, stall.name, 38, accent)
    stage.write(closing, message, 34, bold=False)
    if stall.link:
        draw_link(stage, link, stall.link)


def draw_closing(stage: Stage, show: ClosingShow) -> None:
    stall, accent = show.stall, colours.SIDES[show.side]
    choices, rest = stage.safe.cut_bottom(56, 18)
    heading, rest = rest.cut_top(120, 16)
    beside, words = rest.cut_right(400, 44)
    draw_heading(stage, heading, stall, accent)
    stage.write(
        words, stall.closing or say(show.language, "tv.thanks"), 76, align=LEFT, balanced=True
    )
    if stall.link:
        draw_link(stage, beside.middle(400, min(456, beside.height)), stall.link)
    else:
        stage.sprite(beside.middle(320, 320), art.bird)
    draw_bottom_choices(stage, choices, show.labels, accent)


def _draw_logo(stage: Stage, box: Box, png: bytes, align: float) -> float:
    """As large as fits the box. Returns its width, which is 0 if there is none to draw."""
    if not (size := photo_size(png)):
        return 0
    scale = min(box.width / size[0], box.height / size[1])
    across, down = (max(length * scale, 2 / stage.unit) for length in size)
    place = box.middle(across, down)._replace(x=box.x + (box.width - across) * align)
    stage.pieces.append(Photo(stage.area(place), png))
    return across
