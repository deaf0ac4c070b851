"""A second press, a stale tab or a reload does nothing twice, and loses nothing."""

import re
import signal

import pytest
from playwright.sync_api import expect

from firmware.link.messages import Score
from tests.host.http.pages import button, changes_sent, logged_in, opened, stop_time
from tests.support.programs import program
from tests.support.school import HostProcess, eventually


def add_scores(teams, *initials):
    for place, each in enumerate(initials):
        teams.say(1, Score(each, 0, each, 30 - place, "", "green", 10))


def press_twice(page, control, by):
    """The second press comes when the page has taken in the first, and lands on what is there."""
    control.focus()
    page.clock.run_for(1000)
    box = control.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for _ in range(2):
        if by == "mouse":
            page.mouse.down()
            page.mouse.up()
        else:
            page.keyboard.press(by)
        page.evaluate("fetch('/api/lessons').then(() => null)")
        page.clock.run_for(150)
    assert page.asked == [], "the second press could have landed on it"
    page.clock.run_for(1000)


@pytest.mark.parametrize("by", ["mouse", "Enter"])
def test_every_button_pressed_twice_acts_once(window, school, teams, by):
    teams.play_lesson()
    teams.play_lesson()
    add_scores(teams, "ANN", "BOB", "CAT")
    page = logged_in(window, school.host)
    page.set_viewport_size({"width": 1280, "height": 1600})
    stop_time(page)
    sent = changes_sent(page)
    newest = teams.plan.lesson.number
    for name, request, confirmations in (
        ("Delete", f"DELETE /api/lessons/{newest}", 1),
        ("Project", "POST /api/lesson/discuss", 0),
        ("Show the result", "POST /api/lesson/discuss", 0),
        ("Project the result", "POST /api/lesson/discuss", 0),
        ("Show the join code", "DELETE /api/lesson", 0),
        ("Close joining", "PUT /api/door", 0),
        ("Open joining", "PUT /api/door", 0),
        ("Start the lesson", "POST /api/lesson", 0),
        ("Show the join code", "PUT /api/lesson/code", 0),
        ("Hide the join code", "PUT /api/lesson/code", 0),
        ("Remove", "DELETE /api/teams/1", 1),
        ("Finish early", "POST /api/lesson/finish", 1),
        ("Strike", "POST /api/scores/strike", 1),
        ("Start a new day", "DELETE /api/scores", 1),
    ):
        with page.expect_response(lambda response: sent):
            press_twice(page, button(page, name), by)
        page.evaluate("fetch('/api/lessons').then(() => null)")
        assert (sent, len(page.asked)) == ([request], confirmations), name
        assert not page.locator("#error").is_visible()
        sent.clear()
        page.asked.clear()
        if name == "Delete":
            expect(page.locator("#downloads a").first).not_to_have_attribute(
                "href", re.compile(f"/{newest}/")
            )


def test_a_double_click_unfolds_a_team_and_downloads_one_file(window, school, teams):
    teams.play_lesson()
    page = logged_in(window, school.host)
    page.locator("#report summary").first.dblclick()
    assert page.locator("details[open]").count() == 1
    files = []
    page.on("download", lambda file: files.append(file.suggested_filename.rpartition("-")[2]))
    page.get_by_role("link", name="CSV: totals").dblclick()
    page.get_by_role("link", name="CSV: by team").click()
    eventually(lambda: "teams.csv" in files, page.title)
    assert files == ["totals.csv", "teams.csv"]


def test_logging_in_twice_is_one_try_and_a_stale_login_page_needs_none(window, school):
    page, stale = opened(window, school.host.url), opened(window, school.host.url)
    sent, sent_by_stale = changes_sent(page), changes_sent(stale)
    page.get_by_label("Password").fill("guess")
    button(page, "Log in").dblclick()
    expect(page.get_by_role("alert")).to_have_text("That is not the password.")
    for each in (page, stale):
        each.get_by_label("Password").fill(school.password)
        button(each, "Log in").dblclick()
        expect(each.locator("#code")).to_be_visible()
    button(page, "Log out").dblclick()
    expect(stale.get_by_label("Password")).to_be_visible()
    assert (sent, sent_by_stale) == (["POST /api/login"] * 2 + ["DELETE /api/login"], [])


