"""A stall's prizes: how many are left, who wins one, and what becomes of the ticket."""

from dataclasses import dataclass, replace

from engine.game import Game
from firmware.base.records import to_plain
from firmware.handheld.state.kiosk.days import Days
from firmware.handheld.state.store.records import record_or_default
from firmware.handheld.state.store.store import Store
from firmware.stall.day import PrizeTicket, TicketState
from firmware.stall.setup import PrizeOffer

_KEY = "prizes"


@dataclass(frozen=True)
class _Stock:
    offer: PrizeOffer = PrizeOffer()
    day: int = 0
    """On which the prizes that are left were counted."""
    last_ticket: int = 0


class Prizes:
    def __init__(self, store: Store, days: Days) -> None:
        self._store, self._days = store, days
        self._stock = record_or_default(_Stock, store.recall(_KEY))

    @property
    def offer(self) -> PrizeOffer:
        offer, is_new_day = self._stock.offer, self._stock.day != self._days.today.day.number
        return replace(offer, left=offer.each_day) if is_new_day and offer.each_day else offer

    def set_offer(self, offer: PrizeOffer) -> None:
        self._keep(offer, self._stock.last_ticket)

    def score_to_win(self, cards: int) -> int | None:
        """None if no prize can be promised. A ticket that is not saved might be given twice."""
        return None if self._store.trouble else self.offer.promises(cards)

    def award(self, game: Game) -> PrizeTicket | None:
        """For the game that has just been finished. It is saved with the last check."""
        needed, today = self.score_to_win(len(game.cards)), self._days.today
        if needed is None or game.score < needed:
            return None
        number = self._stock.last_ticket + 1
        ticket = PrizeTicket(number, today.day.games.started, game.score, len(game.cards))
        self._keep(replace(self.offer, left=self.offer.left - 1), number)
        today.change(tickets=(*today.day.tickets, ticket))
        return ticket

    def claim(self, day: int, number: int) -> bool:
        """False, and nothing changes, unless that day has such a ticket and it is still open."""
        return self._settle(day, number, TicketState.CLAIMED)

    def cancel(self, day: int, number: int) -> bool:
        """As `claim`, but the prize can be won again."""
        if is_cancelled := self._settle(day, number, TicketState.CANCELLED):
            self.set_offer(replace(self.offer, left=self.offer.left + 1))
        return is_cancelled

    def _settle(self, day_number: int, number: int, state: TicketState) -> bool:
        day = self._days.numbered(day_number)
        if not day or number not in (t.number for t in day.tickets_in(TicketState.OPEN)):
            return False
        tickets = (replace(t, state=state) if t.number == number else t for t in day.tickets)
        self._days.keep(replace(day, tickets=tuple(tickets)))
        return True

    def _keep(self, offer: PrizeOffer, last_ticket: int) -> None:
        self._stock = _Stock(offer, self._days.today.day.number, last_ticket)
        self._store.remember({_KEY: to_plain(self._stock)})
