"""What a teacher has typed comes back, whatever happened in between."""

import pytest
from playwright.sync_api import expect

from tests.decks.files import GROUPS, WORDS, as_text, read
from tests.web.deck_page.teacher import (
    NUMBERS,
    all_is_there,
    another_tab,
    button,
    confirm,
    notice_is,
    paste,
    press,
    type_a_lot,
    upload,
)


def reload(page):
    page.reload()


def leave_and_go_back(page):
    page.goto(f"{page.url}api/session")
    page.go_back()


def escape(page):
    page.keyboard.press("Escape")
    expect(button(page, "Continue Half")).to_be_visible()
    press(page, "Add a card")


def cancel_and_undo(page):
    press(page, "Cancel")
    page.reload()
    press(page, "Undo")
    press(page, "Continue Half")


def drop_a_wrong_file(page):
    upload(page, "Holiday.pdf", b"%PDF-1.7\n\0")
    expect(page.locator("#read-problem")).to_contain_text("Holiday.pdf")


@pytest.mark.parametrize(
    "mishap", [reload, leave_and_go_back, escape, cancel_and_undo, drop_a_wrong_file]
)
def test_typing_outlasts(page, site, mishap):
    type_a_lot(page)
    mishap(page)
    all_is_there(page, site)


@pytest.mark.parametrize(
    "turn_away",
    [
        lambda page: press(page, "Open Band"),
        lambda page: upload(page, "Band.csv", as_text(GROUPS)),
        lambda page: paste(page, NUMBERS),
        lambda page: paste(page, []),
        lambda page: (press(page, "Write cards from nothing"), page.keyboard.press("Escape")),
    ],
    ids=["open", "drop", "paste over", "empty the box", "begin a card"],
)
def test_turning_to_something_else_sets_the_draft_aside(page, site, turn_away):
    site.library.add(read(GROUPS, "Band.csv"))
    page.reload()
    type_a_lot(page)
    page.keyboard.press("Escape")
    turn_away(page)
    notice_is(page, "“Kitchen” is kept under Drafts")
    expect(page.get_by_label("Name of the deck")).not_to_have_value("Kitchen")
    page.reload()
    press(page, "Continue Kitchen")
    press(page, "Continue Half")
    all_is_there(page, site)


def test_the_draft_is_back_the_next_day_and_gone_once_it_is_installed(browser, page, site):
    type_a_lot(page)
    with browser.new_context(storage_state=page.context.storage_state()) as next_day:
        page = next_day.new_page()
        page.goto(site.address)
        all_is_there(page, site)
        assert page.evaluate("localStorage.length") == 0


def test_two_tabs_keep_a_draft_each_even_of_the_same_list(page, site):
    paste(page, WORDS)
    page.get_by_label("Name of the deck").fill("First")
    other = another_tab(page)
    other.get_by_label("Name of the deck").fill("Second")
    expect(button(other, "Continue First")).to_be_visible()
    for tab, name in ((page, "First"), (other, "Second")):
        tab.reload()
        expect(tab.get_by_label("Name of the deck")).to_have_value(name)
        expect(tab.locator("#drafts li")).to_have_count(1)


def test_a_draft_is_discarded_only_when_that_is_confirmed(page, site):
    paste(page, WORDS)
    press(page, "Discard draft")
    confirm(page, "Cancel")
    page.reload()
    press(page, "Discard draft")
    confirm(page, "Discard")
    page.reload()
    expect(button(page, "Choose a file")).to_be_visible()
    expect(page.get_by_label("Paste cells")).to_have_value("")
    assert page.evaluate("localStorage.length") == 0


def test_a_line_that_is_typed_and_erased_leaves_nothing_behind(page, site):
    paste(page, WORDS[:1])
    paste(page, [])
    page.reload()
    expect(page.get_by_label("Paste cells")).to_be_visible()
    expect(page.locator("#deck:visible, #drafts li, #read-problem:not(:empty)")).to_have_count(0)
