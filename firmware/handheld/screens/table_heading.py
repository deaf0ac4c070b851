"""What stands above a table of best scores, for visitors and for the stallholder."""

from engine.scores import Category
from firmware.handheld.runtime.ui import Ui


def table_heading(ui: Ui, category: Category, cards: int) -> str:
    """`cards` is a game's real length, which a small deck makes less than the category's."""
    return f"{ui.say('kiosk.best')}\n{table_caption(ui, category, cards)}"


def table_caption(ui: Ui, category: Category, cards: int) -> str:
    return ui.say("kiosk.table", side=ui.say(f"menu.{category.side}"), count=cards)
