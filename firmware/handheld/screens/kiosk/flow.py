"""A visitor's game, and what follows it: the ticket, the closing, the initials and the table.

It is never saved, so the next visitor cannot inherit it.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.scores import Category
from firmware.display.words import language_name, say
from firmware.handheld.runtime.screen import Next, Screen, Step
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.code_lock import CodeLock
from firmware.handheld.screens.kiosk.initials import Initials
from firmware.handheld.screens.kiosk.table import BestScores
from firmware.handheld.screens.menu import Choice, Confirm, Menu
from firmware.handheld.screens.menus.common import CommonChoices
from firmware.handheld.screens.play.solo import SoloFlow
from firmware.handheld.state.kiosk.stall import Stall
from firmware.handheld.state.kiosk.visitor_game import VisitorGame
from firmware.handheld.state.solo_game import SoloGame

if TYPE_CHECKING:
    from firmware.handheld.screens.kiosk.ticket import TicketScreen

MenuBehindTheCode = Callable[[Screen], Screen]
"""It is given the pause menu, to which it may lead back."""


class KioskFlow(SoloFlow):
    """By itself, it plays a deck that is only tried: for no table, and no prize."""

    def __init__(
        self,
        ui: Ui,
        solo: SoloGame,
        common: CommonChoices,
        stall: Stall,
        stall_menu: MenuBehindTheCode,
    ) -> None:
        super().__init__(ui, solo, common)
        self._stall, self._stall_menu = stall, stall_menu

    def pause_choices(self, pause: Menu) -> dict[int, Choice]:
        return {3: self._give_up(pause), 4: self._to_the_stall(pause), 1: pause.other_letters()}

    def shortcuts(self, pause: Menu) -> dict[int, Choice]:
        return {3: self._to_the_stall(pause)}

    def _to_the_stall(self, pause: Menu) -> Choice:
        menu = partial(self._unlocked, pause)
        return pause.choice("kiosk.stall", lambda: CodeLock(self._ui, pause, self._stall, menu))

    def _unlocked(self, pause: Menu) -> Next:
        return self._stall_menu(pause)


class VisitFlow(KioskFlow):
    def __init__(
        self,
        ui: Ui,
        visit: VisitorGame,
        common: CommonChoices,
        stall: Stall,
        stall_menu: MenuBehindTheCode,
        category: Category,
        play_again: Step,
    ) -> None:
        """`category` is the table that is played for."""
        super().__init__(ui, visit, common, stall, stall_menu)
        self._visit, self._category, self._play_again = visit, category, play_again

    @property
    def holds_a_ticket(self) -> bool:
        """To the visit's end, as the initials that are signed stand on the ticket."""
        return self._visit.ticket is not None

    def go_on(self) -> Next:
        if not self.game.is_over:
            return super().go_on()
        from firmware.handheld.screens.kiosk.result import VisitorResult

        return VisitorResult(self._ui, self, self._stall, self._visit)

    def pause_choices(self, pause: Menu) -> dict[int, Choice]:
        return self._other_language(pause) | super().pause_choices(pause)

    def leave(self) -> Next:
        """After the last check, giving up loses neither the ticket nor the place."""
        if not self.game.is_over:
            return super().leave()
        if not (ticket := self._visit.ticket):
            return self._closing()
        from firmware.handheld.screens.kiosk.ticket import TicketScreen

        ui, side, day = self._ui, self.game.side, self._visit.day
        return TicketScreen(ui, self._stall, side, day, ticket, self._ask_for_code, self._closing)

    def _unlocked(self, pause: Menu) -> Next:
        self._visit.take_back()
        return super()._unlocked(pause)

    def _ask_for_code(self, screen: "TicketScreen") -> Next:
        return CodeLock(self._ui, screen, self._stall, lambda: self._at_the_stall(screen))

    def _at_the_stall(self, screen: "TicketScreen") -> Next:
        from firmware.handheld.screens.stall.tickets import hand_over

        return hand_over(screen, self._stall, screen.day, screen.ticket.number)

    def _closing(self) -> Next:
        setup = self._stall.setup
        if not (setup.link or setup.greeting(self._ui.language).closing):
            return self._table()
        from firmware.handheld.screens.kiosk.closing import ClosingScreen

        return ClosingScreen(self._ui, self._stall, self.game.side, self._table)

    def _table(self) -> Next:
        if self._stall.scores.rank_for(self._category, self.game.score):
            return Initials(self._ui, self._stall, self._category, self.game.score)
        return BestScores(self._ui, self._stall, self._category, has_missed=True)

    def _other_language(self, pause: Menu) -> dict[int, Choice]:
        """Cards that the other language lacks cannot be played on, or looked back at, in it."""
        other = self._stall.other_language
        if other and self._stall.other_language_plays(self._visit.deck):
            return {2: Choice(language_name(other), self._translate)}
        if not other or self.game.is_over:
            return {}
        name = language_name(other)
        question = say(other, "kiosk.other_cards", language=name)  # in the language asked for
        yes = Choice(say(other, "menu.new_game"), self._start_anew)
        return {2: Choice(name, lambda: Confirm(self._ui, pause, question, yes))}

    def _translate(self) -> None:
        self._stall.switch_visitor_language()
        self._solo.translate()

    def _start_anew(self) -> Next:
        self._visit.take_back()
        self._stall.switch_visitor_language()
        return self._play_again()
