"""The table of best scores, as a visitor sees it."""

from typing import TYPE_CHECKING

from engine.cards import Side
from engine.scores import Category, ScoreEntry, least_to_enter
from firmware.display import paging
from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.display.views.scores import entries
from firmware.handheld.runtime.screen import Description, Go, Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.table_heading import table_caption
from firmware.handheld.state.kiosk.stall import Stall

if TYPE_CHECKING:
    from firmware.tv.show import ScoreTable

_SHOWN_SECONDS = 15
_TURN_SECONDS = 4


def describe_tables(
    ui: Ui, stall: Stall, category: Category, own: ScoreEntry | None = None
) -> tuple["ScoreTable", ...]:
    """This kiosk's, and the one that its room shares, if other kiosks have a place in that."""
    from firmware.tv.show import ScoreRow, ScoreTable

    side = Side(category.side)
    caption = table_caption(ui, category, stall.decks.cards(side))

    def table(title: str, rows: list[ScoreRow]) -> ScoreTable:
        return ScoreTable(ui.say(title), caption, side, tuple(rows))

    best, shared = stall.scores.best(category), stall.scores.shared(category)
    here = table("kiosk.best", [ScoreRow(e.initials, e.points, e == own) for e in best])
    if not set(shared) - {(entry.initials, entry.points) for entry in best}:
        return (here,)
    mine = own and (own.initials, own.points)
    return here, table("kiosk.best_shared", [ScoreRow(*row, row == mine) for row in shared])


def tie_rule(ui: Ui, best: list[ScoreEntry]) -> str:
    """Empty for a table without equal scores."""
    return ui.say("kiosk.ties") if len({entry.points for entry in best}) < len(best) else ""


def draw_table(
    canvas: Canvas, heading: str, prompt: str, best: list[ScoreEntry], own: ScoreEntry | None = None
) -> None:
    page.paragraph(canvas, heading, align="centre")
    page.status(canvas, "", prompt, None)
    entries(canvas, best, own)


def large_table(ui: Ui, best: list[ScoreEntry], own: ScoreEntry | None = None) -> list[paging.Page]:
    rows = [
        f"{place}. {entry.initials} {entry.points}{' ←' * (entry == own)}"
        for place, entry in enumerate(best, start=1)
    ]
    return paging.listed("", [*rows, tie_rule(ui, best)], paging.LARGE, ui.say("kiosk.best"))


class BestScores(Screen):
    name = "scores"

    def __init__(
        self,
        ui: Ui,
        stall: Stall,
        category: Category,
        own: ScoreEntry | None = None,
        *,
        has_missed: bool = False,
    ) -> None:
        """One who `has_missed` the table is told which score it takes."""
        super().__init__(ui)
        self._stall, self._category, self._own = stall, category, own
        least = least_to_enter(entry.points for entry in self._best)
        self._why_not = self.say("kiosk.missed", count=least) if has_missed else ""
        self._large_page = 0

    def open(self) -> None:
        super().open()
        self.after(_SHOWN_SECONDS * self.ui.patience, lambda: Go.HOME)

    def press(self, button: int) -> Next:
        if not self.ui.is_easy:
            return Go.HOME
        from firmware.display.views.large import turn_of

        self._large_page = max(0, self._large_page + turn_of(button))
        self.ui.turn_page()
        return self if self._large_page < len(self._large_pages()) else Go.HOME

    def draw_large(self, canvas: Canvas) -> None:
        from firmware.display.views import large

        pages = self._large_pages()  # a strike on the host may leave fewer
        large.text_page(canvas, pages, min(self._large_page, len(pages) - 1))

    def draw(self, canvas: Canvas) -> None:
        cards = self._stall.decks.cards(Side(self._category.side))
        below = self._why_not or table_caption(self.ui, self._category, cards)
        ties = "" if self.age // _TURN_SECONDS % 2 else tie_rule(self.ui, self._best)
        heading = f"{self.say('kiosk.best')}\n{below}"
        draw_table(canvas, heading, ties or self.say("play.press"), self._best, self._own)

    def next_frame(self) -> float:
        return self.frames_until(rate=1 / _TURN_SECONDS)

    def describe(self) -> Description:
        from firmware.tv.show import ScoresShow

        language, hint = self.ui.language, self._why_not or self.say("play.press")
        tables = describe_tables(self.ui, self._stall, self._category, self._own)
        return ScoresShow(language, tables, hint, self._stall.branding(language))

    @property
    def _best(self) -> list[ScoreEntry]:
        return self._stall.scores.best(self._category)

    def _large_pages(self) -> list[paging.Page]:
        why_not = paging.listed("", [self._why_not], paging.LARGE)
        return why_not + large_table(self.ui, self._best, self._own)
