"""Keeps the open pages up to date, over a WebSocket each."""

import asyncio
from contextlib import suppress

from aiohttp import web

from firmware.base.records import to_json
from firmware.host.http import views
from firmware.host.http.guard import Guard, Rights
from firmware.host.http.projector import PROJECTOR
from firmware.host.http.views import View
from firmware.host.room.changes import Change, Section
from firmware.host.room.room import Room
from firmware.web.words import language_in_address

_HEARTBEAT_SECONDS = 20
_ROOM_ON_A_BOARD = ("code", "pin", "address", "join_url", "network", "wifi", "class", "language")
"""Whatever else `room` has or gains is for the teacher alone."""


class _Watcher:
    """It notes only what has changed, so a slow page gets fewer messages and never a backlog."""

    def __init__(self) -> None:
        self._changes: set[Change] = set(Section)
        self._due = asyncio.Event()
        self._due.set()

    def note(self, change: Change) -> None:
        self._changes.add(change)
        self._due.set()

    def wake(self) -> None:
        self._due.set()

    async def next_changes(self) -> set[Change]:
        await self._due.wait()
        self._due.clear()
        changes, self._changes = self._changes, set()
        return changes


class Feed:
    def __init__(self, room: Room, guard: Guard) -> None:
        self._room, self._guard = room, guard
        self._watchers: set[_Watcher] = set()
        room.watch(self._changed)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=1024
        )
        await socket.prepare(request)
        watcher = _Watcher()
        self._watchers.add(watcher)
        sending = asyncio.create_task(self._send(socket, watcher, request))
        try:
            async for _ in socket:
                watcher.wake()  # a page cannot see pings, so it asks whether the host is alive
        finally:
            self._watchers.remove(watcher)
            sending.cancel()
        return socket

    def _changed(self, change: Change) -> None:
        for watcher in self._watchers:
            watcher.note(change)

    async def _send(
        self, socket: web.WebSocketResponse, watcher: _Watcher, request: web.Request
    ) -> None:
        language, rights = language_in_address(request), self._guard.rights_of(request)
        needed = max(rights, Rights.PROJECTOR)
        with suppress(ConnectionError):
            while True:
                changes = await watcher.next_changes()
                # A logout changes that section. A login that ran out is found when the page asks.
                is_in_doubt = Section.ROOM in changes or not changes
                if is_in_doubt and self._guard.rights_of(request) < needed:
                    await socket.close()
                    return
                if rights is not Rights.TEACHER:
                    changes.discard(Section.DAYS)
                view = views.patch(self._room, changes, language) if changes else {}
                if Section.ROOM in changes:
                    view[Section.ROOM] = self._room_for(rights, view[Section.ROOM])
                if Section.STAGE in changes or Section.ROOM in changes:
                    view["projector"] = request.app[PROJECTOR].view(language)
                await socket.send_str(to_json(view))

    def _room_for(self, rights: Rights, room: View) -> View:
        if rights is Rights.TEACHER:
            return room | {"projector_code": self._guard.logins.projector.code}
        shown = {key: room[key] for key in _ROOM_ON_A_BOARD if key in room} | {"read_only": True}
        return shown | {"code": []} if room["handhelds_need"] else shown
