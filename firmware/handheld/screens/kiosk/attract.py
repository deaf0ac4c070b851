"""The attract loop: an invitation, a card that plays itself, and the best scores."""

from engine.cards import Side
from engine.rating import LAST_SPACE
from firmware.base.words import say
from firmware.display.canvas import Canvas
from firmware.display.views import bird, demo, lights, page
from firmware.display.views.lights import Lights
from firmware.display.views.title import title
from firmware.handheld.runtime.screen import ONWARD, Screen
from firmware.handheld.screens.kiosk.match import play
from firmware.handheld.screens.kiosk.table import draw_table, table_of
from firmware.handheld.screens.menus.choices import other_language

_INVITE_SECONDS = 8.0
_STEP_SECONDS = 4.0
_SCORES_SECONDS = 6.0
_WIPE_SECONDS = 0.4
_HOPS_A_SECOND = 4


class Attract(Screen):
    """A wipe parts the scenes, so that no pixel burns for longer than one of them."""

    name = "attract"
    rests = False

    def press(self, button: int) -> None:
        device = self.device
        if button == ONWARD and self._scene()[0] == "invite":
            device.visitor_language = other_language(device)
        play(device, Side(device.settings.kiosk_side))

    def draw(self, canvas: Canvas) -> None:
        scene, seconds, length = self._scene()
        prompt = self.say("kiosk.press_to_play")
        if scene == "invite":
            self._invite(canvas, seconds)
        elif scene == "scores":
            draw_table(canvas, self.device, table_of(self.device), prompt)
        else:
            step, within = divmod(seconds, _STEP_SECONDS)
            demo.draw(canvas, self.device.language, int(step), within, prompt)
        page.wipe(canvas, (seconds - length) / _WIPE_SECONDS + 1.25)

    def lights(self) -> Lights:
        side = Side(self.device.settings.kiosk_side)
        space = int(self.age * _HOPS_A_SECOND) % (LAST_SPACE + 1)
        return lights.with_fireworks(lights.bird_alone(space, side), self.age / 3)

    def next_frame(self) -> float:
        return self.frames_until()

    def _scene(self) -> tuple[str, float, float]:
        """Its name, how long it has run, and how long it lasts."""
        scenes = {"invite": _INVITE_SECONDS, "demo": demo.STEPS * _STEP_SECONDS}
        if self.device.scores.best(table_of(self.device)):
            scenes["scores"] = _SCORES_SECONDS
        seconds = self.age % sum(scenes.values())
        for name, length in scenes.items():
            if seconds < length:
                return name, seconds, length
            seconds -= length
        return "invite", 0.0, _INVITE_SECONDS

    def _invite(self, canvas: Canvas, seconds: float) -> None:
        drift = int(self.age / 2) % 4
        title(canvas, drift)
        page.paragraph(canvas, self.say("kiosk.invite"), 18 + drift, 17, "centre")
        bird.hopping(canvas, 5 + round(seconds / _INVITE_SECONDS * 118), 53, seconds * 3 % 1)
        page.choices(canvas, {ONWARD: say(other_language(self.device), "menu.language")})
