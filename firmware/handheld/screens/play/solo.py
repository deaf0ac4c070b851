"""The way of a game outside a lesson: deal, card, reveal, and so on to the result."""

from collections.abc import Callable

from engine.cards import Side
from engine.game import Game
from firmware.handheld.runtime.screen import Go, Next
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Busy, Choice, Menu
from firmware.handheld.screens.menus.common import CommonChoices
from firmware.handheld.screens.play.card import first_page, reveal
from firmware.handheld.screens.play.flow import Flow
from firmware.handheld.screens.play.result import ResultScreen
from firmware.handheld.state.dealer import Deal, Dealer, DeckChoice
from firmware.handheld.state.settings import BUILT_IN
from firmware.handheld.state.solo_game import SoloGame


def deal(
    ui: Ui,
    dealer: Dealer,
    side: Side,
    count: int,
    begin: Callable[[Game, str], Next],
    instead: DeckChoice | None = None,
) -> Next:
    """`begin` gets the game and its deck's name. Only the main box is dealt on the loop: any
    other deck may be large, or not yet loaded."""
    choice = instead or dealer.choice
    work = dealer.prepare(side, count, choice)

    def dealt(product: Deal) -> Next:
        dealer.take(product)
        if product.are_topics_gone:
            ui.notify("decks.topics_gone")
        return begin(product.game, product.deck_name)

    if choice.name == BUILT_IN:
        return dealt(work())

    def failed() -> Next:
        if choice.name == dealer.deck_name:
            dealer.choose(BUILT_IN)
            ui.report("deck")
        else:
            ui.announce("decks.language_unread")
        return Go.HOME

    return Busy(ui, "play.shuffling", work, dealt, failed)


class SoloFlow(Flow):
    def __init__(self, ui: Ui, solo: SoloGame, common: CommonChoices) -> None:
        self._ui, self._solo, self._common = ui, solo, common
        self.is_practice = solo.is_practice

    @property
    def game(self) -> Game:
        return self._solo.game

    @property
    def is_saved(self) -> bool:
        return self._solo.is_saved

    def toggle(self, slot: int) -> None:
        self._solo.toggle(slot)

    def check(self) -> Next:
        self._solo.check()
        return reveal(self._ui, self)

    def go_on(self) -> Next:
        if self.game.is_over:
            self._solo.end()
            return ResultScreen(self._ui, self)
        self._solo.see_card()
        return first_page(self._ui, self)

    def leave(self) -> Next:
        self._solo.end()
        return Go.HOME

    def pause_choices(self, pause: Menu) -> dict[int, Choice]:
        return {
            1: self._common.brightness(),
            5: self._common.sound(),
            2: self._common.language(self._solo.translate),
            3: self._give_up(pause),
        }

    def _give_up(self, pause: Menu) -> Choice:
        question = pause.say("play.really_end" if self.game.is_over else "play.really_give_up")
        return pause.confirmed("play.give_up", question, self.leave)
