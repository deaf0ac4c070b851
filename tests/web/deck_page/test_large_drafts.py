"""Typing in a large deck does not wait for the whole draft to be stored, and loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.decks.files import as_text
from tests.web.deck_page.teacher import another_tab, button, press, summary_is, upload

LARGE = [[f"Wort {n}", f"word {n}"] for n in range(1500)]
# All in one task of the browser's, so that no timer runs between the keystrokes.
TYPE_AND_COUNT_WRITES = """(field, then) => {
    const setItem = Storage.prototype.setItem;
    let writes = 0;
    Storage.prototype.setItem = function (...pair) { writes++; return setItem.apply(this, pair); };
    for (const letter of "Typed") {
        field.value += letter;
        field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    Storage.prototype.setItem = setItem;
    if (then === "reload") location.reload();
    else if (then) document.querySelector(then).click();
    return writes;
}"""


@pytest.fixture
def name(page, site):
    upload(page, "Large.csv", as_text(LARGE))
    summary_is(page, "cards")
    return page.get_by_label("Name of the deck")


def test_keystrokes_are_stored_together_at_the_next_pause(page, name):
    press(page, "Add a card")
    assert page.get_by_label("Question", exact=True).evaluate(TYPE_AND_COUNT_WRITES) == 0
    page.evaluate("""async () => {
        const isStored = () => Object.values(localStorage).some((text) => text.includes("Typed"));
        for (let n = 0; n < 300 && !isStored(); n++) await new Promise((go) => setTimeout(go, 100));
    }""")
    expect(another_tab(page).get_by_label("Question", exact=True)).to_have_value("Typed")


def test_a_reload_before_the_pause_loses_no_keystroke(page, name):
    with page.expect_navigation():
        assert name.evaluate(TYPE_AND_COUNT_WRITES, "reload") == 0
    expect(name).to_have_value("LargeTyped")


def test_turning_to_another_deck_before_the_pause_loses_no_keystroke(page, name):
    assert name.evaluate(TYPE_AND_COUNT_WRITES, "#write") == 0
    page.keyboard.press("Escape")
    expect(button(page, "Continue LargeTyped")).to_be_visible()
