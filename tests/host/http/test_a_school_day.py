"""Two classes in Chromium, with phones, paper and a handheld, on the real `host` command."""

import csv
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from tests.host.http.pages import button, opened
from tests.host.http.phone_page import SMALL_PHONE
from tests.support.school import HostProcess, School, Teacher, free_port


@pytest.fixture
def school(tmp_path):
    """Its host is a process, so that it can be killed."""
    with School(tmp_path) as school:
        port = free_port()

        def start_host():
            school.process = HostProcess(tmp_path, "--port", port)
            school.callback(school.process.close)

        school.start_host = start_host
        start_host()
        yield school


def letters_worth(points, projector):
    """Read off the projector. On the school's deck, the four highest numbers are right."""
    texts = (text.split() for text in projector.locator(".answers li").all_inner_texts())
    rising = [label for label, _ in sorted(texts, key=lambda answer: int(answer[1]))]
    return rising[:points] + rising[4 + points :]


def join(school, browser, projector):
    window = school.enter_context(closing(browser.new_context(**SMALL_PHONE, locale="en")))
    phone = opened(window, school.process.url)
    phone.locator("a[href='/play']").tap()
    phone.locator("#pin").fill(projector.locator(".pin").inner_text())
    phone.locator("#join button").tap()
    expect(phone.locator("#team-name")).to_be_visible()
    return phone


def lay(phone, letters):
    for letter in letters:
        answer = phone.locator(f"#answers [data-button={letter}]")
        answer.tap()
        expect(answer).to_have_attribute("aria-pressed", "true")
    expect(phone.locator("#answers .under-way")).to_have_count(0)


def enter(teacher, letters):
    for letter in letters:
        teacher.locator(f"#paper li button[value={letter}]").click()
    expect(teacher.locator("#paper li")).to_have_attribute("data-state", "saved")


def pick_new_class(teacher, name):
    teacher.locator("#class").select_option(label="New class…")
    teacher.keyboard.type(f"{name}\n")
    expect(teacher.locator("#class :checked")).to_have_text(name)


def test_every_kind_of_team_in_one_report_and_then_the_next_class(school, window, browser):
    url, rng = school.process.url, Random(14)
    teacher = opened(window, url)
    teacher.locator("#password").fill(school.process.password)
    teacher.keyboard.press("Enter")
    pick_new_class(teacher, "7b")
    board = school.enter_context(closing(browser.new_context(locale="en")))
    projector = opened(board, f"{url}projector#{teacher.locator('#projector-code').text_content()}")
    (handheld,) = school.seat(1, code=school.process.code)
    phones = [join(school, browser, projector) for _ in range(2)]
    button(teacher, "Add a paper team").click()
    # The handheld runs only while the test waits on it, and may have been marked away.
    school.until(lambda: projector.locator("#teams li").count() == 4)
    teacher.locator("#deck").select_option("Sums")
    button(teacher, "Start the lesson").click()

    tally = {f"Team {n}": [rng.randint(0, 4) for _ in range(10)] for n in (1, 2, 3, 4)}
    for card, (held, *tapped, written) in enumerate(zip(*tally.values(), strict=True), 1):
        school.until_on("card", card=card)
        for page in (projector, *phones):
            expect(page.locator("#progress")).to_have_text(f"Card {card} of 10")
        *outs, letters = (letters_worth(points, projector) for points in (*tapped, written))
        lay(phones[0], outs[0])
        phones[0].locator("#check").tap()
        expect(phones[0].locator("body")).to_have_attribute("data-phase", "checked")
        lay(phones[1], outs[1][:2])
        if card == 3:
            for page in (teacher, projector, *phones):
                page.reload()
        if card == 6:
            enter(teacher, "ABCD")  # a slip
            school.process.process.kill()
            expect(phones[1].locator("#lost")).to_be_visible()
            school.start_host()
            for page in (teacher, projector, *phones):
                expect(page.locator("#lost")).to_be_hidden()
        lay(phones[1], outs[1][2:])
        phones[1].locator("#check").tap()
        handheld.hold(handheld.cover(held))
        slip = "ABCD" if card == 6 else ""
        enter(
            teacher,
            [*(x for x in slip if x not in letters), *(x for x in letters if x not in slip)],
        )
        school.until_on("reveal")
        for phone, points in zip(phones, tapped, strict=True):
            expect(phone.locator("#status")).to_contain_text(f"{points} point")
        button(teacher, "Next card" if card < 10 else "Show the result").click()

    for phone, name in zip(phones, ("Team 2", "Team 3"), strict=True):
        expect(phone.locator("#total")).to_contain_text(str(sum(tally[name])))
    api = Teacher(url, school.process.password)
    first = api.report()
    assert (first["class"], api.points()) == ("7b", tally)
    assert {team["kind"] for team in first["teams"]} == {"handheld", "browser", "paper"}
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="CSV: totals").click()
    assert "-7b-Sums-" in download.value.suggested_filename
    _, *rows = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert {row[0]: list(map(int, row[2:12])) for row in rows} == tally

    pick_new_class(teacher, "8a")
    expect(phones[0].locator("#pin")).to_be_visible()
    newcomer = join(school, browser, projector)
    teacher.locator("#teams [data-kind=handheld] input").fill("Foxes")
    button(teacher, "Start the lesson").click()
    school.until_on("card", card=1)
    expect(projector.locator("#progress")).to_have_text("Card 1 of 10")
    lay(newcomer, letters_worth(3, projector))
    newcomer.locator("#check").tap()
    handheld.hold(handheld.cover(2))
    school.until_on("reveal")
    button(teacher, "Finish early").click()
    expect(teacher.locator("#lessons option")).to_have_count(2)
    assert (api.report()["class"], api.points()) == ("8a", {"Foxes": [2], "Team 2": [3]})
    assert api.report(age=1) == first
