"""The class, the language, joining and the teams, on the teacher's page."""

import re

import pytest
from playwright.sync_api import expect

from firmware.base.words import Phrase
from firmware.host.room.place import Place
from firmware.host.room.seat import SeatKind
from tests.host.http.pages import allow_opening, button, logged_in, opened
from tests.support.school import eventually

OVERFLOWS = """() => [...document.querySelectorAll("html, .panel, #teams")]
    .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.outerHTML.slice(0, 60))"""
in_german = pytest.mark.parametrize("window", [{"locale": "de"}], ids=["de"], indirect=True)


def in_room(school, read):
    return school.host.call(lambda: read(school.host.room))


def test_a_class_that_was_only_typed_is_the_lessons_class(window, school, teams):
    page = logged_in(window, school.host)
    page.get_by_label("Class", exact=True).select_option(label="New class…")
    page.keyboard.type("<b>7b</b>")
    page.reload()
    button(page, "Start the lesson").click()
    expect(page.locator("#heading")).to_contain_text("<b>7b</b>")
    school.teacher.ask("POST", "api/lesson/finish")
    for picker in ("#class", "#lessons"):
        expect(page.locator(f"{picker} :checked")).to_contain_text("<b>7b</b>")
    expect(page.locator("#new-class")).to_be_hidden()


def test_a_stale_tab_does_not_bring_its_class_back(window, school):
    school.teacher.ask("PUT", "api/class", name="7b")
    page, asleep = logged_in(window, school.host), window.new_page()
    deaf = "window.isAsleep && event.stopImmediatePropagation()"
    asleep.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(url) { super(url);"
        f"this.addEventListener('message', (event) => event.data === '{{}}' || {deaf}) }} }}"
    )
    asleep.goto(school.host.url)
    expect(asleep.locator("#class :checked")).to_have_text("7b")
    asleep.evaluate("window.isAsleep = true")
    page.locator("#class").select_option(label="New class…")
    page.keyboard.type("8a\n")
    expect(page.locator("#class :checked")).to_have_text("8a")
    with asleep.expect_response("**/api/lesson?*"):
        button(asleep, "Start the lesson").click()
    assert in_room(school, lambda room: (room.classes.current.name, room.teaching.running)) == (
        "8a",
        None,
    )
    asleep.reload()
    button(asleep, "Start the lesson").click()
    expect(page.locator("#heading")).to_contain_text("8a")


@in_german
def test_the_language_follows_the_page_then_the_deck_then_the_choice(window, school, teams):
    older = teams.play_lesson()
    school.teacher.ask("DELETE", "api/lesson")
    page = logged_in(window, school.host)

    def shows(language):
        expect(page.locator("#lesson-language")).to_have_value(language)
        eventually(lambda: in_room(school, lambda room: room.language) == language)

    shows("de")
    for picker, value, language in (
        ("#deck", "builtin/en", "en"),
        ("#deck", "Sums", "de"),
        ("#lesson-language", "en", "en"),
        ("#deck", "builtin/de", "de"),
        ("#lesson-language", "en", "en"),
    ):
        page.locator(picker).select_option(value)
        shows(language)
    page.reload()
    shows("en")

    workbook = page.locator("#downloads .primary")
    expect(workbook).to_have_attribute("href", f"/api/lessons/{older}/report.xlsx?lang=de")
    button(page, "Runde starten").click()
    expect(page.locator("#running")).to_be_visible()
    assert teams.plan.language == "en"
    school.teacher.ask("POST", "api/lesson/finish")
    expect(workbook).to_have_attribute("href", re.compile(r"\.xlsx$"))


def test_a_phone_joins_and_takes_over_by_what_the_page_shows(window, browser, school, monkeypatch):
    allow_opening(monkeypatch)
    page = logged_in(window, school.host)
    button(page, "Open to the network").click()
    expect(page.locator("#address")).to_contain_text("127.0.0.2")
    expect(page.locator("#offer")).to_be_hidden()
    address = page.locator("#address").inner_text()

    def join(code):
        phone = browser.new_page()
        phone.goto(f"http://{address}")
        phone.locator("#pin").fill(code.inner_text())
        phone.keyboard.press("Enter")
        expect(phone.locator("#team-name")).not_to_be_empty()
        return phone

    status = page.locator("[data-kind=browser] .status")
    join(page.locator("#pin")).close()
    expect(status).to_have_text(["away"])
    button(page, "Hand over").click()
    second = join(page.locator(".handover b"))
    expect(status).to_have_text(["here"])
    second.close()
    button(page, "Remove the phone that is away").click()
    expect(page.locator("#nobody")).to_be_visible()


@pytest.mark.parametrize("is_open", [False, True])
def test_nothing_is_offered_that_the_host_cannot_do(window, school, is_open):
    place = Place("127.0.0.1", 8408, is_open, True, Phrase("room.starting"))
    in_room(school, lambda room: room.report_place(place))
    page = logged_in(window, school.host)
    page.locator("#network").evaluate("fold => fold.open = true")
    expect(page.locator("#handhelds-need")).to_have_text("The host is starting.")
    expect(page.locator("#network-help")).to_be_visible(visible=is_open)
    for control in ("#code", "#open-network", "#close-network", "#projector-code"):
        expect(page.locator(control)).to_be_hidden()


@in_german
def test_forty_teams_with_long_names_fit_every_screen(window, school):
    school.teacher.ask("PUT", "api/class", name="W" * 40)
    for n in range(40):
        kind, phone = (SeatKind.PAPER, "") if n < 8 else (SeatKind.BROWSER, str(n))
        in_room(school, lambda room, t=(kind, f"{n:W<24}", phone): room.add_team(*t))
    page = logged_in(window, school.host)
    expect(page.locator("#teams h3:visible")).to_have_text(["Auf Papier (8)", "Am Handy (32)"])
    for _ in ("lobby", "lesson"):
        for width in (390, 820, 1280):
            page.set_viewport_size({"width": width, "height": 720})
            assert page.evaluate(OVERFLOWS) == []
            assert page.locator("#teams input").last.bounding_box()["width"] > 100
        if page.locator("#start").is_visible():
            page.locator("#start").click()
            expect(page.locator("#paper .keypad")).to_have_count(8)


def test_a_new_class_without_a_name_does_not_start_the_last_ones_lesson(window, school):
    school.teacher.ask("PUT", "api/class", name="7b")
    page = logged_in(window, school.host)
    page.locator("#class").select_option(label="New class…")
    button(page, "Start the lesson").click()
    expect(page.locator("#new-class")).to_be_focused()
    assert in_room(school, lambda room: room.teaching.running) is None


@in_german
def test_a_report_needs_no_scrolling_sideways_on_a_phone(window, school, teams):
    teams.play_lesson()
    page = logged_in(window, school.host)
    page.set_viewport_size({"width": 360, "height": 720})
    page.locator("#report summary").last.click()
    edges = "tags => tags.map((tag) => tag.getBoundingClientRect().right)"
    assert max(page.locator("#report .tag:visible").evaluate_all(edges)) < 360


@pytest.mark.parametrize(
    ("window", "is_focused"), [({}, True), ({"has_touch": True}, False)], indirect=["window"]
)
def test_a_phone_is_not_led_to_type_its_pin_as_the_password(window, school, is_focused):
    page = opened(window, school.host.url)
    expect(page.get_by_role("link", name="Join the game")).to_be_visible()
    assert page.evaluate("document.activeElement.id == 'password'") == is_focused
