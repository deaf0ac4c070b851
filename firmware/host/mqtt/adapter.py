"""The host's connection to the broker, read on the pages' own thread."""

import asyncio
import itertools
import os
import select
import selectors
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress

from paho.mqtt.client import Client

from firmware.link.mqtt import connection
from firmware.link.mqtt.connection import Connection, Listener
from firmware.link.ticket import Account

_BATCH = 32
"""Messages that wait together are read together, so that a page gets one update for them all."""


class Uplink(Connection):
    """Its thread only connects. Handing each message from one thread to another would take
    longer than the broker does, and longer still when a whole class checks at once."""

    def __init__(
        self,
        account: Account,
        subscription: str,
        listener: Listener,
        loop: asyncio.AbstractEventLoop,
    ) -> None:
        self._loop = loop
        super().__init__(account, subscription, listener, self._soon)

    def _soon(self, action: Callable[[], None]) -> None:
        if threading.current_thread() is not self._thread:
            self._loop.call_soon(action)
            return
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(action)

    def _pump(self, client: Client, wire: socket.socket, selector: selectors.BaseSelector) -> None:
        broken = threading.Event()
        # paho closes its socket without warning, and the loop must not be left with a stale number.
        twin = os.dup(wire.fileno())
        more = select.poll()
        more.register(twin, select.POLLIN)

        def read() -> None:
            with self._lock:
                for count in itertools.count(1):
                    if failed := client.loop_read():
                        break
                    is_decrypted = isinstance(wire, ssl.SSLSocket) and wire.pending()
                    if not (is_decrypted or (count < _BATCH and more.poll(0))):
                        break
                if failed or (client.want_write() and client.loop_write()):
                    self._loop.remove_reader(twin)
                    broken.set()

        def forget() -> None:
            self._loop.remove_reader(twin)
            os.close(twin)

        self._soon(lambda: self._loop.add_reader(twin, read))
        while not broken.wait(connection.TICK) and not self._closed.is_set():
            with self._lock:
                if (client.want_write() and client.loop_write()) or client.loop_misc():
                    break
        self._soon(forget)
