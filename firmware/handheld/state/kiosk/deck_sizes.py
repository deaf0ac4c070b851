"""How many cards a stall's decks give a game. They are counted off the loop, and remembered."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.cards import Side, in_topics, pile
from firmware.base.actions import Action
from firmware.base.records import to_plain
from firmware.errors import Fault
from firmware.handheld.state.dealer import Dealer, DeckChoice
from firmware.handheld.state.store.records import record_or_default
from firmware.handheld.state.store.store import Store

log = logging.getLogger(__name__)
_KEY = "deck_sizes"


@dataclass(frozen=True)
class DeckSize:
    """A deck that is gone, or cannot be read, has no cards."""

    deck: DeckChoice
    green: int = 0
    yellow: int = 0
    language: str = ""
    """The one that the deck says it is in, if it does."""

    def cards(self, side: Side) -> int:
        """A deck with nothing of that colour is dealt from the other."""
        own, other = (self.green, self.yellow) if side is Side.GREEN else (self.yellow, self.green)
        return own or other


@dataclass(frozen=True)
class DeckCount:
    sizes: tuple[DeckSize, ...] = ()


InBackground = Callable[
    [Callable[[], DeckCount], Callable[[DeckCount], None], Callable[[Fault], None]], None
]


class DeckSizes:
    def __init__(
        self,
        store: Store,
        dealer: Dealer,
        wanted: Callable[[], Sequence[tuple[str, DeckChoice]]],
        in_background: InBackground,
        on_change: Action,
    ) -> None:
        """`wanted` gives the decks to count, each with the language that it is played in."""
        self._store, self._dealer, self._wanted = store, dealer, wanted
        self._in_background, self._on_change = in_background, on_change
        self._counted = record_or_default(DeckCount, store.recall(_KEY))
        self._is_counting = self._is_asked_again = False

    @property
    def are_known(self) -> bool:
        return all(self.of(deck) for _, deck in self._wanted())

    def of(self, deck: DeckChoice) -> DeckSize | None:
        """None until it has been counted."""
        return next((size for size in self._counted.sizes if size.deck == deck), None)

    def refresh(self) -> None:
        """One count runs at a time. What is asked for meanwhile is counted after it."""
        self._is_asked_again = self._is_counting
        if not self._is_counting and self._wanted():
            self._is_counting = True
            self._in_background(self.counter(), self._done, lambda fault: self._done(self._counted))

    def counter(self) -> Callable[[], DeckCount]:
        """The work of reading the decks, which any thread may do. `take` its result."""
        counters = {deck: self._counter(deck, language) for language, deck in self._wanted()}
        return lambda: DeckCount(tuple(count() for count in counters.values()))

    def take(self, counted: DeckCount) -> None:
        if counted != self._counted:
            self._counted = counted
            self._store.remember({_KEY: to_plain(counted)})
            self._on_change()

    def _done(self, counted: DeckCount) -> None:
        self._is_counting = False
        self.take(counted)
        if self._is_asked_again:
            self.refresh()

    def _counter(self, choice: DeckChoice, language: str) -> Callable[[], DeckSize]:
        open_deck = self._dealer.opener(choice.name, language)

        def count() -> DeckSize:
            try:
                deck, topics = open_deck(), choice.topic_titles(language)
                cards = list(in_topics(deck.labels(), topics)) or list(deck.labels())
            except Fault as fault:
                log.warning("%s", fault)
                return DeckSize(choice)
            green, yellow = len(pile(cards, Side.GREEN)), len(pile(cards, Side.YELLOW))
            return DeckSize(choice, green, yellow, "" if choice.built_in else deck.language)

        return count
