"""What a phone prints on the buttons, and a screen reader says of them, at a kiosk."""

from firmware.sim.handheld import spoken_labels
from tests.support.fair import GREEN_TEN, enter_code
from tests.support.player import Player


def labels(player):
    return spoken_labels(player.handheld.navigator.front)


def test_the_language_button_is_named_all_through_the_attract_loop():
    kiosk = Player(mode="kiosk")
    for _ in range(6):
        assert labels(kiosk) == {8: "Deutsch"}
        kiosk.wait(4)


def test_the_choices_of_a_game_left_alone_are_named():
    kiosk = Player(mode="kiosk", side="green")
    kiosk.wait(61)
    assert labels(kiosk) == {4: "New game", 8: "Play on"}


def test_a_button_that_strikes_is_named_after_its_entry_and_not_back():
    kiosk = Player(mode="kiosk")
    for points, initials in enumerate(("DDD", "CCC", "BBB", "AAA"), start=20):
        kiosk.handheld.scores.add(GREEN_TEN, initials, points)
    enter_code(kiosk)
    kiosk.choose("Scores", "Strike an entry")
    entries = {1: "AAA 23", 2: "BBB 22", 3: "CCC 21", 4: "DDD 20"}
    assert labels(kiosk) == entries | dict.fromkeys((5, 6, 7, 8), "Back")
    kiosk.tap(4)
    assert "Strike DDD with 20?" in kiosk.words
