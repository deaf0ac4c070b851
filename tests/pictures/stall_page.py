"""Makes the pictures of the stall's page and its sign: python -m tests.pictures.stall_page"""

import tempfile
from datetime import datetime
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image, ImageOps
from playwright.sync_api import expect

from firmware.printing.palette import LINE
from tests.pictures.classroom import FOLDER
from tests.pictures.classroom import save as save_side_by_side
from tests.pictures.decks import save
from tests.printing.paper import pages_of
from tests.support.chromium import chromium
from tests.support.fair import write
from tests.web.stall_page.site import a_logo, stall_site

FIELDS = {
    "name": "Tide Pool Museum",
    "link": "example.org/tides",
    "invitation.en": "What lives between the tides?",
    "closing.en": "Thanks! See the crabs in hall 2.",
    "invitation.de": "Wer lebt im Watt?",
    "closing.de": "Danke! Die Krebse sind in Halle 2.",
    "points": "18",
    "left": "25",
    "each_day": "25",
}
VISITORS = (
    {"SAM": 4, "EVA": 3, "TOM": 2, "IDA": 4, "MAX": 3},
    {"ANN": 3, "KIM": 2, "LEO": 4, "ZOE": 3},
)
"""On each day, with their points for a card."""


def the_form(page):
    expect(page.locator("#preview-de img")).to_have_count(3)
    expect(page.locator("#logo-shown img")).to_be_visible()
    logo = page.locator("#logo").bounding_box()
    top = {"x": 0, "y": 0, "width": 1000, "height": logo["y"] + logo["height"] + 8}
    save(page.screenshot(full_page=True, clip=top), "stall-page.png")


def the_sign(site):
    sheet = pages_of(site.browser.fetch("GET", "sign.pdf?paper=a4"))[0].picture(dots=3)
    small = ImageOps.expand(sheet, 1, LINE).quantize(256, dither=Image.Dither.NONE)
    small.save(FOLDER / "stall-sign.png", optimize=True)


def play_two_days(kiosk):
    stall = kiosk.handheld.stall
    for day, visitors in enumerate(VISITORS, 1):
        if day > 1:
            stall.scores.start_new_day()
        stall.days.set_clock(datetime(2026, 5, 8 + day, 10))
        for initials, points in visitors.items():
            kiosk.go_home()
            kiosk.tap(1)
            kiosk.play_game(points)
            while kiosk.screen != "initials":
                kiosk.choose("Yes" if kiosk.screen == "confirm" else "Next")
            write(kiosk, initials)
            kiosk.choose("Done")
    stall.prizes.claim(1, 1)
    stall.days.today.draw_winner(Random(1))


def the_days(page):
    page.set_viewport_size({"width": 380, "height": 700})
    expect(page.locator("#today .drawn")).to_be_attached()
    for title in ("Winners", "Export this day"):
        page.locator("#today summary", has_text=title).click()
    panels = [Image.open(BytesIO(page.locator(p).screenshot())) for p in ("#today", "#earlier")]
    save_side_by_side(FOLDER / "stall-days.png", *panels)


def main():
    with tempfile.TemporaryDirectory() as state, stall_site(Path(state)) as site:
        site.log_in()
        site.save(FIELDS)
        site.ask("POST", "logo", a_logo())
        the_sign(site)
        with chromium() as browser:
            page = browser.new_page(viewport={"width": 1000, "height": 700}, locale="en-GB")
            page.goto(f"{site.address}#{site.code}")
            the_form(page)
            site.do(play_two_days)
            the_days(page)


if __name__ == "__main__":
    main()
