"""Logos that are drawn here, of no real institution."""

from functools import cache
from io import BytesIO
from math import cos, exp, sin

from PIL import Image, ImageDraw

from firmware.stall.logo_picture import normalised


def ammonite(ink="#1d4e6b", ground=(0, 0, 0, 0), size=(600, 400)):
    """A spiral of beads, with three waves beside it."""
    picture = Image.new("RGBA", (1200, 800), ground)
    pen = ImageDraw.Draw(picture)
    for step in range(44):
        far, angle = 290 * exp(-step * 0.062), step * 0.42
        pen.circle((360 + far * cos(angle), 400 - far * sin(angle)), far * 0.19, ink)
    for y in (280, 400, 520):
        for x in range(780, 1140, 2):
            pen.circle((x, y + 24 * sin(x / 29)), 22, ink)
    return picture.resize(size, Image.Resampling.BOX)


def file_of(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


@cache
def kept_logo(ink="#1d4e6b", size=(600, 400)):
    """As `Logo.keep` takes it."""
    return normalised(file_of(ammonite(ink, size=size)))
