"""A draft meets what it did not begin with: another handheld, an idle tab, a colleague's list."""

import pytest
from playwright.sync_api import expect

from tests.decks.files import WORDS, as_text, read
from tests.web.deck_page.teacher import (
    NUMBERS,
    add_card,
    another_tab,
    button,
    confirm,
    install,
    installed,
    notice_is,
    paste,
    press,
    summary_is,
    upload,
)


def name_field(page):
    return page.get_by_label("Name of the deck")


@pytest.mark.parametrize("theirs", [WORDS, NUMBERS], ids=["an earlier state", "another deck"])
def test_another_handheld_s_deck_of_the_same_name_takes_nothing_from_the_draft(page, site, theirs):
    upload(page, "Kitchen.csv", as_text(WORDS))
    add_card(page, "Brass?")
    install(page, "Kitchen")
    site.library.add(read(theirs, "Kitchen.csv"))
    page.reload(wait_until="networkidle")
    expect(button(page, "Edit Brass?")).to_be_visible()
    add_card(page, "Horns?")
    press(page, "Install")
    expect(page.get_by_role("alertdialog")).to_contain_text("another handheld")
    confirm(page, "Cancel")
    assert installed(site, "Kitchen") == ([], theirs)
    press(page, "Install")
    confirm(page, "Replace")
    notice_is(page, "“Kitchen” is installed")
    assert installed(site, "Kitchen") == (["Brass?", "Horns?"], WORDS)
    expect(button(page, "Put it back")).to_be_visible()


@pytest.mark.parametrize("reloading", [False, True])
def test_a_tab_that_only_looked_leaves_no_outdated_draft(page, site, reloading):
    paste(page, WORDS)
    summary_is(page, "cards")
    idle = another_tab(page)
    summary_is(idle, "cards")
    if reloading:
        idle.goto("about:blank")
    name_field(page).fill("Kitchen")
    install(page, "Kitchen")
    if reloading:
        idle.goto(site.address)
        expect(button(idle, "Open Kitchen")).to_be_visible()
    expect(idle.locator("#deck")).to_be_hidden()
    assert page.evaluate("localStorage.length") == 0


def test_the_draft_that_was_typed_in_last_is_the_one_that_comes_back(page, site):
    paste(page, WORDS)
    name_field(page).fill("Earlier")
    other = another_tab(page)
    name_field(other).fill("Later")
    expect(button(other, "Continue Earlier")).to_be_visible()
    expect(name_field(another_tab(page))).to_have_value("Later")


def test_a_short_list_pasted_over_a_long_one_is_another_deck_though_they_overlap(page, site):
    paste(page, [*WORDS, *NUMBERS])
    name_field(page).fill("Kitchen")
    paste(page, [*NUMBERS[:5], *[[f"Tag {n}", f"day {n}"] for n in range(4)]])
    expect(button(page, "Continue Kitchen")).to_be_visible()
    expect(name_field(page)).to_have_value("Pasted list")


def test_a_list_that_is_cut_short_stays_the_same_deck(page, site):
    paste(page, [*WORDS, *NUMBERS])
    name_field(page).fill("Kitchen")
    paste(page, NUMBERS[:8])
    summary_is(page, "1 card.")
    expect(name_field(page)).to_have_value("Kitchen")
