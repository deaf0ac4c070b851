"""The card in play: reading it, laying markers, and holding to check."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from firmware.display.canvas import Canvas
from firmware.display.views import card as view
from firmware.display.views.lights import Lights
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.gestures import HOLD_SECONDS
from firmware.handheld.runtime.screen import Screen
from firmware.handheld.screens.play.pause import Pause
from firmware.hardware.interfaces import NINTH_BUTTON

if TYPE_CHECKING:
    from firmware.handheld.state.match import Match

_DROP_SECONDS = 0.05
_NUDGE_AFTER = 1.0


class _InPlay(Screen):
    def __init__(self, match: Match) -> None:
        super().__init__(match.device)
        self.match = match
        self.place = match.place(len(match.game.checked))

    def lights(self) -> Lights:
        return self.match.lights()

    def look(self) -> dict[str, object]:
        return self.match.look()


class QuestionScreen(_InPlay):
    """A long question, on a page of its own."""

    name = "read"

    def press(self, button: int) -> None:
        self.match.show_answers()

    def draw(self, canvas: Canvas) -> None:
        game = self.match.game
        view.text_page(canvas, game.card.text, self.place, self.say("play.press"), game.score)


class CardScreen(_InPlay):
    name = "card"

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._toggled_by: list[int] = []
        """Buttons that are still down, and whose press moved a marker."""
        self._checking: int | None = None
        self._pressed_at = -inf
        self._laid: int | None = None
        # On I2C a falling marker would double the bytes of a press, so there it lands at once.
        self._markers_fall = self.device.config.display.bus != "i2c"

    def press(self, button: int) -> None:
        game = self.match.game
        self._laid = None
        if button == NINTH_BUTTON:
            self._check_or_explain()
        elif game.can_toggle(button):
            self._pressed_at, self._checking = self.device.now, None
            self._laid = None if button in game.out else button
            self._toggled_by.append(button)
            self.match.toggle(button)
            self.device.play(sounds.LAY if self._laid else sounds.LIFT)
            if self.match.game.can_check and not game.checked:
                self.after(_NUDGE_AFTER, self._teach_the_hold)
        elif self._checking is None:
            self._pressed_at, self._checking = self.device.now, button

    def release(self, button: int) -> None:
        if button in self._toggled_by:
            self._toggled_by.remove(button)
        elif button == self._checking:
            self._checking = None
            self._refuse("play.fifth_marker")

    def hold(self, button: int) -> None:
        if button == self._checking:
            self.match.check()
        elif button in self._toggled_by or button == NINTH_BUTTON:
            for slot in reversed(self._toggled_by):
                if self.match.game.can_toggle(slot):
                    self.match.toggle(slot)
            self.device.notify("")
            self.device.show(Pause(self.match))

    def enter(self) -> None:
        self._toggled_by, self._checking = [], None

    def draw(self, canvas: Canvas) -> None:
        game, now = self.match.game, self.device.now
        is_landing = now < self._pressed_at + _DROP_SECONDS
        view.answers(
            canvas,
            game.card,
            game.out,
            header=game.card.text,
            place=self.place,
            score=game.score,
            falling=self._laid if is_landing and self._markers_fall else None,
        )
        if self._checking:
            view.hold_bar(canvas, game.card, min(1, (now - self._pressed_at) / HOLD_SECONDS))
        elif not view.layout(game.card).compact:
            pass
        elif game.can_check and now >= self._pressed_at + _NUDGE_AFTER:
            view.hint(canvas, self.say("play.hold_hint"))
        elif (not game.out and not game.checked) or (is_landing and self._ends_the_hint):
            view.hint(canvas, self.say("play.cover_hint"))
        else:
            view.gauge(canvas, len(game.out))

    def next_frame(self) -> float:
        if self._checking:
            return self.frames_until()
        lands = bool(self._laid and self._markers_fall) or self._ends_the_hint
        delays = [_DROP_SECONDS] * lands + [_NUDGE_AFTER] * self.match.game.can_check
        times = (self._pressed_at + delay for delay in delays)
        return min((at for at in times if at > self.device.now), default=inf)

    @property
    def _ends_the_hint(self) -> bool:
        """Wiping the hint costs more than the game's first marker, so it follows a moment later."""
        game = self.match.game
        return not game.checked and game.out == {self._laid}

    def _check_or_explain(self) -> None:
        if self.match.game.can_check:
            self.match.check()
        else:
            self._refuse("play.too_few_markers")

    def _teach_the_hold(self) -> None:
        """A roomy card has no status line to say it in."""
        game = self.match.game
        if game.can_check and not self._checking and not view.layout(game.card).compact:
            self.device.notify(self.say("play.hold_notice"))

    def _refuse(self, key: str) -> None:
        self.device.play(sounds.REFUSE)
        self.device.notify(self.say(key))
