"""Joining a room with the eight buttons, and leaving it."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from engine.cards import SLOTS
from firmware.display.canvas import Canvas
from firmware.display.views import page
from firmware.handheld.runtime import sounds
from firmware.handheld.runtime.screen import Busy, Choice, Confirm, MessageScreen, Screen, Submenu
from firmware.handheld.state import membership
from firmware.link import code as codes
from firmware.link.joining import JoinRefusal, ask_to_join
from firmware.link.session import Status
from firmware.link.ticket import Ticket

if TYPE_CHECKING:
    from firmware.handheld.app import Device

log = logging.getLogger(__name__)
_GROUPS_A_LINE = 5


def room_screen(device: Device, back: Screen) -> Screen:
    if device.config.game.mode == "pocket":
        return MessageScreen(device, back, device.say("classroom.pocket_only"))
    return RoomMenu(device, back)


def join(device: Device, code: str, back: Screen | None = None) -> None:
    """Ask the host that the code names for a seat. Returns at once."""
    busy = Busy(device, device.say("classroom.joining"))
    back, last = back or device.screen, membership.seat_of(device)

    def answered(answer: Ticket | JoinRefusal) -> None:
        if isinstance(answer, JoinRefusal):
            log.warning("Room: %s", device.say(f"classroom.{answer}").replace("\n", " "))
            if device.screen is busy:
                device.show(MessageScreen(device, back, device.say(f"classroom.{answer}")))
            return
        if device.settings.mode == "pocket":
            device.change(mode="classroom")
        membership.take_seat(device, answer)
        device.go_home()
        if device.settings.mode == "kiosk":  # its first screen says nothing of rooms
            device.notify(device.say("classroom.joined"))

    device.show(busy)
    device.in_background(
        lambda: ask_to_join(code, last.ticket if last else None),
        answered,
        lambda fault: answered(JoinRefusal.NO_HOST),
    )


def standing(device: Device) -> str:
    """Two lines: who this handheld is, and how its link is."""
    if not (seat := membership.seat_of(device)):
        return device.say("classroom.no_room")
    room = device.room
    status = room.session.status if room else Status.OFFLINE
    unsent = len(room.session.outbox if room else membership.undelivered(device))
    key = "unsent" if unsent and status is Status.OFFLINE else status
    return f"{page.shortened(seat.team)}\n{device.say(f'classroom.{key}', count=unsent)}"


class RoomMenu(Submenu):
    name = "room"

    def heading(self) -> str:
        return standing(self.device)

    def choices(self) -> dict[int, Choice]:
        offered = {1: self.opens("classroom.join", lambda: CodeEntry(self.device, self))}
        if membership.seat_of(self.device):
            offered[2] = self.opens("classroom.leave", self._really_leave)
        return super().choices() | offered

    def _really_leave(self) -> Screen:
        unsent = len(membership.undelivered(self.device))
        question = self.say(
            f"classroom.{'leave_unsent' if unsent else 'really_leave'}", count=unsent
        )
        yes = Choice(self.say("classroom.leave"), self._leave)
        return Confirm(self.device, self, question, yes)

    def _leave(self) -> None:
        membership.leave(self.device)
        self.device.go_home()


class CodeEntry(Screen):
    """All eight buttons are digits, so erasing takes a hold, and a digit counts on release."""

    name = "join"

    def __init__(self, device: Device, back: Screen) -> None:
        super().__init__(device)
        self._back = back
        self._code = ""
        self._down: set[int] = set()

    @property
    def _is_complete(self) -> bool:
        return bool(self._code) and len(self._code) == codes.code_length(self._code[0])

    def enter(self) -> None:
        self._code = ""

    def press(self, button: int) -> None:
        self._down.add(button)

    def hold(self, button: int) -> None:
        self._down.discard(button)
        if not self._code:
            self.device.show(self._back)
        self._code = self._code[:-1]
        self.device.play(sounds.LIFT)
        self.device.redraw()

    def release(self, button: int) -> None:
        if button not in self._down or button not in SLOTS:
            return
        self._down.remove(button)
        self._code = ("" if self._is_complete else self._code) + str(button)
        self.device.play(sounds.CLICK)
        self.device.redraw()
        if codes.host_of(self._code):
            join(self.device, self._code, self._back)
        elif self._is_complete:
            self.device.play(sounds.REFUSE)
            self.device.notify(self.say("classroom.mistyped"))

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
