"""A winner's numbered ticket."""

from collections.abc import Callable

from engine.cards import RIGHT_ANSWERS, Side
from firmware.display.canvas import Canvas
from firmware.display.views import page, visit
from firmware.handheld.runtime.screen import BACK, ONWARD, Description, Next, Step
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Choice, Confirm, Menu
from firmware.handheld.state.kiosk.stall import Stall
from firmware.stall.day import PrizeTicket, TicketState


class TicketScreen(Menu):
    """Going on asks first, so that no run of taps on one button throws the ticket away."""

    name = "ticket"
    asks_first = True

    def __init__(
        self,
        ui: Ui,
        stall: Stall,
        side: Side,
        day: int,
        ticket: PrizeTicket,
        to_the_stall: Callable[["TicketScreen"], Next],
        onward: Step,
    ) -> None:
        super().__init__(ui)
        self.day, self.ticket = day, ticket
        self._stall, self._side = stall, side
        self._to_the_stall, self._onward = to_the_stall, onward
        self._kiosk = page.shortened(stall.name_in_room())

    def open(self) -> None:
        super().open()
        self.start_over()

    def heading(self) -> str:
        number = f"{self.say('kiosk.ticket')} {self.ticket.number}"
        return f"{number}\n{self._advice}\n{self._details}"

    def choices(self) -> dict[int, Choice]:
        return {
            ONWARD: self.choice("menu.next", self._go_on),
            BACK: self.choice("kiosk.stall", lambda: self._to_the_stall(self)),
        }

    def draw(self, canvas: Canvas) -> None:
        word = self.say("kiosk.ticket")
        visit.ticket(canvas, word, self.ticket.number, self._details, self._advice)
        page.choices(canvas, self.labels())

    def describe(self) -> Description:
        from firmware.tv.show import TicketShow

        language, (number, points) = self.ui.language, (self.ticket.number, self.ticket.points)
        stall = self._stall.branding(language)
        note = "" if self._state is TicketState.OPEN else self._advice
        return TicketShow(language, self._side, stall, points, number, self.sorted_labels(), note)

    @property
    def _state(self) -> TicketState:
        """The stallholder may settle it on a phone while it is on show."""
        day = self._stall.days.numbered(self.day)
        latest = day.ticket(self.ticket.number) if day else None
        return (latest or self.ticket).state

    @property
    def _advice(self) -> str:
        return self.say(f"kiosk.ticket_{self._state}")

    @property
    def _details(self) -> str:
        points, of = self.ticket.points, self.ticket.cards * RIGHT_ANSWERS
        details = self.say("kiosk.ticket_details", day=self.day, points=points, of=of)
        return f"{details}\n{self._kiosk}".strip()

    def _go_on(self) -> Next:
        if self._state is not TicketState.OPEN:
            return self._onward()
        yes = self.choice("kiosk.ticket_noted", self._onward)
        return Confirm(self.ui, self, self.say("kiosk.really_leave_ticket"), yes)
