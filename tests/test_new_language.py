"""A new language is a folder of text. The real commands run from a copy that has one more."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.programs import program
from tests.support.school import HostProcess
from tests.support.simulator import OnThePage, simulator

ROOT = Path(__file__).parents[1]
UKRAINIAN = {
    "menu": 'language = "Українська"\nplay_green = "Зелена гра"',
    "login": 'password = "Пароль"',
    "host": 'new_lesson = "Новий урок"',
    "deck_page": """
        bring = "Додайте свій матеріал"
        [list]
        one = "Список ({count} рядок)"
        few = "Список ({count} рядки)"
        other = "Список ({count} рядків)"
    """,
}


@pytest.fixture(autouse=True)
def assets(tmp_path, monkeypatch):
    """The copy's assets. It becomes the working directory, which `python -m` looks in first."""
    copy, caches = tmp_path / "copy", shutil.ignore_patterns("__pycache__")
    for package in ("engine", "firmware", "assets"):
        shutil.copytree(ROOT / package, copy / package, ignore=caches)
    folder = copy / "assets" / "words" / "uk"
    folder.mkdir()
    for file, text in UKRAINIAN.items():
        (folder / f"{file}.toml").write_text(text, encoding="utf-8")
    monkeypatch.chdir(copy)
    return copy / "assets"


@pytest.fixture
def page(browser):
    with closing(browser.new_context(locale="uk-UA")) as context:
        yield context.new_page()


def run(*arguments, lines=""):
    command = [sys.executable, "-m", "firmware", *map(str, arguments)]
    return subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=False)


def looks(lines, *flags):
    done = run("replay", "--seed", 1, *flags, lines=lines)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def start_host(tmp_path):
    program("mosquitto", package="mosquitto")
    return closing(HostProcess(tmp_path / "state", "--port", 0))


def test_the_display_shows_its_lines_and_english_for_the_rest():
    (menu,) = looks("look\n", "--lang", "uk")
    assert {"Зелена гра", "Play yellow"} <= set(menu["text"])


def test_it_comes_round_on_the_language_button(assets):
    languages = len(list((assets / "words").glob("*/menu.toml")))
    menus = [look["text"] for look in looks("look\ntap 7\n" * (languages + 1))]
    offered = next(place for place, menu in enumerate(menus) if "Українська" in menu)
    assert "Зелена гра" in menus[offered + 1]
    assert menus[-1] == menus[0]


def test_a_config_may_name_it(tmp_path):
    def read_config(language):
        config = tmp_path / "config.toml"
        config.write_text(f'format = 1\n[game]\nlanguage = "{language}"\n', encoding="utf-8")
        return run("host", "--config", config, "--write-accounts", tmp_path / "accounts")

    assert read_config("uk").returncode == 0
    assert "game.language" in read_config("qaa").stderr


def test_a_game_plays_the_english_cards():
    card = "tap 1\ntap 2\ntap 3\ntap 4\nhold 5\nwait 4\nlook\n"
    (played,), (english,) = (looks(card, "--side", "green", "--lang", it) for it in ("uk", "en"))
    assert played["screen"] == "reveal"
    assert (played["question"], played["answers"]) == (english["question"], english["answers"])


def test_the_host_s_pages_show_its_lines_and_english_for_the_rest(page, tmp_path):
    with start_host(tmp_path) as host:
        page.goto(host.url)
        page.get_by_label("Пароль").fill(host.password)
        expect(page.locator("html")).to_have_attribute("lang", "uk")
        expect(page.get_by_role("button", name="Log in")).to_have_attribute("lang", "en")
        page.get_by_role("button", name="Log in").click()
        expect(page.get_by_role("heading", name="Новий урок")).to_be_visible()
        expect(page.locator("#language :checked")).to_have_text("Українська")
        expect(page.locator("#deck :checked")).to_have_text("Built-in cards, English")

        # In Ukrainian, 21 takes the form "one". An English text must not.
        say = "async (count) => (await import('/static/words.js')).say('card_count', { count })"
        assert [page.evaluate(say, count) for count in (1, 21)] == ["1 card", "21 cards"]


def test_cards_of_its_own_get_a_label(page, assets, tmp_path):
    shutil.copytree(assets / "cards" / "en", assets / "cards" / "uk")
    with start_host(tmp_path) as host:
        page.goto(f"{host.url}#{host.password}")
        expect(page.locator("#deck :checked")).to_have_text("Built-in cards, Ukrainian")


def test_a_page_follows_its_plural_rule(page, tmp_path):
    with simulator(tmp_path / "state") as address:
        page.goto(f"{address}decks/")
        expect(page.get_by_role("heading", name="Додайте свій матеріал")).to_be_visible()
        expect(page.get_by_label("Language of the cards")).to_have_value("uk")
        for count, noun in {21: "рядок", 22: "рядки", 25: "рядків"}.items():
            page.get_by_label("Paste cells").fill("".join(f"a{n} = b{n}\n" for n in range(count)))
            expect(page.locator("#list-title")).to_have_text(f"Список ({count} {noun})")


def test_a_page_without_its_words_says_that_it_is_english(page, tmp_path):
    with simulator(tmp_path / "state") as address:
        page.goto(address)
        handheld = OnThePage(page)
        for language in ("Deutsch", "Українська"):
            handheld.says(language)
            handheld.element.get_by_role("button", name=language).click(delay=50)
        handheld.says("Зелена гра")
        expect(page.get_by_role("link", name="Decks")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_broken_file_is_named_and_stops_neither_the_display_nor_a_page(page, assets, tmp_path):
    (assets / "words" / "uk" / "menu.toml").write_text("back = Назад", encoding="utf-8")
    done = run("replay", "--lang", "uk", lines="look\n")
    assert "menu.toml is not used: it is not TOML" in done.stderr
    assert "Play green" in json.loads(done.stdout)["text"]
    with simulator(tmp_path / "state") as address:
        page.goto(f"{address}decks/")
        expect(page.get_by_role("heading", name="Додайте свій матеріал")).to_be_visible()
