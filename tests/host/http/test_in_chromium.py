"""The pages, as a teacher and a stallholder use them."""

import csv
import re
from dataclasses import replace

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from engine.cards import Question
from engine.scores import Category
from firmware.cli.main import main
from firmware.decks.deck import Deck
from tests.host.http.pages import SPILLS, Class, logged_in, opened
from tests.support.programs import program
from tests.support.school import DECK, HostProcess, School, free_port, has_delivered

MARKUP, FORMULA = "<b>x</b>", "=1+1"
AWKWARD = Deck(
    "<i>Deck</i>",
    tuple(
        replace(q, right=(MARKUP, *q.right[1:]), wrong=(FORMULA, *q.wrong[1:]))
        for q in DECK.questions
    ),
)


def download(page, label, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=label).click()
    started.value.save_as(folder / started.value.suggested_filename)
    return folder / started.value.suggested_filename


def fall_for_the_formula(player):
    """Throw out the right answer that is markup, and believe the wrong one that is a formula."""
    answers, right = player.sees.answers, player.right_slots()
    for slot, text in enumerate(answers, 1):
        if text == MARKUP or (slot not in right and text != FORMULA):
            player.tap(slot)
    player.hold(answers.index(FORMULA) + 1)


def test_a_teacher_runs_a_lesson_with_three_handhelds_and_downloads_the_report(window, tmp_path):
    with School(tmp_path, AWKWARD).open() as school:
        page = opened(window, school.host.url)
        page.get_by_label("Password").fill("guess")
        page.get_by_role("button", name="Log in").click()
        expect(page.get_by_role("alert")).to_have_text("That is not the password.")
        page.get_by_label("Password").fill(school.password)
        page.get_by_role("button", name="Log in").click()
        with window.expect_page() as popup:
            page.get_by_role("link", name="Projector view").click()
        projector = popup.value

        first, second, third = school.seat(3, projector.locator(".code").text_content())
        for old, new in (("Team 1", MARKUP), ("Team 2", FORMULA)):
            page.get_by_label(f"Name of {old}").fill(new)
            page.get_by_label(f"Name of {old}").press("Enter")
        expect(projector.locator("#teams li")).to_have_text([MARKUP, FORMULA, "Team 3"])

        page.get_by_label("Deck").select_option(index=2)
        page.get_by_label("Yellow").check()
        page.get_by_label("Timer").select_option("180")
        page.get_by_role("button", name="Start the lesson").click()
        for card in range(1, 11):
            school.until_on("card", card=card)
            expect(projector.locator(".question")).to_have_text(first.sees.question)
            expect(projector.get_by_role("timer")).to_be_visible()
            first.hold(first.cover(4))
            fall_for_the_formula(second)
            expect(projector.locator("#teams .ready")).to_have_count(2)
            expect(projector.locator(".answers .right")).to_have_count(0)
            fall_for_the_formula(third)
            school.until_on("reveal")
            expect(projector.locator(".right", has_text=MARKUP)).to_contain_text("kept by 1 of 3")
            expect(projector.locator(".wrong", has_text=FORMULA)).to_contain_text("kept by 2 of 3")
            birds = [f"{MARKUP} · {4 * card}", f"{FORMULA} · {3 * card}", f"Team 3 · {3 * card}"]
            expect(projector.locator("#birds .name")).to_have_text(birds)
            page.get_by_role("button", name="Next card" if card < 10 else "Show the result").click()

        expect(projector.locator(".ranking .name")).to_have_text([MARKUP, FORMULA, "Team 3"])
        expect(page.locator("#report summary span")).to_have_text([MARKUP, FORMULA, "Team 3"])
        expect(page.locator(".tag").first).to_have_text(f"{MARKUP}×2")
        expect(page.locator("#lessons")).to_contain_text("<i>Deck</i>")
        for each in (page, projector):
            expect(each.locator("b", has_text=re.compile("^x$"))).to_have_count(0)
        page.get_by_role("button", name="Project").nth(1).click()
        expect(projector.locator("#progress")).to_have_text("Card 2 of 10")

        workbook = load_workbook(download(page, "Download XLSX", tmp_path))
        totals = [row[:3] for row in workbook["Totals"].values]
        assert totals[1:] == [(MARKUP, 40, 4), (FORMULA, 30, 3), ("Team 3", 30, 3)]
        assert {cell.data_type for sheet in workbook for row in sheet for cell in row} <= {
            "s",
            "n",
            "inlineStr",
        }
        with download(page, "CSV: by team", tmp_path).open(encoding="utf-8-sig") as file:
            row = list(csv.DictReader(file))[10]
        assert (row["Team"], row["Right, thrown out"], row["Wrong, believed"]) == (
            "'=1+1",
            MARKUP,
            "'=1+1",
        )


