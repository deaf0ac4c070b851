"""The first screen behind the code, and where it leads."""

from collections.abc import Callable
from functools import partial

from firmware.display.views import page
from firmware.handheld.runtime.screen import BACK, ONWARD, Go, Next, Screen
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.screens.menus.common import CommonChoices
from firmware.handheld.screens.menus.decks import choice_title
from firmware.handheld.screens.stall.days import DayMenu, with_earlier_days
from firmware.handheld.screens.stall.decks import language_choice, stall_deck_picker
from firmware.handheld.screens.stall.draw import DrawMenu
from firmware.handheld.screens.stall.prizes import PrizesMenu
from firmware.handheld.screens.stall.scores import ScoresMenu
from firmware.handheld.screens.stall.tickets import TicketList
from firmware.handheld.screens.stall.wording import day_title
from firmware.handheld.state.dealer import Dealer
from firmware.handheld.state.kiosk.stall import Stall
from firmware.handheld.state.preferences import Preferences


class StallMenu(Menu):
    name = "stall"
    is_public = True

    def __init__(
        self,
        paused: Screen,
        common: CommonChoices,
        preferences: Preferences,
        dealer: Dealer,
        stall: Stall,
        page_switch: Callable[[Screen], Screen],
    ) -> None:
        """`paused` is the screen of the game in which the code was entered."""
        super().__init__(paused.ui)
        self._paused, self._day_paused = paused, stall.scores.day
        self._common, self._preferences = common, preferences
        self._dealer, self._stall, self._page_switch = dealer, stall, page_switch

    def heading(self) -> str:
        day = day_title(self.ui, self._stall.days.today.day, "stall_menu.heading")
        return f"{day}\n{page.shortened(choice_title(self.ui, self._dealer))}"

    def choices(self) -> dict[int, Choice]:
        common, settings, stall = self._common, self._preferences.settings, self._stall
        return {
            1: self.choice("menu.deck", lambda: stall_deck_picker(self, self._dealer, stall)),
            5: common.cycling("kiosk_side", self.say(f"menu.{settings.kiosk_side}")),
            2: language_choice(stall),
            6: common.cycling("kiosk_cards", self._length(settings.kiosk_cards)),
            3: self.choice("stall_menu.scores", partial(ScoresMenu, self, stall, self._of_the_day)),
            7: common.settings(self),
            BACK: common.switch_off(self),
            ONWARD: self.choice("menu.done", lambda: Go.HOME),
        }

    def _length(self, wanted: int) -> str:
        if (cards := self._stall.cards) < wanted:
            return self.say("stall_menu.fewer_cards", cards=cards, count=wanted)
        return self.say("kiosk.cards", count=wanted)

    def _of_the_day(self, menu: Menu) -> dict[int, Choice]:
        stall, days = self._stall, self._stall.days
        tickets = partial(TicketList, menu, stall, self._to_the_game())
        return {
            5: menu.choice("stall_menu.tickets", partial(with_earlier_days, menu, days, tickets)),
            6: menu.choice("stall_menu.prizes", partial(PrizesMenu, menu, stall)),
            3: menu.choice("stall_menu.figures", lambda: DayMenu(menu, days, days.today.whole())),
            7: menu.choice(
                "stall_menu.draw", lambda: DrawMenu(menu, stall, self._dealer.new_rng())
            ),
            ONWARD: menu.choice("stall_menu.page", partial(self._page_switch, menu)),
        }

    def _to_the_game(self) -> dict[int, Choice]:
        """A prize can be handed out while another visitor plays. Their game ends with its day."""
        if self._stall.scores.day != self._day_paused:
            return {}
        return {ONWARD: self.choice("stall_menu.to_the_game", self._resume)}

    def _resume(self) -> Next:
        self._stall.resume_visit()
        return self._paused
