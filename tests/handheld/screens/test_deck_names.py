"""A deck's name on the display, when the font lacks some of its characters."""

from dataclasses import replace

import pytest

from tests.support.player import Player
from tests.support.scenes import sample_deck


@pytest.mark.parametrize(
    ("title", "shown"),
    [("Tiere 🐶", "Tiere"), ("👩‍🏫 Unit ❤️ 3", "Unit 3"), ("🐶", "?"), ("Kanji 山", "Kanji ?")],
)
def test_emoji_are_left_out_unless_they_are_the_whole_name(title, shown):
    player = Player(deck=replace(sample_deck("en"), title=title))
    assert shown in player.sees.text
