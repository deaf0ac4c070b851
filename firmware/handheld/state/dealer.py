"""Deals games from the deck and topics of whoever plays."""

from collections.abc import Callable, Collection, Set
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.cards import Side, in_topics, pile
from engine.deal import deal
from engine.game import Game
from firmware.base.actions import Action
from firmware.base.words import Phrase
from firmware.decks import builtin
from firmware.decks.deck import Deck
from firmware.decks.drawing import Indexed, draw_questions
from firmware.decks.library import Library
from firmware.errors import Fault
from firmware.handheld.state.players import Player, PlayerStore
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.seen import forget_removed_decks, forget_seen, seen_questions
from firmware.handheld.state.settings import BUILT_IN
from firmware.handheld.state.store.store import Store

_TOPICS_KEY = "topics"


def new_game(
    deck: Deck | Indexed,
    side: Side,
    count: int,
    seen: Set[str],
    rng: Random,
    topics: Set[str] = frozenset(),
) -> Game:
    """A deck with nothing of that colour is dealt from the other colour's questions."""
    for colour in (side, side.other):
        if drawn := draw_questions(deck, colour, seen, rng, count, topics):
            return Game(tuple(deal(question, side, rng) for question in drawn))
    raise Fault(Phrase("room.no_playable_card", title=deck.title))


@dataclass(frozen=True)
class DeckChoice:
    name: str
    topics: tuple[str, ...] = ()
    """Their ids, or none for the whole deck."""

    @property
    def built_in(self) -> str | None:
        """Its name among the built-in decks, if it is one."""
        return builtin.name_of(self.name)

    def topic_titles(self, language: str) -> frozenset[str]:
        """As the cards of that language name them."""
        titles = self.titles_by_id(language) if self.topics else {}
        return frozenset(titles.get(topic, topic) for topic in self.topics)

    def titles_by_id(self, language: str) -> dict[str, str]:
        """Empty for a user's deck, which has one language: there a title is its own id."""
        return builtin.topic_titles(language, self.built_in) if self.built_in else {}


class Deal(NamedTuple):
    game: Game
    own: PlayerStore
    """Of the player whom it is for."""
    deck_name: str
    played_through: Set[str] = frozenset()
    """The cards of the chosen topics, if this game uses up the last unseen one."""
    are_topics_gone: bool = False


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
        self._watchers: list[Action] = []
        with suppress(Fault):  # a folder that cannot be listed may still hold every deck
            forget_removed_decks(preferences.own, library.listing)

    @property
    def deck_name(self) -> str:
        # No installed deck has a slash in its name.
        return f"/{self._guest.title}" if self._guest else self._preferences.settings.deck

    @property
    def has_a_guest(self) -> bool:
        return self._guest is not None

    @property
    def choice(self) -> DeckChoice:
        return _with_topics(self.deck_name, self._preferences.own)

    @property
    def topics(self) -> list[str]:
        return list(self.choice.topics)

    def choice_of(self, player: Player) -> DeckChoice:
        if player == self._preferences.player:
            return self.choice
        name = self._preferences.settings_of(player).deck
        return _with_topics(name, PlayerStore(self._store, player))

    def topic_titles(self) -> frozenset[str]:
        """The chosen topics, as the cards of the present language name them."""
        return self.choice.topic_titles(self._preferences.language)

    def watch(self, on_change: Action) -> None:
        """It is called when the deck, its topics or the library may have changed."""
        self._watchers.append(on_change)

    def choose(self, name: str) -> None:
        self.take_up(self.choice if name == self.deck_name else DeckChoice(name))

    def choose_for(self, player: Player, name: str) -> None:
        if player == self._preferences.player:
            self.choose(name)
        else:
            self._preferences.change_for(player, {"deck": name})
            self._changed()

    def take_up(self, choice: DeckChoice) -> None:
        self._guest = None
        self._preferences.change(deck=choice.name)
        self._keep_topics(choice.topics)

    def choose_topics(self, titles: Collection[str]) -> None:
        by_id = self.choice.titles_by_id(self._preferences.language) if titles else {}
        ids = {title: topic for topic, title in by_id.items()}
        self._keep_topics([ids.get(title, title) for title in titles])

    def library_changed(self) -> None:
        with suppress(Fault):
            forget_removed_decks(self._preferences.own, self.library.listing)
            name = self._preferences.settings.deck
            if not builtin.name_of(name) and name not in self.library.listing():
                self._preferences.change(deck=BUILT_IN)
        self._changed()

    def warm_up(self) -> None:
        """Does ahead of the first game what is slow the first time. For any thread."""
        with suppress(Fault):  # the game that is dealt from it will report it
            self.opener()()

    def prepare(
        self, side: Side, count: int, instead: DeckChoice | None = None
    ) -> Callable[[], Deal]:
        """The work of reading the deck and dealing, which any thread may do. `take` its deal."""
        self._store.tell_trouble_again()
        own, choice = self._preferences.own, instead or self.choice
        open_deck, rng = self.opener(choice.name), self.new_rng()
        topics = choice.topic_titles(self._preferences.language)
        seen = seen_questions(own, choice.name, side)

        def work() -> Deal:
            deck = open_deck()
            cards = list(in_topics(deck.labels(), topics)) if topics else []
            game = new_game(deck, side, count, seen, rng, topics if cards else frozenset())
            repeats = any(card.question_id in seen for card in game.cards)
            played = {card.id for card in pile(cards, side) or cards} if repeats else set()
            return Deal(game, own, choice.name, played, bool(topics and not cards))

        return work

    def take(self, dealt: Deal) -> None:
        """Topics that have run out begin again by themselves, and not with the whole deck."""
        forget_seen(dealt.own, dealt.deck_name, dealt.game.side, dealt.played_through)
        if dealt.are_topics_gone and _with_topics(dealt.deck_name, dealt.own).topics:
            dealt.own.remember({_TOPICS_KEY: None})
            self._changed()

    def new_rng(self) -> Random:
        """For one deal on another thread."""
        return Random(self._rng.random())

    def opener(self, name: str | None = None, language: str = "") -> Callable[[], Deck | Indexed]:
        """Unless told otherwise it opens the deck that is chosen now, in the present language,
        whatever they are by the time that it is called."""
        wanted = self.deck_name if name is None else name
        language = language or self._preferences.language
        if built_in := builtin.name_of(wanted):
            return lambda: builtin.builtin_deck(language, built_in)
        guest = self._guest if wanted == self.deck_name else None
        return lambda: guest or self.library.open(wanted)

    def _keep_topics(self, ids: Collection[str]) -> None:
        stored = {"deck": self.deck_name, "ids": sorted(ids)} if ids else None
        if stored != self._preferences.own.recall(_TOPICS_KEY):
            self._preferences.own.remember({_TOPICS_KEY: stored})
        self._changed()

    def _changed(self) -> None:
        for on_change in self._watchers:
            on_change()


def _with_topics(name: str, own: PlayerStore) -> DeckChoice:
    match own.recall(_TOPICS_KEY):
        case {"deck": deck, "ids": list(ids)} if deck == name:
            return DeckChoice(name, tuple(map(str, ids)))
    return DeckChoice(name)
