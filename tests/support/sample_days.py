"""Days of a stall as plain values, with texts that a spreadsheet would like to change."""

from datetime import date, timedelta

from firmware.stall.day import Day, PrizeTicket, SignedScore, TicketState
from firmware.stall.figures import Belief, GameCounts, LanguageCount, ResultCount
from firmware.stall.setup import PrizeOffer

AWKWARD = ("=1+1", "1/2", "007", "50%", "#N/A", "@home", "1E5", "TRUE", "3. Mai")
A_DAY = Day(
    2,
    "2026-05-09",
    GameCounts(
        6,
        (LanguageCount("de", 2), LanguageCount("en", 4)),
        (ResultCount(5, 11, 1), ResultCount(5, 20, 2)),
    ),
    (
        PrizeTicket(7, 1, 20, 5, TicketState.CLAIMED),
        PrizeTicket(8, 4, 20, 5),
        PrizeTicket(9, 6, 20, 5, TicketState.CANCELLED),
    ),
    (
        SignedScore(1, 1, "-AB", 20, "", "green", 5),
        SignedScore(2, 2, "JO", 11, "", "green", 5, drawn=1),
        SignedScore(3, 3, "ZED", 9, "=Stars", "yellow", 3),
        SignedScore(4, 4, "---", 20, "", "green", 5),
    ),
    tuple(Belief("<b>Which</b> are even?", answer, 2, 3) for answer in (*AWKWARD, "3 apples")),
)


def long_day(number, signed=100, tickets=30):
    return Day(
        number,
        (date(2026, 1, 1) + timedelta(number - 1)).isoformat(),
        GameCounts(400, (LanguageCount("en", 400),), (ResultCount(10, 31, 350),)),
        tuple(PrizeTicket(number * tickets + n, n + 1, 40, 10) for n in range(tickets)),
        tuple(
            SignedScore(number * signed + n, n + 1, "ANN", 40 - n % 9, "", "green", 10)
            for n in range(signed)
        ),
        tuple(Belief(f"Which are planets, part {n}?", f"Moon {n}", 30 - n, 40) for n in range(20)),
    )


def keep(site, *days):
    """As closed days of a `stall_site`, with today after them."""

    def put_in_place(player):
        player.handheld.stall.days.today.change(number=max(day.number for day in days) + 1)
        for day in days:
            player.handheld.stall.days.keep(day)

    site.do(put_in_place)


def offer(site, *terms):
    site.do(lambda player: player.handheld.stall.prizes.set_offer(PrizeOffer(*terms)))
