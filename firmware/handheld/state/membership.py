"""This handheld's seat in a room, and all that it stores about it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from firmware.base.records import Malformed, from_plain, to_plain
from firmware.display.views import page
from firmware.handheld.screens.classroom.game import deal_lesson, hand_to_json
from firmware.handheld.screens.classroom.match import LESSON_KEY, PROGRESS_KEY, TeamMatch
from firmware.handheld.state.sharing import SHARED_KEY, Sharing
from firmware.link import messages
from firmware.link.dropped import DropLog
from firmware.link.messages import Delivery, Hello, Lesson, Pace, Removed, Role
from firmware.link.session import Session, Status
from firmware.link.ticket import Ticket

if TYPE_CHECKING:
    from firmware.handheld.app import Device

log = logging.getLogger(__name__)
SEAT_KEY, OUTBOX_KEY = "room", "room/outbox"
FORMAT = 1


@dataclass(frozen=True)
class StoredSeat:
    format: int
    ticket: Ticket
    team: str = "…"
    run: int = 0


def start(device: Device) -> None:
    """Connect, if the device has joined a room and is not connected yet."""
    if device.settings.mode != "pocket" and not device.room and (seat := seat_of(device)):
        device.room = Membership(device, seat)
        device.closing.callback(stop, device)


def stop(device: Device) -> None:
    if room := device.room:
        device.room = None
        room.session.close()
        room.sharing.stop()


def seat_of(device: Device) -> StoredSeat | None:
    if (stored := device.store.recall(SEAT_KEY)) is None:
        return None
    try:
        seat = from_plain(StoredSeat, stored)
        if seat.format > FORMAT:
            raise Malformed(f"its format is {seat.format}, and this version reads {FORMAT}")
    except Malformed as why:
        log.warning("Store: the room cannot be read (%s). Join it again.", why)
        return None
    return seat


def take_seat(device: Device, ticket: Ticket) -> None:
    """The same seat at a new address keeps its lesson and what it has yet to deliver."""
    seat = seat_of(device)
    if seat and (seat.ticket.room, seat.ticket.seat) == (ticket.room, ticket.seat):
        stop(device)
        seat = replace(seat, ticket=ticket)
    else:
        leave(device)
        seat = StoredSeat(FORMAT, ticket)
    device.store.remember({SEAT_KEY: to_plain(seat)})
    start(device)


def leave(device: Device) -> None:
    stop(device)
    keys = (SEAT_KEY, OUTBOX_KEY, LESSON_KEY, PROGRESS_KEY, SHARED_KEY)
    device.store.remember(dict.fromkeys(keys))


def undelivered(device: Device) -> list[Delivery]:
    stored, deliveries = device.store.recall(OUTBOX_KEY), []
    for text in stored if isinstance(stored, list) else ():
        try:
            if isinstance(message := messages.decode_up(str(text)), Delivery):
                deliveries.append(message)
        except Malformed as why:
            log.warning("Store: a result that was not delivered cannot be read (%s).", why)
    return deliveries


class Membership:
    def __init__(self, device: Device, seat: StoredSeat) -> None:
        self.device = device
        self.team, self.run = seat.team, seat.run + 1
        self._seat = seat
        self._drops = DropLog()
        self._save_seat()
        self.match = TeamMatch.from_store(self)
        self.session = Session(seat.ticket, self, device.post, undelivered(device))
        self.sharing = Sharing(device, self.session, self.run)

    @property
    def drawable_name(self) -> str:
        return page.shortened(self.team)

    def hello(self) -> Hello:
        if self.device.settings.mode == "pocket":
            self.device.post(lambda: stop(self.device))
        role = Role.KIOSK if self.device.settings.mode == "kiosk" else Role.TEAM
        return Hello(role, self.match.hand.lesson if self.match else 0)

    def heard(self, message: Lesson | Pace | Removed) -> None:
        if isinstance(message, Removed):
            leave(self.device)
            self.interrupt(self.device.go_home)
            self.device.notify(self.device.say("classroom.removed"))
        elif isinstance(message, Pace):
            self._keep_pace(message)
        elif message.number > self.hello().lesson:
            self._begin(message)

    def link_changed(self) -> None:
        outbox = list(map(messages.encode, self.session.outbox.values()))
        if outbox != (self.device.store.recall(OUTBOX_KEY) or []):
            self.device.store.remember({OUTBOX_KEY: outbox})
        if self.match and self.session.status is not Status.ONLINE:
            self.match.is_live = False
        self.device.redraw()

    def interrupt(self, show: Callable[[], None]) -> None:
        """The lesson takes the display, from a menu or from sleep."""
        if self.device.settings.mode == "classroom" and self.device.screen.name != "off":
            show()
            self.device.wake()

    def _keep_pace(self, pace: Pace) -> None:
        held = self.hello().lesson
        if pace.lesson < held:
            return
        if pace.team != self.team:
            self.team = pace.team
            self._save_seat()
            self.device.redraw()
        if self.match and pace.lesson == held:
            self.match.hear(pace)
            return
        if self.match:  # its lesson ended while this handheld was away
            self.match.is_live = False
            self.match.hear(Pace(self.team, held, messages.LAST_COUNT, ended=True))
        if not pace.ended:
            self.session.ask_soon()

    def _begin(self, lesson: Lesson) -> None:
        try:
            hand, game = deal_lesson(lesson, self._seat.ticket.seat)
        except ValueError as why:
            self._drops.note("the lesson", f"{why}; update the host and the handhelds together")
            return
        self.match = TeamMatch(self, hand, game)
        self.device.store.remember({LESSON_KEY: hand_to_json(hand, game)})
        self.match.changed(urgent=True)
        self.interrupt(self.match.go_on)

    def _save_seat(self) -> None:
        seat = replace(self._seat, team=self.team, run=self.run)
        self.device.store.remember({SEAT_KEY: to_plain(seat)})
