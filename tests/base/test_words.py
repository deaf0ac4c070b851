"""Every language has every text, and the font can draw it."""

import re
import tomllib
from string import Formatter

import pytest

import assets
from firmware.base.words import ENGLISH, LANGUAGES
from firmware.display import fit
from firmware.display.canvas import Canvas
from firmware.display.views import page

SOURCE = assets.ROOT.parent / "firmware"


def words(language):
    return {
        f"{path.stem}.{key}": text
        for path in (assets.ROOT / "words" / language).glob("*.toml")
        for key, text in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_the_same_keys_and_blanks(language):
    expected = {key: blanks(text) for key, text in words(ENGLISH).items()}
    assert {key: blanks(text) for key, text in words(language).items()} == expected


def test_every_key_in_the_source_has_words():
    known = words(ENGLISH)
    pages = "|".join({key.split(".")[0] for key in known})
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    used = set(re.findall(rf'"((?:{pages})\.(?!toml|html|py|db)[a-z_0-9]+)"', source))
    assert len(used) > 50
    assert used - set(known) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trouble_fits_a_notice(language):
    troubles = [text for key, text in words(language).items() if key.startswith("trouble.")]
    assert troubles
    for text in troubles:
        canvas = Canvas()
        page.notice(canvas, text.format(button=8, port=65535))
        assert not canvas.overflows and fit.fits(text, 4)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", ["decks.added_with_gaps", "decks.unreadable", "decks.page_locked"])
def test_the_longest_messages_leave_room_for_the_way_back(language, key):
    text = words(language)[key].format(name=page.shortened("W" * 40), cards=20000, skipped=20000)
    canvas = Canvas()
    page.menu(canvas, text, {4: words(language)["menu.back"]})
    assert not canvas.overflows


def test_the_canvas_notices_text_that_runs_off_or_collides():
    canvas = Canvas()
    canvas.text(100, 0, "Far too wide")
    page.choices(canvas, {1: "A rather long label", 5: "and another one"})
    assert canvas.overflows == ["Far too wide", "and another one"]
