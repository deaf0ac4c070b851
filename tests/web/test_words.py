"""The pages' files in the catalogue, the route that serves them, and how a page loads them."""

import json
import re
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from firmware.base.words import ENGLISH, LANGUAGES, own_words
from firmware.web.server import LOOPBACK, PAGES, Server, guarded_app
from tests.support.simulator import simulator

HTML = sorted(str(path.relative_to(PAGES)) for path in PAGES.glob("*/*.html"))
COMPOSED = {
    *(f"status_{status}" for status in ("late", "time_ran_out", "not_played")),
    *(f"csv_{table}" for table in ("totals", "questions", "teams")),
}
"""The keys that the pages build from the server's values."""


def source(page):
    """A page's HTML, with every script that it loads or that those import."""
    texts, paths = {}, [PAGES / page]
    for path in paths:
        if path not in texts:
            text = texts[path] = path.read_text("utf-8")
            paths += [PAGES / name for name in re.findall(r'src="[.]*/static/(.+?\.js)"', text)]
            imported = re.findall(r'(?:from|import) "(\..+?)"', text)
            paths += [(path.parent / n).resolve() for n in imported]
    return "".join(texts.values())


def files_of(page):
    """Its files in the catalogue. A list of them may have the name WORDS."""
    lists = re.findall(r'(?:loadWords\(|\bWORDS = )(\[.*?\]|"\w+")', source(page))
    return set(re.findall(r"\w+", " ".join(lists)))


FILES = sorted({file for page in HTML for file in files_of(page)})


def keys_in(page):
    """Those in the HTML, and the first argument of a call, or both sides of a `? :` there."""
    call = r'\b(?:say|sayInParts|button)\((?:[^?,;\n]*\? )?"(\w+)"(?: : "(\w+)")?'
    called = {key for pair in re.findall(call, source(page)) for key in pair if key}
    return called | set(re.findall(r'data-say[\w-]*="(\w+)"', source(page)))


def blanks(language, file):
    words = own_words(language, file)
    return {key: set(re.findall(r"{\w+}", str(text))) for key, text in words.items()}


@pytest.mark.parametrize("page", HTML)
def test_every_key_that_a_page_uses_is_there_in_english(page):
    assert len(keys_in(page)) >= 3
    assert keys_in(page) <= {key for file in files_of(page) for key in own_words(ENGLISH, file)}


@pytest.mark.parametrize("file", FILES)
def test_every_english_key_is_used(file):
    """This also finds a misspelt key that reaches `say` through a variable."""
    text = "".join(source(page) for page in HTML if file in files_of(page))
    named = {*re.findall(r'"(\w+)"', text), *re.findall(r"^ +(\w+): \(\) =>", text, re.MULTILINE)}
    assert own_words(ENGLISH, file).keys() - named - COMPOSED == set()


@pytest.mark.parametrize("page", HTML)
def test_the_html_has_no_words_of_its_own(page):
    html = (PAGES / page).read_text("utf-8")
    assert set(re.sub(r"<[^>]*>", " ", html).split()) <= {"four-of-eight", "✓"}
    assert re.findall(r' (?:aria-label|placeholder|title|alt)="', html) == []


