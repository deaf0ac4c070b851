"""The set-up form in real Chromium."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from firmware.stall.logo_import import MOST_BYTES
from firmware.stall.setup import PrizeOffer
from firmware.web.stall_page.form import NO_DECK
from tests.support.school import eventually
from tests.web.stall_page.site import full_disk, stall_site

PHONE = {"width": 360, "height": 640}


def open_page(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site.address}#{site.code}")
    expect(page.locator("#preview-en img").first).to_be_visible()
    return page


@pytest.fixture
def form(page, site):
    return open_page(page, site)


def save(form):
    form.locator("#save").dispatch_event("click")  # a second real one so soon would be dropped


def test_a_fault_stands_at_its_field_and_nothing_typed_is_lost(form, site):
    typed = {"#name": "<b>Tide Pool</b>", "#closing-de": "lang " * 40, "#points": "21"}
    for field, text in typed.items():
        form.fill(field, text)
    save(form)
    expect(form.locator("#closing-de")).to_be_focused()
    form.reload()
    for field, text in typed.items():
        expect(form.locator(field)).to_have_value(text)
    expect(form.locator("[aria-invalid=true]")).to_have_count(2)
    expect(form.locator("#points")).to_have_accessible_description(re.compile("from 1 to 20"))
    expect(form.locator("#preview-en img").first).to_have_attribute("alt", "<b>Tide Pool</b>")
    assert site.stall.setup.name == ""


def test_half_a_link_is_a_fault_only_once_the_field_is_left(form):
    form.fill("#points", "21")
    with form.expect_response(lambda answer: "exam" in (answer.request.post_data or "")):
        form.fill("#link", "exam")
    expect(form.locator("#points-fault")).not_to_be_empty()
    expect(form.locator("#link-fault")).to_be_empty()
    form.locator("#link").blur()
    expect(form.locator("#link-fault")).to_contain_text("not a web address")


def test_a_draft_outlasts_the_lock_and_the_tab(form, site, window):
    form.fill("#name", "Tide Pool")
    window.clear_cookies()
    expect(form.locator("#lock")).to_be_visible()
    form.close()
    expect(open_page(window.new_page(), site).locator("#name")).to_have_value("Tide Pool")


def test_a_win_shows_at_once_and_a_count_that_it_overtook_is_asked_about(form, site):
    site.save({"points": "18", "left": "3"})
    form.fill("#name", "Tide Pool")
    site.play()
    expect(form.locator("#left")).to_have_value("2")
    form.fill("#left", "12")
    site.play()
    with form.expect_response(lambda answer: '"left":1,' in (answer.request.post_data or "")):
        save(form)  # the preview that follows finds no fault, yet the refusal must stay
    expect(form.locator("#left-fault")).to_contain_text("from 2 to 1")
    assert site.stall.prizes.offer.left == 1
    save(form)
    expect(form.locator("#save-status")).to_have_text("All is saved.")
    assert site.stall.prizes.offer == PrizeOffer(18, 20, 12)


def test_what_cannot_be_saved_stays_a_draft(form):
    form.fill("#name", "Tide Pool")
    with full_disk():
        save(form)
        expect(form.locator("#notice")).to_contain_text("cannot save")
        form.reload()
        expect(form.locator("#cannot-save")).to_be_visible()
        expect(form.locator("#save-status")).to_have_text("Not saved yet")
    save(form)
    expect(form.locator("#cannot-save")).to_be_hidden()
    expect(form.locator("#save-status")).to_have_text("All is saved.")


def test_a_handheld_that_is_out_of_reach_is_told_of_until_it_is_back(form):
    form.route("**/api/**", lambda route: route.abort())
    form.fill("#name", "Tide Pool")
    save(form)
    expect(form.locator("#unreachable")).to_be_visible()
    form.unroute("**/api/**")
    expect(form.locator("#unreachable")).to_be_hidden()
    expect(form.locator("#preview-en img").first).to_have_attribute("alt", "Tide Pool")


def test_the_score_s_maximum_is_not_told_while_a_deck_is_unsaved(form):
    form.select_option("#deck-en", "builtin/junior")
    expect(form.locator("#points")).to_have_accessible_description(re.compile("Save first"))
    save(form)
    expect(form.locator("#points")).to_have_accessible_description(re.compile("up to 20"))


def test_a_language_without_a_deck_has_no_fields(form):
    form.select_option("#deck-de", NO_DECK)
    expect(form.locator("#invitation-de")).to_be_hidden()
    form.select_option("#deck-de", label="Built-in cards")
    expect(form.locator("#invitation-de")).to_be_visible()


@pytest.mark.parametrize(
    ("size", "told"), [(10, "not a PNG, JPEG"), (MOST_BYTES + 1, "limit of 10 MB")]
)
def test_a_refused_logo_is_told_beside_its_button(form, size, told):
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": bytes(size)}
    form.set_input_files("#logo-file", file)
    expect(form.locator("#logo-problem")).to_contain_text(told)


def test_a_day_that_was_left_open_is_told_of_the_next_morning(page, site):
    site.play()
    page.clock.set_fixed_time("2031-05-03T12:00")
    expect(open_page(page, site).locator("#today h2")).to_contain_text("May 3")
    expect(page.locator("#old-day")).to_be_hidden()
    page.clock.set_fixed_time("2031-05-04T12:00")
    expect(page.locator("#old-day")).to_contain_text("Day 1, May 3, 2031")


def test_the_browser_s_own_date_is_the_day_s(browser, site):
    site.play()
    with closing(browser.new_context(timezone_id="Pacific/Auckland")) as window:
        page = window.new_page()
        page.clock.set_fixed_time("1999-05-06T20:00:00Z")
        expect(open_page(page, site).locator("#odd-clock")).to_contain_text("1999-05-07")
        page.clock.set_fixed_time("2031-05-06T20:00:00Z")
        page.reload()
        assert eventually(lambda: site.stall.days.today.day.date) == "2031-05-07"


def test_in_a_room_it_says_whose_tickets_these_are(page, site, monkeypatch):
    which = open_page(page, site).locator("#which-kiosk")
    expect(which).to_be_hidden()
    monkeypatch.setattr(site.stall, "name_in_room", lambda: "<b>" + "W" * 21)
    page.get_by_role("link", name="Tickets and figures").click()
    expect(which).to_contain_text("<b>WWW")
    expect(which).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_at_home_it_says_how_to_open_the_kiosk_which_then_has_the_set_up(page, tmp_path):
    with stall_site(tmp_path, mode=None) as site:
        form = open_page(page, site)
        expect(form.locator("#no-kiosk")).to_contain_text("Settings, Mode, Kiosk")
        form.fill("#name", "Tide Pool")
        save(form)
        expect(form.locator("#notice")).to_contain_text("Saved")
    with stall_site(tmp_path, mode=None) as site:
        site.do(lambda player: player.choose("Settings", "Mode", "Kiosk", "Open the kiosk"))
        assert "Tide Pool" in site.do(lambda player: player.words)
        expect(open_page(page, site).locator("#no-kiosk")).to_be_hidden()


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_field_has_a_label_and_a_phone_need_not_scroll_sideways(browser, site, language):
    site.save({"name": "W" * 16, "link": f"example.org/{'w' * 33}", "points": "18", "left": "9"})
    with closing(browser.new_context(locale=language)) as window:
        form = open_page(window.new_page(), site)
        form.fill("#closing-en", "w" * 300)
        expect(form.locator("#closing-en-fault")).not_to_be_empty()
        assert form.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        for field in form.locator("#setup [name]").all():
            expect(field).to_have_accessible_name(re.compile(r"\w"))
