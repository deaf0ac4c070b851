"""Visitors at a kiosk: some play properly, some mash the buttons, and all walk away."""

import shutil
from collections import Counter
from itertools import cycle
from random import Random

from engine.scores import Category
from firmware.config import Config

CODE = Config().kiosk.code
GREEN_TEN = Category("", "green", 10)
BEHIND_THE_CODE = {
    "stall": (),
    "decks": ("Deck",),
    "stall-scores": ("Scores",),
    "strike": ("Scores", "Strike an entry"),
    "confirm": ("Scores", "Start a new day"),
    "tickets": ("Scores", "Tickets"),
    "prizes": ("Scores", "Prizes"),
    "draw-menu": ("Scores", "Draw"),
    "day": ("Scores", "Figures"),
    "text-pages": ("Scores", "Figures", "Games"),
    "settings": ("Settings",),
    "mode": ("Settings", "Mode"),
    "deck-page": ("Settings", "Deck page"),
    "room": ("Settings", "Room"),
    "join": ("Settings", "Room", "Join"),
}
"""The way from the stall's menu to each screen."""
VISITORS, HOURS = 1000, 12
VISITORS_MAY_SEE = {
    *("attract", "card", "reveal", "result", "look-back", "pause", "lesson", "confirm"),
    *("anyone-there", "initials", "scores", "code"),
    *("read", "answer", "check", "read-again", "look-back-list", "before-code"),  # in large letters
}


def enter_code(kiosk, code=CODE):
    if kiosk.screen == "attract":
        kiosk.tap(1)
    if kiosk.screen == "card":
        kiosk.pause()
    kiosk.choose("Stall")
    for button in code:
        kiosk.tap(button)


def write(kiosk, initials):
    for letter in initials:
        groups = kiosk.handheld.navigator.front.labels().values()
        kiosk.choose(next(group for group in groups if letter in group.split()), letter)


def sign(kiosk, initials):
    kiosk.choose("Next")
    write(kiosk, initials)
    kiosk.choose("Done")


def listed(kiosk, category=GREEN_TEN):
    return [entry.initials for entry in kiosk.handheld.scores.best(category)]


def after_a_power_cut(state_dir):
    """A copy of what is on the disk at this moment."""
    return shutil.copytree(state_dir, state_dir / "copy", ignore=shutil.ignore_patterns("copy"))


def run_fair(kiosk, each_hour=lambda hour: None):
    """Returns how often each screen was met. Every tenth visitor finds the stall deserted.

    Now and then the stallholder, or a visitor who is signing, walks off just before the next comes.
    """
    rng, met = Random(2026), Counter()
    ways = cycle(BEHIND_THE_CODE.values())
    for number in range(VISITORS):
        met += pass_by(kiosk, rng)
        if number % 10 == 9:
            due = (number + 1) / VISITORS * HOURS * 3600
            leave_alone(kiosk, due - kiosk.clock.time)
            if number % 50 == 9:
                _leaves_a_menu_open(kiosk, next(ways), rng)
            elif number % 100 == 29:
                _leaves_the_initials(kiosk, rng)
        else:
            kiosk.wait(rng.choice([1, 5, 20, 70]))
        if (number + 1) * HOURS // VISITORS > number * HOURS // VISITORS:
            each_hour((number + 1) * HOURS // VISITORS)
    return met


def pass_by(kiosk, rng):
    """One visitor, who carries on from whatever is on show. Returns the screens that they met."""
    presses = rng.choice([_mashes] * 5 + [_drifts_off] * 4 + [_plays])(kiosk, rng)
    met = Counter(kiosk.handheld.navigator.front.name for _ in presses)
    for button in range(1, 10):
        kiosk.buttons.edge(button, False)
    return met


def leave_alone(kiosk, at_least=0):
    """It must find its own way back to the invitation."""
    patience = 270 if kiosk.handheld.ui.is_easy else 90  # a visitor may pick large letters
    kiosk.wait(max(patience + 0.1, at_least))
    assert kiosk.screen == "attract"
    assert not kiosk.handheld.ui.is_easy


def _leaves_a_menu_open(kiosk, way, rng):
    enter_code(kiosk)
    assert kiosk.screen == "stall"
    kiosk.choose(*way)
    kiosk.wait(rng.uniform(60, 89))


def _leaves_the_initials(kiosk, rng):
    kiosk.handheld.scores.start_new_day()  # so that there is a place to take
    kiosk.tap(1)
    kiosk.play_game()
    kiosk.choose("Next")
    initials = "JOY"[: rng.randint(1, 3)]
    write(kiosk, initials)
    kiosk.wait(rng.uniform(60, 89))
    assert listed(kiosk) == [initials]


def _mashes(kiosk, rng):
    for _ in range(rng.randint(3, 30)):
        kiosk.edge(rng.randint(1, 9), rng.random() < 0.6)
        kiosk.wait(rng.choice([0, 0.01, 0.1, 0.7]))
        yield


def _drifts_off(kiosk, rng):
    for _ in range(rng.randint(1, 6)):
        kiosk.tap(rng.randint(1, 8))
        yield


def _plays(kiosk, rng):
    """Carries on with whatever is there, to the table of scores if it can."""
    for _ in range(100):
        sees = kiosk.sees
        if sees.screen == "card":
            for slot in rng.sample(
                [s for s in range(1, 9) if s not in sees.out], 4 - len(sees.out)
            ):
                kiosk.tap(slot)
            kiosk.tap(9)
            kiosk.wait(3)
        else:
            kiosk.tap(rng.choice([1, 8]) if sees.screen == "initials" else 8)
        yield
        if sees.screen == "scores":
            return
