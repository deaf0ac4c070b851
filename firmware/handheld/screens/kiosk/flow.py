"""A visitor's game. It is never saved, so the next visitor cannot inherit it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.cards import Side
from firmware.base.words import say
from firmware.handheld.runtime.screen import Choice, Menu
from firmware.handheld.screens.kiosk.initials import Initials
from firmware.handheld.screens.kiosk.stall import CodeLock
from firmware.handheld.screens.kiosk.table import BestScores, table_of
from firmware.handheld.screens.menus.choices import other_language
from firmware.handheld.state.match import Match

if TYPE_CHECKING:
    from firmware.handheld.app import Device


def play(device: Device, side: Side) -> None:
    deck = device.dealer.deck_name
    cards = device.settings.kiosk_cards
    device.dealer.deal(side, cards, lambda game: KioskMatch(device, game, deck).go_on())


class KioskMatch(Match):
    def pause_choices(self, pause: Menu) -> dict[int, Choice]:
        device = self.device
        return {
            2: Choice(say(other_language(device), "menu.language"), self._switch_language),
            6: self.lesson_choice(pause),
            3: self.give_up_choice(pause),
            4: pause.opens("kiosk.stall", lambda: CodeLock(device, pause)),
        }

    def leave(self) -> None:
        device, game = self.device, self.game
        table = table_of(device, game.side)
        if not game.is_over:
            super().leave()
        elif device.scores.place_for(table, game.score):
            device.show(Initials(device, table, game.score))
        else:
            device.show(BestScores(device, table))

    def _switch_language(self) -> None:
        self.device.visitor_language = other_language(self.device)
        self.translate()
