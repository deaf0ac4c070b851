"""The question again, with the pause menu."""

from firmware.display import fit
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.screen import BACK, ONWARD, Next
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.screens.play.flow import Flow
from firmware.hardware.interfaces import NINTH_BUTTON


class Pause(Menu):
    """A long question leaves room for one row, so its menu is a page further on."""

    name = "pause"

    def __init__(self, ui: Ui, flow: Flow, *, with_question: bool = True) -> None:
        super().__init__(ui)
        self._flow = flow
        self._with_question = with_question

    def heading(self) -> str:
        return self._flow.game.card.text if self._with_question else self.say("play.pause")

    def choices(self) -> dict[int, Choice]:
        if fit.fits(self.heading(), fit.HEADER_LINES):
            choices = self._flow.pause_choices(self)
        else:
            choices = {BACK: self.choice("menu.more", self._without_question)}
        return {**choices, ONWARD: self.choice("play.play_on", self._flow.answers)}

    def press(self, button: int) -> Next:
        return super().press(ONWARD if button == NINTH_BUTTON else button)

    def lights(self) -> Lights:
        return self._flow.lights()

    def look(self) -> dict[str, object]:
        return self._flow.look()

    def _without_question(self) -> Next:
        return Pause(self.ui, self._flow, with_question=False)
