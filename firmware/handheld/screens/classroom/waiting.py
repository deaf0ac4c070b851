"""The screens that a teacher's pace adds to a game: the wait, and the card with its timer."""

from __future__ import annotations

from math import ceil, inf
from typing import TYPE_CHECKING

from firmware.display.canvas import Canvas
from firmware.display.views import bird, page
from firmware.display.views.card import FOOTER_TOP
from firmware.display.views.lights import Lights
from firmware.handheld.runtime.screen import BACK, ONWARD, Choice, Menu
from firmware.handheld.screens.menus.power import switch_off_choice
from firmware.handheld.screens.menus.settings import SettingsMenu
from firmware.handheld.screens.play.card import CardScreen
from firmware.link.session import Status

if TYPE_CHECKING:
    from firmware.handheld.screens.classroom.match import TeamMatch


class Waiting(Menu):
    """Neither bird nor score gives away what the card has won."""

    name = "waiting"

    def __init__(self, match: TeamMatch) -> None:
        super().__init__(match.device)
        self._match = match

    def heading(self) -> str:
        if self._match.room.session.status is not Status.ONLINE:
            return self.say("classroom.cut_off")
        key = "wait_for_others" if self._match.awaits_reveal else "wait_for_card"
        return f"{self._match.room.drawable_name}\n{self.say(f'classroom.{key}')}"

    def choices(self) -> dict[int, Choice]:
        if self._match.room.session.status is Status.ONLINE:
            return {}
        return {ONWARD: Choice(self.say("play.play_on"), self._match.play_alone)}

    def hold(self, button: int) -> None:
        self.device.show(_WhileWaiting(self._match))

    def draw(self, canvas: Canvas) -> None:
        match = self._match
        page.paragraph(canvas, self.heading(), 0, 28, "centre")
        bird.track(canvas, 44, match.shown_score, len(match.game.cards))
        if labels := self.labels():
            page.choices(canvas, labels)
        else:
            page.status(canvas, match.place(self._index), "", match.shown_score, FOOTER_TOP)

    def lights(self) -> Lights:
        return self._match.lights(self._match.shown_score)

    def look(self) -> dict[str, object]:
        return {"card": self._index + 1, "score": self._match.shown_score}

    @property
    def _index(self) -> int:
        return self._match.done - self._match.awaits_reveal


class _WhileWaiting(Waiting):
    """The way to the settings. It gives way to the next card, as the wait does."""

    name = "pause"

    def choices(self) -> dict[int, Choice]:
        return {
            3: self.opens("menu.settings", lambda: SettingsMenu(self.device, self)),
            BACK: switch_off_choice(self),
            ONWARD: Choice(self.say("menu.back"), self._match.go_on),
        }

    def draw(self, canvas: Canvas) -> None:
        page.menu(canvas, self.say("play.pause"), self.labels())


class TimedCard(CardScreen):
    """While a timer runs, it stands in the status line in place of the card's number."""

    def __init__(self, match: TeamMatch) -> None:
        super().__init__(match)
        self._team = match

    @property
    def _seconds_left(self) -> int:
        left = self._team.time_up_at - self.device.now
        return ceil(left - 1e-6) if 0 < left < inf else 0

    def draw(self, canvas: Canvas) -> None:
        left = self._seconds_left
        self.place = f"{left // 60}:{left % 60:02}" if left else self._team.place(self._team.done)
        super().draw(canvas)

    def next_frame(self) -> float:
        left = self._seconds_left
        return min(super().next_frame(), self._team.time_up_at - left + 1 if left else inf)
