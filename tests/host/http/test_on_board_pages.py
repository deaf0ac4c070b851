"""The pages of a host on a handheld, in Chromium."""

import time
from dataclasses import replace
from datetime import UTC, datetime
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from firmware.decks.library import Library
from tests.host.http.pages import SPILLS, Class, button, changes_sent, logged_in, opened
from tests.host.http.test_lobby import SIZES, scan
from tests.host.http.test_long_cards import begin
from tests.host.on_board import CABLE, DECK_PAGE_PORT, HOTSPOT, HOTSPOT_ADDRESS, MONTH, ON_NETWORK
from tests.support.phone import room_seen_by
from tests.support.prose import long_deck
from tests.support.school import DECK, Teacher, eventually

LANGUAGES = pytest.mark.parametrize("window", [{"locale": "en"}, {"locale": "de"}], indirect=True)
ALL_DRAWN = "() => Promise.all([...document.images].map((picture) => picture.decode()))"


def by_the_qr_code(window, school):
    keys = school.keys[-1]
    page = opened(window, f"http://{keys.address}:{keys.port}/#{keys.login_key}")
    expect(page.locator("main:not([hidden]) #joining")).to_be_visible()
    return page


def projector_of(window, school, path="projector"):
    return opened(window, f"{school.host.url}{path}#{school.host.logins.projector.code}")


def history_of(page):
    entries = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    return " ".join(entry["url"] for entry in entries)


def test_the_handhelds_qr_code_logs_in_and_leaves_no_password_behind(window, on_board):
    password = on_board.open().keys[-1].password
    for _ in ("logged out", "logged in"):
        key = on_board.keys[-1].login_key
        page = by_the_qr_code(window, on_board)
        assert key not in history_of(page)
        eventually(lambda key=key: on_board.keys[-1].login_key != key)
        with pytest.raises(HTTPError, match="401"):
            Teacher(on_board.host.url, key)
    page.goto(f"{page.url}#{password}")  # scanned into the tab that is open
    eventually(lambda: password not in history_of(page))
    assert password not in page.content()


def test_a_qr_code_that_has_been_used_says_so(window, on_board):
    key = on_board.open().keys[-1].login_key
    Teacher(on_board.host.url, key)
    page = opened(window, f"{on_board.host.url}#{key}")
    expect(page.get_by_role("alert")).to_contain_text("works only once")


@LANGUAGES
def test_the_projector_shows_the_wifi_and_then_the_game(window, on_board):
    projector = projector_of(window, on_board.open())
    teams, room = Class(on_board, 8), room_seen_by(on_board.teacher)
    for is_running in (False, True):
        if is_running:
            begin(teams, long_deck(1))
            on_board.teacher.ask("PUT", "api/lesson/code", shown=True)
        for width, height in SIZES:
            expect(projector.locator(".qr")).to_have_count(2)
            projector.set_viewport_size({"width": width, "height": height})
            projector.reload()
            expect(projector.locator(".wifi")).to_have_text([HOTSPOT.name, HOTSPOT.password])
            projector.evaluate(ALL_DRAWN)
            assert projector.evaluate(SPILLS) == []
            read = scan(projector, 1024 if is_running else 640)
            assert sorted(read) == [HOTSPOT.qr_text, room["join_url"]]
    expect(projector.locator(".handhelds")).to_contain_text(HOTSPOT.name)
    expect(projector.locator(".code")).to_have_text("".join(room["code"]))


def test_a_stalls_scores_and_a_closed_room_do_not_show_the_wifi(window, on_board):
    scores = projector_of(window, on_board.open(), "scores")
    expect(scores.get_by_text("No scores yet")).to_be_visible()
    on_board.teacher.ask("PUT", "api/door", open=False)
    projector = projector_of(window, on_board)
    expect(projector.locator("#stage")).to_have_text("Joining is closed.")
    assert HOTSPOT.password not in scores.content() + projector.content()


