"""What happens when nobody presses: a handheld sleeps, and a kiosk starts afresh."""

from collections.abc import Callable
from math import ceil

from firmware.config.schema import GameConfig
from firmware.display.canvas import Canvas
from firmware.display.views import lights, page
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.navigator import IdleRule
from firmware.handheld.runtime.screen import BACK, ONWARD, ROUNDING, Description, Next, Screen, Step

ASK_AFTER = 60
GIVE_UP_AFTER = 90


class Sleep(Screen):
    name = "sleep"

    @property
    def is_dark(self) -> bool:
        return True

    def lights(self) -> Lights:
        return lights.OFF


class AnyoneThere(Screen):
    """Any press plays on, but for the one that a new visitor is offered."""

    name = "anyone-there"

    def __init__(self, beneath: Screen, new_game: Step) -> None:
        super().__init__(beneath.ui)
        self._beneath, self._new_game = beneath, new_game

    def press(self, button: int) -> Next:
        return self._new_game() if button == BACK else None

    def draw(self, canvas: Canvas) -> None:
        page.paragraph(canvas, self.say("kiosk.anyone_there"), 4, 20, "centre")
        canvas.text(page.CENTRE, 28, str(self._seconds_left), "centre", scale=2)
        page.choices(canvas, self.labels())

    def draw_large(self, canvas: Canvas) -> None:
        from firmware.display.views import large

        asked = f"{self.say('reading.anyone_there')}\n{self._seconds_left}"
        large.either_or(canvas, asked, self.say("play.play_on"), self.say("menu.new_game"))

    def labels(self) -> dict[int, str]:
        return {BACK: self.say("menu.new_game"), ONWARD: self.say("play.play_on")}

    def lights(self) -> Lights:
        return self._beneath.lights()

    def next_frame(self) -> float:
        return self.frames_until(rate=1)

    def describe(self) -> Description:
        return self.as_menu(f"{self.say('kiosk.anyone_there')}\n{self._seconds_left}")

    @property
    def _seconds_left(self) -> int:
        return ceil((GIVE_UP_AFTER - ASK_AFTER) * self.ui.patience - self.age - ROUNDING)


def dim_then_sleep(
    config: GameConfig, fell_asleep: Callable[[Screen], None] = lambda sleep: None
) -> IdleRule:
    def cover(screen: Screen) -> Screen:
        fell_asleep(sleep := Sleep(screen.ui))
        return sleep

    return IdleRule(cover, config.sleep_after, config.dim_after)
