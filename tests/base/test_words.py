"""The catalogue of words: its files agree with each other, with the source and with the font."""

import ast
import gettext
import re
import tomllib
from contextlib import closing
from string import Formatter

import pytest

import assets
from firmware.base.words import ENGLISH, FOLDER, LANGUAGES, Phrase, joined, own_words, say, worded
from firmware.display import fit
from firmware.display import words as display_words
from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.errors import Fault
from tests.decks.translations import added_words
from tests.support.scenes import SCENES, Walk

SOURCES = sorted((assets.ROOT.parent / "firmware").rglob("*.py"))
ON_THE_DISPLAY = {
    *("classroom", "decks", "kiosk", "menu", "play", "result", "selftest", "trouble", "tutorial"),
    *("ask", "cells", "reading", "stall_menu", "stand_in"),
}
CLDR_FORMS = {"zero", "one", "two", "few", "many", "other"}
POLISH = {
    "pl/plural": """
        forms = "one few many"
        rule = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2"
    """,
    "pl/summary": 'cards = { one = "1 karta", few = "{count} karty", other = "{count} kart" }',
    "pl/place": 'row = "wiersz {number}"',
}


def files(language):
    return {path.stem for path in (FOLDER / language).glob("*.toml")}


def words(language):
    """As written, slips included."""
    return {
        f"{file}.{name}": wording
        for file in files(language)
        for name, wording in tomllib.loads(
            (FOLDER / language / f"{file}.toml").read_text("utf-8-sig")
        ).items()
    }


def texts(wording):
    return list(wording.values()) if isinstance(wording, dict) else [wording]


def blanks(wording):
    """A plural needs its count, even if no form shows it."""
    names = {name for text in texts(wording) for _, name, _, _ in Formatter().parse(text)}
    return names - {None} | ({"count"} if isinstance(wording, dict) else set())


@pytest.fixture
def polish(tmp_path):
    with added_words(tmp_path, POLISH):
        yield


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_only_english_keys_and_the_same_blanks(language):
    english, own = words(ENGLISH), words(language)
    optional = {"cause"}  # mostly in a library's or the system's English
    expected = {key: blanks(english[key]) - optional for key in own.keys() & english.keys()}
    assert {key: blanks(wording) - optional for key, wording in own.items()} == expected


def test_german_has_every_text():
    assert set(words("de")) == set(words(ENGLISH))


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_have_the_forms_of_their_language(language):
    forms, rule = say(language, "plural.forms").split(), gettext.c2py(say(language, "plural.rule"))
    assert set(forms) <= CLDR_FORMS
    assert set(map(rule, range(1000))) <= set(range(len(forms)))
    for key, wording in words(language).items():
        if isinstance(wording, dict):
            assert "other" in wording and set(wording) <= {*forms, "other"}, key
            assert all(blanks(text) | {"count"} == blanks(wording) for text in texts(wording)), key


def test_every_key_in_the_source_has_words():
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCES)
    names = "|".join(files(ENGLISH))
    used = set(re.findall(rf'"((?:{names})\.(?!(?:toml|html|py|db|png)")[a-z_0-9]+)"', source))
    assert len(used) > 50
    config = tomllib.loads((assets.ROOT / "config.toml").read_text(encoding="utf-8"))
    sections = {name: keys for name, keys in config.items() if isinstance(keys, dict)}
    config_keys = {f"{name}.{key}" for name, keys in sections.items() for key in keys}
    assert used - config_keys - set(words(ENGLISH)) == set()


def test_every_phrase_in_the_source_is_given_the_blanks_of_its_key():
    english, checked = words(ENGLISH), 0
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Phrase"), [ast.Constant(key)], values):
                    given = {value.arg for value in values}
                    assert None in given or blanks(english[key]) <= given, (path.name, key)
                    checked += 1
    assert checked > 50


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_can_draw_every_text_of_the_display(language):
    assert files(ENGLISH) >= ON_THE_DISPLAY
    for key, wording in words(language).items():
        if key.split(".")[0] in ON_THE_DISPLAY:
            drawn = [part[0] for text in texts(wording) for part in Formatter().parse(text)]
            assert fit.missing_glyphs("".join(drawn)) == "", key


