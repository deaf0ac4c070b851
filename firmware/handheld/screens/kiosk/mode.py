"""Where kiosk mode starts, and where its menus lead."""

from collections.abc import Callable

from engine.cards import Side
from engine.game import Game
from firmware.handheld.runtime.navigator import IdleRule
from firmware.handheld.runtime.screen import Go, Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.idle import ASK_AFTER, GIVE_UP_AFTER, AnyoneThere
from firmware.handheld.screens.kiosk.attract import Attract
from firmware.handheld.screens.kiosk.dealing import deal_to_visitor
from firmware.handheld.screens.kiosk.flow import KioskFlow, VisitFlow
from firmware.handheld.screens.menus.common import CommonChoices
from firmware.handheld.screens.mode import Mode
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.kiosk.stall import Stall
from firmware.handheld.state.kiosk.visitor_game import VisitorGame
from firmware.handheld.state.players import NAMELESS
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.solo_game import SoloGame
from firmware.handheld.state.store.store import Store


class KioskMode(Mode):
    room_role = "kiosk"

    def __init__(
        self,
        ui: Ui,
        common: CommonChoices,
        store: Store,
        preferences: Preferences,
        dealer: Dealer,
        stall: Stall,
        page_switch: Callable[[Screen], Screen],
    ) -> None:
        self._ui, self._common, self._page_switch = ui, common, page_switch
        self._store, self._preferences = store, preferences
        self._dealer, self._stall = dealer, stall
        self._visit: VisitFlow | None = None
        self.idle_rule = IdleRule(self._left_alone, ASK_AFTER, home_after=GIVE_UP_AFTER)

    def home(self) -> Screen:
        self._visit = None
        self._stall.end_visit()
        return Attract(self._ui, self._stall, self.play)

    def play(self, side: Side) -> Next:
        def begin(game: Game, deck: str) -> Next:
            # Not before the deal, which drops topics that the deck has lost.
            category = self._stall.category_of(side)
            visit = VisitorGame(self._store, self._preferences, self._stall, game, deck)
            parts = self._common, self._stall, self._stall_menu
            self._visit = VisitFlow(self._ui, visit, *parts, category, lambda: self.play(side))
            return self._visit.go_on()

        return deal_to_visitor(self._ui, self._dealer, self._stall.decks, side, begin)

    def try_out(self, solo: SoloGame) -> Next:
        self._visit = None
        self._stall.end_visit()
        return KioskFlow(self._ui, solo, self._common, self._stall, self._stall_menu).go_on()

    def warning(self) -> tuple[str, str]:
        """The stallholder must have seen the code before the menus are locked behind it."""
        code = " ".join(map(str, self._stall.code.buttons))
        is_easy = self._preferences.settings_of(NAMELESS).easy_reading
        key = "reading.way_back" if is_easy else "kiosk.way_back"
        return self._ui.say(key, code=code), self._ui.say("kiosk.open")

    def _left_alone(self, screen: Screen) -> Screen | Go:
        """Whoever comes next may take over a game, but no menu, initials or ticket."""
        has_won = self._visit and self._visit.holds_a_ticket
        if has_won or self._stall.is_unlocked or self._stall.scores.is_being_signed:
            return Go.HOME
        return AnyoneThere(screen, self._new_game)

    def _new_game(self) -> Next:
        self._stall.end_visit()
        return self.play(Side(self._stall.category.side))

    def _stall_menu(self, paused: Screen) -> Screen:
        from firmware.handheld.screens.stall.menu import StallMenu

        parts = self._common, self._preferences, self._dealer, self._stall
        return StallMenu(paused, *parts, self._page_switch)
