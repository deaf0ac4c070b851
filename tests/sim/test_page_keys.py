"""In real Chromium, each key stands level with its answer."""

from contextlib import closing

import pytest

from firmware.display.views.layout import layout
from tests.support.player import Player
from tests.support.scenes import sample_deck
from tests.support.school import eventually
from tests.support.simulator import OnThePage, simulator


@pytest.mark.parametrize("kind", ["compact", "roomy"])
def test_each_key_is_level_with_its_answer(browser, tmp_path, kind):
    with closing(Player(tmp_path)) as player:
        player.handheld.library.add(sample_deck("en", kind, cards=1))
        player.choose("Deck", "Nature")
    with closing(Player(tmp_path, side="green")) as player:
        cells = layout(player.handheld.navigator.front.flow.game.card).cells
    with simulator(tmp_path) as address, closing(browser.new_page()) as page:
        page.goto(address)
        (handheld := OnThePage(page)).element.get_by_role("button", name="Play on").click()
        handheld.shows("read" if kind == "roomy" else "card")

        def is_level(slot):
            oled, key = page.locator(".oled").bounding_box(), handheld.key(slot).bounding_box()
            middle = (key["y"] + key["height"] / 2 - oled["y"]) * 64 / oled["height"]
            return abs(middle - cells[slot].middle) < 3

        eventually(lambda: all(map(is_level, cells)))
