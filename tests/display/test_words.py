"""No translation stops the display: what it cannot show is shown in English."""

import json
import re
from contextlib import closing

import pytest

from firmware.base.words import ENGLISH, own_words
from firmware.display import words as display_words
from firmware.display.canvas import Canvas
from firmware.display.font import tiny_font
from firmware.handheld.state import settings
from firmware.handheld.state.kiosk import decks
from tests.base.test_words import ON_THE_DISPLAY
from tests.decks.translations import added_words
from tests.support.player import Player
from tests.support.scenes import SCENES, Walk, sample_deck

IN_THE_TINY_FONT = [
    *("play.press", "play.cover_hint", "play.hold_hint", "play.go_on_hint"),
    *("kiosk.press_to_play", "kiosk.hold_back", "classroom.erase", "classroom.hold_back"),
]


@pytest.fixture(autouse=True)
def knows_polish(monkeypatch):
    monkeypatch.setattr(settings, "LANGUAGES", ("en", "pl"))
    monkeypatch.setattr(decks, "LANGUAGES", ("en", "pl"))
    monkeypatch.setitem(settings._CHOICES, "language", ("en", "pl"))


def with_accents(file):
    """The English file, with letters that only the text font has."""
    own = own_words(ENGLISH, file) | ({"language": "Język"} if file == "menu" else {})
    return "\n".join(
        f"{name} = {json.dumps(re.sub(r'[aeo](?![^{]*})', 'ó', text), ensure_ascii=False)}"
        for name, text in own.items()
        if isinstance(text, str)
    )


@pytest.fixture
def accented(tmp_path, monkeypatch):
    """Fails if the tiny font is given such a text: its key belongs in `_ALWAYS_TINY`."""
    draw = Canvas.text

    def strictly(canvas, x, y, text, *args, **options):
        assert not (options.get("tiny") and tiny_font().missing(text.upper())), text
        return draw(canvas, x, y, text, *args, **options)

    monkeypatch.setattr(Canvas, "text", strictly)
    with added_words(tmp_path, {f"pl/{file}": with_accents(file) for file in ON_THE_DISPLAY}):
        yield


@pytest.mark.parametrize("journey", SCENES)
def test_every_screen_can_be_drawn_in_letters_that_the_tiny_font_lacks(accented, journey, tmp_path):
    (tmp_path / "walk").mkdir()
    with closing(Walk("pl", tmp_path / "walk")) as walk:
        shown = [" ".join(player.look()["text"]) for _, player in SCENES[journey](walk)]
    assert "ó" in "".join(shown)


def test_so_can_the_screen_for_the_join_code(accented):
    with closing(Player(mode="classroom", language="pl")) as player:
        player.tap(2)
        assert "Hold: back" in player.sees.text
        player.tap(1)
        assert "Hold: erase" in player.sees.text


@pytest.mark.parametrize("key", IN_THE_TINY_FONT)
def test_a_letter_that_the_tiny_font_lacks_is_named_and_gives_english(tmp_path, caplog, key):
    file, name = key.split(".")
    with added_words(tmp_path, {f"pl/{file}": f'{name} = "Naciśnij"'}):
        assert display_words.say("pl", key) == display_words.say(ENGLISH, key)
    (line,) = caplog.messages
    assert f"pl/{file}.toml: {name}" in line and "small font lacks Ś" in line


def test_a_colour_stays_translated_wherever_its_font_can_draw_it(tmp_path):
    with added_words(tmp_path, {"pl/menu": 'green = "Zielony"\nyellow = "Żółty"'}):
        for side, large, small in (("green", "Zielony", "Zielony"), ("yellow", "Żółty", "Yellow")):
            player = Player(side=side, language="pl")
            player.hold(player.cover())
            assert large in player.words
            player.wait(3)
            assert small in player.words


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ('right = "Jabłko Gruszka Śliwka"', "right is not used: it has 3 words"),
        ('wrong = "But Cegła Bęben Duża łyżka"', "wrong is not used: it has 5 words"),
        ('right = ""', "right is not used: it has 0 words"),
        ('right = "A B C"\nwrong = "D E F G H"', "wrong is not used: it has 5 words"),
        ('right = "Konstantynopolitańczykowianeczka B C D"', "too wide"),
    ],
)
def test_a_practice_card_that_will_not_do_is_named_and_english(tmp_path, caplog, written, cause):
    with added_words(tmp_path, {"pl/tutorial": written}):
        player = Player(language="pl")
        player.tap(1)
        assert {"Which are fruit?", "Apple", "Spoon"} <= set(player.sees.text)
    assert any("pl/tutorial.toml" in line and cause in line for line in caplog.messages)


def test_the_tiny_font_stands_in_for_the_letters_of_a_blank_s_value():
    written, drawn = Canvas(), Canvas()
    written.text(0, 0, "Français, Türkçe, Łacina", tiny=True)
    drawn.text(0, 0, "Francais, Türkce, ?acina", tiny=True)
    assert written.image == drawn.image


def test_a_kiosk_s_hint_offers_a_language_by_its_code_if_its_name_cannot_be_drawn(
    accented, tmp_path
):
    player = Player(tmp_path, mode="kiosk")
    assert player.handheld.stall.decks.pick("pl", player.handheld.library.add(sample_deck("pl")))
    player.wait(9)
    assert "pl: bottom right" in player.sees.text


def test_a_line_break_in_a_label_or_a_hint_is_drawn_as_a_space(tmp_path):
    files = {"pl/menu": r'play_green = "Gra\nzielona"', "pl/play": r'press = "Dalej\nteraz"'}
    with added_words(tmp_path, files):
        player = Player(language="pl")
        assert "Gra zielona" in player.sees.text
        player.tap(1)
        assert "Dalej teraz" in player.sees.text
