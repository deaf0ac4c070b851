"""A stall's deck for each language, and the length of the games that they give."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards import Side
from firmware.base.actions import Action
from firmware.base.records import to_plain
from firmware.base.words import LANGUAGES
from firmware.decks import builtin
from firmware.handheld.state.dealer import Dealer, DeckChoice
from firmware.handheld.state.kiosk.deck_sizes import DeckSizes, InBackground
from firmware.handheld.state.kiosk.today import Today
from firmware.handheld.state.players import NAMELESS
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.store.records import record_or_default
from firmware.handheld.state.store.store import Store
from firmware.stall.day import SignedScore

_KEY = "stall_decks"


@dataclass(frozen=True)
class _Pick:
    beside: str
    """The stall's deck that it was picked for. Beside another it would be no translation."""
    language: str
    deck: DeckChoice | None
    """None if the language is switched off."""


@dataclass(frozen=True)
class _Picks:
    picks: tuple[_Pick, ...] = ()


class StallDecks:
    def __init__(
        self,
        store: Store,
        dealer: Dealer,
        preferences: Preferences,
        today: Today,
        in_background: InBackground,
        on_change: Action,
    ) -> None:
        self._store, self._dealer, self._preferences = store, dealer, preferences
        self._picks = record_or_default(_Picks, store.recall(_KEY)).picks
        self._today, self._on_change = today, on_change
        self.sizes = DeckSizes(store, dealer, self._to_count, in_background, self._counted)
        dealer.watch(self.sizes.refresh)

    @property
    def own(self) -> DeckChoice:
        """The stall's deck. It is played in the stall's language, and names the table."""
        return self._dealer.choice_of(NAMELESS)

    @property
    def language(self) -> str:
        return self._preferences.settings.language

    @property
    def other_languages(self) -> tuple[str, ...]:
        """Those that a deck can be picked for."""
        return tuple(each for each in LANGUAGES if each != self.language)

    @property
    def offered(self) -> dict[str, DeckChoice]:
        """By language, the stall's own first."""
        return {
            language: deck
            for language, deck in self._decks().items()
            if language == self.language or not self._is_unusable(deck)
        }

    def name_for(self, language: str) -> str | None:
        """Of the deck that is set for it, even if that is gone. None if it has none."""
        deck = self._decks().get(language)
        return deck.name if deck else None

    def stated_language(self, language: str) -> str:
        """The one that this language's deck says it is in. Empty if it does not say."""
        deck = self._decks().get(language)
        size = self.sizes.of(deck) if deck else None
        return size.language if size else ""

    def available(self, language: str) -> list[str]:
        """The names that can be picked for it, the installed decks first."""
        built_in = [name for name in builtin.NAMES if language in builtin.languages_of(name)]
        return [*self._dealer.library.names(), *map(builtin.key_of, built_in)]

    def pick(self, language: str, name: str | None) -> bool:
        """None switches the language off. False, and nothing changes, if there is no such deck,
        or the language is not one of `other_languages`."""
        if language not in self.other_languages or name not in (None, *self.available(language)):
            return False
        if name is None or name != self.name_for(language):
            self._keep(self._picked() | {language: None if name is None else DeckChoice(name)})
        return True

    def choose_own(self, name: str) -> None:
        """For a form that shows all languages at once, so the picks on show go with it."""
        before, picked = self.own.name, self._picked()
        kept = {each: deck for each, deck in picked.items() if not deck or deck.name != before}
        self._dealer.choose_for(NAMELESS, name)
        self._keep(kept)

    def set_language(self, language: str) -> None:
        """Each language keeps its deck, so the one that was picked for it becomes the stall's."""
        picked, before, own = self._picked(), self.language, self.own
        deck = self.offered.get(language)
        self._preferences.change(language=language)
        if language not in picked or language == before or self._dealer.has_a_guest:
            self._changed()
        elif deck is None:  # a stall of one language stays one
            self._keep(picked | {before: None})
        else:
            self._dealer.take_up(deck)
            self._keep(picked | {before: own})

    def cards(self, side: Side) -> int:
        """Every language plays for one table, so its shortest deck sets the length."""
        return min(self.cards_of(deck, side) for deck in self.offered.values())

    def cards_of(self, deck: DeckChoice, side: Side) -> int:
        """How long a game of this deck alone would be."""
        size, setting = self.sizes.of(deck), self._preferences.settings.kiosk_cards
        return min(setting, (size and size.cards(side)) or setting)

    def _decks(self) -> dict[str, DeckChoice]:
        """Unless something else is picked, a built-in deck serves each language that it has."""
        own, picked = self.own, self._picked()
        has = builtin.languages_of(own.built_in) if own.built_in else ()
        decks = {self.language: own}
        for language in self.other_languages:
            if deck := picked.get(language, own if language in has else None):
                decks[language] = own if deck.name == own.name else deck  # with the same topics
        return decks

    def _picked(self) -> dict[str, DeckChoice | None]:
        beside = self.own.name
        return {pick.language: pick.deck for pick in self._picks if pick.beside == beside}

    def _keep(self, picked: Mapping[str, DeckChoice | None]) -> None:
        beside = self.own.name
        self._picks = (
            *(pick for pick in self._picks if pick.beside != beside),
            *(_Pick(beside, each, deck) for each, deck in picked.items() if each != self.language),
        )
        self._store.remember({_KEY: to_plain(_Picks(self._picks))})
        self._changed()

    def _changed(self) -> None:
        self.sizes.refresh()
        self._on_change()

    def _counted(self) -> None:
        self._today.shorten_taken_over(self._cards_in_deck)
        self._on_change()

    def _cards_in_deck(self, score: SignedScore) -> int:
        size = self.sizes.of(DeckChoice(score.deck))
        return size.cards(Side(score.side)) if size else 0

    def _is_unusable(self, deck: DeckChoice) -> bool:
        size = self.sizes.of(deck)
        return size is not None and not (size.green or size.yellow)

    def _to_count(self) -> list[tuple[str, DeckChoice]]:
        """A whole built-in deck fills any game, so a plain stall reads and stores nothing."""
        earlier = sorted({score.deck for score in self._today.taken_over})
        decks = [*self._decks().items(), *((self.language, DeckChoice(name)) for name in earlier)]
        return [(language, deck) for language, deck in decks if deck.topics or not deck.built_in]