def test_a_stale_tab_undoes_nothing_and_shows_no_error(window, school, teams):
    teams.play_lesson()
    school.teacher.start()
    add_scores(teams, "ANN")
    page = logged_in(window, school.host)
    expect(button(page, "Delete")).to_be_visible()
    stop_time(page)
    page.evaluate("window.requestAnimationFrame = () => {}; null")
    page.route("**/api/lessons", lambda route: None)

    ask, step = school.teacher.ask, teams.plan.step
    ask("DELETE", f"api/lessons/{school.teacher.report(age=1)['number']}")
    ask("POST", "api/lesson/finish")
    ask("PUT", "api/door", open=True)
    ask("DELETE", "api/scores")
    add_scores(teams, "BOB")
    school.teacher.start()
    code = school.host.code
    assert teams.plan.step == step

    button(page, "Show the answers").click()
    for name in ("Show the answers", "Finish early", "New code", "Start a new day", "Delete"):
        page.clock.run_for(1000)
        with page.expect_response(lambda response: response.request.method != "GET") as answer:
            button(page, name).click()
            page.clock.run_for(500)
        assert answer.value.ok, name
    assert (teams.progress, teams.plan.ended, school.host.code) == ((1, 0), False, code)
    assert [len(table.entries) for table in teams.room.board.tables()] == [1]


def test_a_reload_keeps_a_half_typed_name_the_options_and_the_open_report(window, school, teams):
    older = teams.play_lesson()
    teams.play_lesson()
    page = logged_in(window, school.host)
    page.get_by_label("Deck").select_option("Sums")
    page.get_by_label("Yellow").check()
    page.get_by_label("Timer").select_option("45")
    page.get_by_label("Each team its own").check()
    page.locator("#lessons").select_option(str(older))
    expect(page.locator(f"#downloads a[href*='{older}']")).to_have_count(4)
    # As on a busy machine, where the reload comes before this event.
    page.evaluate("addEventListener('toggle', (event) => event.stopPropagation(), true)")
    page.locator("#report summary").last.click()
    page.get_by_label("Name of Team 2").fill("Night O")
    for _ in range(2):
        page.reload()
        expect(page.locator("#lessons option")).to_have_count(2)
        assert page.locator("#lessons").input_value() == str(older)
        expect(page.locator("details[open] summary span")).to_have_text("Team 2")
        expect(page.get_by_label("Deck")).to_have_value("Sums")
        expect(page.get_by_label("Timer")).to_have_value("45")
        expect(page.get_by_label("Timer")).to_be_disabled()
        expect(page.get_by_label("Name of Team 2")).to_have_value("Night O")

    page.keyboard.type("wls")
    button(page, "Start the lesson").click()
    expect(page.get_by_label("Name of Night Owls")).to_be_visible()
    expect(page.locator("#running")).to_be_visible()
    lesson = teams.plan.lesson
    assert (lesson.title, lesson.side, lesson.paced) == ("Sums", "yellow", False)


def test_a_refused_name_stays_to_be_corrected(window, school, teams):
    page = logged_in(window, school.host)
    name = page.get_by_label("Name of Team 2")
    name.fill("Team 1")
    name.press("Enter")
    expect(page.locator("#error")).to_contain_text("Another team is called")
    assert name.input_value() == "Team 1"
    name.press("Escape")
    assert name.input_value() == "Team 2"


def test_with_the_host_frozen_the_pages_say_so_and_come_back(window, tmp_path):
    program("mosquitto", package="mosquitto")
    host = HostProcess(tmp_path, "--port", 0)
    try:
        page, login = opened(window, host.url), opened(window, host.url)
        for each in (page, login):
            each.get_by_label("Password").fill(host.password)
        page.keyboard.press("Enter")
        expect(button(page, "Start the lesson")).to_be_enabled()
        projector = opened(window, f"{host.url}projector")
        expect(projector.locator("h1")).to_have_text("Join the room")

        host.process.send_signal(signal.SIGSTOP)
        button(login, "Log in").click()
        button(page, "Close joining").click()
        for each in (page, projector):
            expect(each.locator("#lost")).to_be_visible()
        expect(login.get_by_role("alert")).to_contain_text("The host does not answer")
        expect(button(page, "Close joining")).to_be_enabled()

        host.process.send_signal(signal.SIGCONT)
        for each in (page, projector):
            expect(each.locator("#lost")).to_be_hidden()
        button(page, "Start the lesson").click()
        expect(projector.locator("#progress")).to_have_text("Card 1 of 10")
        expect(page.locator("#error")).to_be_hidden()
    finally:
        host.process.send_signal(signal.SIGCONT)
        host.close()
