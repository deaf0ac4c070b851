"""The table of best scores, as a visitor sees it."""

from engine.scores import Category, ScoreEntry
from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.display.views.scores import entries
from firmware.handheld.runtime.screen import Go, Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.state.scores import Scores

_SHOWN_SECONDS = 15


def table_heading(ui: Ui, category: Category) -> str:
    caption = ui.say("kiosk.table", side=ui.say(f"menu.{category.side}"), count=category.cards)
    return f"{ui.say('kiosk.best')}\n{caption}"


def draw_table(
    canvas: Canvas, heading: str, prompt: str, best: list[ScoreEntry], own: ScoreEntry | None = None
) -> None:
    page.paragraph(canvas, heading, align="centre")
    page.status(canvas, "", prompt, None)
    entries(canvas, best, own)


class BestScores(Screen):
    name = "scores"

    def __init__(
        self, ui: Ui, scores: Scores, category: Category, own: ScoreEntry | None = None
    ) -> None:
        super().__init__(ui)
        self._scores, self._category, self._own = scores, category, own

    def open(self) -> None:
        super().open()
        self.after(_SHOWN_SECONDS, lambda: Go.HOME)

    def press(self, button: int) -> Next:
        return Go.HOME

    def draw(self, canvas: Canvas) -> None:
        heading, best = table_heading(self.ui, self._category), self._scores.best(self._category)
        draw_table(canvas, heading, self.say("play.press"), best, self._own)
