"""The days and the sign on the stall's page: which days there should be, and their tickets."""

from dataclasses import replace
from itertools import count

from firmware.stall.day import PrizeTicket, TicketState
from tests.pages.walker import move
from tests.support.sample_days import A_DAY


def is_open(model):
    return not model.is_locked


class DayMoves:
    """`days` has the state of each ticket by its day and number, and ends with today."""

    def begin_days(self):
        self.days, self._numbers = {1: {}}, count(1)
        self.visitors_come()
        self.site.do(lambda player: player.handheld.stall.scores.start_new_day())
        self.days[2] = {}

    def days_on_server(self):
        days = self.site.do(lambda player: player.handheld.stall.days.newest_first())
        return {day.number: {t.number: t.state for t in day.tickets} for day in days}

    def days_on_show(self):
        today, *closed = sorted(self.days, reverse=True)
        shown = {"#which-day": [str(closed[0])]}
        for part, day in (("today", today), ("earlier", closed[0])):
            shown[f"#{part} .tickets strong"] = [f"Ticket {n}" for n in self.open_tickets(day)]
        return shown

    def open_tickets(self, day):
        return [number for number, state in self.days[day].items() if state == "open"]

    def visitors_come(self):
        """Two of them win."""
        today = max(self.days)
        self.days[today] |= {next(self._numbers): "open" for _ in range(2)}
        tickets = tuple(
            PrizeTicket(n, n, 20, 5, TicketState(s)) for n, s in self.days[today].items()
        )
        day = replace(A_DAY, number=today, tickets=tickets)
        self.site.do(lambda player: player.handheld.stall.days.keep(day))

    def settle_tickets(self, part, day):
        for name, state in (("Claim", "claimed"), ("Cancel ticket", "cancelled")):
            number = self.open_tickets(day)[0]
            control = f"#{part} [aria-label='{name} Ticket {number}']"
            self.press(control)
            if state == "cancelled":
                self.answer("Keep it")
                yield
                self.press(control)
                self.answer("Cancel ticket")
                self.saved["left"] = str(int(self.saved["left"]) + 1)
            self.days[day][number] = state
            yield

    def close_a_day(self):
        self.visitors_come()
        yield
        self.press("#new-day")
        self.answer("Start a new day")
        self.days[max(self.days) + 1] = {}
        self.saved["left"] = self.saved["each_day"] or self.saved["left"]
        yield

    def download_all(self, within):
        for button in self.page.locator(f"{within} button").all():
            self.user.twice(button)
            self.downloads.append("." + button.text_content().rpartition("(")[2][:-1].lower())

    @move(is_open)
    def claim_and_cancel_today(self):
        self.visitors_come()
        yield
        yield from self.settle_tickets("today", max(self.days))

    @move(is_open)
    def start_a_new_day_and_settle_the_old_one(self):
        yield from self.close_a_day()
        yield from self.settle_tickets("earlier", max(self.days) - 1)

    @move(is_open)
    def delete_a_day(self):
        yield from self.close_a_day()
        self.user.choose(self.page.locator("#which-day"), str(min(self.days)))
        self.press("#delete-day")
        self.answer("Delete")
        del self.days[min(self.days)]
        yield

    @move(is_open)
    def unfold_and_export(self):
        for summary in self.page.locator("#days summary:visible").all():
            self.user.twice(summary)
        self.download_all("#days .exports")
        yield

    @move(is_open)
    def print_the_sign(self):
        self.download_all("#sign")
        yield
