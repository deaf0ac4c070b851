"""A game at a kiosk. It counts in the stall's figures, and not in the owner's statistics."""

from engine.game import Game
from firmware.handheld.state.kiosk.stall import Stall
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.solo_game import SoloGame
from firmware.handheld.state.store.store import Store
from firmware.stall.day import PrizeTicket


class VisitorGame(SoloGame):
    counts_in_statistics = False

    def __init__(
        self, store: Store, preferences: Preferences, stall: Stall, game: Game, deck: str
    ) -> None:
        super().__init__(store, preferences, game, deck)
        self._stall, self._promised = stall, stall.prizes.score_to_win(len(game.cards))
        self.ticket: PrizeTicket | None = None
        self.place = (0, 0)
        """From the last check on: the place, and among how many of the day's games."""
        self.day: int
        """The one that it counts in, or 0."""
        stall.days.begin_visit()
        self._count_start()

    @property
    def is_owed_a_ticket(self) -> bool:
        """The promise was met, but meanwhile the disk has failed or the offer has changed."""
        return self._promised is not None and self.game.score >= self._promised and not self.ticket

    @property
    def is_too_late_for_a_prize(self) -> bool:
        """The invitation promised none, but the sign on the table still names the score."""
        offer = self._stall.prizes.offer
        needed = offer.needs(len(self.game.cards))
        has_reached_it = needed is not None and self.game.score >= needed
        return has_reached_it and not (self._promised or self.ticket or offer.left)

    def take_back(self) -> None:
        """A game that only led to the stall's menu or to another language was nobody's try."""
        today, game = self._stall.days.today, self.game
        if self.day == today.day.number and not (game.checked or game.out):
            today.count_start(self._language, -1)
            self.day = 0

    def check(self) -> None:
        super().check()
        days = self._stall.days
        if self.day != days.today.day.number:  # it was taken back, or a page has closed its day
            self._count_start()
        days.count_check(self.game)
        if self.game.is_over:
            self.ticket = self._stall.prizes.award(self.game)
            games = days.today.day.games
            self.place = games.place_of(self.game.score, len(self.game.cards)), games.finished

    def _count_start(self) -> None:
        today = self._stall.days.today
        self.day, self._language = today.day.number, self._preferences.language
        today.count_start(self._language)
