"""Where a show is laid out. Lengths are in units, of which any TV has at least 1280 by 720."""

from collections.abc import Callable, Hashable

from PIL import Image

from firmware.tv.picture import fitting, fonts
from firmware.tv.picture.box import Box
from firmware.tv.picture.colours import INK, PAPER, Colour
from firmware.tv.picture.pieces import Area, Piece, Plate, Sprite, TextLine

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SAFE_MARGIN = 0.05
"""On each side. Many TVs crop that much."""
_SIZE = (1280, 720)
_ROUND = 1000


class Stage:
    def __init__(self, size: tuple[int, int]) -> None:
        self.unit = min(size[0] / _SIZE[0], size[1] / _SIZE[1])
        """In pixels."""
        self.whole = Box(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.safe = self.whole.inset(
            self.whole.width * SAFE_MARGIN + 1, self.whole.height * SAFE_MARGIN + 1
        )
        self.pieces: list[Piece] = []
        """From the back to the front."""
        self.plate(self.whole, PAPER, 0)

    def pixels(self, length: float) -> int:
        return round(length * self.unit)

    def area(self, box: Box) -> Area:
        unit, (x, y, across, down) = self.unit, box
        return (
            round(x * unit),
            round(y * unit),
            round((x + across) * unit),
            round((y + down) * unit),
        )

    def plate(self, box: Box, colour: Colour, radius: float = 14) -> None:
        left, top, right, bottom = area = self.area(box)
        if left < right and top < bottom:
            self.pieces.append(Plate(area, colour, self.pixels(radius)))

    def pill(self, box: Box, colour: Colour) -> None:
        """A square one is a disc."""
        self.plate(box, colour, _ROUND)

    def sprite(self, box: Box, make: Callable[..., Image.Image], *details: Hashable) -> None:
        """As large as fits the box, in its middle."""
        side, (x, y) = max(1, self.pixels(min(box.width, box.height))), box.centre
        left, top = round(x * self.unit - side / 2), round(y * self.unit - side / 2)
        self.pieces.append(Sprite((left, top, left + side, top + side), make, details))

    def size_for(self, text: str, box: Box, most: float, bold: bool = True) -> float:
        """The type size in which `write` would set the text."""
        room, down = int(box.width * self.unit), int(box.height * self.unit)
        return fitting.size_for(text, room, down, max(1, self.pixels(most)), bold) / self.unit

    def width_of(self, text: str, size: float, bold: bool = True) -> float:
        return (fonts.width(text, max(1, self.pixels(size)), bold) + 2) / self.unit

    def height_of(self, text: str, width: float, size: float, bold: bool = True) -> float:
        room = int(width * self.unit)
        return (fitting.height(text, room, max(1, self.pixels(size)), bold) + 1) / self.unit

    def write(
        self,
        box: Box,
        text: str,
        most: float,
        colour: Colour = INK,
        align: float = CENTRE,
        bold: bool = True,
        balanced: bool = False,
    ) -> None:
        """The whole text, as large as fits the box, up to `most`. Centred lines are balanced."""
        if not text:
            return
        size = self.pixels(self.size_for(text, box, most, bold))
        wrap = fitting.balanced if balanced or align == CENTRE else fitting.lines
        lines = wrap(text, int(box.width * self.unit), size, bold)
        pitch, margin = round(size * fonts.PITCH), fonts.overhang(size)
        top = round(box.centre[1] * self.unit - len(lines) * pitch / 2)
        for line in lines:
            across = round(fonts.width(line, size, bold))
            left = round((box.x + align * box.width) * self.unit - align * across)
            area = (left - margin, top - margin, left + across + margin, top + pitch + margin)
            self.pieces.append(TextLine(area, line, size, bold, colour))
            top += pitch

    def write_line(self, box: Box, text: str, most: float, colour: Colour, align: float) -> None:
        """For what is to be typed, where a break would read as a space or a hyphen."""
        size = min(most, 100 * box.width / self.width_of(text, 100))
        self.write(box._replace(height=min(box.height, size * 1.3)), text, size, colour, align)
