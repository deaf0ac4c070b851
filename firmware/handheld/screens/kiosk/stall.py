"""The stallholder's menus, and the button code that guards them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.cards import SLOTS
from firmware.base.words import say
from firmware.display.canvas import Canvas
from firmware.display.views import page, scores
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import BACK, ONWARD, Choice, Confirm, Menu, Screen, Submenu
from firmware.handheld.screens.kiosk.table import caption, table_of
from firmware.handheld.screens.menus import choices
from firmware.handheld.screens.menus.decks import DeckPicker, deck_title
from firmware.handheld.screens.menus.power import switch_off_choice
from firmware.handheld.screens.menus.settings import SettingsMenu
from firmware.handheld.state.scores import ScoreEntry

if TYPE_CHECKING:
    from firmware.handheld.app import Device

LOCKED_SECONDS = 20
_PATIENCE_SECONDS = 8


class CodeLock(Submenu):
    """After a wrong code even the right one fails for a while, so guessing takes weeks."""

    name = "code"

    def __init__(self, device: Device, back: Screen) -> None:
        super().__init__(device, back)
        self._entered: list[int] = []

    def enter(self) -> None:
        self.after(_PATIENCE_SECONDS, lambda: self.device.show(self.back))

    def heading(self) -> str:
        marks = ("•" * len(self._entered)).ljust(len(self.device.config.kiosk.code), "_")
        return f"{self.say('kiosk.code')}\n{' '.join(marks)}"

    def choices(self) -> dict[int, Choice]:
        return {button: Choice(str(button), partial(self._add, button)) for button in SLOTS}

    def _add(self, button: int) -> None:
        device, code = self.device, self.device.config.kiosk.code
        self._entered.append(button)
        if len(self._entered) < len(code):
            self.enter()
        elif tuple(self._entered) == code and not device.timers.is_set("code lock"):
            device.visitor_language = None
            device.show(StallMenu(device))
        else:
            device.timers.set("code lock", device.now + LOCKED_SECONDS, lambda: None)
            device.show(self.back)
            device.play(sounds.REFUSE)
            device.notify(self.say("kiosk.wrong_code", seconds=LOCKED_SECONDS))


class StallMenu(Menu):
    name = "stall"

    def heading(self) -> str:
        return f"{self.say('kiosk.day', day=self.device.scores.day)}\n{deck_title(self.device)}"

    def choices(self) -> dict[int, Choice]:
        device, settings = self.device, self.device.settings
        length = self.say("kiosk.cards", cards=settings.kiosk_cards)
        return {
            1: self.opens("menu.deck", lambda: DeckPicker(device, self)),
            5: choices.cycling(device, "kiosk_side", self.say(f"menu.{settings.kiosk_side}")),
            2: choices.cycling(device, "language", say(settings.language, "menu.language")),
            6: choices.cycling(device, "kiosk_cards", length),
            3: self.opens("kiosk.scores", lambda: ScoresMenu(device, self)),
            7: self.opens("menu.settings", lambda: SettingsMenu(device, self)),
            BACK: switch_off_choice(self),
            ONWARD: Choice(self.say("menu.done"), device.go_home),
        }


class ScoresMenu(Submenu):
    name = "stall-scores"

    def heading(self) -> str:
        return f"{self.say('kiosk.best')}\n{caption(self.device, table_of(self.device))}"

    def choices(self) -> dict[int, Choice]:
        device = self.device
        yes = Choice(self.say("kiosk.new_day"), self._start_new_day)
        question = self.say("kiosk.really_new_day")
        return {
            **super().choices(),
            1: self.opens("kiosk.strike_one", lambda: StrikeMenu(device, self)),
            2: self.opens("kiosk.new_day", lambda: Confirm(device, self, question, yes)),
        }

    def _start_new_day(self) -> None:
        self.device.scores.start_new_day()
        self.device.show(self.back)


class StrikeMenu(Submenu):
    """Each entry stands beside its button. An empty place, or a change of mind, leads back."""

    name = "strike"

    def press(self, button: int) -> None:
        best = self.device.scores.best(table_of(self.device))
        if button > len(best):
            self.device.show(self.back)
            return
        entry = best[button - 1]
        question = self.say("kiosk.really_strike", initials=entry.initials, points=entry.points)
        yes = Choice(self.say("kiosk.strike"), partial(self._strike, entry))
        self.device.show(Confirm(self.device, self.back, question, yes))

    def draw(self, canvas: Canvas) -> None:
        page.paragraph(canvas, self.say("kiosk.strike_which"), 0, 21, "centre")
        scores.entries(canvas, self.device.scores.best(table_of(self.device)))

    def _strike(self, entry: ScoreEntry) -> None:
        self.device.scores.strike(table_of(self.device), entry)
        self.device.show(self.back)
