"""The main menu, and the offer to carry on with a saved game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.cards import Side
from engine.deal import CARDS_IN_A_GAME
from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.display.views.lights import Lights
from firmware.display.views.title import title
from firmware.handheld.runtime.screen import BACK, ONWARD, Choice, Menu, Screen
from firmware.handheld.screens.menus import choices
from firmware.handheld.screens.menus.decks import DeckPicker, deck_title
from firmware.handheld.screens.menus.power import switch_off_choice
from firmware.handheld.screens.menus.settings import SettingsMenu
from firmware.handheld.screens.play.tutorial import Tutorial
from firmware.handheld.screens.pocket.match import SavedMatch
from firmware.handheld.screens.pocket.statistics import Statistics
from firmware.handheld.state.settings import BUILT_IN

if TYPE_CHECKING:
    from firmware.handheld.app import Device


def home(device: Device) -> Screen:
    saved = SavedMatch.from_store(device)
    return Resume(saved) if saved else MainMenu(device)


def play(device: Device, side: Side) -> None:
    """Straight to a card: the saved game's, or else a new one's."""
    if saved := SavedMatch.from_store(device):
        saved.begin()
    else:
        _deal(device, side)


def _deal(device: Device, side: Side) -> None:
    deck = device.dealer.deck_name
    device.dealer.deal(side, CARDS_IN_A_GAME, lambda game: SavedMatch(device, game, deck).begin())


class MainMenu(Menu):
    name = "menu"

    def choices(self) -> dict[int, Choice]:
        device = self.device
        return {
            1: Choice(self.say("menu.play_green"), partial(self._start, Side.GREEN)),
            5: Choice(self.say("menu.play_yellow"), partial(self._start, Side.YELLOW)),
            2: self.opens("menu.tutorial", lambda: self._lesson(lambda: device.show(self))),
            6: self.opens("menu.deck", lambda: DeckPicker(device, self)),
            3: self.opens("menu.statistics", lambda: Statistics(device, self)),
            7: choices.language(device),
            4: self.opens("menu.settings", lambda: SettingsMenu(device, self)),
            8: switch_off_choice(self),
        }

    def draw(self, canvas: Canvas) -> None:
        if self.device.dealer.deck_name == BUILT_IN:
            title(canvas, 2)
        else:
            page.paragraph(canvas, f"four-of-eight\n{deck_title(self.device)}", 0, 19, "centre")
        page.rule(canvas, page.HEADER_HEIGHT - 3)
        page.choices(canvas, self.labels())

    def _start(self, side: Side) -> None:
        device = self.device
        if device.settings.lesson_seen:
            _deal(device, side)
        else:
            device.show(self._lesson(lambda: _deal(device, side)))

    def _lesson(self, then: Callable[[], None]) -> Tutorial:
        def finished() -> None:
            self.device.change(lesson_seen=True)
            then()

        return Tutorial(self.device, finished)


class Resume(Menu):
    name = "resume"

    def __init__(self, match: SavedMatch) -> None:
        super().__init__(match.device)
        self._match = match

    def heading(self) -> str:
        game = self._match.game
        return self.say(
            "menu.saved_game",
            side=self.say(f"menu.{game.side}"),
            place=self._match.place(min(len(game.checked), len(game.cards) - 1)),
            score=game.score,
        )

    def choices(self) -> dict[int, Choice]:
        return {
            BACK: self.opens("menu.new_game", lambda: MainMenu(self.device)),
            ONWARD: Choice(self.say("play.play_on"), self._match.begin),
        }

    def lights(self) -> Lights:
        return self._match.lights()

    def look(self) -> dict[str, object]:
        return {"score": self._match.game.score}
