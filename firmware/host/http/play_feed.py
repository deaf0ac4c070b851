"""A WebSocket for each tab of each phone: its team's view goes down, and its moves come up."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from firmware.base.records import Malformed, from_json, from_plain, to_json
from firmware.host.http.play_moves import PhoneMove, make_move
from firmware.host.http.play_view import phone_view
from firmware.host.http.saving import saved
from firmware.host.room.changes import Change, Section
from firmware.host.room.room import Room
from firmware.host.room.throttle import Throttle
from firmware.web.words import language_asked_for

LARGEST_MOVE = 256
MESSAGES_A_SECOND = 30
MOST_TABS = 4
REPLACED = 4000
"""The code with which a phone's oldest tab is closed."""
_HEARTBEAT_SECONDS = 10


class _Tab:
    """It is only told that something may have changed, so a slow phone has no backlog."""

    def __init__(self, room: Room, phone: str, language: str) -> None:
        self._room, self._phone, self._language = room, phone, language
        self.socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=LARGEST_MOVE + 1
        )
        self.due = asyncio.Event()
        self.due.set()
        self._receipts = 0

    def owe_receipt(self) -> None:
        """A page asks with `{}`. The answer tells it that it has seen what its moves have done."""
        self._receipts += 1
        self.due.set()

    async def keep_up(self) -> None:
        sent: dict[str, object] = {}
        with suppress(ConnectionError):
            while await self.due.wait():
                self.due.clear()
                receipts, self._receipts = self._receipts, 0
                view = phone_view(self._room, self._phone, self._language)
                # A check must be on the disk before it is shown. A marker need not wait for that.
                if view["phase"] != sent.get("phase"):
                    await saved(self._room.archive)
                if view != sent:
                    await self.socket.send_str(to_json(sent := view))
                for _ in range(receipts):
                    await self.socket.send_str("{}")


class PhoneFeed:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._tabs: dict[str, list[_Tab]] = defaultdict(list)
        """By phone, oldest first."""
        self._rate = Throttle(time.monotonic, MESSAGES_A_SECOND, seconds=1)
        room.watch(self._changed)

    async def serve(self, request: web.Request, phone: str) -> web.WebSocketResponse:
        tab = _Tab(self._room, phone, language_asked_for(request))
        await tab.socket.prepare(request)
        tabs = self._tabs[phone]
        tabs.append(tab)
        self._room.report_phone(phone, is_connected=True)
        sending = asyncio.create_task(tab.keep_up())
        try:
            for old in tabs[:-MOST_TABS]:
                await old.socket.close(code=REPLACED, drain=False)
            await self._listen(tab, phone)
        finally:
            sending.cancel()
            tabs.remove(tab)
            if not tabs:
                del self._tabs[phone]
                self._room.report_phone(phone, is_connected=False)
        return tab.socket

    async def _listen(self, tab: _Tab, phone: str) -> None:
        async for message in tab.socket:
            if message.type is not WSMsgType.TEXT or not self._rate.allows(phone):
                break
            self._rate.count(phone)
            if message.data == "{}":
                tab.owe_receipt()
                continue
            try:
                move = from_plain(PhoneMove, from_json(message.data))
            except Malformed:
                break
            if seat := self._room.roster.seat_of(phone):
                make_move(self._room, seat.number, move)
                self._wake(phone)
        await tab.socket.close(code=WSCloseCode.POLICY_VIOLATION)

    def _changed(self, change: Change) -> None:
        if isinstance(change, int):
            if seat := self._room.roster.seats.get(change):
                self._wake(seat.phone)
        elif change is not Section.BOARD:
            for phone in self._tabs:
                self._wake(phone)

    def _wake(self, phone: str) -> None:
        for tab in self._tabs.get(phone, ()):
            tab.due.set()
