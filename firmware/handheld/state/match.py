"""A game in play on this device: the way from card to reveal to result.

The screens drive a match, and each mode changes its rules by overriding a step. This plain one
is never saved, as suits a deck that is only being tried.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.game import Game
from firmware.display.views import card as card_view
from firmware.display.views import lights
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.screen import Choice, Confirm, Menu
from firmware.handheld.screens.menus import choices
from firmware.handheld.screens.play.card import CardScreen, QuestionScreen
from firmware.handheld.screens.play.result import ResultScreen
from firmware.handheld.screens.play.reveal import RevealScreen
from firmware.handheld.screens.play.tutorial import Tutorial
from firmware.handheld.state.dealer import in_language
from firmware.handheld.state.settings import BUILT_IN
from firmware.handheld.state.store.database import FinishedGame

if TYPE_CHECKING:
    from firmware.handheld.app import Device


class Match:
    def __init__(self, device: Device, game: Game, deck: str | None = None) -> None:
        """Without a deck's name, no card counts as seen and the statistics ignore the game."""
        self.device, self.game, self.deck = device, game, deck
        self.cards_seen = 0

    def go_on(self) -> None:
        """Show the card in play, or the result after the last."""
        if self.game.is_over:
            self.show_result()
            return
        if self.deck is not None and self.cards_seen <= len(self.game.checked):
            self.cards_seen = len(self.game.checked) + 1
            self.device.dealer.mark_seen(self.deck, self.game.side, self.game.card.question_id)
            self.changed(urgent=True)
        self.device.show(
            CardScreen(self) if card_view.layout(self.game.card).compact else QuestionScreen(self)
        )

    def show_answers(self) -> None:
        self.device.show(CardScreen(self))

    def toggle(self, slot: int) -> None:
        self.game = self.game.toggle(slot)
        self.changed(urgent=False)

    def check(self) -> None:
        self.game = game = self.game.check()
        if game.is_over and self.deck is not None:
            mode = self.device.settings.mode
            finished = FinishedGame(mode, self.deck, game.side, len(game.cards), game.score)
            self.device.store.add_finished(finished)
        self.changed(urgent=True)
        self.show_reveal()

    def show_reveal(self) -> None:
        self.device.show(RevealScreen(self))

    def show_result(self) -> None:
        self.device.show(ResultScreen(self))

    def leave(self) -> None:
        """After the result, or on giving up."""
        self.device.go_home()

    def changed(self, *, urgent: bool) -> None:
        """Called after every move. Only a marker is not urgent."""

    def translate(self) -> None:
        if self.deck == BUILT_IN:
            self.game = in_language(self.game, self.device.language)

    def pause_choices(self, pause: Menu) -> dict[int, Choice]:
        """For buttons 1 to 7. Button 8 always plays on."""
        device = self.device
        return {
            1: choices.brightness(device),
            5: choices.sound(device),
            2: choices.language(device, self.translate),
            6: self.lesson_choice(pause),
            3: self.give_up_choice(pause),
        }

    def lesson_choice(self, pause: Menu) -> Choice:
        return pause.opens("menu.tutorial", lambda: Tutorial(self.device, self.show_answers))

    def give_up_choice(self, pause: Menu) -> Choice:
        yes = Choice(pause.say("play.give_up"), self.leave)
        question = pause.say("play.really_give_up")
        return pause.opens("play.give_up", lambda: Confirm(self.device, pause, question, yes))

    def place(self, index: int) -> str:
        return f"{index + 1}/{len(self.game.cards)}"

    def lights(self, space: int | None = None) -> Lights:
        game = self.game
        return lights.bird_at(game.score if space is None else space, game.side, len(game.cards))

    def look(self, index: int | None = None) -> dict[str, object]:
        """The card in play, or an earlier one."""
        game = self.game
        index = len(game.checked) if index is None else index
        card, out = game.cards[index], (*game.checked, game.out)[index]
        return {
            "card": index + 1,
            "score": game.score,
            "question": card.text,
            "answers": list(card.answers),
            "out": sorted(out),
        }
