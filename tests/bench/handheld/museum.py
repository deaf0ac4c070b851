"""A state folder in which a stall has had the same crowd each day, and is about to close."""

import os
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random

from engine.cards import SLOTS, Side
from firmware.handheld.state.kiosk.visitor_game import VisitorGame
from firmware.handheld.state.store.database import FILE_NAME
from firmware.sim.rig import Rig
from firmware.stall.setup import Greeting, PrizeOffer, StallSetup
from tests.bench.handheld.bench import scratch

DAYS = 300
GAMES, SIGNED, PRIZES, CLAIMED = 150, 60, 10, 8
"""Of each day."""
SETUP = StallSetup("Town Museum", "https://example.org/quiz", (Greeting("en", "Come and play!"),))


def lay_out(folder, closed_days):
    """It is flushed, or the first save would wait for the copy too."""
    Path(folder).mkdir()
    with Path(folder, FILE_NAME).open("wb") as file:
        file.write(_database(closed_days))
        file.flush()
        os.fsync(file)


@cache
def _database(closed_days):
    with scratch() as folder:
        with closing(Rig(Path(folder), seed=1)) as rig:
            handheld, rng = rig.handheld, Random(2)
            handheld.preferences.change(mode="kiosk")
            handheld.stall.set_up(SETUP)
            handheld.stall.prizes.set_offer(PrizeOffer(24, 40, PRIZES, each_day=PRIZES))
            games = [_deal(handheld) for _ in range(GAMES)]
            for day in range(closed_days):
                _play_day(handheld, day, (_at_the_last_card(game, rng) for game in games), rng)
                handheld.scores.start_new_day()
            _play_day(handheld, closed_days, games, Random(1))
        return Path(folder, FILE_NAME).read_bytes()


def _deal(handheld):
    return handheld.dealer.prepare(Side.GREEN, handheld.stall.cards)().game


def _at_the_last_card(game, rng):
    """A closed day is as large this way, and is played ten times as fast."""
    return replace(game, checked=tuple(frozenset(rng.sample(SLOTS, 4)) for _ in game.cards[1:]))


def _play_day(handheld, day, games, rng):
    stall, signers = handheld.stall, rng.sample(range(GAMES), SIGNED)
    stall.days.set_clock(datetime(2030, 1, 1, 10) + timedelta(days=day))
    for number, game in enumerate(games):
        visit = VisitorGame(handheld.store, handheld.preferences, stall, game, "")
        while not visit.game.is_over:
            for slot in rng.sample(SLOTS, 4):
                visit.toggle(slot)
            visit.check()
        if number in signers:
            stall.scores.add(stall.category, "".join(rng.sample("ABCDEFG", 3)), visit.game.score)
        if visit.ticket and len(stall.days.today.day.tickets) <= CLAIMED:
            stall.prizes.claim(stall.scores.day, visit.ticket.number)
        if number % 10 == 0:
            handheld.store.dispatch()
    handheld.store.wait()
