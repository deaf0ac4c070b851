"""Makes docs/pictures/printed-card.png and printed-pages.png: python -m tests.pictures.printing"""

from pathlib import Path

from PIL import Image, ImageOps

from firmware.decks.builtin import builtin_deck
from firmware.printing import card, make_pdf
from firmware.printing.leaflet import draw_example
from firmware.printing.palette import LINE
from firmware.printing.pen import Pen
from tests.printing.paper import pages_of

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def card_with_template():
    pen = Pen((card.WIDTH + 2, card.HEIGHT + 2), "", "en")
    with pen.page():
        draw_example(pen, "en", checked=True)
    return pages_of(pen.finish())[0].picture(dots=5)


def some_pages():
    pages = pages_of(make_pdf(builtin_deck("en"), cards="1-2"))
    pictures = [ImageOps.expand(pages[n].picture(dots=1.6), 1, LINE) for n in (0, 2, 4, 7)]
    width, height = pictures[0].size
    strip = Image.new("RGB", ((width + 8) * len(pictures) - 8, height), "white")
    for index, picture in enumerate(pictures):
        strip.paste(picture, (index * (width + 8), 0))
    return strip


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, picture in (("card", card_with_template()), ("pages", some_pages())):
        small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        small.save(FOLDER / f"printed-{name}.png", optimize=True)