@pytest.mark.parametrize(
    ("key", "written", "cause"),
    [
        ("menu.page", '"Dalej {pgae}"', "no blank {pgae}"),
        ("menu.page", '"Dalej {page:s}"', "no blank {page} in that form"),
        ("menu.page", '"Dalej}"', "cannot be read"),
        ("menu.page", "7", "not text"),
        ("menu.page", "Dalej", "not TOML"),
        ("menu.page", '{ other = "Dalej" }', "no count"),
        ("menu.page", '"次へ"', "font lacks 次へ"),
        ("kiosk.cards", '{ one = "karta" }', "no form `other`"),
        ("plural.rule", '"nplurals=3; plural=n"', "cannot be read"),
    ],
)
def test_a_slip_in_a_translation_is_named_and_gives_english(tmp_path, caplog, key, written, cause):
    (file, name), values = key.split("."), {"page": 1, "of": 2, "count": 5}
    with added_words(tmp_path, {f"pl/{file}": f"{name} = {written}"}):
        for _ in range(2):
            assert display_words.say("pl", key, **values) == say(ENGLISH, key, **values)
    (line,) = caplog.messages
    assert f"pl/{file}.toml" in line and cause in line


def test_a_language_whose_name_the_font_lacks_goes_by_its_code(tmp_path):
    with added_words(tmp_path, {"ja/menu": 'language = "日本語"'}):
        assert display_words.language_name("ja") == "ja"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_left_out_for_a_slip(language):
    assert {
        f"{file}.{name}" for file in files(language) for name in own_words(language, file)
    } == set(words(language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_runs_off_a_screen_or_into_another(language, tmp_path_factory):
    for journey in SCENES.values():
        with closing(Walk(language, tmp_path_factory.mktemp("walk"))) as walk:
            for name, player in journey(walk):
                assert player.loop.frame.canvas.overflows == [], name


def test_what_a_language_leaves_out_is_english(polish):
    assert say("pl", "place.row", number=3) == "wiersz 3"
    assert say("pl", "place.pair", number=3) == "pair 3"
    assert say("pl", "menu.back") == say("xx", "menu.back") == "Back"


def test_english_has_two_plural_forms():
    found = [say(ENGLISH, "summary.cards", count=count) for count in (0, 1, 2, 1000)]
    assert found == ["0 cards", "1 card", "2 cards", "1,000 cards"]


def test_a_language_may_have_three_plural_forms(polish):
    found = [say("pl", "summary.cards", count=count) for count in (1, 2, 5, 12, 22)]
    assert found == ["1 karta", "2 karty", "5 kart", "12 kart", "22 karty"]


def test_an_english_plural_keeps_its_own_rule_in_another_language(tmp_path):
    with added_words(tmp_path, {"fr/plural": 'forms = "one other"\nrule = "n > 1"'}):
        assert say("fr", "summary.cards", count=0) == "0 cards"


def test_nested_phrases_and_faults_are_worded_in_the_outer_language(polish):
    inner = Fault(Phrase("left_out.repeats", place=Phrase("place.row", number=3)))
    fault = Fault(Phrase("formats.in_file", file="{a}.csv", fault=inner))
    assert worded("pl", fault) == "{a}.csv: repeats wiersz 3"
    assert str(fault) == "{a}.csv: repeats row 3"


def test_plain_text_stays_as_it_is():
    assert worded("de", Fault("Loose {wire}.")) == worded("de", "Loose {wire}.") == "Loose {wire}."


@pytest.mark.parametrize("count", [1, 2, 3, 5000])
def test_any_number_of_parts_can_be_joined(count):
    parts = [str(number) for number in range(count)]
    assert str(joined("print_faults.either", parts)) == " or ".join(parts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trouble_fits_a_notice(language):
    troubles = [key for key in words(ENGLISH) if key.startswith("trouble.")]
    assert troubles
    for key in troubles:
        text = say(language, key, button=8, port=65535)
        canvas = Canvas()
        page.notice(canvas, text)
        assert not canvas.overflows and fit.fits(text, 4)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", ["decks.added_with_gaps", "decks.unreadable", "decks.page_locked"])
def test_the_longest_messages_leave_room_for_the_way_back(language, key):
    text = say(language, key, name=page.shortened("W" * 40), cards=20000, skipped=20000)
    canvas = Canvas()
    page.menu(canvas, text, {4: say(language, "menu.back")})
    assert not canvas.overflows


def test_the_canvas_notices_text_that_runs_off_or_collides():
    canvas = Canvas()
    canvas.text(100, 0, "Far too wide")
    page.choices(canvas, {1: "A rather long label", 5: "and another one"})
    assert canvas.overflows == ["Far too wide", "and another one"]
