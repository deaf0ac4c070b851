"""The button and the clicker that reveal a card and open the next do what they said."""

import pytest
from playwright.sync_api import expect

from tests.host.http.pages import button, changes_sent, logged_in, projector_of, stop_time

ADVANCE = "POST /api/lesson/advance"
WARNING = "Not every team has checked"
A_MOMENT = 1000


@pytest.fixture
def page(window, school, teams):
    school.teacher.start()
    page = logged_in(window, school.host)
    stop_time(page)
    return page


@pytest.fixture
def projector(window, school, teams):
    school.teacher.start()
    projector = projector_of(window, school.host)
    expect(projector.locator("#progress")).to_have_text("Card 1 of 10")
    stop_time(projector)
    return projector


def point_at_the_button(page):
    box = page.locator("#advance").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)


def click(page):
    page.mouse.down()
    page.mouse.up()


def reveal(page, teams):
    teams.all_check()
    expect(page.locator(".answers .right")).to_have_count(4)


def nothing_more_was_sent(page, sent, count):
    page.evaluate("fetch('/api/login').then(() => null)")
    return sent == [ADVANCE] * count and not page.get_by_text(WARNING).is_visible()


@pytest.mark.parametrize("by", ["mouse", "Enter", "Space"])
def test_next_card_pressed_twice_does_not_reveal_the_new_card(page, teams, by):
    sent = changes_sent(page)
    reveal(page, teams)
    page.clock.run_for(A_MOMENT)
    point_at_the_button(page)
    page.locator("#advance").focus()
    for _ in range(2):
        click(page) if by == "mouse" else page.keyboard.press(by)
        expect(page.locator("#heading")).to_contain_text("Card 2 of 10")
        page.clock.run_for(150)
    assert nothing_more_was_sent(page, sent, 1)
    assert teams.progress == (2, 1)


@pytest.mark.parametrize("as_new_presses", [False, True])
def test_a_clicker_that_is_pressed_twice_or_held_takes_one_step(projector, teams, as_new_presses):
    sent = changes_sent(projector)
    reveal(projector, teams)
    projector.clock.run_for(A_MOMENT)
    for _ in range(20):
        (projector.keyboard.press if as_new_presses else projector.keyboard.down)("PageDown")
        expect(projector.locator("#progress")).to_have_text("Card 2 of 10")
        projector.clock.run_for(150)
    assert nothing_more_was_sent(projector, sent, 1)


def test_a_held_enter_takes_one_step(page, teams):
    sent = changes_sent(page)
    reveal(page, teams)
    page.locator("#advance").focus()
    for _ in range(4):
        page.clock.run_for(A_MOMENT)
        page.keyboard.down("Enter")
        expect(page.locator("#heading")).to_contain_text("Card 2 of 10")
    assert nothing_more_was_sent(page, sent, 1)


@pytest.mark.parametrize("is_down_already", [False, True])
def test_show_the_answers_as_the_last_team_checks_opens_no_card(page, teams, is_down_already):
    sent = changes_sent(page)
    point_at_the_button(page)
    if is_down_already:
        page.mouse.down()
    reveal(page, teams)
    page.clock.run_for(A_MOMENT if is_down_already else 300)
    page.mouse.up() if is_down_already else click(page)
    assert nothing_more_was_sent(page, sent, 0)

    page.clock.run_for(A_MOMENT)
    button(page, "Next card").click()
    expect(page.locator("#heading")).to_contain_text("Card 2 of 10")


@pytest.mark.parametrize("name", ["page", "projector"])
def test_a_reveal_with_teams_still_answering_takes_a_second_press(request, teams, name):
    page = request.getfixturevalue(name)
    sent = changes_sent(page)
    teams.check(teams.seats[0])
    if name == "page":
        page.locator("#advance").focus()
    for _ in range(2):
        page.keyboard.press("Space")
        page.clock.run_for(150)
    assert page.get_by_text(WARNING).is_visible()
    assert sent == []

    page.clock.run_for(A_MOMENT)
    page.keyboard.press("Space")
    expect(page.locator(".answers .right")).to_have_count(4)
    assert nothing_more_was_sent(page, sent, 1)


def test_the_second_press_of_a_reveal_opens_no_card_when_the_last_team_was_quicker(
    projector, teams
):
    sent = changes_sent(projector)
    projector.keyboard.press("PageDown")
    projector.clock.run_for(A_MOMENT)
    assert projector.get_by_text(WARNING).is_visible()
    reveal(projector, teams)
    projector.keyboard.press("PageDown")
    assert nothing_more_was_sent(projector, sent, 0)
