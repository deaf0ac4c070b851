"""Keeps the open pages up to date, over a WebSocket each."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from firmware.base.records import to_json
from firmware.host.http import views
from firmware.host.room.room import Room, Section

_HEARTBEAT_SECONDS = 20


class _Watcher:
    """It notes only what has changed, so a slow page gets fewer messages and never a backlog."""

    def __init__(self) -> None:
        self.parts: set[Section | int] = set(Section)
        self.due = asyncio.Event()
        self.due.set()


class Feed:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._watchers: set[_Watcher] = set()
        room.changed = self.changed

    def changed(self, part: Section | int) -> None:
        for watcher in self._watchers:
            watcher.parts.add(part)
            watcher.due.set()

    async def serve(
        self, request: web.Request, is_allowed: Callable[[], bool]
    ) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=1024
        )
        await socket.prepare(request)
        watcher = _Watcher()
        self._watchers.add(watcher)
        sending = asyncio.create_task(self._send(socket, watcher, is_allowed))
        try:
            async for _ in socket:
                pass  # pages only listen
        finally:
            self._watchers.remove(watcher)
            sending.cancel()
        return socket

    async def _send(
        self, socket: web.WebSocketResponse, watcher: _Watcher, is_allowed: Callable[[], bool]
    ) -> None:
        with suppress(ConnectionError):
            while True:
                await watcher.due.wait()
                watcher.due.clear()
                parts, watcher.parts = watcher.parts, set()
                if Section.ROOM in parts and not is_allowed():  # a logout marks that part
                    await socket.close()
                    return
                await socket.send_str(to_json(views.patch(self._room, parts)))
