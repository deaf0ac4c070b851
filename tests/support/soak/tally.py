"""What a stall's books should hold, by the rules in the docs. It uses none of the stall's code."""

from collections import Counter
from dataclasses import dataclass, field

WINNING_SCORE, PRIZES_A_DAY = 22, 16
MOST_BELIEVED = 20


@dataclass
class Ticket:
    number: int
    points: int
    initials: str = ""
    state: str = "open"


@dataclass
class Day:
    number: int
    date: str = ""
    started: Counter = field(default_factory=Counter)
    """By language."""
    scores: list = field(default_factory=list)
    tickets: list = field(default_factory=list)
    signed: list = field(default_factory=list)
    """Initials and points, the oldest first."""
    drawn: list = field(default_factory=list)
    shown: Counter = field(default_factory=Counter)
    """By question and wrong answer."""
    believed: Counter = field(default_factory=Counter)

    @property
    def average(self):
        return round(sum(self.scores) / len(self.scores), 1)

    @property
    def table(self):
        """Of equal scores the newest is ahead."""
        return sorted(self.signed, key=lambda entry: entry[1])[::-1]

    @property
    def beliefs(self):
        """Question, answer, times believed and times shown."""
        rows = [(*wrong, times, self.shown[wrong]) for wrong, times in self.believed.items()]
        return sorted(rows, key=lambda row: (-row[2], row[3], row))[:MOST_BELIEVED]

    def tickets_that_are(self, state):
        return [ticket for ticket in self.tickets if ticket.state == state]

    def strike(self, initials):
        self.signed = [entry for entry in self.signed if entry[0] != initials]
        for ticket in self.tickets:
            if ticket.initials == initials:
                ticket.initials = ""


class Tally:
    def __init__(self):
        self.days = [Day(1)]
        self.prizes_left = 0

    @property
    def today(self):
        return self.days[-1]

    @property
    def tickets(self):
        return [ticket for day in self.days for ticket in day.tickets]

    def finish(self, points):
        """Returns the game's ticket, if it wins one."""
        self.today.scores.append(points)
        if points < WINNING_SCORE or not self.prizes_left:
            return None
        self.prizes_left -= 1
        self.today.tickets.append(ticket := Ticket(len(self.tickets) + 1, points))
        return ticket

    def settle(self, number, state):
        ticket = self.tickets[number - 1]
        assert ticket.state == "open", f"ticket {number} was {ticket.state} already"
        ticket.state = state
        self.prizes_left += state == "cancelled"

    def start_new_day(self):
        self.days.append(Day(self.today.number + 1))
        self.prizes_left = PRIZES_A_DAY
