"""The rating, and a look back over the cards."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from engine.cards import RIGHT_ANSWERS
from engine.rating import Tier, rate
from firmware.display.canvas import Canvas
from firmware.display.views import bird, lights, page
from firmware.display.views import card as view
from firmware.display.views.lights import Lights
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import BACK, ONWARD, Choice, Menu, Screen
from firmware.hardware.interfaces import NINTH_BUTTON

if TYPE_CHECKING:
    from firmware.handheld.state.match import Match

_FIREWORKS_SECONDS = 8.0
_DEAF_SECONDS = 0.5


class ResultScreen(Menu):
    name = "result"

    def __init__(self, match: Match) -> None:
        super().__init__(match.device)
        self.match = match
        self._tier = rate(match.game.score, len(match.game.cards))
        self._began = match.device.now
        self._party_ends = self._began + (_FIREWORKS_SECONDS if self._tier is Tier.FIREWORKS else 0)
        match.device.play(sounds.fanfare(self._tier))

    def choices(self) -> dict[int, Choice]:
        return {
            BACK: self.opens("result.look_back", lambda: LookBack(self)),
            ONWARD: Choice(self.say("menu.next"), self.match.leave),
        }

    def press(self, button: int) -> None:
        # One tap too many on the last reveal must not sweep the result away.
        if self.device.now >= self._began + _DEAF_SECONDS:
            super().press(ONWARD if button == NINTH_BUTTON else button)

    def draw(self, canvas: Canvas) -> None:
        game = self.match.game
        points = f"{game.score}/{len(game.cards) * RIGHT_ANSWERS}"
        canvas.text(page.CENTRE, 1, points, "centre", scale=2)
        words = self.say(f"result.{self._tier}")
        if self.device.now < self._party_ends:
            words = words.partition("\n")[0]  # the rest could not be read through the sparks
            bird.fireworks(canvas, self.age)
        page.paragraph(canvas, words, 19, 17, "centre")
        bird.track(canvas, 48, game.score, len(game.cards), sad=self._tier is Tier.OH_DEAR)
        page.choices(canvas, self.labels())

    def lights(self) -> Lights:
        if self.device.now < self._party_ends:
            return lights.with_fireworks(self.match.lights(), self.age)
        return self.match.lights()

    def next_frame(self) -> float:
        return self.frames_until(self._party_ends) if self._tier is Tier.FIREWORKS else inf

    def look(self) -> dict[str, object]:
        return {"score": self.match.game.score, "tier": self._tier.value}


class LookBack(Screen):
    """Left buttons turn back and right ones forward. Either end, or a hold, leads out."""

    name = "look-back"

    def __init__(self, result: ResultScreen) -> None:
        super().__init__(result.device)
        self._result, self._match = result, result.match
        self._pages = [
            (index, is_question)
            for index, card in enumerate(result.match.game.cards)
            for is_question in ((False,) if view.layout(card).compact else (True, False))
        ]
        self._page = 0

    def press(self, button: int) -> None:
        wanted = self._page + (-1 if page.is_left(button) else 1)
        if 0 <= wanted < len(self._pages):
            self._page = wanted
        else:
            self.device.show(self._result)

    def hold(self, button: int) -> None:
        self.device.show(self._result)

    def draw(self, canvas: Canvas) -> None:
        index, is_question = self._pages[self._page]
        game, place = self._match.game, self._match.place(index)
        card, gain = game.cards[index], f"+{game.gains[index]}"
        if is_question:
            view.text_page(canvas, card.text, place, gain, self._score_so_far)
            page.arrows(canvas, view.FOOTER_TOP)
            return
        view.answers(canvas, card, game.checked[index], header=card.text)
        view.holes(canvas, card, dict.fromkeys(card.right_slots, 1.0))
        if view.layout(card).compact:
            page.status(canvas, place, gain, self._score_so_far)
            page.arrows(canvas, page.STATUS_TOP)

    def lights(self) -> Lights:
        return self._match.lights(self._score_so_far)

    def look(self) -> dict[str, object]:
        return self._match.look(self._pages[self._page][0])

    @property
    def _score_so_far(self) -> int:
        return sum(self._match.game.gains[: self._pages[self._page][0] + 1])
