"""A stall's day, with its winners. Each field's name is a stored key."""

from dataclasses import dataclass
from enum import StrEnum

from firmware.stall.figures import Belief, GameCounts


class TicketState(StrEnum):
    OPEN = "open"
    CLAIMED = "claimed"
    CANCELLED = "cancelled"
    """Nobody came for the prize, and it can be won again."""


@dataclass(frozen=True)
class PrizeTicket:
    number: int
    """Never used twice on one device."""
    game: int
    """Which of the day's games won it, counted as they were started."""
    points: int
    cards: int
    state: TicketState = TicketState.OPEN


@dataclass(frozen=True)
class SignedScore:
    serial: int
    game: int
    """As on a ticket. It is 0 for a score from before games were counted."""
    initials: str
    points: int
    deck: str
    """The table's key: see `decks.tables`."""
    side: str
    cards: int
    drawn: int = 0
    """Which of the day's draws picked it, from 1."""


@dataclass(frozen=True)
class Day:
    number: int = 1
    date: str = ""
    """Of its first game, as 2026-12-31. Empty if nothing told the handheld the time."""
    games: GameCounts = GameCounts()
    tickets: tuple[PrizeTicket, ...] = ()
    signed: tuple[SignedScore, ...] = ()
    """The oldest first, and also those that have dropped out of their table."""
    beliefs: tuple[Belief, ...] = ()
    """The wrong answers most believed."""
    is_partial: bool = False
    """It began before games were counted. Of that time it knows only the tables' entries."""

    @property
    def is_empty(self) -> bool:
        return not (self.games.started or self.signed)

    def ticket(self, number: int) -> PrizeTicket | None:
        return next((ticket for ticket in self.tickets if ticket.number == number), None)

    def tickets_in(self, *states: TicketState) -> tuple[PrizeTicket, ...]:
        return tuple(ticket for ticket in self.tickets if ticket.state in states)

    def initials_on(self, ticket: PrizeTicket) -> str:
        """Empty unless the winner signed."""
        return next((score.initials for score in self.signed if score.game == ticket.game), "")
