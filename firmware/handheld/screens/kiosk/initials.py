"""Three initials on eight buttons: one press picks a group of letters, the next a letter."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firmware.handheld.runtime.screen import BACK, ONWARD, Choice, Menu
from firmware.handheld.screens.kiosk.table import BestScores
from firmware.handheld.state.scores import Category

if TYPE_CHECKING:
    from firmware.handheld.app import Device

LETTERS = 3
_GROUPS = {1: "ABCD", 2: "EFGH", 3: "IJKL", 5: "MNOP", 6: "QRST", 7: "UVWX", 8: "YZ-!"}
_LETTER_BUTTONS = (1, 5, 2, 6)


class Initials(Menu):
    name = "initials"

    def __init__(self, device: Device, table: Category, points: int) -> None:
        super().__init__(device)
        self._table, self._points = table, points
        self._initials = ""
        self._group = ""

    def heading(self) -> str:
        return self.say(
            "kiosk.initials",
            place=self.device.scores.place_for(self._table, self._points),
            initials=" ".join(self._initials.ljust(LETTERS, "_")),
        )

    def choices(self) -> dict[int, Choice]:
        if self._group:
            letters = zip(_LETTER_BUTTONS, self._group, strict=True)
            offered = {button: Choice(c, partial(self._write, c)) for button, c in letters}
            return {**offered, BACK: Choice(self.say("menu.back"), partial(self._open, ""))}
        if len(self._initials) == LETTERS:
            offered = {ONWARD: Choice(self.say("menu.done"), self._enter)}
        else:
            offered = {
                button: Choice(" ".join(group), partial(self._open, group))
                for button, group in _GROUPS.items()
            }
        key = "kiosk.erase" if self._initials else "kiosk.skip"
        return {**offered, BACK: Choice(self.say(key), self._erase)}

    def look(self) -> dict[str, object]:
        return {"score": self._points}

    def _open(self, group: str) -> None:
        self._group = group

    def _write(self, letter: str) -> None:
        self._initials += letter
        self._group = ""

    def _erase(self) -> None:
        if not self._initials:
            self.device.show(BestScores(self.device, self._table))
        self._initials = self._initials[:-1]

    def _enter(self) -> None:
        entry = self.device.scores.add(self._table, self._initials, self._points)
        self.device.show(BestScores(self.device, self._table, entry))
