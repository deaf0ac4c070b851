"""The score that wins, how many prizes are left, and what a new day starts with."""

from dataclasses import replace
from functools import partial

from engine.cards import RIGHT_ANSWERS
from firmware.handheld.runtime.screen import ONWARD, Screen
from firmware.handheld.screens.menu import WHOLE_ROWS, Choice, PrivateConfirm
from firmware.handheld.screens.stall.private import PrivateMenu, Stepper
from firmware.handheld.state.kiosk.stall import Stall
from firmware.stall.setup import MOST_PRIZES


class PrizesMenu(PrivateMenu):
    name = "prizes"

    def __init__(self, back: Screen, stall: Stall) -> None:
        super().__init__(back.ui, back)
        self._stall, self._prizes = stall, stall.prizes

    def heading(self) -> str:
        if self._prizes.offer.needs(self._stall.cards) is None:
            return self.say("stall_menu.prizes_are_off")
        if not self._prizes.offer.left:
            return self.say("stall_menu.prizes_are_out")
        is_promised = self._stall.score_to_win is not None
        return self.say("stall_menu.prizes_are_on" if is_promised else "stall_menu.prizes_unsaved")

    def choices(self) -> dict[int, Choice]:
        offer, stock = self._prizes.offer, range(MOST_PRIZES + 1)
        if (needed := offer.needs(self._stall.cards)) is None:
            return super().choices() | {2: self.choice("stall_menu.offer_prizes", self._offer)}
        rows = (
            self._setting("points", range(1, self._most_points + 1), needed),
            self._setting("left", stock, offer.left),
            self._setting("each_day", stock, offer.each_day),
        )
        offered = {b: row for buttons, row in zip(WHOLE_ROWS, rows, strict=True) for b in buttons}
        withdraw = self.choice("stall_menu.no_prizes", self._ask_to_withdraw)
        return super().choices() | offered | {ONWARD: withdraw}

    @property
    def _most_points(self) -> int:
        return self._stall.cards * RIGHT_ANSWERS

    def _setting(self, field: str, values: range, value: int) -> Choice:
        def caption(number: int) -> str:
            return self.say(f"stall_menu.set_{field}", number=number, of=self._most_points)

        keep = partial(self._keep, field)
        stepper = partial(Stepper, self, values, value, caption, "stall_menu.save", keep)
        return Choice(caption(value).partition("\n")[0], stepper)

    def _keep(self, field: str, value: int) -> Screen:
        """Only that field changes, as the stall's page may have changed another meanwhile."""
        changes = {field: value} | ({"out_of": self._most_points} if field == "points" else {})
        self._prizes.set_offer(replace(self._prizes.offer, **changes))
        return self

    def _offer(self) -> None:
        self._keep("points", self._most_points)
        self.start_over()

    def _ask_to_withdraw(self) -> Screen:
        """It shares its button with a setting's Save."""
        yes = self.choice("stall_menu.no_prizes", partial(self._keep, "points", 0))
        return PrivateConfirm(self.ui, self, self.say("stall_menu.really_no_prizes"), yes)
