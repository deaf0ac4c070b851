"""The deck page as a teacher uses it."""

from base64 import b64decode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from firmware.decks.importing.reading import read_deck
from firmware.decks.library import Library
from firmware.display import preview
from firmware.web.deck_page.access import AccessCode
from tests.decks.files import FIXTURES, GROUPS, QUESTIONS, WORDS, as_text, as_xlsx, read
from tests.support.simulator import OnThePage, simulator
from tests.web.deck_page.teacher import (
    confirm,
    downloaded,
    install,
    paste,
    press,
    rows_are,
    summary_is,
    upload,
)

KAHOOT = [
    line.split(",")
    for line in (
        "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct",
        "Which are brass?,Tuba,Oboe,Horn,Harp,1 3",
    )
]
BRASS = ["Tuba", "Horn", "Cornet", "Bugle"]


def play_a_perfect_card(handheld, is_right):
    answers = [handheld.key(slot).get_attribute("aria-label")[10:] for slot in range(1, 9)]
    for slot, answer in enumerate(answers, 1):
        if not is_right(answer):
            handheld.key(slot).click()
            handheld.is_covered(slot)
    handheld.key(9).click()
    handheld.shows("reveal")
    expect(handheld.page.get_by_role("img")).to_have_accessible_name("The bird is on space 4")


def test_paste_upload_complete_install_and_play(page, tmp_path):
    with simulator(tmp_path) as address:
        page.goto(address)
        page.locator("a[href='/decks/']").click()
        paste(page, WORDS)
        summary_is(page, "2 cards.")
        page.get_by_label("Name of the deck").fill("Kitchen")
        install(page, "Kitchen")

        upload(page, "Band.xlsx", as_xlsx(KAHOOT))
        summary_is(page, "0 cards, 1 left out")
        expect(page.get_by_role("button", name="Install", exact=True)).to_be_disabled()
        press(page, "Complete Which are brass?")
        expect(page.locator("#verdict")).to_contain_text("has 2 right answers")
        for number, answer in {3: "Cornet", 4: "Bugle", 7: "Viola", 8: "Cello"}.items():
            page.get_by_label(f"Answer {number}", exact=True).fill(answer)
        expect(page.locator("#verdict")).to_have_text("Ready to play.")
        press(page, "Save")
        summary_is(page, "1 card.")
        install(page, "Band")

        page.goto(address)
        handheld = OnThePage(page)
        for label in ("Deck", "Band"):
            handheld.element.get_by_role("button", name=f": {label}").first.click()
        handheld.start_a_game()
        handheld.says("Which are brass?")
        play_a_perfect_card(handheld, BRASS.__contains__)

        page.goto(f"{address}decks/")
        press(page, "Try Kitchen")
        expect(page.locator("#notice")).to_contain_text("has started")
        page.goto(address)
        handheld.says("Which pairs are right?")
        handheld.key(1).click()
        handheld.shows("card")
        play_a_perfect_card(handheld, lambda answer: answer.split(" = ") in WORDS)
    assert Library(tmp_path).names() == ["Band", "Kitchen"]


def test_a_dropped_table_plays_the_columns_that_are_picked(page, serve):
    site = serve()
    page.goto(site.address)
    expect(page.locator("#main")).to_be_visible()
    rows = [["Player", *GROUPS[0]], *([f"seat {n}", *row] for n, row in enumerate(GROUPS[1:]))]
    files = page.evaluate_handle(
        "text => { const t = new DataTransfer();"
        " t.items.add(new File([text], 'Band.csv')); return t }",
        as_text(rows).decode(),
    )
    page.dispatch_event(".drop", "drop", {"dataTransfer": files})
    page.locator("#first").select_option("2: Instrument")
    page.locator("#second").select_option("3: Section")
    rows_are(page, GROUPS[1:])
    expect(page.locator("#shape :checked")).to_have_text("Automatic (Items and their groups)")
    page.get_by_label("Question on the cards").fill("Which are {}?")
    picture = page.get_by_alt_text("Which are strings?")
    expected = preview.pictures(read(GROUPS, ask="Which are {}?").questions[0], checked=True)[0]
    with Image.open(BytesIO(b64decode(picture.get_attribute("src").partition(",")[2]))) as shown:
        assert shown.tobytes() == expected.tobytes()
    press(page, "Try it")
    expect(page.locator("#notice")).to_contain_text("has started")
    assert {card.text for card in site.tried[0].questions} == {
        "Which are strings?",
        "Which are brass?",
    }
    assert site.library.names() == []


