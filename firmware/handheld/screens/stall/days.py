"""A day's figures, the way to earlier days, and deleting one."""

from collections.abc import Callable, Iterator
from functools import partial

from firmware.handheld.runtime.screen import ONWARD, Next, Screen, Step
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Busy, Choice, PrivateConfirm
from firmware.handheld.screens.stall.private import PrivateMenu, Stepper, TextPages
from firmware.handheld.screens.stall.signed import SignedList
from firmware.handheld.screens.stall.wording import (
    beliefs_pages,
    date_of,
    day_title,
    games_pages,
    winners_pages,
)
from firmware.handheld.state.kiosk.days import Days
from firmware.stall.day import Day, TicketState


def with_earlier_days(back: Screen, days: Days, then: Step) -> Next:
    """Reads them first, if need be. If they cannot be read, today's prizes still go out."""

    def failed() -> Next:
        back.ui.announce("stall_menu.days_unread")
        return then()

    if days.has_read:
        return then()
    return Busy(back.ui, "decks.reading", days.reader(), lambda _: then(), failed, days.take)


class DayMenu(PrivateMenu):
    name = "day"

    def __init__(self, back: Screen, days: Days, day: Day) -> None:
        super().__init__(back.ui, back)
        self._days, self._day = days, day
        self._is_today = day.number == days.today.day.number

    def open(self) -> None:
        """An entry may have been struck since."""
        super().open()
        self._day = self._days.numbered(self._day.number) or self._day

    def heading(self) -> str:
        key = "stall_menu.only_tables" if self._day.is_partial else "stall_menu.games_finished"
        return f"{day_title(self.ui, self._day)}\n{self.say(key, count=self._day.games.finished)}"

    def choices(self) -> dict[int, Choice]:
        offered = super().choices() | {
            1: self.choice("stall_menu.games", partial(self._pages, games_pages)),
            5: self.choice("stall_menu.winners", partial(self._pages, winners_pages)),
            2: self.choice("stall_menu.beliefs", partial(self._pages, beliefs_pages)),
        }
        if self._is_today:
            earlier = partial(with_earlier_days, self, self._days, self._earlier)
            return offered | {3: self.choice("stall_menu.earlier_days", earlier)}
        if self._day.signed:
            strike = partial(self._days.strike, self._day.number)
            signed = partial(SignedList, self, self._day, strike)
            offered[ONWARD] = self.choice("stall_menu.strike_one", signed)
        return offered | {3: self.choice("stall_menu.delete", self._ask_to_delete)}

    def _pages(self, sections: Callable[[Ui, Day], Iterator[list[str]]]) -> Screen:
        return TextPages(self, sections(self.ui, self._day))

    def _earlier(self) -> Next:
        if self._days.newest_first()[1:]:
            return EarlierDays(self, self._days)
        self.ui.refuse("stall_menu.no_earlier_days")
        return self

    def _ask_to_delete(self) -> Screen:
        question = self.say("stall_menu.really_delete", day=day_title(self.ui, self._day))
        if waiting := self._day.tickets_in(TicketState.OPEN):
            question += "\n" + self.say("stall_menu.deletes_tickets", count=len(waiting))
        yes = self.choice("stall_menu.delete", self._delete)
        return PrivateConfirm(self.ui, self, question, yes)

    def _delete(self) -> Screen:
        self._days.delete(self._day.number)
        self.ui.notify("stall_menu.deleted", number=self._day.number)
        return self.back


class EarlierDays(Stepper):
    """It starts at the last one, and keeps its place while one of them is looked at."""

    name = "earlier-days"

    def __init__(self, back: Screen, days: Days) -> None:
        self._days, self._closed = days, days.newest_first()[:0:-1]
        places = range(len(self._closed))
        super().__init__(back, places, places[-1], self._title, "stall_menu.look", self._look)

    def open(self) -> None:
        """A day may have been deleted since."""
        super().open()
        if closed := self._days.newest_first()[:0:-1]:
            self._closed, self._values = closed, range(len(closed))
            self._step(0)
        else:
            self.after(0, lambda: self.back)

    def _title(self, place: int) -> str:
        day = self._closed[place]
        games = self.say("stall_menu.game_count", count=day.games.finished)
        below = f"{date_of(self.ui, day)}, {games}" if day.date else games
        return f"{self.say('stall_menu.day', number=day.number)}\n{below}"

    def _look(self, place: int) -> Screen:
        return DayMenu(self, self._days, self._closed[place])
