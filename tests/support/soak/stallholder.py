"""What the stallholder does. The tally takes down whatever the display or the page confirms."""

import re
from collections import Counter

from firmware.handheld.runtime.screen import BACK, ONWARD
from tests.support.fair import CODE, enter_code, leave_alone
from tests.support.own_stall import SHORT_SETUP
from tests.support.soak import decks
from tests.support.soak.phone import Phone
from tests.support.soak.tally import PRIZES_A_DAY, WINNING_SCORE

HAND_OVER = "Hand over the prize"


def unlock(kiosk, *way):
    assert kiosk.screen == "attract"
    kiosk.witness.is_stallholder = True
    enter_code(kiosk)
    kiosk.choose(*way)


def walk_off(kiosk):
    """The next visitor may come as soon as the menu has locked itself."""
    kiosk.wait(60)
    kiosk.witness.is_stallholder = False
    kiosk.tap(kiosk.rng.randint(1, 7))
    leave_alone(kiosk, 300)  # a draw's winner stays on show that long


def take_out_the_phone(kiosk):
    unlock(kiosk, "Scores", "Stall page")
    if "Switch on" in kiosk.sees.text:
        kiosk.choose("Switch on")
    return Phone(kiosk)


def tell_the_time(kiosk, date):
    """It dates today, if a card is checked in this run of the kiosk."""
    assert take_out_the_phone(kiosk).post("clock", {"local_time": f"{date}T12:00:00"}) == 200
    kiosk.tally.today.date = date
    walk_off(kiosk)


def set_up(kiosk):
    """Prizes are set by buttons, and words on the page."""
    unlock(kiosk, "Scores", "Prizes", "Offer prizes")
    for row, steps in [
        ("To win", ["−1"] * (decks.OUT_OF - WINNING_SCORE)),
        ("Left", ["+1"] * PRIZES_A_DAY),
        ("Each day", ["+1"] * PRIZES_A_DAY),
    ]:
        kiosk.choose(row, *steps, "Save")
    kiosk.tally.prizes_left = PRIZES_A_DAY
    walk_off(kiosk)

    phone = take_out_the_phone(kiosk)
    fields = {"name": SHORT_SETUP.name, "link": SHORT_SETUP.link, "deck.de": decks.TITLES["de"]}
    for each in SHORT_SETUP.greetings:
        fields[f"invitation.{each.language}"] = each.invitation
        fields[f"closing.{each.language}"] = each.closing
    assert phone.post("setup", {"fields": fields, "shown": phone.json("state")["shown"]}) == 200
    walk_off(kiosk)


def open_ticket(kiosk, number):
    unlock(kiosk, "Scores", "Tickets")
    for _ in kiosk.tally.tickets:
        if any(text.startswith(f"No. {number}:") for text in kiosk.sees.text):
            return kiosk.choose(f"No. {number}:")
        kiosk.tap(ONWARD)
    raise AssertionError(f"ticket {number} is not listed")


def claim(kiosk, number):
    """Returns whether the prize was handed over. Claim's button is pressed whatever is on show."""
    open_ticket(kiosk, number)
    kiosk.tap(7)
    if is_given := HAND_OVER in kiosk.words:
        kiosk.tally.settle(number, "claimed")
    walk_off(kiosk)
    return is_given


def claim_the_one_on_show(kiosk):
    kiosk.tap(BACK)
    kiosk.witness.is_stallholder = True
    for button in CODE:
        kiosk.tap(button)
    kiosk.choose("Claim")
    kiosk.witness.is_stallholder = False
    assert kiosk.screen == "ticket" and re.search("Claimed|Abgeholt", kiosk.words)
    kiosk.tally.settle(kiosk.witness.visit.ticket.number, "claimed")


def claim_on_the_page(kiosk, number):
    day = next(day for day in kiosk.tally.days for each in day.tickets if each.number == number)
    status = take_out_the_phone(kiosk).post(f"days/{day.number}/tickets/{number}/claim")
    assert status in (200, 409)
    if status == 200:
        kiosk.tally.settle(number, "claimed")
    walk_off(kiosk)
    return status == 200


def cancel(kiosk, number):
    open_ticket(kiosk, number)
    kiosk.choose("Nobody came", "Cancel it")
    kiosk.tally.settle(number, "cancelled")
    walk_off(kiosk)


def strike(kiosk, initials):
    unlock(kiosk, "Scores", "Strike an entry")
    kiosk.tap(1 + [entry[0] for entry in kiosk.tally.today.table].index(initials))
    assert f"Strike {initials} " in kiosk.words
    kiosk.choose("Strike")
    kiosk.tally.today.strike(initials)
    walk_off(kiosk)


def draw(kiosk):
    """The winner is left on show."""
    today = kiosk.tally.today
    waiting = Counter(today.signed) - Counter(today.drawn)
    unlock(kiosk, "Scores", "Draw")
    assert kiosk.words.startswith(f"{waiting.total()} signed scores")
    kiosk.choose("Draw a winner")
    kiosk.wait(10)
    points, initials = re.match(r"The winner, with (\d+) points? (\S+)", kiosk.words).groups()
    assert (initials, int(points)) in waiting
    today.drawn.append((initials, int(points)))
