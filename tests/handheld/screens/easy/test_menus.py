"""Every menu is large by itself: nothing of it is lost, and each choice is beside its buttons."""

import re
from contextlib import closing
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.base.words import CARD_LANGUAGES
from firmware.display.views.large import FOOT_TOP, PITCH
from firmware.display.views.page import ROW_TOPS
from firmware.handheld.runtime.screen import Screen
from firmware.handheld.screens.menu import Choice, Confirm, Menu, PagedList
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.tv_cues import cue_of
from tests.support.grandparent import BACK, ON, Grandparent, is_in, large_lines
from tests.support.player import Player
from tests.support.scenes import SCENES, Walk, pick

TURNS_A_PAGE = re.compile(r"\(\d+/\d+\)$")
STAY_SMALL = {"code", "invitation", "closing"}
"""A keypad, and QR codes. The closing's words have large pages of their own."""


def pages_of(menu):
    """The lines of each, once round."""
    menu.start_over()
    pages, _ = menu._large._pages()
    for _ in pages:
        yield [(top, line) for top, line in large_lines(menu.draw_large) if top < FOOT_TOP]
        assert menu.press(ON) is None


@pytest.mark.parametrize("language", CARD_LANGUAGES)
@pytest.mark.parametrize("journey", SCENES)
def test_every_scene_s_menu_is_whole_in_large_letters(journey, language, tmp_path, monkeypatch):
    with closing(Walk(language, tmp_path)) as walk:
        for name, player in SCENES[journey](walk):
            menu = player.handheld.navigator.front
            if not isinstance(menu, Menu) or player.handheld.ui.is_easy:
                continue
            small = {label for label in menu.labels().values() if not TURNS_A_PAGE.search(label)}
            with monkeypatch.context() as patch:
                patch.setattr(Preferences, "is_easy", True)
                if not menu.is_large:
                    assert menu.name in STAY_SMALL
                    continue
                lines = [line for page in pages_of(menu) for _, line in page]
                labels = {label for label, _ in menu.large_choices()}
                assert menu.large_heading(), name
                assert menu.name == "pause" or small <= labels, name
                for text in (menu.large_heading(), *labels):
                    assert is_in(text, lines), (name, text)


class Listing(PagedList):
    def __init__(self, ui, heading, labels):
        self.picked, self._heading = [], heading
        entries = [Choice(text, partial(self.picked.append, n)) for n, text in enumerate(labels)]
        super().__init__(ui, Screen(ui), entries)

    def heading(self):
        return self._heading


TEXTS = st.text("Wim ä-/0", min_size=1, max_size=70).map(lambda text: " ".join(text.split()) or "W")


@given(TEXTS, st.lists(TEXTS, max_size=9))
def test_any_label_is_shown_whole_level_with_the_buttons_that_pick_it(heading, labels):
    with closing(Grandparent()) as player:
        menu = Listing(player.handheld.ui, heading, labels)
        read, beside = [], {number: [] for number in range(len(labels))}
        for page in pages_of(menu):
            read += [line for _, line in page]
            for button in (1, 2, 5, 6):
                middle = ROW_TOPS[(button - 1) % 4] + 2
                if menu.labels().keys() - {BACK, ON}:
                    menu.press(button)
                while menu.picked:
                    (line,) = [line for top, line in page if top <= middle < top + PITCH]
                    beside[menu.picked.pop()].append("".join(line.split()).removesuffix("-"))
        assert all(is_in(text, read) for text in (heading, *labels, "Back"))
        for number, label in enumerate(labels):
            assert beside[number] and all(x in "".join(label.split()) for x in beside[number])


def test_a_setting_stays_under_the_finger_while_it_changes():
    player = Grandparent().pick("menu.settings", "Light 3/4")
    player.push(1)
    assert "Light 1/4" in player.sees.text
    player.pick("menu.back", "Deutsch")
    assert "English" in player.sees.text


def test_turning_back_leaves_a_submenu_and_goes_round_the_first():
    player = Grandparent().pick("menu.statistics")
    assert "Games 0" in player.words
    player.push(BACK)
    assert player.screen == "menu"
    player.go_home()
    player.push(BACK)
    assert "Small letters" in player.sees.text


@pytest.mark.parametrize("button", [1, 2, 5, 6])
def test_a_second_press_cannot_say_yes_to_even_a_short_question(button):
    player, said = Grandparent(), []
    ui, navigator = player.handheld.ui, player.handheld.navigator
    navigator.go(Confirm(ui, navigator.screen, "Sure?", Choice("Yes", lambda: said.append(1))))
    player.push(button)
    assert not said
    player.pick("Yes")
    assert said == [1]


def test_the_tv_names_the_buttons_of_the_page_on_show():
    player = Grandparent()
    assert dict(cue_of(player.handheld).show.labels) == {
        **{1: "Play green", 5: "Play green", 2: "Play yellow", 6: "Play yellow"},
        **{4: "Previous page", 8: "Next page"},
    }


def test_the_button_that_switched_it_on_switches_it_off():
    player = pick(Player(), "menu.settings", "menu.more", "reading.title", "reading.easy_off")
    assert "Easy reading: on" in player.sees.text
    player.tap(1)
    assert not player.handheld.ui.is_easy


def test_a_name_is_written_in_large_letters():
    player = Grandparent().pick("menu.settings", "menu.more", "players.players", "players.add")
    player.pick("K L M N O", "O", "K L M N O", "M", "A B C D E", "B")
    assert "Omb_" in player.sees.text
    player.pick("players.erase", "A B C D E", "A", "menu.done")
    assert (player.screen, player.handheld.preferences.player.name) == ("menu", "Oma")
    assert player.handheld.ui.is_easy
