"""Deals games from the chosen deck, and remembers which cards have been seen."""

from __future__ import annotations

from collections.abc import Callable, Set
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from engine.cards import Question, Side, pile
from engine.deal import DealtCard, after_seeing, deal, draw, translate
from engine.game import Game
from firmware.decks.builtin import CARD_LANGUAGES, builtin_deck
from firmware.decks.deck import Deck
from firmware.errors import Fault
from firmware.handheld.runtime.screen import Busy
from firmware.handheld.state.settings import BUILT_IN

if TYPE_CHECKING:
    from firmware.handheld.app import Device


def new_game(deck: Deck, side: Side, count: int, seen: Set[str], rng: Random) -> Game:
    """A deck with nothing of that colour lends it the other colour's questions."""
    questions = deck.for_game(rng)
    drawn = draw(pile(questions, side) or questions, seen, rng, count)
    if not drawn:
        raise Fault(f"Deck “{deck.title}” has no playable card. Correct it on the deck page.")
    return Game(tuple(deal(question, side, rng) for question in drawn))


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
    def __init__(self, device: Device) -> None:
        self._device = device
        self.guest: Deck | None = None
        """A deck that is not installed, and is played instead of the chosen one."""

    @property
    def deck_name(self) -> str:
        # No installed deck has a slash in its name.
        return f"/{self.guest.title}" if self.guest else self._device.settings.deck

    def deal(self, side: Side, count: int, then: Callable[[Game], None]) -> None:
        """A teacher's deck may be large, so it is read and dealt off the loop."""
        device, name = self._device, self.deck_name
        seen, rng = self._seen(name, side), Random(device.rng.random())
        if name == BUILT_IN:
            then(new_game(builtin_deck(device.language), side, count, seen, rng))
            return
        busy = Busy(device, device.say("play.shuffling"))

        def dealt(game: Game) -> None:
            if device.screen is busy:
                then(game)

        def failed(fault: Fault) -> None:
            if device.screen is busy:
                self.guest = None
                device.change(deck=BUILT_IN)
                device.go_home()
                device.report("deck")

        device.show(busy)
        device.in_background(
            lambda: new_game(self.guest or device.library.load(name), side, count, seen, rng),
            dealt,
            failed,
        )

    def library_changed(self) -> None:
        device = self._device
        if device.settings.deck not in (BUILT_IN, *device.library.names()):
            device.change(deck=BUILT_IN)
        device.redraw()

    def mark_seen(self, deck: str, side: Side, question_id: str) -> None:
        seen = after_seeing(self._seen(deck, side), question_id)
        self._device.store.remember({f"seen/{side}/{deck}": sorted(seen)})

    def _seen(self, deck: str, side: Side) -> frozenset[str]:
        stored = self._device.store.recall(f"seen/{side}/{deck}")
        return frozenset(map(str, stored) if isinstance(stored, list) else ())
