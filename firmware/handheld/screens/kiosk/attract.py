"""The attract loop: an invitation, the stall's link, a card that plays itself, and the best."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

from engine.cards import Side
from engine.rating import LAST_SPACE, tiers_of_spaces
from firmware.display import paging
from firmware.display.canvas import Canvas
from firmware.display.views import bird, demo, lights, page
from firmware.display.views.lights import Lights
from firmware.display.views.title import title
from firmware.display.words import language_name, say
from firmware.handheld.runtime.screen import ONWARD, Description, Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.kiosk.table import (
    describe_tables,
    draw_table,
    large_table,
    tie_rule,
)
from firmware.handheld.screens.table_heading import table_heading
from firmware.handheld.state.kiosk.stall import Stall

if TYPE_CHECKING:
    from firmware.display.views.stall import StallWords

_INVITE_SECONDS = 8.0
_LINK_SECONDS = 8.0
_STEP_SECONDS = 4.0
_SCORES_SECONDS = 6.0
_WIPE_SECONDS = 0.4
_HOPS_A_SECOND = 4
_FEWEST_LARGE_INVITATIONS = 3


@lru_cache(maxsize=1)
def _on_large_pages(*texts: str) -> list[paging.Page]:
    size = paging.LARGE._replace(lines=2)  # the bird has the third
    return [shown for text in filter(None, texts) for shown in paging.pages(text, size=size)]


class Attract(Screen):
    """A wipe parts the scenes, so that no pixel burns for longer than one of them."""

    name = "attract"
    times_out = False

    def __init__(self, ui: Ui, stall: Stall, play: Callable[[Side], Next]) -> None:
        super().__init__(ui)
        self._stall, self._play = stall, play

    def press(self, button: int) -> Next:
        if button == ONWARD:
            self._stall.switch_visitor_language()
        return self._play(Side(self._stall.category.side))

    def draw(self, canvas: Canvas) -> None:
        scene, seconds, length = self._scene()
        if scene == "invite":
            self._invite(canvas, seconds / length, seconds * 3 % 1)
        elif scene == "link":
            self._draw_link(canvas)
        elif scene == "scores":
            stall = self._stall
            ties = tie_rule(self.ui, stall.best) if seconds < _STEP_SECONDS else ""
            heading = table_heading(self.ui, stall.category, stall.cards)
            draw_table(canvas, heading, ties or self._prompt(seconds), stall.best)
        else:
            step, within = divmod(seconds, _STEP_SECONDS)
            demo.draw(canvas, self.ui.language, int(step), within, self._prompt(seconds))
        page.wipe(canvas, (seconds - length) / _WIPE_SECONDS + 1.25)

    def draw_large(self, canvas: Canvas) -> None:
        from firmware.display.views import large

        scene, seconds, length = self._scene()
        if scene == "scores":
            large.message(canvas, large_table(self.ui, self._stall.best)[0].text)
        elif scene == "link":
            self._draw_link(canvas)
        else:
            pages = self._large_pages()
            shown = pages[int(self.age % self._round_seconds / _STEP_SECONDS) % len(pages)]
            large.invitation(canvas, shown, self.labels().get(ONWARD, ""), self._drift)
            bird.hopping(
                canvas, 5 + round(seconds / length * 118), large.GROUND + 2, seconds * 3 % 1
            )
        page.wipe(canvas, (seconds - length) / _WIPE_SECONDS + 1.25)

    def labels(self) -> dict[int, str]:
        other = self._stall.other_language
        return {ONWARD: language_name(other)} if other else {}

    def lights(self) -> Lights:
        side = Side(self._stall.category.side)
        space = int(self.age * _HOPS_A_SECOND) % (LAST_SPACE + 1)
        return lights.with_fireworks(lights.bird_alone(space, side), self.age / 3)

    def next_frame(self) -> float:
        return self.frames_until()

    def describe(self) -> Description:
        """A TV keeps inviting during the demo, which a passer-by would take for a game."""
        from firmware.tv.show import InvitationShow, ScoresShow

        category, language = self._stall.category, self.ui.language
        tables = describe_tables(self.ui, self._stall, category)
        stall = self._stall.branding(language)
        if self._scene()[0] == "scores":
            return ScoresShow(language, tables, self.say("kiosk.press_to_play"), stall)
        widest = tables[-1] if tables[-1].rows else None
        tiers, labels = tiers_of_spaces(self._stall.cards), self.sorted_labels()
        prize = self._words.promise
        return InvitationShow(language, Side(category.side), tiers, labels, widest, stall, prize)

    @property
    def _words(self) -> "StallWords":
        from firmware.stall.preview import words_of

        return words_of(self._stall.setup, self.ui.language, self._stall.score_to_win)

    @property
    def _drift(self) -> int:
        return int(self.age / 2) % 4

    @property
    def _round_seconds(self) -> float:
        return sum(length for _, length in self._scenes())

    def _scenes(self) -> list[tuple[str, float]]:
        """The demo teaches a hold, so in easy reading the invitation takes its time too."""
        invite = [("invite", _INVITE_SECONDS)]
        link = [("link", _LINK_SECONDS)] if self._stall.setup.link else []
        scores = [("scores", _SCORES_SECONDS)] if self._stall.best else []
        if not self.ui.is_easy:
            return [*invite, *link, ("demo", demo.STEPS * _STEP_SECONDS), *scores]
        needed = ceil(len(self._large_pages()) * _STEP_SECONDS / _INVITE_SECONDS)
        return invite * max(needed, _FEWEST_LARGE_INVITATIONS) + link + scores

    def _scene(self) -> tuple[str, float, float]:
        """Its name, how long it has run, and how long it lasts."""
        seconds = self.age % self._round_seconds
        for name, length in self._scenes():
            if seconds < length:
                return name, seconds, length
            seconds -= length
        return "invite", 0.0, _INVITE_SECONDS

    def _prompt(self, seconds: float) -> str:
        """The demo and the table fill the row of the language button, so it is told of in turns."""
        other = self._stall.other_language
        if not other or seconds // _STEP_SECONDS % 2:
            return self.say("kiosk.press_to_play")
        return say(other, "kiosk.language_button", language=language_name(other, tiny=True))

    def _invite(self, canvas: Canvas, share: float, hop: float) -> None:
        """A kiosk with nothing of its own to say starts without the views for that."""
        setup, drift = self._stall.setup, self._drift
        if setup.name or setup.greetings or self._stall.score_to_win:
            from firmware.display.views.stall import invitation

            invitation(canvas, self._words, drift, share, hop)
        else:
            title(canvas, drift)
            page.paragraph(canvas, self.say("kiosk.invite"), 18 + drift, 17, "centre")
            bird.hopping(canvas, 5 + round(share * 118), 53, hop)
        page.choices(canvas, self.labels())

    def _large_pages(self) -> list[paging.Page]:
        words = self._words
        question, _, press = self.say("reading.invite").partition("\n\n")
        return _on_large_pages(words.name, words.invitation or question, words.promise, press)

    def _draw_link(self, canvas: Canvas) -> None:
        from firmware.display.views.stall import large_link, link

        draw = large_link if self.ui.is_easy else link
        draw(canvas, self._words, swapped=self.age // self._round_seconds % 2 == 1)
