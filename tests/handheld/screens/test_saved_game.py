"""After a restart, the saved game is replaced only by someone who means it."""

import pytest

from tests.support.pictures import assert_picture
from tests.support.player import Player
from tests.support.scenes import pick, sample_deck


@pytest.fixture
def left(tmp_path):
    """What was on show when the handheld was switched off."""
    player = Player(tmp_path, side="yellow")
    player.handheld.preferences.change(lesson_seen=True)
    player.play_card(3)
    shown = player.look()
    player.close()
    return shown


def test_the_main_menu_is_reached_and_left_with_the_game_kept(tmp_path, left):
    player = Player(tmp_path)
    player.choose("Menu", "Statistics", "Back", "Play green")
    assert "Yellow, card 2/10" in player.sees.text
    player.choose("Back", "Play yellow", "Play on")
    assert player.look() == left == Player(tmp_path, side="green").look()


@pytest.mark.parametrize("button", [1, 5])
def test_pressing_play_again_and_again_replaces_nothing(tmp_path, left, button):
    player = Player(tmp_path)
    player.choose("Menu")
    for _ in range(3):
        player.tap(button)
    assert Player(tmp_path, side="green").look() == left


def test_a_yes_replaces_the_game(tmp_path, left):
    Player(tmp_path).choose("Menu", "Play green", "New game")
    sees = Player(tmp_path, side="yellow").sees
    assert (sees.card, sees.score) == (1, 0)


def test_new_game_warns_and_takes_the_same_two_presses_as_in_release_1(tmp_path, left):
    player = Player(tmp_path)
    player.tap(4)
    assert player.screen == "menu" and "replaces the saved" in player.words
    assert Player(tmp_path, side="green").look() == left
    player.tap(1)
    assert (player.sees.card, player.sees.score) == (1, 0)


@pytest.mark.parametrize("way", [(), ("Statistics", "Back")])
def test_new_game_left_alone_offers_the_saved_one_again(tmp_path, left, way):
    player = Player(tmp_path)
    player.choose("New game", *way)
    player.wait(3600)
    for _ in range(3):  # whoever picks it up wakes it, and presses where Play green was
        player.tap(1)
    player.choose("Play on")
    assert player.look() == left


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_warning_and_the_question_look_like_their_pictures(tmp_path, left, language):
    assert_picture(pick(Player(tmp_path, language=language), "menu.new_game"), "menu-replacing")
    player = Player(tmp_path, language=language, deck=sample_deck(language))
    assert_picture(pick(player, "menu.new_game"), "menu-replacing-own-deck")
    player = pick(Player(tmp_path, language=language), "menu.main_menu", "menu.play_green")
    assert_picture(player, "replace-game")