def test_the_backup_is_a_download_on_the_teachers_page(window, school, tmp_path):
    page = logged_in(window, school.host)
    file = download(page, "Download a backup", tmp_path)
    assert file.name.startswith("four-of-eight-room-")
    assert main(["host", "--state-dir", str(tmp_path / "new"), "--restore", str(file)]) == 0


def test_a_teacher_without_hardware_tries_it_with_one_command(window, tmp_path):
    program("mosquitto", package="mosquitto")
    host = HostProcess(tmp_path, "--port", 0, "--sim", 3)
    try:
        simulator = opened(window, re.search(r"http://\S+", host.process.stdout.readline())[0])
        page = opened(window, host.url)
        page.get_by_label("Password").fill(host.password)
        page.keyboard.press("Enter")
        expect(page.locator(".status")).to_have_text(["here"] * 3)
        page.get_by_role("button", name="Start the lesson").click()
        question = page.locator(".question").text_content()
        expect(simulator.locator(".spoken")).to_contain_text([question] * 3)
    finally:
        host.close()
    assert host.process.returncode == 0
    expect(simulator.locator("#offline")).to_be_visible()
    expect(page.locator("#lost")).to_be_visible()


@pytest.mark.parametrize("teams", [6, 30, 300])
def test_the_longest_card_and_a_crowd_fit_the_projector(window, tmp_path, teams):
    answers = tuple(f"Hammerhead number {n}" for n in range(8))
    text = (
        "Which of these animals would a diver meet on a reef? " * 2 + "Think of warm water, by day."
    )
    deck = Deck("Reef", (Question("q", text, answers[:4], answers[4:], fact=text),))
    with School(tmp_path, deck).open() as school:
        crowd = Class(school, teams)
        school.teacher.start(deck.title)
        for seat in crowd.seats:
            crowd.check(seat, tuple(range(seat % 5, seat % 5 + 4)))
        page = logged_in(window, school.host)
        for width, height in ((1024, 768), (1280, 720)):
            page.set_viewport_size({"width": width, "height": height})
            page.goto(f"{school.host.url}projector")
            expect(page.locator("#birds .bird")).to_have_count(teams)
            assert page.evaluate(SPILLS) == []


def test_the_projector_comes_back_after_the_host_and_speaks_german(window, tmp_path):
    port = free_port()
    with School(tmp_path).open(port=port) as school:
        page = logged_in(window, school.host)
        projector = opened(window, f"{school.host.url}projector")
        expect(projector.locator("h1")).to_have_text("Join the room")
        page.locator("#language").select_option("de")
        expect(projector.locator("h1")).to_have_text("Kommt in den Raum")
        school.shut()
        expect(projector.locator("#lost")).to_be_visible()
        school.open(port=port).teacher.start()
        expect(projector.locator("#progress")).to_have_text("Karte 1 von 10")
        projector.keyboard.press("PageDown")
        expect(projector.locator(".answers .right")).to_have_count(4)

        page.get_by_role("button", name="Abmelden").click()
        expect(projector.get_by_label("Beamer-Code")).to_be_visible()


def test_kiosks_share_one_table_on_a_big_screen(window, school):
    table = Category("", "green", 10)
    first, second = school.seat(2)
    page = logged_in(window, school.host)
    screen = opened(window, f"{school.host.url}scores")
    for kiosk in (first, second):
        kiosk.choose("Settings", "Mode", "Kiosk")
        kiosk.tap(7)
    first.handheld.scores.add(table, "ANN", 31)
    second.handheld.scores.add(table, "BOB", 35)
    rude = second.handheld.scores.add(table, "<b>", 40)
    first.handheld.scores.add(Category("Sums", "yellow", 5), "CAT", 12)
    school.until(lambda: has_delivered(first) and has_delivered(second))
    expect(screen.locator("li span")).to_have_text(["<b>", "BOB", "ANN", "CAT"])
    expect(screen.locator("h2")).to_have_text(["four-of-eight", "Sums"])

    second.handheld.scores.remove({rude.serial})
    page.get_by_role("row", name="ANN").get_by_role("button").click()
    expect(screen.locator("li span")).to_have_text(["BOB", "CAT"])
    first.handheld.scores.start_new_day()
    expect(screen.locator("li span")).to_have_text(["BOB"])
    page.get_by_role("button", name="Start a new day").click()
    expect(screen.locator("main")).to_have_text("No scores yet. Be the first!")


def test_the_deck_page_is_a_click_away(window, school):
    page = logged_in(window, school.host)
    with window.expect_page() as popup:
        page.get_by_role("link", name="Your own decks").click()
    expect(popup.value.get_by_text(DECK.title).first).to_be_visible()
