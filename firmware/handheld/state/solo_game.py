"""A game in play on this handheld, and what it leaves in the store."""

from dataclasses import replace

from engine.game import Game
from firmware.decks import builtin
from firmware.handheld.state.players import PlayerStore
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.seen import mark_seen
from firmware.handheld.state.store.store import Store


class SoloGame:
    """This plain one cannot be resumed, as suits a deck that is only being tried."""

    counts_in_statistics = True

    def __init__(
        self,
        store: Store,
        preferences: Preferences,
        game: Game,
        deck: str | None = None,
        cards_seen: int = 0,
        own: PlayerStore | None = None,
        is_practice: bool = False,
    ) -> None:
        """Without `own`, it belongs to whoever plays now. Without a deck's name, no card counts as
        seen and the statistics ignore the game. Of a practice, only each card's result counts: its
        cards are the player's hardest, and seeing one twice would begin a new round of the deck."""
        self.game, self.is_practice = game, is_practice
        self._store, self._preferences = store, preferences
        self._own = own or preferences.own
        self._deck, self._cards_seen = deck, cards_seen

    @property
    def whose(self) -> str:
        """Empty for the nameless player."""
        return self._own.player.name

    @property
    def deck(self) -> str | None:
        return self._deck

    @property
    def is_saved(self) -> bool:
        return self._store.is_settled

    def see_card(self) -> None:
        """Count the card in play as seen, once."""
        game = self.game
        if self._deck is None or self.is_practice:
            return
        if self._cards_seen <= len(game.checked):
            self._cards_seen = len(game.checked) + 1
            mark_seen(self._own, self._deck, game.side, game.card.question_id)
            self.save()

    def toggle(self, slot: int) -> None:
        self.game = self.game.toggle(slot)
        self.save(urgent=False)

    def check(self) -> None:
        self.game = game = self.game.check()
        if self._deck is not None and self.counts_in_statistics:
            from firmware.handheld.state.practice import last_check

            self._store.record(last_check(game, self._deck, self._own.player.number))
            if game.is_over and not self.is_practice:
                mode = self._preferences.settings.mode
                self._own.add_finished(mode, self._deck, game.side, len(game.cards), game.score)
        self.save()

    def translate(self) -> None:
        """Put built-in cards into the language that is spoken now."""
        if self._deck is not None and (name := builtin.name_of(self._deck)):
            language = self._preferences.language
            cards = tuple(builtin.in_language(card, language, name) for card in self.game.cards)
            self.game = replace(self.game, cards=cards)

    def save(self, *, urgent: bool = True) -> None:
        """Called after every move. Only a marker is not urgent."""

    def end(self) -> None:
        """Called at the result, and on giving up."""
