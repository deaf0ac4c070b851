"""A visitor's rating, with the stall's name and their place among the day's games."""

from typing import TYPE_CHECKING

from firmware.display.canvas import Canvas
from firmware.display.views import page, visit
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.play.flow import Flow
from firmware.handheld.screens.play.result import ResultScreen
from firmware.handheld.state.kiosk.stall import Stall
from firmware.handheld.state.kiosk.visitor_game import VisitorGame

if TYPE_CHECKING:
    from firmware.tv.show import RatingShow


class VisitorResult(ResultScreen):
    """It names a winner's ticket already, as many leave without another press."""

    def __init__(self, ui: Ui, flow: Flow, stall: Stall, played: VisitorGame) -> None:
        super().__init__(ui, flow)
        self._stall, self._ticket = stall, played.ticket
        self._place, self._games = played.place
        self._is_owed_a_ticket = played.is_owed_a_ticket
        self._is_too_late = played.is_too_late_for_a_prize

    def large_heading(self) -> str:
        """The verdict's second line makes way, so that there are no more pages to turn."""
        points, verdict, *_ = super().large_heading().split("\n")
        middle = (self._prize, self._place_line) if self._prize else (self._place_line, verdict)
        return "\n".join(filter(None, (points, *middle, self._stall.setup.name)))

    def draw(self, canvas: Canvas) -> None:
        name, prize = self._stall.setup.name, self._prize.replace("\n", " ")
        # A ticket gets no fireworks, whose sparks turn one digit into another.
        verdict = self.verdict() if self._ticket else self._draw_fireworks(canvas)
        lines = [verdict.partition("\n")[0], prize] if prize else verdict.split("\n")
        words = (prize or lines[0]) if name else "\n".join(lines)
        if visit.result(canvas, name, self._points, self._place_words, words):
            self._draw_track(canvas)
        page.choices(canvas, self.labels())

    def describe(self) -> "RatingShow":
        """Without the ticket's number, which a room must not see."""
        won = f" – {self.say('kiosk.won')}" if self._ticket else ""
        stall = self._stall.branding(self.ui.language)
        return super().describe()._replace(place=self._place_line + won, stall=stall)

    def describe_aloud(self) -> "RatingShow":
        lines = self._place_line, self._prize.replace("\n", " ")
        return self.describe()._replace(place=" – ".join(filter(None, lines)))

    @property
    def _place_words(self) -> str:
        return self.say("kiosk.place", place=self._place, games=self._games)

    @property
    def _place_line(self) -> str:
        return self._place_words.replace("\n", " ")

    @property
    def _prize(self) -> str:
        if self._ticket:
            return self.say("kiosk.won_ticket", number=self._ticket.number)
        if self._is_owed_a_ticket:
            return self.say("kiosk.no_ticket")
        return self.say("kiosk.prizes_gone") if self._is_too_late else ""
