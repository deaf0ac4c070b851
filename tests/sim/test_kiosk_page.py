"""A simulated kiosk's Decks link, in real Chromium."""

from contextlib import closing

from playwright.sync_api import expect

from tests.support.simulator import OnThePage, simulator


def test_the_decks_link_asks_for_the_stall_s_code_each_time(browser, tmp_path):
    with (
        simulator(tmp_path, "--mode", "kiosk") as address,
        closing(browser.new_context(locale="en")) as window,
    ):
        page = window.new_page()
        for _ in range(2):
            page.goto(address)
            OnThePage(page).shows("attract")
            page.get_by_role("link", name="Decks").click()
            expect(page.locator("#lock")).to_contain_text("Enter the stallholder's code")
            expect(page.locator("#main")).to_be_hidden()
            page.locator("#code").fill("182736")
            page.keyboard.press("Enter")
            expect(page.locator("#main")).to_be_visible()
