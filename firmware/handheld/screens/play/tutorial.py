"""How to play, shown on a card that plays itself."""

from firmware.display.canvas import Canvas
from firmware.display.views import demo, lights
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.screen import Next, Screen, Step
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Menu


def tutorial_choice(menu: Menu, then: Step) -> Choice:
    return menu.choice("menu.tutorial", lambda: Tutorial(menu.ui, then))


class Tutorial(Screen):
    """Each step waits for a press, so that nobody has to read against the clock."""

    name = "lesson"  # public, in `replay`'s `look`

    def __init__(self, ui: Ui, then: Step) -> None:
        super().__init__(ui)
        self._then = then
        self._step = 0

    def press(self, button: int) -> Next:
        if self._step + 1 == demo.STEPS:
            return self._then()
        self._step += 1
        self.since = self.ui.now
        return None

    def draw(self, canvas: Canvas) -> None:
        demo.draw(canvas, self.ui.language, self._step, self.age, self.say("play.press"))

    def lights(self) -> Lights:
        return lights.bird_at(demo.bird_space(self._step, self.age))

    def next_frame(self) -> float:
        return self.frames_until(self.since + demo.STEP_SECONDS)
