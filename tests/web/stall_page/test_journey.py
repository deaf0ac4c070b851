"""From the stall's code, by way of a browser, to the link that a visitor scans from the display."""

import re
from contextlib import closing

from playwright.sync_api import expect

from firmware.handheld.tv_cues import cue_of
from tests.support.fair import enter_code
from tests.support.field import CONFIG, scanned
from tests.support.player import Player
from tests.web.stall_page.site import Running, a_logo

TYPED = {
    "Name of the stall": "Tide Pool Museum",
    "Link": "example.org/tides",
    "Invitation (English)": "What lives between the tides?",
    "Closing message (English)": "See the crabs in hall 2.",
    "Score that wins": "36",
    "Prizes left": "1",
}


def way_in(kiosk):
    """The address and the code, as the display shows them."""
    enter_code(kiosk)
    kiosk.choose("Scores", "Stall page", "Switch on")
    return re.search(r"([\d.]+:\d+) ?(/stall).* (\d{6})", kiosk.words).groups()


def set_up(page, host, path, code):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"http://{host}{path}")
    page.get_by_label("Code", exact=True).fill(code)
    page.get_by_role("button", name="Open").click()
    for label, text in TYPED.items():
        page.get_by_label(label, exact=True).fill(text)
    expect(page.get_by_alt_text("36 points win").first).to_be_visible()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#promise")).to_contain_text("a prize for 36 points")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a picture").press("Enter")
    chooser.value.set_files({"name": "waves.png", "mimeType": "image/png", "buffer": a_logo()})
    expect(page.get_by_alt_text("The logo, as the TV shows it")).to_be_visible()


def test_a_stallholder_sets_up_the_stall_and_a_visitor_scans_its_link(page, tmp_path):
    with closing(Player(tmp_path, config=CONFIG, mode="kiosk")) as kiosk:
        shown = way_in(kiosk)
        with closing(Running(kiosk)):
            set_up(page, *shown)
            page.close()

    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        for words in ("Tide Pool Museum", "What lives between the tides?", "36 points win"):
            assert words in kiosk.words
        assert cue_of(kiosk.handheld).show.stall.logo.startswith(b"\x89PNG")
        kiosk.wait(10)
        assert scanned(kiosk) == "https://example.org/tides"

        kiosk.tap(1)
        kiosk.play_game()
        assert [ticket.number for ticket in kiosk.handheld.stall.days.today.day.tickets] == [1]
        kiosk.go_home()
        assert "points win" not in kiosk.words
