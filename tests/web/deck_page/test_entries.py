"""Rows that share a text, long answers, and questions with one right answer."""

import pytest
from playwright.sync_api import expect

from tests.decks.files import GROUPS, WORDS, as_text
from tests.web.deck_page.teacher import (
    confirm,
    install,
    installed,
    paste,
    press,
    rows_are,
    summary_is,
    upload,
)

TWO_GROUPS = [*GROUPS[1:], ["Cellos", "strings"], ["cellos", "brass"]]
LONG = " ".join(f"word{n}" for n in range(60))[:300].strip()
QUIZ = [
    ["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Correct"],
    *([f"{n} + {n}?", *(f"{2 * n + k}" for k in range(4)), "1"] for n in range(10, 22)),
]


def correct(page, row, side, text):
    page.locator("#list").evaluate("list => (list.open = true)")
    press(page, f"Edit {row}")
    page.locator(("#row-first", "#row-second")[side]).fill(text)
    press(page, "Save")


@pytest.mark.parametrize(
    ("answer", "is_right_in"),
    [("Change it everywhere", [True, True]), ("Only in this row", [True, False])],
)
def test_a_corrected_item_is_wrong_in_neither_of_its_groups(page, site, answer, is_right_in):
    paste(page, TWO_GROUPS)
    correct(page, "Cellos · strings", 0, "Lur")
    confirm(page, answer)
    install(page, "Pasted list")
    cards = site.library.load("Pasted list").questions
    assert sorted(("Lur" in card.right for card in cards), reverse=True) == is_right_in
    assert not any("Lur" in card.wrong for card in cards)
    expect(page.locator("#skipped li")).to_have_count(is_right_in.count(False))


@pytest.mark.parametrize(
    ("answer", "other"),
    [("Change it everywhere", "pan"), ("Only in this row", "pot")],
)
def test_the_same_word_in_another_pair_follows_if_the_teacher_says_so(page, site, answer, other):
    paste(page, [["Pott", "pot"], *WORDS])
    correct(page, "Pott · pot", 1, "pan")
    confirm(page, "Cancel")
    page.reload()
    press(page, "Save")
    confirm(page, answer)
    page.reload()
    rows_are(page, [["Pott", "pan"], *([a, other if b == "pot" else b] for a, b in WORDS)])


def test_a_group_is_renamed_whole_and_moving_an_item_asks_nothing(page, site):
    paste(page, GROUPS[1:])
    correct(page, "Tuba · brass", 1, "metal")
    confirm(page, "Change it everywhere")
    correct(page, "Tuba · metal", 1, "strings")
    renamed = [[item, "metal" if group == "brass" else group] for item, group in GROUPS[1:]]
    rows_are(page, [[item, "strings" if item == "Tuba" else group] for item, group in renamed])


def test_what_was_begun_for_a_row_follows_it(page, site):
    paste(page, [["Pott", "pot"], *WORDS])
    page.locator("#list-title").click()
    press(page, "Edit Topf · pot")
    page.locator("#row-first").fill("Kochtopf")
    page.keyboard.press("Escape")
    correct(page, "Pott · pot", 1, "pan")
    confirm(page, "Change it everywhere")
    press(page, "Continue Kochtopf · pan")
    press(page, "Save")
    install(page, "Pasted list")
    pairs = installed(site, "Pasted list")[1]
    assert [pair for pair in pairs if pair[1] in ("pot", "pan")] == [
        ["Pott", "pan"],
        ["Kochtopf", "pan"],
    ]


@pytest.mark.parametrize("width", [360, 1200])
def test_a_long_answer_is_seen_whole_in_the_editor_and_beside_its_card(page, site, width):
    page.set_viewport_size({"width": width, "height": 700})
    paste(page, WORDS[:8])
    correct(page, "Topf · pot", 1, LONG)
    expect(page.locator("#cards .paged")).to_contain_text(LONG)
    press(page, f"Edit Topf · {LONG}")
    expect(page.locator("#verdict")).to_have_text("Ready to play.")
    expect(page.locator("#live .pages img").first).to_be_attached()
    assert page.locator("#row-second").evaluate("field => field.scrollHeight <= field.clientHeight")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_one_right_of_four_plays_and_stays_editable(page, site):
    upload(page, "Sums.csv", as_text(QUIZ))
    summary_is(page, "10 cards.")
    page.get_by_text("The questions (12)").click()
    press(page, "Edit 11 + 11?")
    expect(page.locator("#verdict")).to_have_text("Ready to play.")
    page.get_by_label("Question", exact=True).fill("Twice 11?")
    press(page, "Save")
    expect(page.locator("#rows li").nth(1)).to_contain_text("Twice 11?22")
    install(page, "Sums")
    assert installed(site, "Sums")[0][:3] == ["10 + 10?", "Twice 11?", "12 + 12?"]
