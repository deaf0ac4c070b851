"""The TV's pictures for the README and the guides."""

from pathlib import Path

from PIL import Image

from firmware.tv.picture import paint
from tests.tv.picture.shows import moments

OUT = Path(__file__).parents[2] / "docs" / "pictures"
SIZE = (960, 540)
PICTURES = {
    "tv-reveal": "reveal",
    "tv-invitation": "invitation-scores",
    "tv-stall": "stall-invitation",
    "tv-draw": "stall-draw",
    "tv-lobby": "lobby",
    "tv-match": "match-turn",
}

if __name__ == "__main__":
    samples = moments("en")
    for name, sample in PICTURES.items():
        picture = paint(samples[sample].show, SIZE)
        picture.quantize(128, Image.Quantize.FASTOCTREE).save(OUT / f"{name}.png", optimize=True)
