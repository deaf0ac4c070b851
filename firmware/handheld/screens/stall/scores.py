"""The menu of the day's scores: striking an entry, and starting a new day."""

from collections.abc import Callable
from functools import partial

from engine.cards import SLOTS
from engine.scores import ScoreEntry
from firmware.display.canvas import Canvas
from firmware.display.views import page, scores
from firmware.handheld.runtime.screen import Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Confirm, Menu, Submenu
from firmware.handheld.screens.table_heading import table_heading
from firmware.handheld.state.kiosk.stall import Stall
from firmware.stall.day import TicketState


class ScoresMenu(Submenu):
    name = "stall-scores"
    is_public = True

    def __init__(
        self, back: Screen, stall: Stall, others: Callable[[Menu], dict[int, Choice]]
    ) -> None:
        super().__init__(back.ui, back)
        self._stall, self._others = stall, others

    def heading(self) -> str:
        return table_heading(self.ui, self._stall.category, self._stall.cards)

    def choices(self) -> dict[int, Choice]:
        own = {
            1: self.choice("stall_menu.strike_one", lambda: StrikeMenu(self.ui, self, self._stall)),
            2: self.choice("stall_menu.new_day", self._ask_for_a_new_day),
        }
        return super().choices() | own | self._others(self)

    def _ask_for_a_new_day(self) -> Screen:
        day, offer = self._stall.days.today.day, self._stall.prizes.offer
        if day.is_empty:  # it may have been started the night before
            lines = [self.say("stall_menu.day_is_unplayed", number=day.number, next=day.number + 1)]
        else:
            kept = self.say("stall_menu.day_is_kept", number=day.number)
            lines = [self.say("stall_menu.really_new_day"), kept]
        if offer.points:
            key = "stall_menu.prizes_refill" if offer.each_day else "stall_menu.prizes_carry_over"
            lines.append(self.say(key))
        if day.tickets_in(TicketState.OPEN):
            lines.append(self.say("stall_menu.tickets_stay"))
        yes = self.choice("stall_menu.new_day", partial(self._close, day.number))
        return Confirm(self.ui, self, "\n".join(lines), yes)

    def _close(self, day: int) -> Next:
        """The stall's page or a room's host may have closed it while the question stood."""
        if day == self._stall.scores.day:
            self._stall.scores.start_new_day()
        else:
            self.ui.notify("stall_menu.day_was_closed")
        return self.back


class StrikeMenu(Submenu):
    """Each entry stands beside its button. An empty place, or a change of mind, leads back."""

    name = "strike"
    is_public = True

    def __init__(self, ui: Ui, back: Screen, stall: Stall) -> None:
        super().__init__(ui, back)
        self._stall = stall

    def heading(self) -> str:
        return self.say("stall_menu.strike_which")

    def large_choices(self) -> list[Choice]:
        """A full table leaves no button for the way back, but pages have room."""
        back = self.choice("menu.back", lambda: self.back)
        return [*super().large_choices()[: len(self._stall.best)], back]

    def choices(self) -> dict[int, Choice]:
        return dict.fromkeys(SLOTS, self.choice("menu.back", lambda: self.back)) | {
            button: Choice(f"{entry.initials} {entry.points}", partial(self._ask, entry))
            for button, entry in enumerate(self._stall.best, start=1)
        }

    def press(self, button: int) -> Next:
        return super().press(button) or (None if self.is_large else self.back)

    def draw(self, canvas: Canvas) -> None:
        page.paragraph(canvas, self.heading(), 0, 21, "centre")
        scores.entries(canvas, self._stall.best)

    def _ask(self, entry: ScoreEntry) -> Next:
        question = self.say(
            "stall_menu.really_strike", initials=entry.initials, points=entry.points
        )
        yes = self.choice("stall_menu.strike", partial(self._strike, entry))
        return Confirm(self.ui, self.back, question, yes)

    def _strike(self, entry: ScoreEntry) -> Next:
        self._stall.scores.remove({entry.serial})
        return self.back
