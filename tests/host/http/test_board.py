"""The projector on a shared board, which holds no teacher's login, and the page in front of it."""

import pytest
from playwright.sync_api import expect

from tests.host.http.pages import button, changes_sent, opened, projector_of
from tests.support.school import School, free_port


def type_in(page, secret):
    page.get_by_label("Projector code").fill(secret)
    button(page, "Open").click()


def board_of(window, host):
    board = opened(window, f"{host.url}projector#{host.logins.projector.code}")
    expect(board.locator("#title")).to_be_visible()
    return board


def test_a_board_asks_once_for_the_code_and_comes_back_after_a_restart(window, tmp_path):
    port = free_port()
    with School(tmp_path).open(port=port) as school:
        board = opened(window, school.host.url)
        board.get_by_role("link", name="Open the projector alone").click()
        type_in(board, "abc-def")
        expect(board.get_by_role("alert")).to_contain_text("That is not the projector code.")
        type_in(board, school.host.logins.projector.code)
        expect(board.locator(".pin")).to_be_visible()
        school.shut()
        expect(board.locator("#lost")).to_be_visible()
        school.open(port=port).teacher.start()
        expect(board.locator("#progress")).to_have_text("Card 1 of 10")
        board.goto(f"{school.host.url}scores")
        expect(board.get_by_text("No scores yet")).to_be_visible()
        board.goto(school.host.url)
        expect(board.get_by_label("Password")).to_be_visible()


def test_the_code_does_not_stay_in_the_address(window, school):
    for _ in ("before it has the cookie", "after"):
        expect(board_of(window, school.host)).to_have_url(f"{school.host.url}projector")


def test_a_new_code_sends_a_board_back_to_the_question(window, school):
    board = board_of(window, school.host)
    school.teacher.ask("POST", "api/projector-code", old=school.host.logins.projector.code)
    expect(board.get_by_label("Projector code")).to_be_visible()
    board.goto(f"{school.host.url}projector#{school.host.logins.projector.code}")
    expect(board.locator(".pin")).to_be_visible()


@pytest.mark.parametrize("key", ["ArrowRight", "c"])
def test_a_boards_keys_send_nothing_and_say_why(window, school, teams, key):
    board = board_of(window, school.host)
    school.teacher.start()
    teams.all_check()
    expect(board.locator(".answers .right")).to_have_count(4)
    sent = changes_sent(board)
    board.keyboard.press(key)
    expect(board.get_by_text("This screen only shows the lesson.")).to_be_visible()
    assert (sent, teams.progress) == ([], (1, 1))


def test_the_password_works_there_and_brings_the_clicker(window, school, teams):
    school.teacher.start()
    teams.all_check()
    board = opened(window, f"{school.host.url}projector")
    type_in(board, school.password)
    expect(board.locator(".answers .right")).to_have_count(4)
    board.keyboard.press("ArrowRight")
    expect(board.locator("#progress")).to_have_text("Card 2 of 10")


def test_a_board_goes_on_showing_when_the_teacher_logs_out_on_it(window, school, teams):
    board_of(window, school.host).close()
    school.teacher.start()
    board = projector_of(window, school.host)
    expect(board.locator(".answers li")).to_have_count(8)
    board.evaluate("fetch('/api/login', { method: 'DELETE' })")
    teams.all_check()
    expect(board.locator(".answers .right")).to_have_count(4)
    board.keyboard.press("ArrowRight")
    expect(board.get_by_text("This screen only shows the lesson.")).to_be_visible()


def test_a_pupil_who_types_only_the_address_or_mistypes_it_finds_the_game(window, school):
    page = opened(window, school.host.url)
    page.set_viewport_size({"width": 320, "height": 480})
    link = page.get_by_role("link", name="Join the game")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    expect(page).to_have_url(f"{school.host.url}play")
    page.goto(f"{school.host.url}Play/")
    expect(page).to_have_url(f"{school.host.url}play")
