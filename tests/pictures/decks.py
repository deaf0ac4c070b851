"""Makes docs/pictures/decks-page.png and decks-editor.png: python -m tests.pictures.decks"""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.decks.files import FIXTURES, WORDS, as_text
from tests.support.chromium import chromium
from tests.support.simulator import simulator

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def save(png, name):
    with Image.open(BytesIO(png)) as picture:
        picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(
            FOLDER / name, optimize=True
        )


def photograph(page):
    rows = [["German", "English", "Unit"], *([*row, "3"] for row in [*WORDS, ["Krug", ""]])]
    page.get_by_label("Paste cells").fill(as_text(rows, "\t").decode())
    page.get_by_label("Name of the deck").fill("Kitchen words")
    page.get_by_label("Name of the deck").blur()
    expect(page.locator("#cards img").first).to_be_visible()
    save(page.screenshot(full_page=True), "decks-page.png")

    page.locator("#file").set_input_files(FIXTURES / "kahoot.csv")
    page.get_by_role("button", name="Complete").click()
    for number, answer in {3: "Cornet", 7: "Viola", 8: "Cello"}.items():
        page.get_by_label(f"Answer {number}", exact=True).fill(answer)
    expect(page.locator("#verdict")).to_have_text("Not ready: has 3 right answers and needs 4")
    save(page.locator("#editor").screenshot(), "decks-editor.png")


def main():
    with (
        tempfile.TemporaryDirectory() as state,
        simulator(state) as address,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1000, "height": 800})
        page.goto(f"{address}decks/")
        photograph(page)


if __name__ == "__main__":
    main()
