"""Makes docs/pictures/printed-*.png: python -m tests.pictures.printing"""

from pathlib import Path

from PIL import Image, ImageOps

from firmware.decks.builtin import builtin_deck
from firmware.decks.cards.build import build_deck
from firmware.decks.material import Material, Row
from firmware.printing import card, make_pdf
from firmware.printing.leaflet import draw_example
from firmware.printing.palette import LINE
from firmware.printing.pen import Pen
from tests.printing.paper import pages_of

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
GLOSSARY = {
    "delta": "flat land that a river builds from its own silt where it slows and meets the sea",
    "fjord": "a long, deep inlet that a glacier carved between cliffs before the sea flooded it",
    "moraine": "a ridge of rocks and gravel that a glacier pushed along and left as it melted",
    "atoll": "a ring of coral around a lagoon, left standing after a volcanic island sank",
    "mesa": "a hill with steep sides and a flat top, where hard rock shields the softer layers",
    "dune": "a mound of loose sand that the wind heaps up and slowly moves on, grain by grain",
    "caldera": "a wide hollow that forms when a volcano empties its chamber and falls in",
    "isthmus": "a narrow strip of land with water on both sides, which joins two larger ones",
}


def card_with_template():
    pen = Pen((card.WIDTH + 2, card.HEIGHT + 2), "", "en")
    with pen.page():
        draw_example(pen, "en", checked=True)
    return pages_of(pen.finish())[0].picture(dots=5)


def large_card():
    deck = build_deck("Landforms", Material(pairs=tuple(Row(*pair) for pair in GLOSSARY.items())))
    return pages_of(make_pdf(deck, cards="1", parts=False))[0].picture(dots=2.4)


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
    pictures = {"card": card_with_template(), "large-card": large_card(), "pages": some_pages()}
    for name, picture in pictures.items():
        small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        small.save(FOLDER / f"printed-{name}.png", optimize=True)
