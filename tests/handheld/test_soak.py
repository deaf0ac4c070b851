"""Twelve hours at a fair, and three days at a stall of one's own, on the fake clock."""

import gc
import os
import tracemalloc
from functools import partial
from random import Random

from engine.game import Game
from firmware.handheld.runtime.screen import Screen
from tests.support.fair import BEHIND_THE_CODE, HOURS, VISITORS_MAY_SEE, enter_code, run_fair
from tests.support.player import Player
from tests.support.soak import decks, episodes, stallholder
from tests.support.soak.audit import audit
from tests.support.soak.episodes import AFTER_THE_PRIZE, BEFORE_THE_PRIZE, WITH_A_TICKET
from tests.support.soak.kiosk import Kiosk

MEBIBYTE = 2**20
NOT_INTERNED_NAMES = tracemalloc.Filter(False, "*/pathlib*")
"""Paths intern their parts. Now and then Python rebuilds that table, as one block of megabytes."""


def bytes_held():
    gc.collect()
    held = tracemalloc.take_snapshot().filter_traces([NOT_INTERNED_NAMES])
    return sum(trace.size for trace in held.traces)


def games_and_screens_held():
    gc.collect()
    return sum(issubclass(type(each), Game | Screen) for each in gc.get_objects())


def load_the_menus():
    """Some are imported when first shown, which would count as growth."""
    for way in BEHIND_THE_CODE.values():
        enter_code(kiosk := Player(mode="kiosk"))
        kiosk.choose(*way)
        kiosk.close()


def test_a_thousand_visitors_never_leave_it_stuck_or_swollen(tmp_path):
    load_the_menus()
    kiosk = Player(tmp_path, mode="kiosk")
    settings, growth = kiosk.handheld.preferences.settings, []

    def weigh(hour):
        if hour == 1:
            tracemalloc.start()
        growth.append(bytes_held())

    try:
        met = run_fair(kiosk, weigh)
    finally:
        tracemalloc.stop()
        kiosk.close()
    print(f"{kiosk.clock.time / 3600:.1f} h, grew by {max(growth) / MEBIBYTE:.2f} MiB, {met}")
    assert kiosk.clock.time >= HOURS * 3600
    assert {"initials", "scores", "code"} <= set(met) <= VISITORS_MAY_SEE
    assert kiosk.handheld.preferences.settings == settings
    assert len(growth) == HOURS and max(growth) < 2 * MEBIBYTE


def shuffled(kiosk, happenings):
    for happen in kiosk.rng.sample(happenings, len(happenings)):
        happen(kiosk)


def at_each(episode, screens):
    return [partial(episode, screen=screen) for screen in screens]


def play_a_day(kiosk, *, with_cuts):
    """What needs a ticket comes in the morning, as the prizes run out in the afternoon."""
    morning = [
        *at_each(episodes.a_walk_away, BEFORE_THE_PRIZE + WITH_A_TICKET + ("reveal",)),
        *at_each(episodes.a_crowd, WITH_A_TICKET),
        *(episodes.a_claim_on_the_spot, episodes.rude_initials),
        partial(episodes.a_win, initials="-AB"),  # a formula, to a spreadsheet
        *[episodes.a_loss] * 3,
    ]
    noon = [
        *(episodes.a_claim, episodes.nobody_comes),
        partial(episodes.a_claim, claim=stallholder.claim_on_the_page),
    ]
    afternoon = [
        *at_each(episodes.a_walk_away, AFTER_THE_PRIZE),
        *at_each(episodes.a_crowd, BEFORE_THE_PRIZE + AFTER_THE_PRIZE),
        *[episodes.a_win, episodes.a_loss] * 5,
    ]
    evening = [episodes.a_draw, episodes.a_draw, episodes.nobody_comes]
    if with_cuts:
        morning += at_each(episodes.a_cut_at, ("card", "ticket", "initials"))
        morning += [episodes.cuts_at_the_last_check, episodes.a_sigkill_on_the_ticket]
        morning += [episodes.a_sigkill_at_the_last_check]
        noon += [episodes.cuts_in_a_claim]
        afternoon += [episodes.a_cut_in_a_crowd, partial(episodes.a_cut_at, screen="initials")] * 3
        evening += [episodes.a_cut_after_a_draw]
    for happenings in (morning, noon, afternoon):
        shuffled(kiosk, happenings)
    assert not kiosk.tally.prizes_left
    shuffled(kiosk, evening)
    episodes.a_win(kiosk)  # of the prize that nobody came for


def test_three_days_of_walk_aways_and_kills_add_up_to_the_tally(tmp_path):
    decks.install(tmp_path)
    kiosk = Kiosk(tmp_path, Random(int(os.environ.get("SOAK_SEED", 1))))
    try:
        stallholder.set_up(kiosk)
        play_a_day(kiosk, with_cuts=True)
        stallholder.tell_the_time(kiosk, "2030-05-01")
        audit(kiosk)
        kiosk.cut_power()

        episodes.a_new_day_with_cuts(kiosk)
        # Nothing tells this run the time, and it lasts all day, so that a leak would show.
        episodes.a_claim(kiosk, day=0)
        held_before = games_and_screens_held()
        tracemalloc.start()
        play_a_day(kiosk, with_cuts=False)
        growth = bytes_held()
        assert games_and_screens_held() <= held_before + 3
        tracemalloc.stop()
        audit(kiosk)
        kiosk.cut_power()

        episodes.a_new_day(kiosk)
        stallholder.tell_the_time(kiosk, "2030-05-03")
        episodes.a_loss(kiosk)
        episodes.nobody_comes(kiosk, day=0)
        episodes.a_claim(kiosk, day=1, claim=stallholder.claim_on_the_page)
        play_a_day(kiosk, with_cuts=True)
        kiosk.cut_power()
        audit(kiosk)
    finally:
        tracemalloc.stop()
        kiosk.close()
    tally, met = kiosk.tally, kiosk.witness.met
    games = [(day.started.total(), len(day.scores), len(day.tickets)) for day in tally.days]
    print(f"Started, finished, won: {games}. {kiosk.cuts} cuts. Grew by {growth / 1024:.0f} KiB.")
    assert {"a promise", "no promise", "a place", "anyone-there", "winner-locked"} <= set(met)
    assert not list(tmp_path.glob("*damaged*"))
    assert growth < MEBIBYTE / 2
