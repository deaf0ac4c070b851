"""The teacher enters what teams wrote on paper."""

import pytest
from playwright.sync_api import expect

from tests.host.http.pages import button, logged_in, paper_entries, stop_time
from tests.support.school import eventually

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
pytestmark = pytest.mark.parametrize("window", [PHONE], ids=["phone"], indirect=True)


@pytest.fixture
def lesson(school):
    for _ in range(3):
        school.teacher.ask("POST", "api/teams")
    school.teacher.start()
    return school.teacher.report()["number"]


@pytest.fixture
def page(window, school, lesson):
    page = logged_in(window, school.host)
    expect(rows(page)).to_have_count(3)
    return page


def rows(page, sheet="#paper"):
    return page.locator(f"{sheet} li[data-state]")


def tap(page, row, letters, sheet="#paper"):
    for letter in letters:
        rows(page, sheet).nth(row).get_by_role("button", name=letter).tap()


def wait_for(school, lesson, entries):
    eventually(lambda: paper_entries(school, lesson) == entries)


def next_card(school):
    school.advance()
    school.advance()


def test_four_taps_or_four_keys_enter_a_team_however_quick_and_close(page, school, lesson):
    stop_time(page)
    keys = rows(page).first.get_by_role("button")
    for place in range(4):  # each pair on either side of the gap between two keys
        width = keys.nth(place).bounding_box()["width"]
        keys.nth(place).tap(position={"x": 3 if place % 2 else width - 3, "y": 20})
    expect(rows(page).first.get_by_role("status")).to_have_text("saved")
    page.locator("#advance").focus()
    page.keyboard.type("hfca" + "bbDg")
    page.keyboard.press("Backspace")
    page.keyboard.type("he")
    wait_for(school, lesson, [["ABCD"], ["ACFH"], ["BDEH"]])

    expect(page.locator("#card .right")).to_have_count(4)
    looks = keys.evaluate_all("keys => keys.map((key) => key.className + key.ariaPressed)")
    assert len(set(looks[:4])) == len(set(looks[4:])) == 1, "only what was entered shows"
    page.keyboard.press("ArrowUp")
    page.keyboard.type("efgh")
    wait_for(school, lesson, [["ABCD"], ["EFGH"], ["BDEH"]])


def test_a_half_entered_row_stays_on_its_card_when_the_lesson_moves_on(page, school, lesson):
    tap(page, 0, "AC")
    next_card(school)
    page.reload()
    expect(rows(page).first.get_by_role("status")).to_have_text("not saved: 2 of 4")
    tap(page, 0, "FH")
    wait_for(school, lesson, [["ACFH", ""], ["", ""], ["", ""]])
    button(page, "The class is on card 2. Go there").tap()
    expect(page.locator("#paper [aria-pressed=true]")).to_have_count(0)


def test_the_next_card_comes_up_unless_the_teacher_is_between_two_teams(page, school, lesson):
    card = page.get_by_label("Card to enter").first
    stop_time(page)
    tap(page, 0, "ABCD")
    expect(rows(page).first).to_have_attribute("data-state", "saved")
    next_card(school)
    expect(button(page, "The class is on card 2. Go there")).to_be_visible()
    expect(card).to_have_value("1")
    page.clock.run_for(5000)
    next_card(school)
    expect(card).to_have_value("3")


def test_an_entry_that_did_not_reach_the_host_says_so_and_is_sent_later(page, school, lesson):
    page.route("**/paper?*", lambda route: route.abort())
    tap(page, 0, "ABCD")
    expect(rows(page).first.get_by_role("status")).to_have_text("not saved: 4 of 4")
    page.unroute("**/paper?*")
    expect(rows(page).first.get_by_role("status")).to_have_text("saved")
    assert paper_entries(school, lesson)[0] == ["ABCD"]


def test_a_slip_is_corrected_or_taken_back_in_a_stored_report(page, school, lesson):
    sheet = school.teacher.ask("GET", f"api/lessons/{lesson}/paper")
    by_size = sorted(sheet["cards"][0]["answers"], key=lambda answer: int(answer["text"]))
    *wrong, forgotten, slip = (answer["label"] for answer in by_size[:5])
    tap(page, 0, [*wrong, slip])
    expect(rows(page).first).to_have_attribute("data-state", "saved")
    school.teacher.ask("POST", "api/lesson/finish")
    school.teacher.start()
    points = page.locator("#report summary", has_text=sheet["teams"][0]["name"]).locator("b")
    expect(points).to_have_text("3")

    page.get_by_text("Correct the paper teams' answers").tap()
    tap(page, 0, slip, "#report-paper")
    page.reload()
    expect(rows(page, "#report-paper").first.get_by_role("status")).to_have_text(
        "not saved: 3 of 4"
    )
    expect(points).to_have_text("3")
    tap(page, 0, forgotten, "#report-paper")
    expect(points).to_have_text("4")
    tap(page, 0, [*wrong, forgotten], "#report-paper")
    expect(points).to_have_text("0")
    expect(page.locator("#paper [aria-pressed=true]")).to_have_count(0)


def test_after_next_card_no_letter_lands_on_the_old_one(page, school, lesson):
    page.keyboard.type("abcd" + "ab")
    tap(page, 2, "EFGH")
    wait_for(school, lesson, [["ABCD"], [""], ["EFGH"]])
    school.advance()
    button(page, "Next card").click()
    expect(button(page, "Card 1 has an unsaved row. Go there")).to_be_visible()
    page.keyboard.type("aceg" * 3)
    wait_for(school, lesson, [["ABCD", "ACEG"], ["", "ACEG"], ["EFGH", "ACEG"]])


@pytest.mark.parametrize("sheet", ["#paper", "#report-paper"])
def test_sheets_collected_at_the_end_are_typed_card_by_card(page, school, lesson, sheet):
    next_card(school)
    school.teacher.ask("POST", "api/lesson/finish")
    expect(page.locator("#corrections")).to_be_visible()
    if sheet == "#report-paper":
        page.get_by_text("Correct the paper teams' answers").tap()
    picker = page.locator(f"{sheet} select")
    for card, letters in (("1", "cabd"), ("2", "cfgh")):
        picker.focus()
        picker.select_option(card)
        page.keyboard.type(letters * 2)
    wait_for(school, lesson, [["ABCD", "CFGH"], ["ABCD", "CFGH"], ["", ""]])


def test_no_reveal_or_alarm_moves_a_row_from_under_the_finger(page, school, lesson):
    def top():
        return rows(page).first.evaluate("row => row.getBoundingClientRect().top + scrollY")

    before = top()
    school.advance()
    expect(page.locator("#card .right")).to_have_count(4)
    page.locator("#teams input").first.fill("")
    page.locator("#teams input").first.blur()
    expect(page.locator("#error")).to_be_in_viewport()
    assert top() == before
    page.locator("#error").tap()
    expect(page.locator("#error")).to_be_hidden()
