"""The draw among the day's signed scores: who is in it, and who has been drawn."""

from functools import partial
from random import Random

from engine.cards import Side
from firmware.handheld.runtime.screen import Next, Screen
from firmware.handheld.screens.menu import Choice
from firmware.handheld.screens.stall.private import PrivateMenu, TextPages
from firmware.handheld.screens.stall.signed import SignedList, ask_to_strike
from firmware.handheld.screens.stall.winner import Drawing, Winner
from firmware.handheld.screens.stall.wording import drawn_lines
from firmware.handheld.state.kiosk.stall import Stall
from firmware.tv.show import DrawShow, ScoreRow


class DrawMenu(PrivateMenu):
    name = "draw-menu"

    def __init__(self, back: Screen, stall: Stall, rng: Random) -> None:
        super().__init__(back.ui, back)
        self._stall, self._today, self._rng = stall, stall.days.today, rng

    def heading(self) -> str:
        if entrants := self._entrants:
            return self.say("stall_menu.in_the_draw", count=len(entrants))
        return self.say(self._why_nobody)

    def choices(self) -> dict[int, Choice]:
        offered = {}
        if self._entrants:
            offered[1] = self.choice("stall_menu.draw_winner", self._draw)
        if drawn := drawn_lines(self.ui, self._today.day):
            offered[2] = self.choice("stall_menu.drawn_so_far", partial(TextPages, self, [drawn]))
        if self._today.day.signed:
            signed = partial(SignedList, self, self._today.day, self._stall.scores.remove)
            offered[3] = self.choice("stall_menu.strike_one", signed)
        return super().choices() | offered

    @property
    def _entrants(self) -> tuple[str, ...]:
        return tuple(score.initials for score in self._today.day.signed if not score.drawn)

    @property
    def _why_nobody(self) -> str:
        return "stall_menu.all_drawn" if self._today.day.signed else "stall_menu.nobody_signed"

    def _draw(self) -> Next:
        entrants, language = self._entrants, self.ui.language
        if not (score := self._today.draw_winner(self._rng)):
            self.ui.refuse(self._why_nobody)
            return None
        row, branding = ScoreRow(score.initials, score.points), self._stall.branding(language)
        show = DrawShow(language, Side(score.side), branding, entrants, row, score.drawn)
        strike = partial(ask_to_strike, then=self, remove=self._stall.scores.remove, score=score)
        return Drawing(Winner(self, self._stall, show, self._draw, strike), show)
