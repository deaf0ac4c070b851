"""A class's page in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.host.http.pages import button, changes_sent, opened
from tests.support.past import RIGHT, card, played, slip

CARDS = [card(f"<b>{n}") for n in range(12)]


def with_lessons(school, *lessons, name="7b"):
    """Each lesson is its teams' markers."""

    def fill():
        room = school.host.room
        room.enter_class(name)
        for teams in lessons:
            cards = CARDS[: max(map(len, teams.values()))]
            played(room.archive, room.classes.current.id, cards, teams)
        room.enter_class("")

    school.host.call(fill)


def page_of(window, school, class_id=1):
    page = opened(window, f"{school.host.url}class?id={class_id}")
    page.get_by_label("Password").fill(school.password)
    page.keyboard.press("Enter")
    expect(page.locator("body.class:not(.loading)")).to_be_visible()
    return page


def test_a_new_class_has_nothing_to_show_or_to_go_over(window, school):
    with_lessons(school)
    page = page_of(window, school)
    expect(page.locator("#no-scores")).to_be_visible()
    expect(page).to_have_title("7b")
    expect(page.locator("#go-over")).to_be_hidden()


def test_chart_and_table_show_the_class_and_a_team_beside_it(window, school):
    first = {"Owls": [slip()], "Foxes": [(0, 1, 2, 4)]}
    with_lessons(school, first, {"Owls": [None]}, {"Owls": [RIGHT] * 10, "Foxes": [(0, 1, 4, 5)]})
    page = page_of(window, school)
    expect(page.locator("#lessons td:nth-child(3)")).to_have_text(["95%", "50%"])
    page.get_by_label("Compare with a team").select_option(label="Foxes")
    page.reload()
    expect(page.locator("#lessons td:nth-child(4)")).to_have_text(["50%", "25%"])
    expect(page.locator("polyline.team")).to_have_attribute("points", "25,75 75,50")
    page.get_by_text("10 cards · 2 teams").click()
    expect(page.locator("details[open] li")).to_have_text(["Owls 100%", "Foxes 50%"])
    expect(page.locator("#mistakes h3")).to_have_text(["<b>0"])
    expect(page.locator("#mistakes li").first).to_have_text(
        "<b>0+0Right, but thrown out by 1 of 2 · 2 times in a row"
    )


def test_a_double_press_starts_one_lesson_and_the_way_back_starts_none(window, school):
    with_lessons(school, {"Owls": [slip()] * 6})
    page = page_of(window, school)
    button(page, "Show 2 more").click()
    expect(page.locator("#mistakes li")).to_have_count(12)
    sent = changes_sent(page)
    page.locator("#go-over").dblclick()
    expect(page.locator("#heading")).to_contain_text("Going over the mistakes")
    page.reload()
    page.go_back()
    expect(page.locator("#go-over")).to_be_disabled()
    expect(page.locator("#go-over-help")).to_contain_text("A lesson is running")
    assert sent == ["POST /api/lesson"]
    school.teacher.ask("POST", "api/lesson/finish")
    expect(page.locator("#go-over")).to_be_enabled()
    assert school.teacher.report()["class"] == "7b"


@pytest.mark.parametrize("window", [{"locale": "en-GB"}], indirect=True)
def test_mistakes_are_gone_over_in_the_language_of_the_classes_last_lesson(window, school):
    with_lessons(school)
    archive = school.host.room.archive
    school.host.call(lambda: played(archive, 1, CARDS[:1], {"Owls": [slip()]}, language="de"))
    school.teacher.ask("PUT", "api/language", language="en")
    page = page_of(window, school)
    expect(page.locator("#lessons small")).to_have_text("09:45")
    page.locator("#go-over").click()
    expect(page.locator("#heading")).to_contain_text("Fehlerbesprechung")


def test_renaming_keeps_a_refused_name_and_reaches_a_second_tab(window, school):
    with_lessons(school)
    with_lessons(school, name="8a")
    page = page_of(window, school)
    second = opened(window, page.url)
    page.locator("#name").fill("8a")
    page.locator("#name").press("Enter")
    expect(page.locator("#error")).to_contain_text("8a")
    expect(page.locator("#name")).to_have_value("8a")
    page.keyboard.press("Escape")
    expect(page.locator("#name")).to_have_value("7b")
    page.locator("#name").clear()
    page.keyboard.type("  8b ")
    button(page, "Rename").click()
    for each in (page, second):
        expect(each.locator("h1")).to_have_text("8b")
        expect(each.locator("#name")).to_have_value("8b")


@pytest.mark.parametrize("is_sure", [True, False])
def test_deleting_asks_once_and_says_what_goes(window, school, is_sure):
    with_lessons(school, {"Owls": [RIGHT]}, {"Owls": [RIGHT]})
    second = page_of(window, school)
    page, asked = window.new_page(), []
    page.on("dialog", lambda d: (asked.append(d.message), d.accept() if is_sure else d.dismiss()))
    page.goto(second.url)
    with page.expect_event("dialog"):
        page.locator("#delete").dblclick()
    if is_sure:
        expect(page).to_have_url(school.host.url)
        expect(second.locator("#gone")).to_be_visible()
        expect(second.locator("main")).to_be_hidden()
    else:
        expect(page.locator("#delete")).to_be_enabled()
    (question,) = asked
    assert "“7b”" in question and "2 reports" in question
    assert len(school.teacher.ask("GET", "api/lessons")) == (0 if is_sure else 2)
