"""A stallholder follows the days on a phone, in Chromium."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from firmware.stall.day import Day
from tests.support.sample_days import A_DAY, keep, long_day, offer
from tests.support.simulator import PATIENCE
from tests.web.stall_page.site import stall_site

A_MOMENT_MS = 600
"""Any sooner, and a press is the second half of a double click."""


@pytest.fixture
def site(tmp_path):
    with stall_site(tmp_path) as site:
        offer(site, 20, 20, 5)
        yield site


def phone(window, site):
    page = window.new_page()
    page.set_default_timeout(PATIENCE)
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{site.address}#{site.code}")
    expect(page.locator("#today")).to_be_visible()
    return page


def press(control):
    control.page.wait_for_timeout(A_MOMENT_MS)
    control.click()


def agree(page):
    press(page.locator("#confirm button").first)


def freeze(page):
    """It hears of nothing more, like a phone in a pocket."""
    answer = page.request.get(page.url + "api/days").body()
    page.route("**/api/days?*", lambda route: route.fulfill(body=answer))


def test_today_follows_the_visitors_and_leaves_the_focus_alone(window, site):
    site.play()
    page = phone(window, site)
    press(page.get_by_text("Export this day").first)
    claim = page.locator("#today li", has_text="Ticket 1").get_by_text("Claim")
    claim.focus()
    site.play(2)
    site.play()
    figures = ["3", "3", "16.7 of 20", "English: 3", "2", "0"]
    expect(page.locator("#today dd")).to_have_text(figures)
    expect(page.locator("#today .tickets strong")).to_have_text(["Ticket 1", "Ticket 2"])
    expect(claim).to_be_focused()
    expect(page.locator("#today .exports button").first).to_be_visible()


def test_the_second_phone_is_told_not_to_hand_over_a_prize(window, site):
    site.play()
    first, second = phone(window, site), phone(window, site)
    freeze(second)
    press(first.locator("#today li", has_text="Ticket 1").get_by_text("Claim"))
    expect(first.locator("#notice")).to_contain_text("Hand over the prize")
    press(second.locator("#today li", has_text="Ticket 1").get_by_text("Claim"))
    expect(second.locator("#notice.failed")).to_contain_text("Hand over no second prize")


def test_a_stale_tab_closes_no_second_day(window, site):
    site.play()
    first, stale = phone(window, site), phone(window, site)
    freeze(stale)
    for page, notice in ((first, "Day 2 has begun"), (stale, "nothing was closed")):
        press(page.locator("#new-day"))
        agree(page)
        expect(page.locator("#notice")).to_contain_text(notice)
    assert site.stall.scores.day == 2


def test_an_earlier_day_shows_its_winners_exports_and_is_deleted_after_a_warning(window, site):
    keep(site, A_DAY, *map(long_day, range(3, 302)))
    page = phone(window, site)
    earlier = page.locator("#earlier")
    expect(earlier.locator("option")).to_have_count(300)
    assert earlier.locator("*").count() < 1200
    page.get_by_label("Day to show").select_option(label="Day 2, May 9, 2026 · 1 open")
    expect(earlier.locator(".winners li")).to_have_text(["--- 20", "-AB 20", "JO 11", "ZED 9"])
    expect(earlier.locator(".drawn")).to_have_text("Draw 1: JO, score 11")
    expect(earlier.locator(".beliefs li").first).to_contain_text("<b>Which</b> are even?=1+1")
    for summary in earlier.locator("summary").all():
        press(summary)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    with page.expect_download() as download:
        press(earlier.get_by_role("button", name="Tickets (CSV)").last)
    assert download.value.suggested_filename == "stall-day-2-2026-05-09-tickets.csv"
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 4

    press(page.locator("#delete-day"))
    expect(page.locator("#confirm")).to_contain_text("1 ticket is still open")
    agree(page)
    expect(earlier.locator("option")).to_have_count(299)
    expect(page.get_by_label("Day to show")).to_have_value("301")


def test_a_day_says_what_it_does_not_know(window, site):
    keep(site, Day(1, signed=A_DAY.signed, is_partial=True), replace(A_DAY, number=2))
    page = phone(window, site)
    earlier = page.locator("#earlier")
    expect(page.locator("#today .undated")).to_contain_text("date from its next game")
    expect(earlier.locator(".undated")).to_be_empty()
    expect(earlier).not_to_contain_text("knows only")
    page.get_by_label("Day to show").select_option("1")
    expect(earlier).to_contain_text("knows only the entries in its tables")
    expect(earlier.locator(".undated")).to_contain_text("open this page once")


def test_an_export_is_in_the_page_s_language(window, site):
    keep(site, A_DAY)
    page = phone(window, site)
    page.locator("#page-language").select_option("de")
    press(page.get_by_text("Alle Tage exportieren"))
    with page.expect_download() as download:
        press(page.locator("#all-days").get_by_text("Gewinner (CSV)"))
    assert download.value.suggested_filename == "stand-alle-tage-gewinner.csv"
    assert download.value.path().read_text("utf-8-sig").startswith('"Tag";"Datum";"Stapel"')