def test_correct_a_row_export_and_remove(page, serve):
    site = serve()
    site.library.add(read([*WORDS, ["Krug", ""]], "Kitchen.csv"))
    page.goto(site.address)
    press(page, "Open Kitchen")
    page.get_by_role("button", name="Fix Krug").click()
    page.locator("#editor").get_by_label("Partner").fill("jug")
    press(page, "Save")
    summary_is(page, "2 cards.")
    corrected = read([*WORDS, ["Krug", "jug"]]).questions
    for button, name in (("spreadsheet", "Kitchen.xlsx"), ("deck file", "Kitchen.toml")):
        download = downloaded(page, f"Export {button}")
        assert (download.suggested_filename, read_deck(download.path()).questions) == (
            name,
            corrected,
        )

    press(page, "Install")
    expect(page.locator("#notice")).to_contain_text("is installed")
    assert site.library.load("Kitchen").questions == corrected

    press(page, "Remove Kitchen")
    confirm(page, "Remove")
    expect(page.locator("#installed li")).to_have_count(0)
    assert (site.library.names(), len(site.changes)) == ([], 2)


def test_the_cards_language_is_still_chosen_after_going_back(page, serve):
    address = serve().address
    page.goto(address)
    page.get_by_label("Language of the cards").select_option(label="Deutsch")
    page.goto(f"{address}api/session")
    page.go_back()
    expect(page.get_by_label("Language of the cards")).to_have_value("de")


def test_users_text_stays_text(page, serve):
    page.goto(serve().address)
    markup = "<img src=x id=injected>"
    upload(page, f"{markup}.csv", as_text([[markup], *QUESTIONS, [markup, markup]]))
    expect(page.locator("#skipped")).to_contain_text(markup)
    expect(page.locator("#reading")).to_contain_text(markup)
    press(page, "Print…")
    expect(page.locator("#printer-title")).to_contain_text(markup)
    assert page.locator("#injected").count() == 0


def test_on_the_device_the_page_asks_for_the_code_and_fits_a_phone(page, serve):
    code = AccessCode()
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(serve(code).address)
    page.get_by_label("Code", exact=True).fill("no")
    press(page, "Open")
    expect(page.locator("#lock-problem")).to_contain_text("4 attempts left")
    expect(page.locator("#main")).to_be_hidden()
    page.get_by_label("Code", exact=True).fill(code.digits)
    press(page, "Open")
    upload(page, "Sums.ods", (FIXTURES / "libreoffice.ods").read_bytes())
    summary_is(page, "2 cards, 2 left out")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    with page.expect_download() as download:
        page.get_by_role("link", name="empty spreadsheet").click()
    assert download.value.suggested_filename == "My deck.xlsx"


def test_the_table_game_is_a_download(page, serve):
    page.goto(serve().address)
    press(page, "Print the built-in deck")
    page.get_by_label("Cards, such as").fill("9999")
    press(page, "Download PDF")
    expect(page.locator("#print-status")).to_contain_text("9999")
    page.get_by_label("Cards, such as").fill("1-2")
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("With rules").uncheck()
    download = downloaded(page, "Download PDF")
    assert download.suggested_filename == "four-of-eight.pdf"
    assert b"/MediaBox [ 0 0 612 792 ]" in download.path().read_bytes()