@LANGUAGES
def test_a_class_can_scan_the_teachers_page_on_a_phone(window, on_board):
    page = by_the_qr_code(window, on_board.open())
    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator("#wifi-password")).to_have_text(HOTSPOT.password)
    expect(page.locator("#join-how")).to_contain_text(HOTSPOT.name)
    page.evaluate(ALL_DRAWN)
    wanted = [HOTSPOT.qr_text, room_seen_by(on_board.teacher)["join_url"]]
    assert sorted(scan(page.locator("#joining"), 1024)) == wanted
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_teacher_is_told_more_loudly_when_the_radio_is_full(window, on_board):
    page = by_the_qr_code(window, on_board.open())
    on_board.phones(6)
    on_board.teacher.ask("POST", "api/teams")
    expect(page.locator("#teams li")).to_have_count(7)
    expect(page.locator("#most-devices.hint")).to_contain_text("about 8 devices, counting yours")
    on_board.phones(1)
    expect(page.locator("#most-devices.notice")).to_contain_text("travel router")


def test_on_a_network_there_is_no_wifi_to_show_and_its_loss_is_told(window, on_board):
    on_board.report = ON_NETWORK
    page, projector = logged_in(window, on_board.open().host), projector_of(window, on_board)
    expect(projector.locator(".qr")).to_have_count(1)
    for absent in ("#own-wifi", "#open-network", "#close-network"):
        expect(page.locator(absent)).to_have_attribute("hidden", "")
    on_board.address = ""
    for each in (page, projector):
        expect(each.get_by_text("is on no network")).to_be_visible()
        expect(each.get_by_text(f"{CABLE}:{on_board.port}/play")).to_be_hidden()


@pytest.mark.parametrize("window", [{"timezone_id": "Pacific/Auckland"}], indirect=True)
def test_the_browser_sets_the_clock_at_login_after_a_power_cut_and_before_a_lesson(
    window, on_board
):
    now, asked = time.time(), on_board.clock_requests
    on_board.clock_error = -7 * MONTH
    projector = projector_of(window, on_board.open())
    expect(projector.locator(".pin")).to_be_visible()
    projector.close()
    assert asked == []
    page = by_the_qr_code(window, on_board)
    eventually(lambda: len(asked) == 1)
    on_board.clock_error = 7 * MONTH
    on_board.restart()
    eventually(lambda: len(asked) == 2)
    assert asked == pytest.approx([now, now], abs=3600)

    page.clock.set_fixed_time(datetime(2030, 12, 31, 12, 0, 1, tzinfo=UTC))
    button(page, "Start the lesson").click()
    expect(page.locator("#running")).to_be_visible()
    assert on_board.teacher.report()["started"] == "2031-01-01 01:00"


def test_a_host_on_a_computer_is_not_told_the_time(window, school):
    page = logged_in(window, school.host)
    sent = changes_sent(page)
    button(page, "Start the lesson").click()
    expect(page.locator("#running")).to_be_visible()
    assert sent == ["POST /api/lesson"]


def test_the_way_to_decks_leads_to_the_handheld_and_a_new_deck_appears(window, on_board):
    page = by_the_qr_code(window, on_board.open())
    decks = opened(window, f"{page.url}decks/")
    expect(decks.get_by_text("Settings > Deck page")).to_be_visible()
    wanted = f"http://{HOTSPOT_ADDRESS}:{DECK_PAGE_PORT}/"
    expect(decks.get_by_role("link")).to_have_attribute("href", wanted)
    decks.close()
    Library(on_board.folder).add(replace(DECK, title="Rivers"))
    page.locator("#deck").select_option("Rivers")
    button(page, "Start the lesson").click()
    expect(page.locator("#heading")).to_contain_text("Rivers")


def test_a_button_makes_a_new_password_and_the_page_stays(window, on_board):
    page, seen = by_the_qr_code(window, on_board.open()), on_board.keys[-1].password
    page.get_by_text("Have pupils seen your password?").click()
    button(page, "New password").click()
    expect(page.locator("#password-renewed")).to_contain_text("The handheld shows it")
    assert on_board.keys[-1].password != seen
    page.reload()
    expect(page.locator("#backup-help")).to_contain_text("Whoever set up the handheld")
