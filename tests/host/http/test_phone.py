"""A team plays on a phone, in real Chromium."""

from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from firmware.decks.library import Library
from tests.host.http.phone_page import SMALL_PHONE, Pupil, allow_any_rate, wrong_and_right
from tests.support.phone import Phone, room_seen_by
from tests.support.prose import RUSSIAN, long_deck
from tests.support.school import DECK

CUT_OFF = """() => [...document.querySelectorAll("html, main, #question, #answers .text, #fact")]
    .filter((e) => e.scrollWidth > e.clientWidth + 2 && !e.matches("main")
        || e.scrollHeight > e.clientHeight + 2 && !e.matches("html"))
    .map((e) => e.outerHTML.slice(0, 60))"""


@pytest.fixture(autouse=True)
def any_rate(monkeypatch):
    allow_any_rate(monkeypatch)


@pytest.fixture
def new_pupil(browser, school):
    errors = []
    with ExitStack() as windows:

        def new_pupil(locale="en"):
            window = browser.new_context(**SMALL_PHONE, locale=locale, reduced_motion="reduce")
            windows.enter_context(closing(window))
            window.on("weberror", lambda error: errors.append(error.error))
            return Pupil(window, school.host.url)

        yield new_pupil
    assert errors == []


@pytest.fixture
def pin(school):
    return room_seen_by(school.teacher)["pin"]


@pytest.fixture
def pupil(new_pupil, pin):
    pupil = new_pupil().open().join(pin)
    pupil.reaches("lobby")
    return pupil


def start(school, pupil, **options):
    school.teacher.start(**options)
    pupil.reaches("answering", card=1)


def seats(school):
    return school.host.call(lambda: list(school.host.room.roster.seats))


def test_a_wrong_pin_is_refused_and_a_pasted_one_joins(school, new_pupil, pin):
    pupil = new_pupil("de").open().join(pin + "1")
    expect(pupil["#refusal"]).to_contain_text("PIN")
    expect(pupil.page.get_by_label("Gebt die PIN ein")).to_be_focused()
    pupil.join(f" {pin[:3]}\N{NO-BREAK SPACE}{pin[3:]}\N{ZERO WIDTH SPACE} ")
    expect(pupil["#detail"]).to_contain_text("Ihr seid dabei!")
    assert len(seats(school)) == 1


@pytest.mark.parametrize("is_open_already", [False, True])
def test_the_key_in_the_address_joins_and_is_taken_out(school, new_pupil, is_open_already):
    pupil = new_pupil()
    if is_open_already:
        pupil.open().reaches("outside")
    pupil.open(urlsplit(room_seen_by(school.teacher)["join_url"]).fragment).reaches("lobby")
    assert pupil.page.url == f"{school.host.url}play"


def test_a_phone_that_keeps_no_cookie_is_told_why_it_cannot_join(new_pupil, pin):
    pupil = new_pupil().open()
    pupil.window.clear_cookies()
    expect(pupil.join(pin)["#refusal"]).to_contain_text("cookie")


def test_a_paced_lesson_by_touch_with_a_reload_a_second_tab_and_a_restart(school, pupil):
    start(school, pupil, seconds=60)
    expect(pupil["#timer"]).to_be_visible()
    wrong, right = wrong_and_right(pupil.page)
    pupil.tap(wrong[:2])
    pupil.sees_out(wrong[:2])
    pupil.page.reload()
    pupil.sees_out(wrong[:2])
    tab = Pupil(pupil.window, pupil.url).open()
    tab.reaches("answering")
    tab.tap(wrong[2])
    pupil.sees_out(wrong[:3])
    tab.page.close()

    port = urlsplit(school.host.url).port
    school.shut()
    expect(pupil["#lost"]).to_have_text("No connection. Trying again…")
    pupil.tap(right[3])
    expect(pupil["#status"]).to_contain_text("did not count")
    school.open(port=port)
    pupil.wait_until(pupil["#lost"].is_hidden)
    pupil.sees_out(wrong[:3])

    pupil.tap(right[0] + wrong[3])
    expect(pupil["#status"]).to_contain_text("All four markers are out.")
    pupil.sees_out(wrong[:3] + right[0])
    pupil.wait()
    pupil["#check"].tap()
    pupil.reaches("revealed")
    verdicts = [*["wrong"] * 3, "wrong, but kept", "right, but thrown out", *["right"] * 3]
    for label, verdict in zip(wrong + right, verdicts, strict=True):
        expect(pupil.answer(label).locator(".verdict")).to_have_text(verdict)
    expect(pupil[".slip .label"]).to_have_text(sorted(wrong[3] + right[0]))
    expect(pupil[".won .label"]).to_have_text(sorted(right[1:]))
    expect(pupil["#fact"]).to_contain_text("is round.")
    expect(pupil["#score"]).to_have_text("3")

    school.advance()
    pupil.reaches("answering", card=2)
    school.advance()
    expect(pupil["#status"]).to_have_text("Time is up! No points without four markers.")
    assert sorted(pupil[".verdict"].all_text_contents()) == ["right"] * 4 + ["wrong"] * 4
    expect(pupil[".won, .slip"]).to_have_count(0)
    for card in range(3, 11):
        school.advance()
        pupil.reaches("answering", card)
        pupil.check(wrong_and_right(pupil.page)[0])
        pupil.reaches("revealed")
    pupil.go_on()
    expect(pupil["#total"]).to_have_text("35 of 40 points")
    expect(pupil["#fireworks i"]).to_have_count(0)
    assert list(school.teacher.points().values()) == [[3, 0, *[4] * 8]]


