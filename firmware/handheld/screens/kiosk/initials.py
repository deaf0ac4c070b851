"""Three initials on eight buttons: one press picks a group of letters, the next a letter."""

from functools import partial

from engine.cards import Side
from engine.scores import Category
from firmware.handheld.runtime.screen import BACK, ONWARD, Description, Next
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.kiosk.table import BestScores
from firmware.handheld.screens.menu import Choice, Confirm, Menu
from firmware.handheld.state.kiosk.stall import Stall

LETTERS = 3
_GROUPS = {1: "ABCD", 2: "EFGH", 3: "IJKL", 5: "MNOP", 6: "QRST", 7: "UVWX", 8: "YZ-!"}
_LETTER_BUTTONS = (1, 5, 2, 6)


class Initials(Menu):
    """Each letter is saved at once, so the entry stands even if Done is never pressed."""

    name = "initials"

    def __init__(self, ui: Ui, stall: Stall, category: Category, points: int) -> None:
        super().__init__(ui)
        self._stall, self._scores = stall, stall.scores
        self._category, self._points = category, points
        self._initials = ""
        self._group = ""

    def heading(self) -> str:
        return self.say(
            "kiosk.initials",
            place=self._scores.rank_for(self._category, self._points),
            initials=" ".join(self._initials.ljust(LETTERS, "_")),
        )

    def choices(self) -> dict[int, Choice]:
        if self._group:
            letters = zip(_LETTER_BUTTONS, self._group, strict=True)
            offered = {button: Choice(c, partial(self._write, c)) for button, c in letters}
            return {**offered, BACK: self.choice("menu.back", partial(self._pick_group, ""))}
        if len(self._initials) == LETTERS:
            offered = {ONWARD: self.choice("menu.done", self._done)}
        else:
            offered = {
                button: Choice(" ".join(group), partial(self._pick_group, group))
                for button, group in _GROUPS.items()
            }
        if self._initials:
            return {**offered, BACK: self.choice("kiosk.erase", self._erase)}
        return {**offered, BACK: self.choice("kiosk.skip", self._ask_to_skip)}

    def describe(self) -> Description:
        from firmware.tv.show import InitialsShow

        return InitialsShow(
            self.ui.language,
            Side(self._category.side),
            self._scores.rank_for(self._category, self._points) or 0,
            self._points,
            self._initials.ljust(LETTERS),
            self.sorted_labels(),
        )

    def _pick_group(self, group: str) -> None:
        self._group = group
        self.start_over()

    def _write(self, letter: str) -> None:
        self._sign(self._initials + letter)
        self.start_over()

    def _erase(self) -> None:
        self._sign(self._initials[:-1])
        if self.is_large:  # to the page that shows what is left
            self.start_over()

    def _sign(self, initials: str) -> None:
        self._initials, self._group = initials, ""
        self._scores.sign(self._category, initials, self._points)

    def _ask_to_skip(self) -> Next:
        yes = self.choice("kiosk.give_up_place", self._done)
        return Confirm(self.ui, self, self.say("kiosk.really_skip"), yes)

    def _done(self) -> Next:
        return BestScores(self.ui, self._stall, self._category, self._scores.enter_signed())
