"""Where kiosk mode starts, and where its menus lead."""

from engine.cards import Side
from engine.game import Game
from firmware.display.words import language_name
from firmware.handheld.runtime.screen import BACK, ONWARD, Go, Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.idle import ASK_THEN_START_AFRESH
from firmware.handheld.screens.kiosk.attract import Attract
from firmware.handheld.screens.kiosk.flow import KioskFlow
from firmware.handheld.screens.kiosk.stall import ScoresMenu, StallMenu
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.screens.menus.common import CommonChoices
from firmware.handheld.screens.menus.decks import DeckPicker
from firmware.handheld.screens.mode import Mode
from firmware.handheld.screens.play.solo import deal
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.match import Match
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.stall import Stall
from firmware.handheld.state.store.store import Store


class KioskMode(Mode):
    room_role = "kiosk"
    idle_rule = ASK_THEN_START_AFRESH

    def __init__(
        self,
        ui: Ui,
        common: CommonChoices,
        store: Store,
        preferences: Preferences,
        dealer: Dealer,
        stall: Stall,
    ) -> None:
        self._ui, self._common = ui, common
        self._store, self._preferences = store, preferences
        self._dealer, self._stall = dealer, stall

    def home(self) -> Screen:
        return Attract(self._ui, self._stall, self.play)

    def play(self, side: Side) -> Next:
        return deal(self._ui, self._dealer, side, self._stall.category.cards, self._begin)

    def warning(self) -> tuple[str, str]:
        """The stallholder must have seen the code before the menus are locked behind it."""
        code = " ".join(map(str, self._stall.code))
        return self._ui.say("kiosk.way_back", code=code), self._ui.say("kiosk.open")

    def _begin(self, game: Game, deck: str) -> Next:
        match = Match(self._store, self._preferences, game, deck)
        return KioskFlow(self._ui, match, self._common, self._stall, self._stall_menu).go_on()

    def _stall_menu(self) -> Screen:
        return StallMenu(self._ui, self._stall, self._stall_choices)

    def _stall_choices(self, menu: Menu) -> dict[int, Choice]:
        common, settings = self._common, self._preferences.settings
        return {
            1: menu.choice("menu.deck", lambda: DeckPicker(self._ui, menu, self._dealer)),
            5: common.cycling("kiosk_side", menu.say(f"menu.{settings.kiosk_side}")),
            2: common.cycling("language", language_name(settings.language)),
            6: common.cycling("kiosk_cards", menu.say("kiosk.cards", count=settings.kiosk_cards)),
            3: menu.choice("kiosk.scores", lambda: ScoresMenu(self._ui, menu, self._stall)),
            7: common.settings(menu),
            BACK: common.switch_off(menu),
            ONWARD: menu.choice("menu.done", lambda: Go.HOME),
        }
