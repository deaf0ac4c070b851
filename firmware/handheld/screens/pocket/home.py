"""The main menu, and the offer to carry on with a saved game."""

from collections.abc import Callable

from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.display.views.lights import Lights
from firmware.display.views.title import title
from firmware.handheld.runtime.screen import BACK, ONWARD, Step
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.screens.menus.decks import deck_title
from firmware.handheld.screens.play.flow import Flow
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.settings import BUILT_IN


class MainMenu(Menu):
    name = "menu"

    def __init__(
        self, ui: Ui, dealer: Dealer, offered: Callable[[Menu], dict[int, Choice]]
    ) -> None:
        super().__init__(ui)
        self._dealer, self._offered = dealer, offered

    def choices(self) -> dict[int, Choice]:
        return self._offered(self)

    def draw(self, canvas: Canvas) -> None:
        if (deck := self._dealer.deck_name) == BUILT_IN:
            title(canvas, 2)
        else:
            page.paragraph(canvas, f"four-of-eight\n{deck_title(self.ui, deck)}", 0, 19, "centre")
        page.rule(canvas, page.HEADER_HEIGHT - 3)
        page.choices(canvas, self.labels())


class Resume(Menu):
    name = "resume"

    def __init__(self, ui: Ui, flow: Flow, play_on: Step, new_game: Step) -> None:
        super().__init__(ui)
        self._flow, self._play_on, self._new_game = flow, play_on, new_game

    def heading(self) -> str:
        game = self._flow.game
        return self.say(
            "menu.saved_game",
            side=self.say(f"menu.{game.side}"),
            place=self._flow.card_label(min(len(game.checked), len(game.cards) - 1)),
            score=game.score,
        )

    def choices(self) -> dict[int, Choice]:
        return {
            BACK: self.choice("menu.new_game", self._new_game),
            ONWARD: self.choice("play.play_on", self._play_on),
        }

    def lights(self) -> Lights:
        return self._flow.lights()

    def look(self) -> dict[str, object]:
        return {"score": self._flow.game.score}
