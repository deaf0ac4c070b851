"""A kiosk's stall: its set-up, its prizes, the table that is played for, and its code."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from engine.cards import Side
from engine.scores import Category, ScoreEntry
from firmware.base.actions import Action
from firmware.base.records import to_plain
from firmware.decks.tables import table_key
from firmware.handheld.state.button_code import StallCode
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.kiosk.deck_sizes import InBackground
from firmware.handheld.state.kiosk.decks import StallDecks
from firmware.handheld.state.kiosk.prizes import Prizes
from firmware.handheld.state.kiosk.scores import Scores
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.store.documents import SEAT_KEY
from firmware.handheld.state.store.records import record_or_default
from firmware.handheld.state.store.store import Store
from firmware.stall.logo import Logo
from firmware.stall.setup import StallSetup

if TYPE_CHECKING:
    from firmware.tv.show import Branding

_SETUP_KEY = "stall"


class Stall:
    def __init__(
        self,
        store: Store,
        scores: Scores,
        dealer: Dealer,
        preferences: Preferences,
        code: tuple[int, ...],
        logo: Logo,
        in_background: InBackground,
        redraw: Action,
    ) -> None:
        self.scores, self.code = scores, StallCode(code)
        self.days, self.prizes = scores.days, Prizes(store, scores.days)
        self.setup = record_or_default(StallSetup, store.recall(_SETUP_KEY))
        self.logo = logo
        self._store, self._preferences, self._redraw = store, preferences, redraw
        self.decks = StallDecks(
            store, dealer, preferences, self.days.today, in_background, self._decks_changed
        )
        self.is_unlocked = False
        """Whether the screen that is up lies behind the code."""
        self._visitor = preferences.language, preferences.is_easy
        """How the visit that the code interrupted was read."""

    @property
    def category(self) -> Category:
        """The one that the present settings play for."""
        return self.category_of(Side(self._preferences.settings.kiosk_side))

    def category_of(self, side: Side) -> Category:
        """It is a stored key, whose `cards` is the setting even if the stall's deck has fewer.
        Games that another language's deck cuts shorter still are no match for that table's."""
        own, cards = self.decks.own, self.decks.cards(side)
        if cards == self.decks.cards_of(own, side):
            cards = self._preferences.settings.kiosk_cards
        return Category(table_key(own.name, own.topics), str(side), cards)

    @property
    def cards(self) -> int:
        """How many a visitor's game has, in every language. Show this, never the category's."""
        return self.decks.cards(Side(self._preferences.settings.kiosk_side))

    @property
    def languages(self) -> tuple[str, ...]:
        """Those that have a deck, the stall's own first."""
        return tuple(self.decks.offered)

    @property
    def other_language(self) -> str | None:
        """The one that a visitor can switch to next."""
        languages, now = self.languages, self._preferences.language
        after = languages[languages.index(now) + 1 :] if now in languages else ()
        return next((each for each in (*after, *languages) if each != now), None)

    @property
    def score_to_win(self) -> int | None:
        """What the invitation promises a prize for."""
        return self.prizes.score_to_win(self.cards)

    def set_up(self, setup: StallSetup) -> None:
        self.setup = setup
        self._store.remember({_SETUP_KEY: to_plain(setup)})

    def branding(self, language: str) -> "Branding":
        """For a screen's description."""
        from firmware.tv.show import Branding

        setup, words = self.setup, self.setup.greeting(language)
        return Branding(setup.name, words.invitation, words.closing, setup.link, self.logo.png)

    def name_in_room(self) -> str:
        """What tells this kiosk from the others of its room. Empty if it is in none."""
        if not self._store.recall(SEAT_KEY):
            return ""
        from firmware.handheld.state.seat import read_seat

        return seat.team if (seat := read_seat(self._store)) else ""

    @property
    def best(self) -> list[ScoreEntry]:
        return self.scores.best(self.category)

    def other_language_plays(self, deck: str | None) -> bool:
        """Whether a game of this deck can go on in the other language. If not, it starts anew."""
        other = self.other_language
        return other is not None and self.decks.name_for(other) == deck

    def switch_visitor_language(self) -> None:
        self._preferences.override_language(self.other_language)

    def unlock(self, entered: Sequence[int], now: float) -> bool:
        self.is_unlocked = self.code.accepts(entered, now)
        if self.is_unlocked:
            self._visitor = self._preferences.language, self._preferences.is_easy
            self._preferences.forget_visitor()
        return self.is_unlocked

    def saver(self) -> Callable[[], bool]:
        """The work of waiting for the disk, off the loop. It tells whether all is saved."""
        self._store.dispatch()
        return self._store.wait

    def resume_visit(self) -> None:
        """Lock, and give the visitor whom the code interrupted their language and letters back."""
        self.is_unlocked = False
        language, is_easy = self._visitor
        self._preferences.override_language(language)
        if self._preferences.is_easy != is_easy:
            self._preferences.switch_easy_reading()

    def end_visit(self) -> None:
        """Make ready for the next visitor, however the last one or the stallholder left."""
        self.is_unlocked = False
        self.days.end_visit()
        self._preferences.forget_visitor()
        self.scores.enter_signed()
        self.scores.play_for(self.category)
        self.decks.sizes.refresh()  # `deck add` replaces a deck without telling the game

    def _decks_changed(self) -> None:
        self.scores.play_for(self.category)
        self._redraw()