@pytest.mark.parametrize("file", FILES)
def test_the_pages_have_every_word_in_german(file):
    assert blanks("de", file) == blanks(ENGLISH, file)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_folder_s_name_is_a_tag_that_browsers_accept(language):
    assert re.fullmatch(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?", language)


@pytest.fixture
def get():
    server = Server(guarded_app(), LOOPBACK, 0)

    def get(file, header=None):
        connection = HTTPConnection(LOOPBACK, server.port)
        headers = {} if header is None else {"Accept-Language": header}
        connection.request("GET", f"/words/{file}", headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    yield get
    server.close()


def test_the_route_gives_a_language_s_words_and_the_english_ones(get):
    response = get("host", "de")
    answer = json.loads(response.body)
    assert response.headers["Vary"] == "Accept-Language"
    assert list(answer["languages"]) == list(LANGUAGES)
    assert (answer["languages"]["en"], answer["languages"]["de"]) == ("English", "Deutsch")
    assert (answer["words"]["log_out"], answer["english"]["log_out"]) == ("Abmelden", "Log out")
    assert answer["words"]["card_count"] == {"one": "{count} Karte", "other": "{count} Karten"}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("de-CH,de;q=0.9,en;q=0.8", "de"),
        (" de;q=0.9 , en", "de"),
        ("en-GB,de;q=0.9", "en"),
        ("qaa,de;q=0.9", "en"),
        ("den", "en"),
        ("*", "en"),
        ("", "en"),
        (None, "en"),
    ],
)
def test_the_first_language_asked_for_is_given_or_else_english(get, header, language):
    assert json.loads(get("host", header).body)["language"] == language


@pytest.mark.parametrize("file", ["nothing", "host.toml", "..%2Fde%2Fhost"])
def test_only_the_catalogue_s_files_are_served(get, file):
    assert get(file).status == 404


@pytest.fixture
def window(browser):
    context = browser.new_context(locale="en-GB")
    yield context
    context.close()


def test_the_login_form_waits_for_its_words_and_then_has_the_focus(window, host):
    page = window.new_page()
    page.route("**/words/login", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.goto(host.url)
    expect(page.locator("form")).to_be_hidden()
    page.unroute("**/words/login")
    expect(page.get_by_label("Password")).to_be_focused()
    page.keyboard.type(f"{host.password}\n")
    expect(page.locator("#code")).to_be_visible()


def test_a_chosen_language_goes_with_requests_and_spares_work_on_the_deck_page(window, host):
    page, decks = window.new_page(), window.new_page()
    page.goto(f"{host.url}#{host.password}")
    labels = page.locator("#deck option")
    expect(labels).to_contain_text(["Built-in cards, English", "Built-in cards, German"])
    decks.goto(f"{host.url}decks/")
    decks.locator("#paste").fill("Hund = dog")
    expect(decks.locator("#summary")).to_contain_text("0 cards")  # a deck, which has a language

    with page.expect_request("**/api/decks") as asked:
        page.get_by_label("Language, Sprache").select_option(label="Deutsch")
    assert asked.value.headers["accept-language"] == "de"
    expect(labels).to_contain_text(["Eingebaute Karten, Englisch", "Eingebaute Karten, Deutsch"])
    expect(page.locator("#deck")).to_have_value("builtin/de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(decks.locator("#paste")).to_have_value("Hund = dog")

    with decks.expect_request("**/api/session") as asked:
        decks.reload()
    assert asked.value.headers["accept-language"] == "de"
    expect(decks.locator("#language")).to_have_value("en")


def test_the_last_language_asked_for_wins_and_no_file_is_fetched_twice(window, host):
    page, asked = window.new_page(), []
    page.goto(host.url)
    expect(page.get_by_label("Password")).to_be_visible()
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    said = page.evaluate("""async () => {
        const { loadWords, say } = await import("/static/words.js");
        await Promise.all([loadWords("login", "de"), loadWords("login", "")]);
        const said = [say("password")];
        await loadWords(["login", "host"], "de");
        return [...said, say("password"), say("log_out")];
    }""")
    assert said == ["Password", "Passwort", "Abmelden"]
    assert [file for file in asked if file in FILES] == ["login", "host"]


def test_the_simulator_s_page_needs_no_site_data(window, tmp_path):
    blocked = "{ get() { throw new DOMException('Blocked', 'SecurityError') } }"
    window.add_init_script(f"Object.defineProperty(window, 'localStorage', {blocked})")
    with simulator(tmp_path) as address:
        page = window.new_page()
        page.goto(address)
        expect(page.get_by_role("button", name="Button 1: Play green")).to_be_visible()
