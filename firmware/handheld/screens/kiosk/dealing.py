"""Dealing a visitor's game: from the deck of their language, and as long as everyone else's."""

from collections.abc import Callable

from engine.cards import Side
from engine.game import Game
from firmware.handheld.runtime.screen import Go, Next
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Busy
from firmware.handheld.screens.play.solo import deal
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.kiosk.decks import StallDecks


def deal_to_visitor(
    ui: Ui, dealer: Dealer, decks: StallDecks, side: Side, begin: Callable[[Game, str], Next]
) -> Next:
    """A visitor who comes before a new deck has been counted waits for that."""

    def again() -> Next:
        return deal_to_visitor(ui, dealer, decks, side, begin)

    if not decks.sizes.are_known:
        count, keep = decks.sizes.counter(), decks.sizes.take
        return Busy(ui, "play.shuffling", count, lambda _: again(), lambda: Go.HOME, keep)
    if not (deck := decks.offered.get(ui.language)):
        ui.announce("decks.language_unread")
        return Go.HOME
    return deal(ui, dealer, side, decks.cards(side), begin, deck)