def test_a_perfect_lesson_in_german_by_keyboard_alone(school, pupil):
    school.teacher.ask(
        "POST", "api/lesson", deck=DECK.title, side="green", paced=False, seconds=0, language="de"
    )
    keyboard = pupil.page.keyboard
    for card in range(1, 11):
        pupil.reaches("answering", card)
        expect(pupil["#question"]).to_be_focused()
        for label in wrong_and_right(pupil.page)[0]:
            keyboard.type(label.lower() * 2)
        keyboard.press("Enter")
        expect(pupil["#status"]).to_have_text("4 Punkte für diese Karte.")
        keyboard.press("Enter")
        pupil.reaches("revealed", card)
        pupil.wait()
        keyboard.press("Enter")
    expect(pupil.page.get_by_role("heading", name="Perfekt!")).to_be_focused()
    expect(pupil["#fireworks i"].first).to_be_visible()
    expect(pupil["html"]).to_have_attribute("lang", "de")


def test_a_screen_reader_keeps_its_place_and_hears_the_result(school, pupil, pin):
    with closing(Phone(school.host.url, pin)) as other:
        start(school, pupil)
        texts = pupil["#answers .text"].all_text_contents()
        for label, text in zip("ABCD", texts, strict=False):
            pupil.page.keyboard.press("Tab")
            pupil.page.keyboard.press("Space")
            name = f"{label} {text}"
            expect(pupil.page.get_by_role("button", name=name, pressed=True)).to_be_focused()
        expect(pupil["#announcer"]).to_contain_text(f"Thrown out: D: {texts[3]}. 0 markers left.")
        pupil["#check"].press("Enter")
        expect(pupil["#status"]).to_have_text("Checked! Wait for the other teams.")
        expect(pupil["#status"]).to_be_focused()
        other.until_in("answering")
        other.check(*texts[:4])
        heard = pupil["#announcer p"].last
        right = sorted(wrong_and_right(pupil.page)[1])
        bird = f"Your bird is on space {len({*right} - {*'ABCD'})} of 40."
        expect(heard).to_contain_text(f"for this card. {bird} The right answers are {right[0]}: ")
        expect(pupil.page.get_by_role("img", name=bird)).to_be_visible()


def test_a_double_tap_is_one_and_quick_taps_on_neighbours_all_count(school, pupil):
    start(school, pupil, paced=False)
    touch = pupil.page.touchscreen
    boxes = {label: pupil.answer(label).bounding_box() for label in "ABC"}
    x = boxes["A"]["x"] + 40
    touch.tap(x, boxes["A"]["y"] + boxes["A"]["height"] - 4)
    touch.tap(x, boxes["B"]["y"] + 4)
    touch.tap(x, boxes["C"]["y"] + 20)
    pupil.sees_out("ABC")
    touch.tap(x + 60, boxes["C"]["y"] + 20)
    pupil.tap("D")
    pupil.sees_out("ABCD")

    pupil.wait()
    button = pupil.middle_of(pupil["#check"])
    touch.tap(*button)
    expect(pupil["#go-on"]).to_be_visible()
    touch.tap(*button)
    expect(pupil["#go-on"]).to_have_text("Go on")
    pupil.reaches("revealed", card=1)
    expect(pupil["#go-on"]).to_be_disabled()  # to a third tap too, until the holes are open
    pupil.go_on()
    expect(pupil["#progress"]).to_have_text("Card 2 of 10")
    touch.tap(*pupil.middle_of(pupil.answer("H")))
    pupil.sees_out("")


