"""A second press, a stale tab or a lost answer does nothing twice and erases nothing."""

import pytest
from playwright.sync_api import expect

from firmware.web.deck_page.access import AccessCode
from tests.decks.files import GROUPS, WORDS, as_text, read
from tests.web.deck_page.teacher import (
    FAULTY,
    add_card,
    another_tab,
    button,
    confirm,
    fix_the_jug,
    install,
    installed,
    notice_is,
    press,
    summary_is,
    type_card,
    upload,
)


@pytest.fixture
def tabs(page, site):
    """Two that have the same deck open."""
    site.library.add(read(FAULTY, "Kitchen.csv"))
    page.reload()
    tabs = page, another_tab(page)
    for tab in tabs:
        press(tab, "Open Kitchen")
        summary_is(tab, "2 cards")
    return tabs


def test_installing_from_a_stale_tab_keeps_the_work_of_both(site, tabs):
    fresh, stale = tabs
    add_card(fresh, "Brass?")
    fix_the_jug(fresh)
    install(fresh, "Kitchen")
    add_card(stale, "Horns?")
    press(stale, "Install")
    expect(stale.get_by_role("alertdialog")).to_contain_text("1 of your entries, such as “Krug”")
    confirm(stale, "Merge")
    notice_is(stale, "with those changes and yours")
    assert installed(site, "Kitchen") == (["Horns?", "Brass?"], [*WORDS, ["Krug", "jug"]])
    fresh.reload()
    expect(button(fresh, "Edit Horns?")).to_be_visible()


def test_what_another_tab_only_added_is_merged_without_a_question(site, tabs):
    fresh, stale = tabs
    add_card(stale, "Horns?")
    add_card(fresh, "Brass?")
    install(fresh, "Kitchen")
    press(stale, "Install")
    notice_is(stale, "with those changes and yours")
    assert installed(site, "Kitchen")[0] == ["Horns?", "Brass?"]


@pytest.mark.parametrize("control", ["Open", "Try", "Export", "Remove"])
def test_a_deck_that_was_removed_elsewhere_leaves_the_list_without_an_error(page, site, control):
    site.library.add(read(WORDS, "Kitchen.csv"))
    page.reload()
    expect(button(page, "Open Kitchen")).to_be_visible()
    site.library.remove("Kitchen")
    press(page, f"{control} Kitchen")
    if control == "Remove":
        confirm(page, "Remove")
    notice_is(page, "no longer installed")
    expect(page.locator("#notice.failed, #installed li")).to_have_count(0)


@pytest.mark.parametrize(
    ("choice", "names"), [("Rename", ["Food"]), ("Keep both", ["Food", "Kitchen"])]
)
def test_a_new_name_asks_whether_to_rename(page, site, choice, names):
    upload(page, "Kitchen.csv", as_text(WORDS))
    install(page, "Kitchen")
    page.get_by_label("Name of the deck").fill("Food")
    press(page, "Install")
    confirm(page, choice)
    notice_is(page, "“Food” is installed")
    assert site.library.names() == names


