"""Deals games from the chosen deck."""

from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import replace
from random import Random

from engine.cards import Question, Side
from engine.deal import DealtCard, deal, translate
from engine.game import Game
from firmware.base.words import CARD_LANGUAGES, Phrase
from firmware.decks.builtin import builtin_deck
from firmware.decks.deck import Deck
from firmware.decks.drawing import Indexed, draw_questions
from firmware.decks.library import Library
from firmware.errors import Fault
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.seen import forget_removed_decks, seen_questions
from firmware.handheld.state.settings import BUILT_IN
from firmware.handheld.state.store.store import Store


def new_game(deck: Deck | Indexed, side: Side, count: int, seen: Set[str], rng: Random) -> Game:
    """A deck with nothing of that colour is dealt from the other colour's questions."""
    for colour in (side, side.other):
        if drawn := draw_questions(deck, colour, seen, rng, count):
            return Game(tuple(deal(question, side, rng) for question in drawn))
    raise Fault(Phrase("room.no_playable_card", title=deck.title))


def in_language(game: Game, language: str) -> Game:
    """A game of built-in cards, with every answer where it was."""
    wanted = {question.id: question for question in builtin_deck(language).questions}

    def translated(card: DealtCard) -> DealtCard:
        new = wanted.get(card.question_id)
        old = _dealt_from(card) if new and new.text != card.text else None
        return translate(card, old, new) if old and new else card

    return replace(game, cards=tuple(map(translated, game.cards)))


def _dealt_from(card: DealtCard) -> Question | None:
    questions = (q for language in CARD_LANGUAGES for q in builtin_deck(language).questions)
    return next((q for q in questions if (q.id, q.text) == (card.question_id, card.text)), None)


class Dealer:
    def __init__(
        self,
        store: Store,
        preferences: Preferences,
        library: Library,
        rng: Random,
        guest: Deck | None = None,
    ) -> None:
        """`guest` is a deck that is not installed. It is played until another is chosen."""
        self.library = library
        self._store, self._preferences, self._rng, self._guest = store, preferences, rng, guest
        with suppress(Fault):  # a folder that cannot be listed may still hold every deck
            forget_removed_decks(store, library.listing)

    @property
    def deck_name(self) -> str:
        # No installed deck has a slash in its name.
        return f"/{self._guest.title}" if self._guest else self._preferences.settings.deck

    def choose(self, name: str) -> None:
        self._guest = None
        self._preferences.change(deck=name)

    def library_changed(self) -> None:
        with suppress(Fault):
            forget_removed_decks(self._store, self.library.listing)
            if self._preferences.settings.deck not in (BUILT_IN, *self.library.listing()):
                self._preferences.change(deck=BUILT_IN)

    def warm_up(self) -> None:
        """Does ahead of the first game what is slow the first time. For any thread."""
        with suppress(Fault):  # the game that is dealt from it will report it
            self._opener()()

    def prepare(self, side: Side, count: int) -> Callable[[], Game]:
        """The work of reading the deck and dealing, which any thread may do."""
        self._store.tell_trouble_again()
        open_deck, rng = self._opener(), Random(self._rng.random())
        seen = seen_questions(self._store, self.deck_name, side)
        return lambda: new_game(open_deck(), side, count, seen, rng)

    def _opener(self) -> Callable[[], Deck | Indexed]:
        """Opens the deck that is chosen now, whatever is chosen by the time that it is called."""
        name, guest, language = self.deck_name, self._guest, self._preferences.language
        if name == BUILT_IN:
            return lambda: builtin_deck(language)
        return lambda: guest or self.library.open(name)
