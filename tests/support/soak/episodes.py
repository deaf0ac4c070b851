"""What happens at the stall. Each episode begins and ends at the invitation."""

import re
import time

from firmware.handheld.runtime.screen import ONWARD
from firmware.hardware.interfaces import NINTH_BUTTON
from tests.support.fair import leave_alone, pass_by
from tests.support.soak import stallholder
from tests.support.soak.decks import OUT_OF
from tests.support.soak.kiosk import KioskProcess
from tests.support.soak.tally import WINNING_SCORE
from tests.support.soak.visitor import Visitor, go_to

BEFORE_THE_PRIZE = ("card", "pause", "lesson", "code")
AFTER_THE_PRIZE = ("reveal", "result", "look-back", "closing", "initials", "scores")
WITH_A_TICKET = ("ticket", "confirm")


def a_win(kiosk, initials=None):
    Visitor(kiosk, OUT_OF if initials else None, initials).go_to("attract")


def a_loss(kiosk):
    Visitor(kiosk, kiosk.rng.randrange(8, WINNING_SCORE)).go_to("attract")


def a_walk_away(kiosk, screen):
    go_to(kiosk, screen)
    leave_alone(kiosk)


def a_crowd(kiosk, screen):
    """Each of them takes over whatever the one before has left, a winner's screens too."""
    go_to(kiosk, screen)
    for _ in range(8):
        kiosk.wait(kiosk.rng.choice([1, 5, 20, 70]))
        pass_by(kiosk, kiosk.rng)
    leave_alone(kiosk)


def rude_initials(kiosk):
    a_win(kiosk, "BUM")
    stallholder.strike(kiosk, "BUM")


def a_claim_on_the_spot(kiosk):
    winner = Visitor(kiosk).go_to("ticket")
    stallholder.claim_the_one_on_show(kiosk)
    winner.go_to("attract")
    _is_refused(kiosk, kiosk.tally.tickets[-1].number)


def a_claim(kiosk, day=-1, claim=stallholder.claim):
    number = _an_open_ticket(kiosk, day)
    assert claim(kiosk, number)
    _is_refused(kiosk, number)


def nobody_comes(kiosk, day=-1):
    stallholder.cancel(kiosk, number := _an_open_ticket(kiosk, day))
    _is_refused(kiosk, number)


def a_draw(kiosk):
    stallholder.draw(kiosk)
    stallholder.walk_off(kiosk)


def a_cut_at(kiosk, screen):
    go_to(kiosk, screen)
    kiosk.cut_power()


def a_cut_in_a_crowd(kiosk):
    for _ in range(kiosk.rng.randint(1, 4)):
        pass_by(kiosk, kiosk.rng)
    kiosk.cut_power()


def cuts_at_the_last_check(kiosk):
    """However fast the first winner presses, no number may show that the second then gets."""
    Visitor(kiosk).go_to_the_last_check()
    with kiosk.cut_before_the_commit():
        kiosk.tap(NINTH_BUTTON)
        for _ in range(kiosk.rng.randint(5, 10)):
            kiosk.tap(ONWARD)
        assert kiosk.screen == "reveal", "the ticket is not on the disk yet"
    Visitor(kiosk).go_to_the_last_check()
    with kiosk.cut_after_one_commit():
        kiosk.tap(NINTH_BUTTON)


def cuts_in_a_claim(kiosk):
    number = _an_open_ticket(kiosk)
    stallholder.open_ticket(kiosk, number)
    with kiosk.cut_before_the_commit():
        kiosk.choose("Claim")
        assert stallholder.HAND_OVER not in kiosk.words, "the claim is not on the disk yet"
    stallholder.open_ticket(kiosk, number)
    with kiosk.cut_after_one_commit():
        kiosk.choose("Claim")
        kiosk.tally.settle(number, "claimed")
    _is_refused(kiosk, number)


def a_cut_after_a_draw(kiosk):
    stallholder.draw(kiosk)
    kiosk.cut_power()


def a_new_day(kiosk):
    stallholder.unlock(kiosk, "Scores", "Start a new day", "Start a new day")
    kiosk.tally.start_new_day()
    stallholder.walk_off(kiosk)


def a_new_day_with_cuts(kiosk):
    for cut in (kiosk.cut_before_the_commit, kiosk.cut_after_one_commit):
        stallholder.unlock(kiosk, "Scores", "Start a new day")
        with cut():
            kiosk.tally.start_new_day()
            kiosk.choose("Start a new day")


def a_sigkill_on_the_ticket(kiosk):
    def in_a_process():
        with KioskProcess(kiosk) as process:
            Visitor(process).go_to("ticket")

    kiosk.cut_power(meanwhile=in_a_process)


def a_sigkill_at_the_last_check(kiosk):
    """It may fall on either side of the commit. The figures say which, and all else must agree."""
    looks = []

    def in_a_process():
        with KioskProcess(kiosk) as process:
            Visitor(process).go_to_the_last_check()
            looks.append((vars(process.sees), kiosk.witness.visit))
            process.send(f"tap {NINTH_BUTTON}")
            time.sleep(kiosk.rng.uniform(0, 0.006))

    kiosk.cut_power(meanwhile=in_a_process)
    stallholder.unlock(kiosk, "Scores", "Figures")
    if int(re.search(r"(\d+) games? finished", kiosk.words)[1]) > len(kiosk.tally.today.scores):
        look, kiosk.witness.visit = looks[0]
        kiosk.witness.count_check(look)
    stallholder.walk_off(kiosk)


def _an_open_ticket(kiosk, day=-1):
    return kiosk.rng.choice(kiosk.tally.days[day].tickets_that_are("open")).number


def _is_refused(kiosk, number):
    assert not stallholder.claim(kiosk, number)
    assert not stallholder.claim_on_the_page(kiosk, number)
