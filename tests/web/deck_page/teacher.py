"""What a teacher does on the deck page."""

from playwright.sync_api import expect

from tests.decks.files import WORDS, as_text, pairs_of

ANSWERS = ["Tuba", "Horn", "Cornet", "Bugle", "Oboe", "Harp", "Viola", "Cello"]
NUMBERS = [[f"Zahl {n}", f"no. {n}"] for n in range(1, 10)]
FAULTY = [*WORDS, ["Krug", ""]]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def confirm(page, name):
    """With the keyboard, since a click might fall on the very spot of the one before."""
    choice = button(page.get_by_role("alertdialog"), name)
    choice.press("Shift")
    choice.press("Enter")


def upload(page, name, content):
    expect(page.locator("#main")).to_be_visible()
    page.locator("#file").set_input_files({"name": name, "mimeType": "", "buffer": content})


def as_cells(rows):
    return as_text(rows, "\t").decode()


def paste(page, rows):
    page.get_by_label("Paste cells").fill(as_cells(rows))


def summary_is(page, text):
    expect(page.locator("#summary")).to_contain_text(text)


def rows_are(page, rows):
    expect(page.locator("#rows span")).to_have_text([" · ".join(row) for row in rows])


def notice_is(page, text):
    expect(page.locator("#notice")).to_contain_text(text)


def install(page, name):
    press(page, "Install")
    notice_is(page, f"“{name}” is installed")
    expect(button(page, f"Open {name}")).to_be_visible()


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value


def type_card(page, question):
    page.get_by_label("Question", exact=True).fill(question)
    for number, text in enumerate(ANSWERS, 1):
        page.get_by_label(f"Answer {number}", exact=True).fill(text)


def add_card(page, question, opener="Add a card"):
    press(page, opener)
    type_card(page, question)
    press(page, "Save")
    expect(button(page, f"Edit {question}")).to_be_visible()


def fix_the_jug(page):
    press(page, "Fix Krug")
    page.locator("#editor").get_by_label("Partner").fill("jug")
    press(page, "Save")
    expect(page.locator("#left-out")).to_be_hidden()


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def installed(site, name):
    """The deck's questions and its pairs."""
    deck = site.library.load(name)
    return [draft.text for draft in deck.material.drafts], pairs_of(deck)


def type_a_lot(page):
    paste(page, FAULTY)
    page.get_by_label("Name of the deck").fill("Kitchen")
    fix_the_jug(page)
    add_card(page, "Brass?")
    press(page, "Add a card")
    page.get_by_label("Question", exact=True).fill("Half")
    page.get_by_label("Answer 6", exact=True).fill("Oboe")


def all_is_there(page, site):
    expect(page.get_by_label("Paste cells")).to_have_value(as_cells(FAULTY))
    expect(page.get_by_label("Answer 6", exact=True)).to_have_value("Oboe")
    expect(page.get_by_label("Question", exact=True)).to_have_value("Half")
    press(page, "Save")
    install(page, "Kitchen")
    assert installed(site, "Kitchen") == (["Brass?", "Half"], [*WORDS, ["Krug", "jug"]])
