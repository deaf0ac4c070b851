"""However a press on the simulator's page is broken off, the button comes up."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.school import eventually
from tests.support.simulator import OnThePage, simulator

HIDE_THE_TAB = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with simulator(tmp_path_factory.mktemp("state")) as address:
        yield address


@pytest.fixture
def page(browser, address):
    with closing(browser.new_page()) as page:
        page.edges = []

        def record(frame):
            edge = json.loads(frame)
            page.edges.append((edge["button"], edge["down"]))

        page.on("websocket", lambda socket: socket.on("framesent", record))
        page.goto(address)
        expect(OnThePage(page).key(1)).to_be_visible()
        yield page


def has_sent(page, *edges):
    """A tap of the ninth button follows, so that any edge too many has come before it."""
    page.evaluate("""() => ["keydown", "keyup"].forEach((type) =>
        dispatchEvent(new KeyboardEvent(type, { code: "Numpad9" })))""")
    eventually(lambda: (9, False) in page.edges, lambda: page.evaluate("0"))
    assert page.edges == [*edges, (9, True), (9, False)]
    expect(page.locator(".key.down")).to_have_count(0)


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_tab_lets_go_and_the_key_s_repeats_press_no_other_button(page, key):
    OnThePage(page).key(2).focus()
    page.keyboard.down(key)
    page.keyboard.press("Tab")
    page.keyboard.down(key)
    has_sent(page, (2, True), (2, False))


@pytest.mark.parametrize(
    "leave",
    [
        "dispatchEvent(new Event('blur'))",
        "dispatchEvent(new Event('pagehide'))",
        HIDE_THE_TAB,
        "dispatchEvent(new KeyboardEvent('keyup', { key: 'Meta', code: 'MetaLeft' }))",
    ],
    ids=["blur", "pagehide", "hidden", "command-key"],
)
def test_a_key_whose_release_will_not_be_heard_is_let_go(page, leave):
    page.keyboard.down("3")
    page.evaluate(leave)
    has_sent(page, (3, True), (3, False))


def test_a_lost_pointer_lets_go(page):
    key = OnThePage(page).key(5)
    key.evaluate("key => key.addEventListener('pointerdown', (e) => (key.pointer = e.pointerId))")
    key.hover()
    page.mouse.down()
    key.hover(position={"x": 5, "y": 5})
    key.evaluate("key => key.releasePointerCapture(key.pointer)")
    page.mouse.move(0, 0)
    page.mouse.up()
    has_sent(page, (5, True), (5, False))


def test_the_focus_moving_on_does_not_break_off_a_hold_with_the_mouse(page):
    OnThePage(page).key(5).hover()
    page.mouse.down()
    page.keyboard.press("Tab")
    page.keyboard.press("6")
    page.mouse.up()
    has_sent(page, (5, True), (6, True), (6, False), (5, False))


def test_a_button_that_was_down_at_a_reload_can_be_pressed_again(browser, tmp_path):
    with simulator(tmp_path) as address, closing(browser.new_page()) as page:
        page.goto(address)
        handheld = OnThePage(page)
        handheld.shows("menu")
        page.keyboard.down("7")
        handheld.says("Grün spielen")
        page.reload()
        handheld.says("Grün spielen")
        handheld.key(7).click()
        handheld.says("Play green")