def test_an_install_whose_answer_was_lost_does_not_ask_to_replace_itself(page, site):
    upload(page, "Kitchen.csv", as_text(FAULTY))
    page.route("**/api/deck", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Install")
    notice_is(page, "does not answer")
    page.reload()
    fix_the_jug(page)
    install(page, "Kitchen")
    assert installed(site, "Kitchen") == ([], [*WORDS, ["Krug", "jug"]])


def test_putting_a_deck_back_spares_the_one_that_has_its_name_now(page, site):
    site.library.add(read(WORDS, "Kitchen.csv"))
    page.reload()
    press(page, "Remove Kitchen")
    confirm(page, "Remove")
    notice_is(page, "is removed")
    site.library.add(read(GROUPS, "Kitchen.csv"))
    press(page, "Put it back")
    expect(page.locator("#rows")).to_contain_text("Löffel · spoon")
    assert site.library.load("Kitchen").questions == read(GROUPS).questions


def test_a_replaced_deck_can_be_had_back(page, site):
    site.library.add(read(GROUPS, "Kitchen.csv"))
    upload(page, "Kitchen.csv", as_text(WORDS))
    press(page, "Install")
    confirm(page, "Replace")
    press(page, "Put it back")
    page.get_by_label("Name of the deck").and_(page.locator(":focus")).fill("Band")
    install(page, "Band")
    assert site.library.load("Band").questions == read(GROUPS).questions
    assert installed(site, "Kitchen") == ([], WORDS)


def test_a_double_click_on_a_wrong_code_costs_one_attempt(page, serve):
    page.goto(serve(AccessCode()).address)
    page.get_by_label("Code", exact=True).fill("no")
    page.route("**/api/session", lambda route: None)  # the answer is slow in coming
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    button(page, "Open").dblclick()
    page.get_by_label("Code", exact=True).press("Enter")
    page.evaluate("fetch('api/decks')")  # every earlier request has been seen by then
    assert len(sent) == 1


def double_click(control):
    control.dblclick()


def enter_twice(control):
    """The clock of the events is given, since a loaded machine could not press fast enough."""
    control.press("Shift")
    session = control.page.context.new_cdp_session(control.page)
    now = control.evaluate("Date.now() / 1000")
    for time in (now, now + 0.1):
        for kind in ("keyDown", "keyUp"):
            key = {"key": "Enter", "windowsVirtualKeyCode": 13, "text": "\r", "timestamp": time}
            session.send("Input.dispatchKeyEvent", {"type": kind, **key})


@pytest.mark.parametrize("reloading", [False, True], ids=["", "reloading"])
@pytest.mark.parametrize("gesture", [double_click, enter_twice])
def test_every_button_pressed_twice_acts_once(page, site, gesture, reloading):
    downloads = []
    page.on("download", lambda download: downloads.append(download.suggested_filename))

    def twice(name, then=""):
        control = button(page, name).or_(page.get_by_role("link", name=name, exact=True))
        expect(control).to_be_enabled()
        page.keyboard.press("Shift")
        gesture(control)
        if then:
            expect(page.locator(then).first).to_be_visible()
        expect(page.locator("body.busy")).to_have_count(0)
        expect(page.locator("#notice.failed")).to_have_count(0)
        if reloading and then != "#confirm":
            page.reload()

    def download(name):
        with page.expect_download():
            twice(name, "text=in your downloads" if "PDF" in name else "")

    site.library.add(read(GROUPS, "Kitchen.csv"))
    upload(page, "Kitchen.csv", as_text(FAULTY))
    twice("Fix Krug", "#editor")
    page.locator("#editor").get_by_label("Partner").fill("jug")
    twice("Save")
    twice("Add a card", "#editor")
    type_card(page, "Brass?")
    twice("Add an answer")
    expect(page.locator(".answer")).to_have_count(9)
    twice("Cancel")
    twice("Undo")
    twice("Continue Brass?", "#editor")
    twice("Save")
    twice("Edit Brass?", "#editor")
    twice("Delete")
    twice("Undo")
    twice("Try it", "text=has started")
    twice("Install", "#confirm")
    twice("Replace", "text=“Kitchen” is installed.")
    twice("Install", "text=“Kitchen” is installed.")
    for name in ("Export spreadsheet", "Export deck file", "Download an empty spreadsheet"):
        download(name)
    twice("Print…", "#printer")
    page.get_by_label("With rules").uncheck()
    download("Download PDF")
    twice("Close")
    twice("Remove Kitchen", "#confirm")
    twice("Remove", "#put-back")
    twice("Put it back", "#installed li")
    twice("Write cards from nothing", "#editor")
    type_card(page, "Horns?")
    twice("Save")
    twice("Open Kitchen", "#drafts li")
    twice("Discard My deck", "#confirm")
    twice("Discard")

    expect(page.locator("#drafts li, dialog[open]")).to_have_count(0)
    assert installed(site, "Kitchen") == (["Brass?"], [*WORDS, ["Krug", "jug"]])
    assert (site.library.names(), len(site.tried), len(site.changes)) == (["Kitchen"], 1, 4)
    assert downloads == ["Kitchen.xlsx", "Kitchen.toml", "My deck.xlsx", "Kitchen.pdf"]


def test_a_second_click_does_not_answer_the_question_that_the_first_raised(page, site):
    site.library.add(read(WORDS, "Kitchen.csv"))
    page.reload()
    press(page, "Remove Kitchen")
    box = button(page, "Remove").bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    confirm(page, "Cancel")
    assert site.library.names() == ["Kitchen"]


def test_enter_just_after_space_is_another_key_and_counts(page, site):
    press(page, "Write cards from nothing")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.get_by_label("Answer 5 is right").press("Space")
    page.keyboard.press("Enter")
    page.keyboard.type("Harp")
    expect(page.get_by_label("Answer 6", exact=True)).to_have_value("Harp")
