"""Accepts a server's connections, and keeps their number below the limit on open files."""

import asyncio
import logging
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from aiohttp import web

log = logging.getLogger(__name__)

MOST = 768
"""Well below 1,024 files: that is Linux's usual limit, and where paho's select() ends."""
_FILES = 1024
_PAUSE_AFTER_ERROR = 0.1


class _Peer(NamedTuple):
    address: str
    listener: socket.socket
    was_answered: bool = False
    is_live: bool = False
    """A WebSocket. Any other connection is made again unnoticed."""


def allow_enough_files() -> None:
    """macOS allows a program 256 until it asks for more. Windows has no such limit."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _FILES:
            wanted = _FILES if hard == resource.RLIM_INFINITY else min(_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class Connections:
    """A newcomer is never refused, or a few silent clients could lock everyone else out."""

    def __init__(self) -> None:
        self._open: dict[asyncio.Transport, _Peer] = {}
        """Oldest first."""
        self._has_warned = False

    async def accept(
        self, listener: socket.socket, handler: Callable[[], asyncio.Protocol]
    ) -> None:
        """Until it is cancelled."""
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                wire, (address, *_) = await loop.sock_accept(listener)
                transport, _ = await loop.connect_accepted_socket(handler, wire)
            except OSError:  # the client has gone again, or something else took the last file
                await asyncio.sleep(_PAUSE_AFTER_ERROR)
            else:
                self._make_room()
                self._open[transport] = _Peer(address, listener)

    async def note_answer(self, request: web.Request, response: web.StreamResponse) -> None:
        if request.transport and (peer := self._open.get(request.transport)):
            is_live = isinstance(response, web.WebSocketResponse)
            self._open[request.transport] = peer._replace(was_answered=True, is_live=is_live)

    def drop(self, listener: socket.socket) -> None:
        """Ends the connections that came in there."""
        for transport, peer in self._open.items():
            if peer.listener is listener and not transport.is_closing():
                transport.abort()

    def _make_room(self) -> None:
        """The address with the most loses its oldest, a silent one first and a live one last."""
        self._open = {each: peer for each, peer in self._open.items() if not each.is_closing()}
        if len(self._open) < MOST:
            return
        ((address, count),) = Counter(peer.address for peer in self._open.values()).most_common(1)
        theirs = {each: peer for each, peer in self._open.items() if peer.address == address}
        min(theirs, key=lambda each: (theirs[each].was_answered, theirs[each].is_live)).abort()
        if not self._has_warned:
            self._has_warned = True
            log.warning("Pages: %s holds %d connections. Its oldest are closed.", address, count)
