"""The page has one language, and each deck has its own."""

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from firmware.decks import native
from tests.decks.files import WORDS, read
from tests.printing.paper import pages_of
from tests.web.deck_page.teacher import (
    FAULTY,
    NUMBERS,
    another_tab,
    as_cells,
    downloaded,
    install,
    notice_is,
    paste,
    press,
    upload,
)

GERMAN_ASK, ENGLISH_ASK = "Welche Paare stimmen?", "Which pairs are right?"


def speak_german(page):
    with page.expect_navigation():
        page.get_by_label("Language of the page").select_option("de")


def cards_are_in(page, language, ask):
    expect(page.locator("#language")).to_have_value(language)
    expect(page.locator("#ask")).to_have_value(ask)


def test_a_german_browser_gets_a_german_page_deck_and_export(browser, site, tmp_path):
    with browser.new_context(locale="de-AT") as window:
        page = window.new_page()
        page.goto(site.address)
        page.get_by_label("Zellen einfügen").fill(as_cells(FAULTY))
        cards_are_in(page, "de", GERMAN_ASK)
        expect(page.locator("#skipped")).to_contain_text("Zeile 11")
        downloaded(page, "Als Tabelle exportieren").save_as(tmp_path / "export.xlsx")
        assert load_workbook(tmp_path / "export.xlsx").active["A1"].value == "Wort"
        press(page, "Installieren")
        notice_is(page, "„Eingefügte Liste“ ist installiert")
    assert site.library.load("Eingefügte Liste").language == "de"


def test_switching_the_page_keeps_the_draft_s_language_and_gives_the_next_its_own(page, site):
    paste(page, WORDS)
    cards_are_in(page, "en", ENGLISH_ASK)
    speak_german(page)
    expect(page.locator("#summary")).to_contain_text("Karten")
    cards_are_in(page, "en", ENGLISH_ASK)
    page.locator("#paste").fill(as_cells(NUMBERS))
    cards_are_in(page, "de", GERMAN_ASK)


@pytest.mark.parametrize(
    "head", ['format = 2\nlanguage = "de"', f'format = 1\nask = "{GERMAN_ASK}"']
)
def test_a_dropped_deck_keeps_its_language(page, site, head):
    upload(page, "Küche.toml", f"{head}\npairs = {WORDS}".encode())
    cards_are_in(page, "de", GERMAN_ASK)
    install(page, "Küche")
    assert site.library.load("Küche").language == "de"
    paste(page, NUMBERS)
    cards_are_in(page, "en", ENGLISH_ASK)


def test_a_language_without_words_here_is_kept(page, site):
    upload(page, "Cuisine.toml", f'format = 2\nlanguage = "qaa"\npairs = {WORDS}'.encode())
    expect(page.locator("#language")).to_have_value("qaa")
    page.reload()
    install(page, "Cuisine")
    assert site.library.load("Cuisine").language == "qaa"


def test_an_installed_deck_shows_its_language_and_a_merge_keeps_a_change_of_it(page, site):
    site.library.add(read(WORDS, "Küche.csv", language="de"))
    page.reload()
    other = another_tab(page)
    for tab in (page, other):
        press(tab, "Open Küche")
        cards_are_in(tab, "de", GERMAN_ASK)
    page.get_by_label("Language of the cards").select_option("en")
    cards_are_in(page, "en", ENGLISH_ASK)
    other.get_by_label("Letter case matters").check()
    install(other, "Küche")
    press(page, "Install")
    notice_is(page, "with those changes and yours")
    document = native.to_document(site.library.load("Küche"))
    assert (document["language"], document["match_case"]) == ("en", True)


@pytest.mark.parametrize(("own", "rules"), [("de", "So wird gespielt"), ("fr", "How to play")])
def test_a_deck_prints_in_its_language_if_the_game_has_words_in_it(page, site, own, rules):
    site.library.add(read(WORDS, "Küche.csv", language=own))
    page.reload()
    press(page, "Print… Küche")
    page.get_by_label("Cards, such as").fill("1")
    pages = pages_of(downloaded(page, "Download PDF").path().read_bytes())
    assert rules in pages[0].words
