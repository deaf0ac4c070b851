"""Joining a room with the eight buttons, and leaving it."""

import logging
from collections.abc import Callable
from functools import partial

from engine.cards import SLOTS
from firmware.base.words import ENGLISH, say
from firmware.display.canvas import Canvas
from firmware.display.font import text_font
from firmware.display.views import page
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.navigator import Navigator
from firmware.handheld.runtime.screen import Go, Next, Screen
from firmware.handheld.runtime.ui import Ui
from firmware.handheld.screens.menu import Busy, Choice, MessageScreen, Submenu
from firmware.handheld.screens.mode import Mode
from firmware.handheld.state.former_seat import former_ticket
from firmware.handheld.state.membership import Membership
from firmware.handheld.state.preferences import Preferences
from firmware.handheld.state.store.store import Store
from firmware.link import code as codes
from firmware.link.joining import JoinRefusal, ask_to_join
from firmware.link.session import Status
from firmware.link.ticket import Ticket

log = logging.getLogger(__name__)
_GROUPS_A_LINE = 5

JoinCode = Callable[[str, Screen], Screen]
"""Takes a code and the screen to return to if it is refused, and gives the screen to wait on."""


class Seating:
    """Asks a host for a seat, and takes it."""

    def __init__(
        self,
        ui: Ui,
        navigator: Navigator,
        store: Store,
        preferences: Preferences,
        membership: Membership,
        mode: Callable[[], Mode],
    ) -> None:
        self._ui, self._navigator, self._store = ui, navigator, store
        self._preferences, self._membership, self._mode = preferences, membership, mode

    def menu(self, back: Screen) -> Screen:
        return RoomMenu(self._ui, back, self._membership, self.ask)

    def ask(self, code: str, back: Screen) -> Screen:
        """The seat is taken even if a lesson has interrupted the wait."""
        ui, seat = self._ui, self._membership.seat
        last = seat.ticket if seat else former_ticket(self._store)

        def keep(answer: Ticket | JoinRefusal) -> None:
            if isinstance(answer, Ticket):
                self.take_seat(answer)
            else:
                log.warning("Room: %s", say(ENGLISH, f"classroom.{answer}"))

        def explain(answer: Ticket | JoinRefusal = JoinRefusal.NO_HOST) -> Next:
            if isinstance(answer, Ticket):
                return None
            return MessageScreen(ui, back, ui.say(f"classroom.{answer}"))

        work = partial(ask_to_join, code, last)
        return Busy(ui, "classroom.joining", work, then=explain, failed=explain, keep=keep)

    def take_seat(self, ticket: Ticket) -> None:
        if not self._mode().room_role:
            self._preferences.change(mode="classroom")
        self._membership.take_seat(ticket)
        self._navigator.go(Go.HOME)
        if not self._mode().follows_lessons:  # its first screen says nothing of rooms
            self._ui.notify("classroom.joined")


def team_name(ui: Ui, membership: Membership) -> str:
    return page.shortened(text_font().without_emoji(membership.team) or ui.say("classroom.team"))


def name_and_status(ui: Ui, membership: Membership) -> str:
    """Two lines: who this handheld is, and how its link is."""
    if not membership.seat:
        return ui.say("classroom.removed" if membership.was_removed else "classroom.no_room")
    status, unsent = membership.status, membership.unsent
    key = "unsent" if unsent and status is Status.OFFLINE else status
    return f"{team_name(ui, membership)}\n{ui.say(f'classroom.{key}', count=unsent)}"


class RoomMenu(Submenu):
    name = "room"

    def __init__(self, ui: Ui, back: Screen, membership: Membership, join: JoinCode) -> None:
        super().__init__(ui, back)
        self._membership, self._join = membership, join

    def heading(self) -> str:
        return name_and_status(self.ui, self._membership)

    def choices(self) -> dict[int, Choice]:
        offered = {1: self.choice("classroom.join", lambda: CodeEntry(self.ui, self, self._join))}
        if self._membership.seat:
            unsent = self._membership.unsent
            key = "classroom.leave_unsent" if unsent else "classroom.really_leave"
            offered[2] = self.confirmed("classroom.leave", self.say(key, count=unsent), self._leave)
        return super().choices() | offered

    def _leave(self) -> Next:
        self._membership.leave()
        return Go.HOME


class CodeEntry(Screen):
    """All eight buttons are digits, so erasing takes a hold, and a digit counts on release."""

    name = "join"

    def __init__(self, ui: Ui, back: Screen, join: JoinCode) -> None:
        super().__init__(ui)
        self._back, self._join = back, join
        self._code = ""
        self._down: set[int] = set()

    @property
    def _is_complete(self) -> bool:
        return bool(self._code) and len(self._code) == codes.code_length(self._code[0])

    def open(self) -> None:
        super().open()
        self._code = ""

    def press(self, button: int) -> None:
        self._down.add(button)

    def hold(self, button: int) -> Next:
        self._down.discard(button)
        self.ui.play(sounds.LIFT)
        if not self._code:
            return self._back
        self._code = self._code[:-1]
        self.ui.redraw()
        return None

    def release(self, button: int) -> Next:
        if button not in self._down or button not in SLOTS:
            return None
        self._down.remove(button)
        self._code = ("" if self._is_complete else self._code) + str(button)
        self.ui.play(sounds.CLICK)
        self.ui.redraw()
        if codes.host_of(self._code):
            return self._join(self._code, self._back)
        if self._is_complete:
            self.ui.play(sounds.REFUSE)
            self.ui.notify("classroom.mistyped")
        return None

    def draw(self, canvas: Canvas) -> None:
        page.menu(canvas, self._heading(), {button: str(button) for button in SLOTS})
        hint = self.say("classroom.erase" if self._code else "classroom.hold_back")
        canvas.text(page.CENTRE, 42, hint, "centre", tiny=True)

    def _heading(self) -> str:
        if not self._code:
            return self.say("classroom.enter_code")
        groups = codes.in_groups(self._code.ljust(codes.code_length(self._code[0]), "_"))
        lines = (groups[:_GROUPS_A_LINE], groups[_GROUPS_A_LINE:])
        return "\n".join("  ".join(line) for line in lines if line)
