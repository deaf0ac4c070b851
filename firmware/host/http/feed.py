"""Keeps the open pages up to date, over a WebSocket each."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from firmware.base.records import to_json
from firmware.host.http import views
from firmware.host.http.projector import PROJECTOR
from firmware.host.room.room import Change, Room, Section
from firmware.web.words import language_in_address

_HEARTBEAT_SECONDS = 20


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
    def __init__(self, room: Room) -> None:
        self._room = room
        self._watchers: set[_Watcher] = set()
        room.watch(self._changed)

    async def serve(
        self, request: web.Request, is_allowed: Callable[[], bool]
    ) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=1024
        )
        await socket.prepare(request)
        watcher = _Watcher()
        self._watchers.add(watcher)
        sending = asyncio.create_task(self._send(socket, watcher, request, is_allowed))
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
        self,
        socket: web.WebSocketResponse,
        watcher: _Watcher,
        request: web.Request,
        is_allowed: Callable[[], bool],
    ) -> None:
        language = language_in_address(request)
        with suppress(ConnectionError):
            while True:
                changes = await watcher.next_changes()
                # A logout changes that section. A login that ran out is found when the page asks.
                if (Section.ROOM in changes or not changes) and not is_allowed():
                    await socket.close()
                    return
                view = views.patch(self._room, changes, language) if changes else {}
                if Section.STAGE in changes:
                    view["projector"] = request.app[PROJECTOR].view(language)
                await socket.send_str(to_json(view))
