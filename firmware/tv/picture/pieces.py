"""What a picture is made of. A piece is a value, so two pictures can be compared unpainted."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from firmware.tv.picture import fonts
from firmware.tv.picture.colours import WHITE, Colour

Area = tuple[int, int, int, int]
"""Left, top, right and bottom in pixels, as Pillow has it."""


class Plate(NamedTuple):
    """A box with round corners, or a disc."""

    area: Area
    colour: Colour
    radius: int

    def draw(self, image: Image.Image, x: int, y: int) -> None:
        """With the corner of its area at this point, as for every piece."""
        left, top, right, bottom = self.area
        across, down = right - left, bottom - top
        r = min(self.radius, across // 2, down // 2)
        image.paste(self.colour, (x, y + r, x + across, y + down - r))
        if r:
            for row, corners in zip((y, y + down - r), _corners(r), strict=True):
                image.paste(self.colour, (x + r, row, x + across - r, row + r))
                for column, corner in zip((x, x + across - r), corners, strict=True):
                    image.paste(self.colour, (column, row), corner)


class TextLine(NamedTuple):
    area: Area
    """With the overhang."""
    text: str
    size: int
    bold: bool
    colour: Colour

    def draw(self, image: Image.Image, x: int, y: int) -> None:
        image.paste(self.colour, (x, y), fonts.line_mask(self.text, self.size, self.bold))


class Sprite(NamedTuple):
    """A square drawing."""

    area: Area
    make: Callable[..., Image.Image]
    """Given the side in pixels and the details, it returns an RGBA picture."""
    details: tuple[Hashable, ...]

    def draw(self, image: Image.Image, x: int, y: int) -> None:
        made = _made(self.make, self.area[2] - self.area[0], self.details)
        image.paste(made, (x, y), made)


class Sparks(NamedTuple):
    area: Area
    dots: tuple[tuple[int, int, int, Colour], ...]
    """Each has its x and y within the area, its radius and its colour."""

    def draw(self, image: Image.Image, x: int, y: int) -> None:
        for across, down, radius, colour in self.dots:
            if -radius < y + down < image.height + radius:
                image.paste(colour, (x + across - radius, y + down - radius), _disc(radius))


class Photo(NamedTuple):
    """An opaque picture, which gets round corners."""

    area: Area
    png: bytes

    def draw(self, image: Image.Image, x: int, y: int) -> None:
        left, top, right, bottom = self.area
        made = _rounded(self.png, (right - left, bottom - top))
        image.paste(made, (x, y), made)


Piece = Plate | TextLine | Sprite | Sparks | Photo


@lru_cache(maxsize=2)
def photo_size(png: bytes) -> tuple[int, int] | None:
    """None unless all of it can be decoded, so that a damaged logo is only left out."""
    try:
        return _decoded(png).size if png else None
    except Exception:  # Pillow has many ways to say that a file is damaged
        return None


def _decoded(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGB")


@lru_cache(maxsize=6)
def _rounded(png: bytes, size: tuple[int, int]) -> Image.Image:
    image, mask = _decoded(png).resize(size, Image.Resampling.LANCZOS), Image.new("RGB", size)
    Plate((0, 0, *size), WHITE, min(size) // 10).draw(mask, 0, 0)
    image.putalpha(mask.convert("L"))
    return image


@lru_cache(maxsize=256)
def _made(make: Callable[..., Image.Image], side: int, details: tuple[Hashable]) -> Image.Image:
    return make(side, *details)


@lru_cache(maxsize=64)
def _disc(radius: int) -> Image.Image:
    finer = 4 if radius < 100 else 2  # Pillow smooths no edges
    mask = Image.new("L", (2 * radius * finer,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    return mask.reduce(finer)


@lru_cache(maxsize=48)
def _corners(radius: int) -> list[list[Image.Image]]:
    disc, starts = _disc(radius), (0, radius)
    return [[disc.crop((x, y, x + radius, y + radius)) for x in starts] for y in starts]
