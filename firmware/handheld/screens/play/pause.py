"""The question again, with the pause menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firmware.display import fit
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.screen import BACK, ONWARD, Choice, Menu
from firmware.hardware.interfaces import NINTH_BUTTON

if TYPE_CHECKING:
    from firmware.handheld.state.match import Match


class Pause(Menu):
    """A long question leaves room for one row, so its menu is a page further on."""

    name = "pause"

    def __init__(self, match: Match, *, with_question: bool = True) -> None:
        super().__init__(match.device)
        self._match = match
        self._with_question = with_question

    def heading(self) -> str:
        return self._match.game.card.text if self._with_question else self.say("play.pause")

    def choices(self) -> dict[int, Choice]:
        if fit.fits(self.heading(), fit.HEADER_LINES):
            choices = self._match.pause_choices(self)
        else:
            choices = {
                BACK: self.opens("menu.more", lambda: Pause(self._match, with_question=False))
            }
        return {**choices, ONWARD: Choice(self.say("play.play_on"), self._match.show_answers)}

    def press(self, button: int) -> None:
        super().press(ONWARD if button == NINTH_BUTTON else button)

    def lights(self) -> Lights:
        return self._match.lights()

    def look(self) -> dict[str, object]:
        return self._match.look()
