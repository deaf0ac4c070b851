"""The rating."""

from math import inf
from typing import TYPE_CHECKING

from engine.cards import RIGHT_ANSWERS
from engine.rating import Tier, rate, tiers_of_spaces
from firmware.display.canvas import Canvas
from firmware.display.views import bird, lights, page
from firmware.display.views.lights import Lights
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import BACK, ONWARD, Next
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Menu
from firmware.handheld.screens.play.flow import Flow
from firmware.handheld.screens.play.look_back import LookBack
from firmware.handheld.screens.play.pause import Pause
from firmware.hardware.interfaces import NINTH_BUTTON

if TYPE_CHECKING:
    from firmware.tv.show import RatingShow

_FIREWORKS_SECONDS = 8.0
_IGNORE_PRESSES_SECONDS = 0.42
"""With the tap that led here, half a second."""


class ResultScreen(Menu):
    name = "result"

    def __init__(self, ui: Ui, flow: Flow) -> None:
        super().__init__(ui)
        self._flow = flow
        self._tier = rate(flow.game.score, len(flow.game.cards))
        self._began = ui.now
        self._fireworks_end = self._began + (
            _FIREWORKS_SECONDS if self._tier is Tier.FIREWORKS else 0
        )
        ui.play(sounds.fanfare(self._tier))

    def verdict(self) -> str:
        """After a practice, the second line says why cards that were right may come again."""
        verdict = self.say(f"result.{self._tier}")
        if self._flow.is_practice:
            return verdict.partition("\n")[0] + "\n" + self.say("practice.rule")
        return verdict

    def choices(self) -> dict[int, Choice]:
        return {
            BACK: self.choice("result.look_back", lambda: LookBack(self.ui, self._flow, self)),
            ONWARD: self.choice("menu.next", self._flow.leave),
        }

    def large_heading(self) -> str:
        game = self._flow.game
        points = self.say("reading.result", score=game.score, of=len(game.cards) * RIGHT_ANSWERS)
        return f"{points}\n{self.verdict()}"

    def large_choices(self) -> list[Choice]:
        from firmware.handheld.screens.play.large_verdicts import LargeLookBack

        return [
            self.choices()[ONWARD],
            self.choice("result.look_back", lambda: LargeLookBack(self, self._flow)),
            self.choice("play.pause", lambda: self.hold(BACK)),
        ]

    def press(self, button: int) -> Next:
        # One tap too many on the last reveal must not dismiss the result.
        if self.ui.now < self._began + _IGNORE_PRESSES_SECONDS:
            return None
        return super().press(ONWARD if button == NINTH_BUTTON else button)

    def hold(self, button: int) -> Next:
        return Pause(self, self._flow, len(self._flow.game.cards) - 1, with_question=False)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(page.CENTRE, 1, self._points, "centre", scale=2)
        page.paragraph(canvas, self._draw_fireworks(canvas), 19, 17, "centre")
        self._draw_track(canvas)
        page.choices(canvas, self.labels())

    def lights(self) -> Lights:
        if self.ui.now < self._fireworks_end:
            return lights.with_fireworks(self._flow.lights(), self.age)
        return self._flow.lights()

    def next_frame(self) -> float:
        return self.frames_until(self._fireworks_end) if self._tier is Tier.FIREWORKS else inf

    def describe(self) -> "RatingShow":
        from firmware.tv.show import RatingShow

        game, language = self._flow.game, self.ui.language
        tiers = tiers_of_spaces(len(game.cards))
        return RatingShow(language, game.side, game.score, self._tier, tiers, self.sorted_labels())

    @property
    def _points(self) -> str:
        game = self._flow.game
        return f"{game.score}/{len(game.cards) * RIGHT_ANSWERS}"

    def _draw_fireworks(self, canvas: Canvas) -> str:
        """Returns as much of the verdict as can be read through the sparks."""
        if self.ui.now >= self._fireworks_end:
            return self.verdict()
        bird.fireworks(canvas, self.age)
        return self.verdict().partition("\n")[0]

    def _draw_track(self, canvas: Canvas) -> None:
        game = self._flow.game
        bird.track(canvas, 48, game.score, len(game.cards), sad=self._tier is Tier.OH_DEAR)
