"""Winners' tickets: finding one, and claiming or cancelling it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from firmware.display.views import page
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import BACK, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import (
    WHOLE_ROWS,
    Busy,
    Choice,
    Confirm,
    PagedList,
    PrivateConfirm,
)
from firmware.handheld.screens.stall.private import PrivateMenu, Stepper
from firmware.handheld.screens.stall.wording import day_title, ticket_line
from firmware.handheld.state.kiosk.stall import Stall
from firmware.stall.day import Day, PrizeTicket, TicketState

_SETTLED_LISTED = 30
"""Older ones are found by their numbers."""
_ON_A_PAGE = len(WHOLE_ROWS)


class _DayTicket(NamedTuple):
    day: Day
    ticket: PrizeTicket

    @property
    def is_open(self) -> bool:
        return self.ticket.state is TicketState.OPEN

    def as_it_stands(self, stall: Stall) -> "_DayTicket":
        """The stall's page may have settled it. One whose day was deleted counts as cancelled."""
        gone = self._replace(ticket=replace(self.ticket, state=TicketState.CANCELLED))
        return _held(stall, self.day.number, self.ticket.number) or (gone if self.is_open else self)


def _held(stall: Stall, day_number: int, number: int) -> _DayTicket | None:
    day = stall.days.numbered(day_number)
    return _DayTicket(day, ticket) if day and (ticket := day.ticket(number)) else None


def hand_over(on_show: Screen, stall: Stall, day: int, number: int) -> Screen:
    """For the ticket that a winner has on show. Every way out locks, and leads back to that."""

    def resume() -> Screen:
        stall.resume_visit()
        return on_show

    held = _held(stall, day, number)
    return _TicketOnShow(on_show, stall, held, resume) if held else resume()


class TicketList(PagedList, PrivateMenu):
    """The open ones come first, and the newest of them at the top."""

    name = "tickets"

    def __init__(self, back: Screen, stall: Stall, to_the_game: dict[int, Choice]) -> None:
        super().__init__(back.ui, back)
        self._stall, self._to_the_game = stall, to_the_game
        self._kiosk = page.shortened(stall.name_in_room())
        self._newest_first: list[_DayTicket] = []

    def open(self) -> None:
        """The list is made once, so that no ticket moves under the finger."""
        super().open()
        days = self._stall.days.newest_first()
        self._newest_first = [_DayTicket(day, t) for day in days for t in reversed(day.tickets)]
        waiting = [self._entry(each) for each in self._newest_first if each.is_open]
        settled = [each for each in self._newest_first if not each.is_open][:_SETTLED_LISTED]
        entries = [*waiting, *map(self._entry, settled)]
        if len(entries) > _ON_A_PAGE:
            find = self.choice("stall_menu.find_ticket", self._find)
            entries.insert(min(len(waiting), _ON_A_PAGE), find)
        self._entries, self._turns = entries, 0
        self.start_over()

    def heading(self) -> str:
        """Each kiosk of a room has a ticket 1, so it is named here as on its tickets."""
        count = sum(each.is_open for each in self._newest_first)
        key = "stall_menu.open_tickets" if self._newest_first else "stall_menu.no_tickets"
        return "\n".join(filter(None, (self._kiosk, self.say(key, count=count))))

    def choices(self) -> dict[int, Choice]:
        """Only the left buttons pick, so that a second press cannot land on Claim."""
        offered = self._to_the_game | super().choices()
        right = {button for _, button in WHOLE_ROWS}
        return {button: choice for button, choice in offered.items() if button not in right}

    def _entry(self, held: _DayTicket) -> Choice:
        return Choice(ticket_line(self.ui, *held), partial(self._check, held))

    def _check(self, held: _DayTicket) -> Screen:
        return TicketCheck(self, self._stall, held, self._to_the_game)

    def _find(self) -> Screen:
        oldest_first = self._newest_first[::-1]
        places = range(len(oldest_first))
        return Stepper(
            self,
            places,
            places[-1],
            lambda place: _in_brief(self.ui, oldest_first[place]),
            "stall_menu.look",
            lambda place: self._check(oldest_first[place]),
        )


def _in_brief(ui: Ui, held: _DayTicket) -> str:
    number = ui.say("stall_menu.ticket_number", number=held.ticket.number)
    return f"{number}\n{day_title(ui, held.day)}"


class TicketCheck(PrivateMenu):
    """It is its own question, with Claim in the place of yes."""

    name = "ticket-check"
    asks_first = True

    def __init__(
        self, back: Screen, stall: Stall, held: _DayTicket, to_the_game: dict[int, Choice]
    ) -> None:
        super().__init__(back.ui, back)
        self._stall, self._held, self._to_the_game = stall, held, to_the_game
        self._outcome = ""
        """The key of what has just been done here."""

    def open(self) -> None:
        super().open()
        self._held = self._held.as_it_stands(self._stall)

    def heading(self) -> str:
        day, ticket = self._held
        verdict = self.say(self._outcome or f"stall_menu.is_{ticket.state}")
        as_won = replace(ticket, state=TicketState.OPEN)
        return f"{verdict}\n{ticket_line(self.ui, day, as_won)}\n{day_title(self.ui, day)}"

    def choices(self) -> dict[int, Choice]:
        offered = {}
        if self._held.is_open:
            offered[Confirm.YES] = self.choice("stall_menu.claim", self._claim)
            offered[3] = self.choice("stall_menu.nobody_came", self._ask_to_cancel)
        return offered | self._to_the_game | super().choices()

    def _claim(self) -> Screen:
        """The prize goes out only once the claim is saved, or a power cut might reopen it."""
        if not self._settle(self._stall.prizes.claim, "stall_menu.claimed_unsaved"):
            return self
        return Busy(self.ui, "stall_menu.saving", self._stall.saver(), self._claimed, lambda: self)

    def _claimed(self, is_saved: bool) -> Screen:
        if is_saved:
            self._outcome = "stall_menu.just_claimed"
        return self

    def _ask_to_cancel(self) -> Screen:
        question = self.say("stall_menu.really_cancel", number=self._held.ticket.number)
        yes = self.choice("stall_menu.cancel", self._cancel)
        return PrivateConfirm(self.ui, self, question, yes)

    def _cancel(self) -> Screen:
        self._settle(self._stall.prizes.cancel, "stall_menu.just_cancelled")
        return self

    def _settle(self, settle: Callable[[int, int], bool], outcome: str) -> bool:
        if is_done := settle(self._held.day.number, self._held.ticket.number):
            self._outcome = outcome
        else:
            self.ui.play(sounds.REFUSE)
        self.start_over()
        return is_done


class _TicketOnShow(TicketCheck):
    def __init__(
        self, on_show: Screen, stall: Stall, held: _DayTicket, resume: Callable[[], Screen]
    ) -> None:
        super().__init__(on_show, stall, held, {})
        self._resume = resume

    def choices(self) -> dict[int, Choice]:
        """The winner is there, so nothing is cancelled."""
        claim = {Confirm.YES: super().choices()[Confirm.YES]} if self._held.is_open else {}
        return claim | {BACK: self.choice("menu.back", self._resume)}

    def _claimed(self, is_saved: bool) -> Screen:
        return self._resume() if is_saved else self
