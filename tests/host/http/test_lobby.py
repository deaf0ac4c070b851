"""How the projector tells teams to join. Its QR code is read from real screenshots."""

from contextlib import closing
from dataclasses import replace
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from firmware.base.words import Phrase
from tests.host.http.pages import SPILLS, Class, opened
from tests.host.http.test_long_cards import begin
from tests.support.phone import room_seen_by
from tests.support.prose import long_deck
from tests.support.school import eventually

SIZES = ((1920, 1080), (1280, 720), (1024, 768))


@pytest.fixture
def projector(window, school):
    return opened(window, f"{school.host.url}projector#{school.host.logins.projector.code}")


def report_place(school, **changes):
    room = school.host.room
    school.host.call(lambda: room.report_place(replace(room.place, **changes)))


def scan(projector, width):
    """What a camera reads if the whole screen takes that many of its pixels."""
    screen = Image.open(BytesIO(projector.screenshot()))
    screen.thumbnail((width, width))
    return [code.text for code in zxingcpp.read_barcodes(screen, try_invert=False)]


def show_at(projector, size):
    projector.set_viewport_size({"width": size[0], "height": size[1]})
    expect(projector.locator(".qr")).to_be_visible()
    projector.reload()
    projector.locator(".qr").evaluate("picture => picture.decode()")
    assert projector.evaluate(SPILLS) == []


def test_a_phone_joins_by_the_qr_code_in_a_screenshot(browser, projector, school):
    report_place(school, is_open=True)
    for joined, size in enumerate(SIZES, 1):
        show_at(projector, size)
        (address,) = scan(projector, 480)
        context = browser.new_context(viewport={"width": 390, "height": 664}, is_mobile=True)
        phone = opened(school.enter_context(closing(context)), address)
        expect(projector.locator("#teams li")).to_have_count(joined)
        name = projector.locator("#teams li").last.inner_text()
        expect(phone.get_by_text(name).first).to_be_visible()


def test_the_qr_code_is_read_among_40_teams_and_above_the_longest_card(projector, school):
    report_place(school, is_open=True, address="192.168.178.120")
    teams, wanted = Class(school, 40), room_seen_by(school.teacher)["join_url"]
    for size in SIZES:
        show_at(projector, size)
        assert scan(projector, 480) == [wanted]
    begin(teams, long_deck(1))
    school.teacher.ask("PUT", "api/lesson/code", shown=True)
    for size in SIZES:
        show_at(projector, size)
        assert scan(projector, 1024) == [wanted]


def test_a_new_code_changes_picture_and_pin_and_closing_takes_them_away(projector, school):
    report_place(school, is_open=True)
    show_at(projector, SIZES[1])
    school.teacher.ask("PUT", "api/door", open=True)
    room = room_seen_by(school.teacher)
    expect(projector.locator(".pin")).to_have_text(room["pin"])
    eventually(lambda: scan(projector, 480) == [room["join_url"]])
    school.teacher.ask("PUT", "api/door", open=False)
    expect(projector.locator("#stage")).to_have_text("Joining is closed.")
    assert projector.request.get(f"{school.host.url}api/join.svg").status == 404


def test_a_qr_code_that_did_not_arrive_is_asked_for_again(projector, school):
    expect(projector.locator(".pin")).to_be_visible()
    projector.route("**/api/join.svg*", lambda route: route.abort(), times=1)
    with projector.expect_event("requestfailed"):
        report_place(school, is_open=True)
    eventually(lambda: scan(projector, 480))


@pytest.mark.parametrize("is_running", [False, True], ids=["lobby", "strip"])
def test_it_offers_only_the_ways_in_that_work(projector, school, is_running):
    if is_running:
        school.teacher.start()
        school.teacher.ask("PUT", "api/lesson/code", shown=True)
    expect(projector.get_by_text("must first open the room to the network")).to_be_visible()
    expect(projector.locator(".address")).to_have_text(f"127.0.0.1:{school.host.port}/play")
    expect(projector.locator(".pin")).to_have_text(room_seen_by(school.teacher)["pin"])
    expect(projector.locator(".code")).to_have_text(school.host.code)
    expect(projector.locator(".qr")).to_have_count(0)

    report_place(school, is_open=True, handhelds_need=Phrase("room.starting"))
    expect(projector.locator(".qr")).to_be_visible()
    expect(projector.locator(".code, .phones .notice")).to_have_count(0)


def test_a_class_on_paper_is_not_told_to_join_until_the_room_is_opened(projector, school):
    school.teacher.ask("POST", "api/teams")
    expect(projector.locator("#stage")).to_contain_text("Write down the letters")
    expect(projector.locator(".pin, .phones .notice")).to_have_count(0)
    report_place(school, is_open=True)
    expect(projector.locator(".qr")).to_be_visible()
