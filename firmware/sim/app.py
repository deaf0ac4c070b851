"""The simulator's routes. Edges come in over a WebSocket, and snapshots go out."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from aiohttp import WSMsgType, web

from firmware.hardware.interfaces import NINTH_BUTTON
from firmware.sim.deck_lock import DeckLock
from firmware.sim.handheld import SimulatedHandheld
from firmware.web import deck_server
from firmware.web.deck_page import app as deck_page
from firmware.web.server import PAGES, guarded_app
from firmware.web.stall_page import app as stall_page

_LONGEST_MESSAGE = 256
NO_SUCH_HANDHELD = 4004


def create_app(handhelds: Sequence[SimulatedHandheld]) -> web.Application:
    sockets: set[web.WebSocketResponse] = set()
    deck_lock = DeckLock([handheld.firmware for handheld in handhelds], monotonic)

    async def page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGES / "sim" / "index.html")

    async def wire(request: web.Request) -> web.WebSocketResponse:
        deck_lock.lock()  # the handheld is on show again, for anyone
        socket = web.WebSocketResponse(max_msg_size=_LONGEST_MESSAGE, heartbeat=30)
        await socket.prepare(request)
        sockets.add(socket)
        showing = asyncio.create_task(_send_snapshots(socket, handhelds))
        try:
            await _receive_edges(socket, handhelds)
        finally:
            showing.cancel()
            sockets.discard(socket)
            with suppress(asyncio.CancelledError, ConnectionError):
                await showing
        return socket

    async def tv_page(request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGES / "sim" / "tv.html")

    async def tv_wire(request: web.Request) -> web.WebSocketResponse:
        from firmware.sim.tv import send_pictures

        numbered = {str(n): each.firmware for n, each in enumerate(handhelds, start=1)}
        socket = web.WebSocketResponse(max_msg_size=_LONGEST_MESSAGE, heartbeat=30, compress=False)
        await socket.prepare(request)
        sockets.add(socket)
        try:
            if handheld := numbered.get(request.query.get("handheld", "1")):
                await send_pictures(socket, handheld)
            else:
                await socket.close(code=NO_SUCH_HANDHELD)
        finally:
            sockets.discard(socket)
        return socket

    async def close_sockets(app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in sockets))

    app = guarded_app()
    app.router.add_get("/", page)
    app.router.add_get("/wire", wire)
    app.router.add_get("/tv", tv_page)
    app.router.add_get("/tv/wire", tv_wire)
    app.on_shutdown.append(close_sockets)
    first = handhelds[0].firmware
    stalls = ["/stall/", *(f"/stall-{number}/" for number in range(2, len(handhelds) + 1))]
    decks = deck_page.create_app(
        first.library, first.decks_changed, first.try_deck, deck_lock, stall_pages=stalls
    )
    deck_server.mount(app, decks)
    for path, handheld in zip(stalls, handhelds, strict=True):
        stall = stall_page.create_app(handheld.firmware.stall_control(), deck_lock)
        deck_server.mount(app, stall, path)
    return app


async def _send_snapshots(
    socket: web.WebSocketResponse, handhelds: Sequence[SimulatedHandheld]
) -> None:
    """Only the newest snapshot is ever sent, so a slow page skips frames and never lags."""
    changed, loop = asyncio.Event(), asyncio.get_running_loop()

    def watcher() -> None:
        loop.call_soon_threadsafe(changed.set)

    sent: list[object] = [None] * len(handhelds)
    for handheld in handhelds:
        handheld.watch(watcher)
    try:
        while True:
            for number, handheld in enumerate(handhelds):
                if (snapshot := handheld.snapshot) and snapshot is not sent[number]:
                    sent[number] = snapshot
                    await socket.send_json({"handheld": number, "of": len(handhelds), **snapshot})
            await changed.wait()
            changed.clear()
    finally:
        for handheld in handhelds:
            handheld.unwatch(watcher)


async def _receive_edges(
    socket: web.WebSocketResponse, handhelds: Sequence[SimulatedHandheld]
) -> None:
    held: set[tuple[int, int]] = set()
    try:
        async for message in socket:
            edge = _edge(message.data, len(handhelds)) if message.type is WSMsgType.TEXT else None
            if edge:
                number, button, down = edge
                (held.add if down else held.discard)((number, button))
                handhelds[number].buttons.edge(button, down)
    finally:
        for number, button in held:  # a closed tab must not leave a button stuck
            handhelds[number].buttons.edge(button, False)


def _edge(text: str, handhelds: int) -> tuple[int, int, bool] | None:
    with suppress(ValueError):
        match json.loads(text):
            case {"handheld": int(number), "button": int(button), "down": bool(down)}:
                if 0 <= number < handhelds and 1 <= button <= NINTH_BUTTON:
                    return number, int(button), down
    return None
