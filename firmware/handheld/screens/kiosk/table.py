"""The table of best scores, as a visitor sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firmware.display.canvas import Canvas
from firmware.display.views import page, scores
from firmware.handheld.runtime.screen import Screen
from firmware.handheld.state.scores import Category, ScoreEntry

if TYPE_CHECKING:
    from firmware.handheld.app import Device

_SHOWN_SECONDS = 15


def table_of(device: Device, side: str | None = None) -> Category:
    """The table that the stall's present settings play for."""
    settings = device.settings
    return Category(device.dealer.deck_name, str(side or settings.kiosk_side), settings.kiosk_cards)


def caption(device: Device, table: Category) -> str:
    return device.say("kiosk.table", side=device.say(f"menu.{table.side}"), cards=table.cards)


def draw_table(
    canvas: Canvas, device: Device, table: Category, prompt: str, own: ScoreEntry | None = None
) -> None:
    page.paragraph(canvas, f"{device.say('kiosk.best')}\n{caption(device, table)}", align="centre")
    page.status(canvas, "", prompt, None)
    scores.entries(canvas, device.scores.best(table), own)


class BestScores(Screen):
    name = "scores"

    def __init__(self, device: Device, table: Category, own: ScoreEntry | None = None) -> None:
        super().__init__(device)
        self._table, self._own = table, own

    def enter(self) -> None:
        self.after(_SHOWN_SECONDS, self.device.go_home)

    def press(self, button: int) -> None:
        self.device.go_home()

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self.device, self._table, self.say("play.press"), self._own)
