"""Random presses behind the code, while the stall's page changes what is on show."""

from contextlib import closing
from random import Random

import pytest

from firmware.base.words import CARD_LANGUAGES
from tests.support.past_days import after_days, sign_many
from tests.support.player import Player

_LEAVING = ("stall", "attract", "card", "pause", "deck-page")


def to_the_scores_menu(kiosk):
    kiosk.go_home()
    kiosk.handheld.preferences.change(easy_reading=False)
    kiosk.handheld.ui.clear_notice()
    kiosk.tap(1)
    kiosk.pause()
    kiosk.choose(kiosk.handheld.ui.say("kiosk.stall"))
    for button in (*kiosk.handheld.config.kiosk.code, 3):
        kiosk.tap(button)


@pytest.mark.parametrize("is_easy", [False, True])
@pytest.mark.parametrize("language", CARD_LANGUAGES)
def test_no_screen_breaks_or_overflows(language, is_easy):
    rng, met = Random(8), set()
    with closing(Player(mode="kiosk", language=language)) as kiosk:
        stall = kiosk.handheld.stall
        after_days(stall, 3)
        for _ in range(5000):
            if kiosk.screen in _LEAVING:
                to_the_scores_menu(kiosk)
                kiosk.handheld.preferences.change(easy_reading=is_easy)
            day = rng.choice(stall.days.newest_first())
            match rng.randrange(150):
                case 0:
                    stall.days.delete(day.number)
                case 1:
                    stall.scores.start_new_day()
                    sign_many(stall, "WWW", "MMM")
                case 2 if day.tickets:
                    stall.prizes.claim(day.number, rng.choice(day.tickets).number)
            kiosk.tap(rng.randint(1, 8))
            kiosk.wait(6 if kiosk.screen == "drawing" else 0.5)
            met.add(kiosk.screen)
    assert {"tickets", "ticket-check", "stepper", "day", "text-pages"} <= met
