"""What the projector shows besides a card, and that all of it can be read."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from firmware.base.words import say
from firmware.link.messages import Result
from tests.host.http.pages import (
    ONE_MISTAKE,
    SPILLS,
    Class,
    button,
    logged_in,
    opened,
    projector_of,
)
from tests.support.phone import Phone, room_seen_by
from tests.support.school import School, eventually
from tests.support.word_list import WORD_LIST

SPLIT_WORDS = """() => [...document.querySelectorAll("#stage .name, #stage .answers span")]
    .flatMap(({ firstChild: text }) => [...text.data.matchAll(/\\S+/g)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String))"""


@pytest.fixture
def projector(window, school):
    projector = projector_of(window, school.host)
    projector.set_viewport_size({"width": 1024, "height": 768})
    return projector


def test_the_join_code_is_shown_beside_the_card_in_mid_lesson(window, school, teams):
    school.teacher.start()
    page = logged_in(window, school.host)
    projector = opened(window, f"{school.host.url}projector")
    button(page, "Show the join code").click()
    for _ in range(2):
        expect(projector.locator(".code")).to_have_text(school.host.code)
        expect(projector.locator(".answers li")).to_have_count(8)
        assert projector.evaluate(SPILLS) == []
        projector.reload()
    expect(projector.locator(".code")).to_be_visible()
    projector.keyboard.press("c")
    expect(projector.locator(".code")).to_be_hidden()
    button(page, "Show the join code").click()
    expect(projector.locator(".code")).to_be_visible()
    school.teacher.ask("POST", "api/lesson/finish")
    expect(projector.locator(".code")).to_be_hidden()


@pytest.mark.parametrize("count", [8, 12, 30, 40, 300])
def test_the_result_shows_every_team_and_splits_no_name(projector, school, count):
    teams = Class(school, count)
    school.teacher.ask("PUT", "api/teams/1", name="Quizmeisterinnen")
    school.teacher.ask("PUT", "api/teams/2", name="Die fliegenden Nashörner")
    teams.play_lesson()
    for size in ({"width": 1024, "height": 768}, {"width": 1280, "height": 720}):
        projector.set_viewport_size(size)
        projector.reload()
        expect(projector.locator(".ranking")).to_be_visible()
        assert projector.evaluate(SPLIT_WORDS) == []
        assert projector.locator(".ranking .name").count() == count
        assert projector.evaluate(SPILLS) == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_rating_is_worded_as_on_the_handheld(projector, teams, language):
    projector.evaluate("(code) => localStorage.setItem('language', code)", language)
    teams.play_lesson(cards=10)
    projector.reload()
    expect(projector.locator(".ranking li")).to_have_count(2)
    words = [say(language, f"result.{tier}").splitlines()[0] for tier in ("fireworks", "success")]
    assert projector.locator(".ranking small").all_text_contents() == words


def test_a_stored_report_is_projected_after_another_lesson_and_a_restart(window, school, teams):
    stored = teams.play_lesson(cards=2)
    question = school.teacher.report()["questions"][1]["text"]
    school.teacher.ask("PUT", "api/teams/1", name="Next class")
    teams.play_lesson()
    names = [team["name"] for team in school.teacher.report(age=1)["teams"]]
    school.shut()
    page = logged_in(window, school.open().host)
    projector = opened(window, f"{school.host.url}projector")
    page.locator("#lessons").select_option(str(stored))
    expect(page.locator("#report summary b")).to_have_text(["8", "6"])

    page.get_by_role("button", name="Project", exact=True).nth(1).click()
    expect(projector.locator(".question")).to_have_text(question)
    expect(projector.get_by_text("kept by 1 of 2")).to_have_count(2)
    button(page, "Show the result").click()
    expect(projector.locator(".ranking .name")).to_have_text(names)
    expect(projector.locator(".ranking b")).to_have_text(["8", "6"])
    expect(projector.locator(".ranking small")).to_have_text(["Perfect!", "Well flown!"])
    button(page, "Delete").click()
    expect(projector.locator("h1")).to_have_text("Join the room")

    expect(page.locator("#report summary b")).to_have_text(["4", "3"])
    button(page, "Project the result").click()
    expect(projector.locator(".ranking b")).to_have_text(["4", "3"])
    school.teacher.start()
    expect(projector.locator("#progress")).to_have_text("Card 1 of 10")
    expect(button(page, "Project")).to_be_hidden()


def test_a_total_says_how_many_of_its_cards_came_late(window, school, teams):
    school.teacher.start()
    teams.check(1)
    school.teacher.ask("POST", "api/lesson/finish")
    plan = teams.plan
    school.teacher.ask("DELETE", "api/lesson")
    teams.say(2, Result("late", plan.lesson.number, 1, ONE_MISTAKE))
    page = logged_in(window, school.host)
    expect(page.locator("#report summary")).to_have_text(["Team 14", "Team 2 · 1 card late3"])
    projector = opened(window, f"{school.host.url}projector")
    button(page, "Project the result").click()
    expect(projector.locator(".ranking small")).to_have_text(
        ["Perfect!", "Well flown! · 1 card late"]
    )


def test_removing_the_winner_leaves_the_projected_result(projector, school, teams):
    teams.play_lesson()
    expect(projector.locator(".ranking .name")).to_have_text(["Team 1", "Team 2"])
    school.teacher.ask("DELETE", "api/teams/1")
    school.teacher.ask("PUT", "api/teams/2", name="Next class")
    projector.reload()
    expect(projector.locator(".ranking .name")).to_have_text(["Team 1", "Team 2"])


def test_a_draft_that_another_tab_stores_does_not_reload_the_projector(window, projector, school):
    expect(projector.locator("h1")).to_be_visible()
    projector.evaluate("""() => {
        navigation.onnavigate = (event) => (event.preventDefault(), window.reloads = true);
        addEventListener("storage", () => (window.heard = true));
    }""")
    opened(window, school.host.url).evaluate("localStorage.setItem('draft', 'a')")
    eventually(lambda: projector.evaluate("window.heard"))
    assert not projector.evaluate("window.reloads")


def test_a_word_lists_corrections_stand_apart(window, tmp_path):
    with School(tmp_path, WORD_LIST).open() as school:
        projector = projector_of(window, school.host)
        teams = Class(school, 2)
        school.teacher.start(WORD_LIST.title)
        teams.all_check()
        expect(projector.locator(".answers .right")).to_have_count(4)
        corrections = teams.plan.lesson.cards[0].fact.splitlines()
        assert projector.locator(".fact").inner_text().splitlines() == corrections
        assert len(corrections) == 4


def test_a_label_names_the_same_answer_as_on_a_phone_and_on_paper(projector, school):
    phone = Phone(school.host.url, room_seen_by(school.teacher)["pin"])
    school.callback(phone.close)
    school.teacher.ask("POST", "api/teams", name="Pencils")
    school.teacher.start()
    answers = phone.until_in("answering")["card"]["answers"]
    path = f"api/lessons/{school.teacher.report()['number']}/paper"
    paper = school.teacher.ask("GET", path)
    rows = [each["label"] + each["text"] for each in answers]
    assert [each["label"] + each["text"] for each in paper["cards"][0]["answers"]] == rows
    expect(projector.locator(".answers li")).to_have_text(rows)
    a, d, e = (projector.get_by_text(label, exact=True).bounding_box() for label in "ADE")
    assert (a["x"], a["y"]) == (d["x"], e["y"])
    expect(projector.locator(".rule")).to_contain_text("On paper, write down their letters.")
    expect(projector.locator("#teams li")).to_have_text([f"{phone.name}…", "Pencils✎"])

    school.teacher.ask("PUT", path, seat=paper["teams"][0]["seat"], card=1, out="ABCD")
    expect(projector.locator("#teams .ready")).to_have_text("Pencils✓")
    school.advance()
    expect(projector.locator(".answers .right")).to_have_count(4)
    expect(projector.locator(".label")).to_have_text(list("ABCDEFGH"))
    expect(projector.locator(".answers span")).to_have_text([each["text"] for each in answers])


def test_it_speaks_the_language_and_names_the_class_of_what_it_shows(projector, school, teams):
    def play(**more):
        school.teacher.ask("POST", "api/lesson", deck="Sums", side="green", paced=True, **more)
        teams.all_check()

    def shows(*texts):
        expect(projector.locator("#class, h1, .ranking .first small")).to_have_text(list(texts))

    shows("", "Join the room")
    projector.evaluate("window.isSamePage = true")
    school.teacher.ask("PUT", "api/language", language="de")
    shows("", "Kommt in den Raum")
    play(language="de", **{"class": "7b <i>"})
    german = teams.plan.lesson.number
    expect(projector.locator("#progress")).to_have_text("Karte 1 von 10")
    expect(projector.locator("html")).to_have_attribute("lang", "de")
    school.teacher.ask("POST", "api/lesson/finish")
    perfect = say("de", "result.fireworks").splitlines()[0]
    shows("7b <i>", "Ergebnis", perfect)

    play(**{"class": "8a"})  # it names no language, so the browser's holds
    school.teacher.ask("POST", "api/lesson/finish")
    shows("8a", "Result", "Perfect!")
    school.teacher.ask("POST", "api/lesson/discuss", lesson=german, card=0)
    shows("7b <i>", "Ergebnis", perfect)
    assert projector.evaluate("window.isSamePage")


def test_a_card_that_nobody_answered_shows_no_counts_and_no_ticks(projector, school):
    with closing(Phone(school.host.url, room_seen_by(school.teacher)["pin"])):
        school.teacher.start()
        expect(projector.locator("#teams b")).to_have_text("…")
        school.advance()
        expect(projector.locator(".answers .right")).to_have_count(4)
        expect(projector.locator("#teams b")).to_have_text("")
        expect(projector.locator(".answers small, #teams .ready")).to_have_count(0)
