"""Visitors at a kiosk: some play properly, some mash the buttons, and all walk away."""

from collections import Counter
from random import Random

VISITORS, HOURS = 1000, 12
VISITORS_MAY_SEE = {
    *("attract", "card", "reveal", "result", "look-back", "pause", "lesson", "confirm"),
    *("anyone-there", "initials", "scores", "code"),
}


def run_fair(kiosk, each_hour=lambda hour: None):
    """Returns how often each screen was met. Every tenth visitor finds the stall deserted."""
    rng, met = Random(2026), Counter()
    for number in range(VISITORS):
        for _ in rng.choice([_mashes] * 5 + [_drifts_off] * 4 + [_plays])(kiosk, rng):
            met[kiosk.handheld.navigator.front.name] += 1
        for button in range(1, 10):
            kiosk.buttons.edge(button, False)
        if number % 10 == 9:
            due = (number + 1) / VISITORS * HOURS * 3600
            kiosk.wait(max(90.1, due - kiosk.clock.time))
            assert kiosk.screen == "attract", f"stuck after visitor {number}"
        else:
            kiosk.wait(rng.choice([1, 5, 20, 70]))
        if (number + 1) * HOURS // VISITORS > number * HOURS // VISITORS:
            each_hour((number + 1) * HOURS // VISITORS)
    return met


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
