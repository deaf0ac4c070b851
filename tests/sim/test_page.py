"""The simulator in real Chromium."""

import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.pictures import FOLDER
from tests.support.simulator import OnThePage, simulator


@pytest.fixture
def address(tmp_path):
    with simulator(tmp_path) as address:
        yield address


def test_a_whole_game_with_mouse_and_keys(browser, address):
    page, requests, errors = browser.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.goto(address)
    handheld = OnThePage(page)
    handheld.start_a_game()
    for card in range(1, 11):
        handheld.shows("card")
        wrong = handheld.wrong_slots()
        kept = min(set(range(1, 9)) - set(wrong))
        for slot in wrong:
            handheld.key(slot).click() if card % 2 else page.keyboard.press(str(slot))
            handheld.is_covered(slot)
        handheld.key(kept).hover()
        page.mouse.down() if card % 2 else page.keyboard.down(str(kept))
        handheld.shows("reveal")
        page.mouse.up() if card % 2 else page.keyboard.up(str(kept))
        expect(page.get_by_role("img")).to_have_accessible_name(f"The bird is on space {4 * card}")
        page.wait_for_timeout(900)  # the bird rests before a tap goes on
        page.keyboard.press("9")
    handheld.shows("result")
    handheld.says("40/40. Perfect! Look back. Next.")
    assert errors == []
    assert all(url.startswith(address) for url in requests)


def test_the_canvas_is_the_oled_pixel_for_pixel(browser, address):
    page = browser.new_page()
    page.goto(address)
    OnThePage(page).shows("menu")
    png = page.locator("canvas").evaluate("canvas => canvas.toDataURL()").partition(",")[2]
    with Image.open(BytesIO(b64decode(png))) as shown, Image.open(FOLDER / "en/menu.png") as menu:
        assert shown.getchannel("A").tobytes() == menu.convert("L").tobytes()
    assert page.locator(".led").count() == 41


def test_touch_and_a_long_touch_work_on_a_phone(browser, address):
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto(address)
    handheld = OnThePage(page)
    handheld.start_a_game()
    for slot in (1, 2, 3, 4):
        handheld.key(slot).tap()
        handheld.is_covered(slot)
    box = handheld.key(8).bounding_box()
    assert box["height"] >= 44 and box["x"] + box["width"] <= 360 and box["y"] + 44 <= 640
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    finger = page.context.new_cdp_session(page)
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    handheld.shows("reveal")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_screen_reader_s_click_and_the_space_bar_press_a_button(browser, address):
    page = browser.new_page()
    page.goto(address)
    handheld = OnThePage(page)
    handheld.start_a_game()
    handheld.key(6).evaluate("key => key.click()")
    handheld.is_covered(6)
    handheld.key(2).press("Space")
    handheld.is_covered(2)


def test_several_handhelds_play_apart_and_the_keys_follow_the_last_one_used(browser, tmp_path):
    with simulator(tmp_path, "--handhelds", "3") as address:
        page = browser.new_page()
        page.goto(address)
        first, last = OnThePage(page), OnThePage(page, 2)
        last.key(7).click()
        last.says("Grün spielen")
        page.keyboard.press("3")
        last.shows("statistics")
        first.says("Play green")
    expect(page.get_by_role("alert")).to_have_text(re.compile("läuft nicht mehr"))
