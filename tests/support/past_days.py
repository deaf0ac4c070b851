"""A stall's days and tickets, put in place without playing them."""

from engine.scores import Category
from firmware.stall.day import Day, PrizeTicket, SignedScore, TicketState
from firmware.stall.figures import Belief, GameCounts, LanguageCount, ResultCount
from firmware.stall.setup import PrizeOffer

LONG_QUESTION = (
    "A baker has ninety rolls at dawn. She sells a third of them before breakfast, gives a dozen "
    "to the school next door, and packs all that are left into bags of equal size. Which is true?"
)
LONG_ANSWER = "Each bag could hold seven rolls, with none of them left over on the counter at noon"


def busy_day(number, date="2026-12-28"):
    """Its tickets are numbered from ten times the day: one open, one claimed, one cancelled."""
    games = GameCounts(
        1200,
        (LanguageCount("de", 300), LanguageCount("en", 900)),
        (ResultCount(10, 25, 700), ResultCount(10, 40, 300)),
    )
    tickets = tuple(
        PrizeTicket(10 * number + n, n + 1, 40, 10, state) for n, state in enumerate(TicketState)
    )
    signed = tuple(SignedScore(n, n, "WMW", 40, "", "green", 10, n - 1) for n in (1, 2, 3))
    beliefs = Belief("Which birds cannot fly?", "Puffin", 310, 412)
    return Day(
        number, date, games, tickets, signed, (beliefs, Belief(LONG_QUESTION, LONG_ANSWER, 2, 9))
    )


def after_days(stall, count):
    """So many busy days have been closed, and the next is as busy."""
    stall.days.today.keep(Day(count + 1))
    for number in range(1, count + 2):
        stall.days.keep(busy_day(number))
    stall.prizes.set_offer(PrizeOffer(36, 40, 5, 20))


def sign_many(stall, *initials):
    """The first has the fewest points."""
    for points, each in enumerate(initials, start=10):
        stall.scores.add(Category("", "green", 10), each, points)
