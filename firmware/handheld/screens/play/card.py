"""The card in play: reading it, laying markers, and holding to check."""

from math import inf

from firmware.display import fit
from firmware.display.canvas import Canvas
from firmware.display.views import card as view
from firmware.display.views.lights import Lights
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.gestures import HOLD_SECONDS
from firmware.handheld.runtime.screen import Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.play.flow import Flow
from firmware.handheld.screens.play.pause import Pause, TapScreen
from firmware.hardware.interfaces import NINTH_BUTTON

_FALL_SECONDS = 0.05
_HINT_AFTER = 1.0


def first_page(ui: Ui, flow: Flow) -> Screen:
    """A card that does not fit on one page starts with its question."""
    return flow.answers() if view.layout(flow.game.card).compact else QuestionScreen(ui, flow)


class _InPlay(Screen):
    def __init__(self, ui: Ui, flow: Flow) -> None:
        super().__init__(ui)
        self.flow = flow

    def card_label(self) -> str:
        return self.flow.card_label(len(self.flow.game.checked))

    def lights(self) -> Lights:
        return self.flow.lights()

    def look(self) -> dict[str, object]:
        return self.flow.look()

    def pause(self, *, with_question: bool = True) -> Screen:
        return Pause(self, self.flow, len(self.flow.game.checked), with_question=with_question)


class QuestionScreen(_InPlay, TapScreen):
    """A long question, on a page of its own."""

    name = "read"

    def tap(self) -> Next:
        return self.flow.answers()

    def hold(self, button: int) -> Next:
        """Straight to the menu, which a question that has just been read need not put off."""
        return self.pause(with_question=fit.fits(self.flow.game.card.text, fit.HEADER_LINES))

    def draw(self, canvas: Canvas) -> None:
        game = self.flow.game
        view.text_page(
            canvas, game.card.text, self.card_label(), self.say("play.press"), game.score
        )


class CardScreen(_InPlay):
    name = "card"

    def __init__(self, ui: Ui, flow: Flow) -> None:
        super().__init__(ui, flow)
        self._toggled_by: list[int] = []
        """Buttons that are still down, and whose press moved a marker."""
        self._checking: int | None = None
        self._pressed_at = -inf
        self._laid: int | None = None

    def open(self) -> None:
        super().open()
        self._toggled_by, self._checking = [], None

    def press(self, button: int) -> Next:
        game = self.flow.game
        self._laid = None
        if button == NINTH_BUTTON:
            if game.can_check:
                return self.flow.check()
            self._refuse("play.too_few_markers")
        elif game.can_toggle(button):
            self._pressed_at, self._checking = self.ui.now, None
            self._laid = None if button in game.out else button
            self._toggled_by.append(button)
            self.flow.toggle(button)
            self.ui.play(sounds.LAY if self._laid else sounds.LIFT)
            if self.flow.game.can_check and not game.checked:
                self.after(_HINT_AFTER, self._teach_the_hold)
        elif self._checking is None:
            self._pressed_at, self._checking = self.ui.now, button
        return None

    def release(self, button: int) -> None:
        if button in self._toggled_by:
            self._toggled_by.remove(button)
        elif button == self._checking:
            self._checking = None
            self._refuse("play.fifth_marker")

    def hold(self, button: int) -> Next:
        if button == self._checking:
            return self.flow.check()
        if button not in self._toggled_by and button != NINTH_BUTTON:
            return None
        for slot in reversed(self._toggled_by):  # the hold was meant as a pause, not as a move
            if self.flow.game.can_toggle(slot):
                self.flow.toggle(slot)
        self.ui.clear_notice()
        return self.pause()

    def draw(self, canvas: Canvas) -> None:
        game, now = self.flow.game, self.ui.now
        view.answers(
            canvas,
            game.card,
            game.out,
            header=game.card.text,
            label=self.card_label(),
            score=game.score,
            falling=self._falling,
        )
        if self._checking:
            view.hold_bar(canvas, game.card, min(1, (now - self._pressed_at) / HOLD_SECONDS))
        elif not view.layout(game.card).compact:
            pass
        elif game.can_check and now >= self._pressed_at + _HINT_AFTER:
            view.hint(canvas, self.say("play.hold_hint"))
        elif not game.checked and game.out <= {self._falling}:
            view.hint(canvas, self.say("play.cover_hint"))
        else:
            view.gauge(canvas, len(game.out))

    def next_frame(self) -> float:
        if self._checking:
            return self.frames_until()
        delays = [_FALL_SECONDS] * bool(self._laid) + [_HINT_AFTER] * self.flow.game.can_check
        times = (self._pressed_at + delay for delay in delays)
        return min((at for at in times if at > self.ui.now), default=inf)

    @property
    def _falling(self) -> int | None:
        """The slot of a marker that has not landed yet."""
        return self._laid if self.ui.now < self._pressed_at + _FALL_SECONDS else None

    def _teach_the_hold(self) -> None:
        """A roomy card has no status line to say it in."""
        game = self.flow.game
        if game.can_check and not self._checking and not view.layout(game.card).compact:
            self.ui.notify("play.hold_notice")

    def _refuse(self, key: str) -> None:
        self.ui.play(sounds.REFUSE)
        self.ui.notify(key)