def test_a_tap_counts_while_another_finger_is_down(school, pupil):
    start(school, pupil)
    screen = pupil.window.new_cdp_session(pupil.page)

    def touch(kind, labels=""):
        places = {label: pupil.middle_of(pupil.answer(label)) for label in labels}
        points = [{"id": ord(label), "x": x, "y": y} for label, (x, y) in places.items()]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", "AF")
    touch("touchEnd")
    pupil.sees_out("AF")

    touch("touchStart", "D")  # a thumb that holds the phone
    pupil.wait()
    for label in "GGH":
        touch("touchStart", "D" + label)
        touch("touchEnd", label)
    touch("touchEnd")
    pupil.sees_out("AFGH")
    expect(pupil["#status"]).to_have_text("All four are out. Are you sure?")


def test_a_tap_into_a_silent_network_never_looks_as_if_it_had_counted(school, new_pupil, pin):
    pupil, dead = new_pupil(), []
    sockets = []

    def relay(socket):
        sockets.append(socket)
        host = socket.connect_to_server()
        socket.on_message(lambda message: socket in dead or host.send(message))

    pupil.page.route_web_socket("**/api/play/live", relay)
    pupil.open().join(pin).reaches("lobby")
    start(school, pupil)
    dead += sockets
    pupil.tap("A")
    expect(pupil.answer("A")).to_have_class("under-way")
    expect(pupil.answer("A")).to_have_attribute("aria-pressed", "false")
    pupil.wait_until(pupil["#lost"].is_visible)
    pupil.page.evaluate("dispatchEvent(new Event('online'))")  # with no time for a retry
    expect(pupil["#status"]).to_have_text("That tap did not count. Please try again.")
    pupil.tap("B")
    pupil.sees_out("B")


def test_the_oldest_of_five_tabs_rests_until_it_is_tapped(pupil):
    tabs = []
    for _ in range(4):
        tabs.append(Pupil(pupil.window, pupil.url).open())
        tabs[-1].reaches("lobby")
    for _ in range(3):
        pupil.wait()
    expect(pupil["#lost"]).to_contain_text("Too many tabs")
    pupil["#lost"].tap()
    expect(pupil["#lost"]).to_be_hidden()
    expect(tabs[0]["#lost"]).to_contain_text("Too many tabs")


def test_a_team_is_handed_to_a_phone_that_has_one_and_the_old_phone_is_told(
    school, pupil, new_pupil, pin
):
    start(school, pupil)
    pupil.tap("EF")
    (seat,), name = seats(school), pupil["#team-name"].text_content()
    other = new_pupil().open().join(pin)
    other.reaches("answering")
    other["#take-over"].tap()
    other.join(school.teacher.ask("POST", f"api/teams/{seat}/handover")["code"])
    expect(other["#team-name"]).to_have_text(name)
    expect(other["#card"]).to_be_visible()
    other.sees_out("EF")
    expect(pupil["#team-gone"]).to_contain_text(f"no longer plays for {name}.")
    expect(pupil["#pin"]).to_be_focused()
    expect(pupil["#announcer"]).to_be_empty()


@pytest.mark.parametrize("words", [RUSSIAN, "W" * 300], ids=["prose", "one wide word"])
def test_the_longest_card_is_shown_whole(school, pupil, words):
    deck = long_deck(10, words=words)
    Library(school.folder).add(deck)
    start(school, pupil, deck=deck.title)
    pupil.check("ABCH")
    pupil.reaches("revealed")
    (question,) = (q for q in deck.questions if q.text == pupil["#question"].text_content())
    expect(pupil["#fact"]).to_have_text(question.fact)
    assert {*pupil[".text"].all_text_contents()} == {*question.right, *question.wrong}
    for width, height in ((320, 568), (568, 320), (1024, 768)):
        pupil.page.set_viewport_size({"width": width, "height": height})
        assert pupil.page.evaluate(CUT_OFF) == []
        expect(pupil["#status"]).to_be_in_viewport(ratio=1)


def test_a_card_says_when_it_goes_on_below_the_screen(school, pupil):
    start(school, pupil)
    expect(pupil["#below"]).to_be_hidden()
    pupil.page.set_viewport_size({"width": 320, "height": 330})
    expect(pupil["#below"]).to_be_visible()
    pupil.page.touchscreen.tap(*pupil.middle_of(pupil["#below"]))
    expect(pupil["#below"]).to_be_hidden()
    last, foot = pupil.answer("H").bounding_box(), pupil["#dock"].bounding_box()
    assert last["y"] + last["height"] / 2 < foot["y"]
