"""Corrections last, and the page stays usable: after a failure, by keyboard, and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.decks.files import GROUPS, QUESTIONS, WORDS, as_text, read
from tests.web.deck_page.teacher import (
    FAULTY,
    NUMBERS,
    add_card,
    button,
    fix_the_jug,
    install,
    installed,
    notice_is,
    paste,
    press,
    summary_is,
    type_card,
    upload,
)

FIXED = [*WORDS, ["Krug", "jug"]]


def test_corrections_outlast_a_change_of_language_and_of_the_pasted_list(page, site):
    paste(page, FAULTY)
    fix_the_jug(page)
    add_card(page, "Brass?")
    install(page, "Pasted list")
    page.get_by_label("Language of the cards").select_option("de")
    expect(page.get_by_label("Question on the cards")).to_have_value("Welche Paare stimmen?")
    paste(page, [["Sieb", "sieve"], *FAULTY])
    press(page, "Install")  # before the last keystroke has been read
    expect(page.locator("#not-installed")).to_be_hidden()
    assert installed(site, "Pasted list") == (["Brass?"], [["Sieb", "sieve"], *FIXED])


def test_read_as_outlasts_a_keystroke_and_a_reload(page, site):
    paste(page, GROUPS)
    page.get_by_label("Read as").select_option("pairs")
    page.get_by_label("Paste cells").press_sequentially("Oboe = wind")
    paste(page, [*GROUPS, ["Oboe", "wind"]])
    expect(page.locator("#rows")).to_contain_text("Oboe · wind")
    expect(page.get_by_label("Read as")).to_have_value("pairs")
    page.reload()
    expect(page.get_by_label("Read as")).to_have_value("pairs")


def test_a_new_table_has_its_own_name(page, site):
    paste(page, WORDS)
    page.get_by_label("Name of the deck").fill("Kitchen")
    install(page, "Kitchen")
    upload(page, "Band.csv", as_text([[f"seat {n}", *row] for n, row in enumerate(GROUPS[1:])]))
    expect(page.get_by_label("Name of the deck")).to_have_value("Band")
    install(page, "Band")
    assert installed(site, "Kitchen") == ([], WORDS)


def test_a_list_pasted_over_an_installed_one_does_not_replace_it(page, site):
    paste(page, WORDS)
    page.get_by_label("Name of the deck").fill("Kitchen")
    install(page, "Kitchen")
    paste(page, NUMBERS)
    expect(page.get_by_label("Name of the deck")).to_have_value("Pasted list")
    install(page, "Pasted list")
    assert installed(site, "Kitchen") == ([], WORDS)


def test_deleted_cards_come_back_in_their_places(page, site):
    upload(page, "Quiz.csv", as_text(QUESTIONS))
    texts = [row[0] for row in QUESTIONS[1:]]
    for text, left in ((texts[1], "2 cards"), (texts[0], "1 card")):
        press(page, f"Edit {text}")
        press(page, "Delete")
        summary_is(page, left)
    for back in ("2 cards", "3 cards"):
        page.reload()
        press(page, "Undo")
        summary_is(page, back)
    install(page, "Quiz")
    assert installed(site, "Quiz") == (texts, [])


def test_after_a_failed_request_each_button_still_opens_its_own_entry(page, site):
    upload(page, "Quiz.csv", as_text([*QUESTIONS, ["Lakes?", "Garda"]]))
    summary_is(page, "3 cards")
    page.route("**/api/review", lambda route: route.abort())
    press(page, "Edit Which are rivers?")
    press(page, "Delete")
    expect(page.locator("#deck-problem")).to_contain_text("does not answer")
    for text in ("Lakes?", "Which are lakes?"):
        press(page, "Complete Lakes?")
        expect(page.get_by_label("Question", exact=True)).to_have_value(text)
        type_card(page, "Which are lakes?")
        press(page, "Save")
    page.unroute("**/api/review")
    expect(button(page, "Edit Which are lakes?")).to_be_visible()
    summary_is(page, "3 cards.")
    expect(page.locator("#deck-problem")).to_be_empty()


def test_enter_goes_from_field_to_field_and_saves_in_the_last(page, site):
    press(page, "Write cards from nothing")
    page.keyboard.type("Vowels?\n" + "\n".join("aeioxyzq") + "\nLetters\nY is either.")
    expect(page.locator("#verdict")).to_have_text("Ready to play.")
    page.keyboard.press("Enter")
    summary_is(page, "1 card.")
    expect(button(page, "Add a card")).to_be_focused()


def test_the_print_dialog_forgets_the_last_deck_s_range_but_not_on_a_reload(page, site):
    paste(page, WORDS)
    press(page, "Print the built-in deck")
    page.get_by_label("Cards, such as").fill("30-40")
    page.get_by_label("Paper").select_option("letter")
    press(page, "Close")
    press(page, "Print…")
    expect(page.get_by_label("Cards, such as")).to_have_value("")
    page.get_by_label("Cards, such as").fill("2")
    page.reload()
    expect(page.get_by_label("Cards, such as")).to_have_value("2")
    expect(page.get_by_label("Paper")).to_have_value("letter")


def by_keyboard(page, name):
    button(page, name).press("Shift")  # or it would count as a second press of Enter
    page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("presses", "summary", "focused"),
    [
        (["Edit Q2?", "Save"], "14 cards", "Edit Q2?"),
        (["Edit Q2?", "Cancel"], "14 cards", "Edit Q2?"),
        (["Edit Q2?", "Delete"], "13 cards", "Edit Q3?"),
        (["Complete Lakes?", "Delete"], "14 cards.", "Add a card"),
        (["Show more cards"], "14 cards", "Edit Q12?"),
        (["Show more cards", "Edit Q13?", "Delete"], "13 cards", "Edit Q12?"),
        (["Remove Band", "Remove"], "14 cards", "Remove Kitchen"),
        (["Remove Band", "Cancel"], "14 cards", "Remove Band"),
    ],
    ids=lambda value: ", ".join(value) if isinstance(value, list) else "",
)
def test_the_focus_stays_where_the_work_is(page, site, presses, summary, focused):
    for name in ("Band", "Kitchen"):
        site.library.add(read(WORDS, f"{name}.csv"))
    page.reload()
    cards = [[f"Q{n}?", *QUESTIONS[1][1:]] for n in range(14)]
    upload(page, "Quiz.csv", as_text([QUESTIONS[0], *cards, ["Lakes?", "Garda"]]))
    for name in presses:
        by_keyboard(page, name)
    summary_is(page, summary)
    expect(page.locator("body.busy")).to_have_count(0)
    expect(button(page, focused)).to_be_focused()


def test_the_focus_outlasts_a_download(page, site):
    paste(page, WORDS)
    expect(button(page, "Print…")).to_be_enabled()
    by_keyboard(page, "Print…")
    page.get_by_label("With rules").uncheck()
    with page.expect_download():
        by_keyboard(page, "Download PDF")
    expect(button(page, "Download PDF")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Print…")).to_be_focused()


def test_on_a_phone_no_field_is_covered_and_the_first_card_comes_into_view(page, site):
    page.set_viewport_size({"width": 360, "height": 320})  # what the keyboard leaves
    press(page, "Write cards from nothing")
    type_card(page, "Brass?")
    expect(page.locator("#verdict")).to_have_text("Ready to play.")
    is_on_top = """field => {
      field.scrollIntoView();
      const { x, y, width, height } = field.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === field;
    }"""
    fields = page.locator("#question-fields :is(input, textarea)").all()
    assert [field.evaluate(is_on_top) for field in fields] == [True] * 19
    page.set_viewport_size({"width": 360, "height": 640})
    press(page, "Save")
    notice_is(page, "“Brass?” is saved")
    expect(page.locator("#cards img").first).to_be_in_viewport()
