"""A handheld that hosts and plays is in pupils' hands, so its menus lie behind the button code."""

from collections.abc import Sequence
from functools import partial

from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.code_lock import CodeLock
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.state.button_code import StallCode


class TeacherLock:
    def __init__(self, ui: Ui, code: tuple[int, ...]) -> None:
        self._ui, self.code = ui, StallCode(code)
        self.is_open = False
        """Whether one of the teacher's menus may be up."""
        self._opened_in: Menu | None = None

    def unlock(self, entered: Sequence[int], now: float) -> bool:
        return self.code.accepts(entered, now)

    def open(self, menu: Menu | None = None) -> Menu | None:
        self.is_open, self._opened_in = True, menu
        return menu

    def close(self) -> None:
        self.is_open, self._opened_in = False, None

    def guards(self, menu: Menu) -> bool:
        """The code holds for one visit to the settings, and each visit has a new menu."""
        return menu is not self._opened_in

    def choice(self, menu: Menu) -> Choice:
        """Stands in the menu in place of what is locked."""
        unlocked = partial(self.open, menu)
        ask = partial(CodeLock, self._ui, menu, self, unlocked, "wifi.teachers_code")
        return menu.choice("wifi.teacher", ask)

    def warning(self) -> tuple[str, str]:
        """The teacher must have seen the code before the menus are locked behind it."""
        code = " ".join(map(str, self.code.buttons))
        return self._ui.say("wifi.way_back", code=code), self._ui.say("menu.next")
