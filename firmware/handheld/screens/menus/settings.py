"""The settings menu, and the choice of mode."""

from functools import partial
from importlib import import_module

from firmware.handheld.runtime.screen import Choice, Confirm, Screen, Submenu
from firmware.handheld.screens.menus import choices
from firmware.handheld.screens.menus.deck_page import DeckPageSwitch
from firmware.handheld.screens.menus.decks import look_for_stick
from firmware.handheld.state.settings import MODES


class SettingsMenu(Submenu):
    name = "settings"

    def heading(self) -> str:
        return self.say("menu.settings")

    def choices(self) -> dict[int, Choice]:
        device = self.device
        offered = {
            **super().choices(),
            1: choices.brightness(device),
            5: choices.sound(device),
            2: self.opens("decks.page", lambda: DeckPageSwitch(device, self)),
            6: Choice(self.say("decks.stick"), lambda: look_for_stick(device, asked=True)),
            7: self.opens("menu.room", self._room),
        }
        if device.config.game.mode is None:
            offered[3] = self.opens("menu.mode", lambda: ModeMenu(device, self))
        return offered

    def _room(self) -> Screen:
        screen: Screen = import_module("firmware.handheld.screens.classroom").room_screen(
            self.device, self
        )
        return screen


class ModeMenu(Submenu):
    name = "mode"

    def heading(self) -> str:
        return self.say("menu.which_mode")

    def choices(self) -> dict[int, Choice]:
        modes = [Choice(self.say(f"menu.{mode}"), partial(self._pick, mode)) for mode in MODES]
        return super().choices() | dict(enumerate(modes, start=1))

    def _pick(self, mode: str) -> None:
        device = self.device

        def switch() -> None:
            device.change(mode=mode)
            device.go_home()

        if mode == "kiosk":  # nobody should lock the door before they have seen the key
            code = " ".join(map(str, device.config.kiosk.code))
            question = self.say("kiosk.way_back", code=code)
            device.show(Confirm(device, self, question, Choice(self.say("kiosk.open"), switch)))
        else:
            switch()
