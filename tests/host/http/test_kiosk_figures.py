"""The kiosks' figures on the host's page, and in its downloads."""

import csv
import io
from contextlib import closing
from urllib.error import HTTPError

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from firmware.link.messages import Hello, Role
from firmware.stall.setup import PrizeOffer
from tests.host.http.pages import button, logged_in
from tests.support.phone import Socket
from tests.support.school import Teacher, eventually
from tests.support.shared_room import report_to, visit


def test_a_stallholder_reads_the_sum_closes_the_day_and_still_has_it(window, school, teams):
    kiosks = school.seat(2)
    teams.say(teams.seats[0], Hello(Role.KIOSK))  # all that one of release 1 says
    for games, kiosk in enumerate(kiosks, start=1):
        kiosk.choose("Settings", "Mode", "Kiosk", "Open the kiosk")
        kiosk.handheld.stall.prizes.set_offer(PrizeOffer(40, 40, left=9))
        for mistakes in range(games):
            visit(kiosk, mistakes=mistakes)
    page = logged_in(window, school.host)
    page.set_viewport_size({"width": 360, "height": 700})
    tiles = ["3", "3", "39.7 of 40", "English: 3", "2", "0"]
    school.until(lambda: page.locator("#day dd").all_text_contents() == tiles)
    expect(page.locator("#day tr:has(td)")).to_contain_text(["day 1", "day 1", "Gives no figures"])
    expect(page.locator("#day li")).to_contain_text(["believed 1 of 2 times"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    button(page, "Start a new day").click()
    school.until(lambda: page.get_by_text("its day 1, closed").count() == 2)
    assert "with its winners" in page.asked[0]
    expect(page.locator("#days option")).to_contain_text(["Day 2 · open", "closed"])
    expect(page.locator("#day dd")).to_have_text(tiles)


def test_the_downloads_add_up_and_keep_a_kiosk_s_name_as_text(school, teams):
    for seat, name, games in zip(teams.seats, ("=1+1", "007"), (3, 4), strict=True):
        report_to(teams, seat, day=seat + 4, games=games)
        school.teacher.ask("PUT", f"api/teams/{seat}", name=name)

    def rows(table):
        text = school.teacher.fetch("GET", f"api/days/{table}.csv").decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text)))[1:]

    assert [row[:4] for row in rows("figures")] == [["1", "2026-12-31", "7", "7"]]
    assert [row[:5] for row in rows("kiosks")] == [
        ["1", "'=1+1", "5", "2026-12-31", "3"],
        ["1", "'007", "6", "2026-12-31", "4"],
    ]
    assert [row[2:] for row in rows("believed")] == [["Which are birds?", "Bat", "2", "7"]]
    book = load_workbook(io.BytesIO(school.teacher.fetch("GET", "api/days/all.xlsx?lang=de")))
    assert book.sheetnames == ["Zahlen", "Kioske", "Häufigste Irrtümer"]
    assert [(c.value, c.data_type) for c in book["Kioske"]["B"][1:]] == [
        ("=1+1", "s"),
        ("007", "s"),
    ]


def test_a_stale_page_closes_no_second_day_and_a_deleted_day_is_gone(school, teams):
    for day in (1, 2):
        report_to(teams, 1, day=day, games=1)
        school.teacher.ask("DELETE", "api/scores?if_today=1")
    assert school.host.room.kiosks.days.today == 2
    school.teacher.ask("DELETE", "api/days/1")
    with pytest.raises(HTTPError, match="404"):
        school.teacher.ask("GET", "api/days/1")


def test_a_shared_board_is_told_nothing_of_the_days(school, teams):
    report_to(teams, 1, day=1, games=1)
    board = Teacher(school.host.url)
    board.ask("POST", "api/projector-login", code=school.host.logins.projector.code)
    for browser, is_told in ((board, False), (school.teacher, True)):
        with closing(Socket(browser, "api/live")) as socket:
            assert ('"days"' in eventually(lambda: socket.received)[0]) is is_told


def test_a_kiosk_whose_day_was_left_open_is_pointed_out_until_it_is_closed(window, school, teams):
    for seat in teams.seats:
        teams.say(seat, Hello(Role.KIOSK))
        report_to(teams, seat, day=1, games=1)
    report_to(teams, 1, day=2, games=1)
    page = logged_in(window, school.host)
    forgotten = page.locator("#day tr", has_text="Kiosk 2")
    expect(forgotten).to_contain_text("its games still count in day 1")
    button(page, "Start a new day").click()
    expect(page.locator("#days option")).to_have_count(3)
    page.locator("#days").select_option("3")
    expect(forgotten).to_contain_text("No game reported")
