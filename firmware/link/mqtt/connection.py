"""A connection to the broker that comes back by itself."""

import logging
import random
import selectors
import socket
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from typing import Any, Protocol, cast

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from firmware.link.ticket import Account

log = logging.getLogger(__name__)

TICK = 1.0
_KEEPALIVE = 10
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0


class Listener(Protocol):
    """Its methods are called through `post`, so on the thread that owns it."""

    def connected(self) -> None: ...

    def disconnected(self, why: str, refused: bool) -> None:
        """Also after each attempt that fails. `refused`: the broker does not know the account."""

    def received(self, topic: str, payload: bytes) -> None: ...

    def tick(self) -> None:
        """Once a second while connected."""


Post = Callable[[Callable[[], None]], object]
"""Hands an action to another thread, and never waits for it."""


class Connection:
    """Everything goes at QoS 0: only an acknowledgement from the far end survives a broker that
    restarts, and with that in place the broker's own would add nothing.

    paho's own thread is not used. It knows one address only, and a publish would have to wake it.
    """

    def __init__(
        self,
        account: Account,
        subscription: str,
        listener: Listener,
        post: Post,
        farewell: tuple[str, str] | None = None,
    ) -> None:
        self._account = account
        self._subscription = subscription
        self._listener = listener
        self._post = post
        self._farewell = farewell
        self._lock = threading.RLock()
        self._client: Client | None = None
        self._closed = threading.Event()
        self._pause = _FIRST_PAUSE
        self._why, self._refused = "", False
        self._thread = threading.Thread(target=self._keep_connected, name="link", daemon=True)
        self._thread.start()

    def publish(self, topic: str, payload: str) -> None:
        """Never blocks. While there is no connection, the message is dropped."""
        with self._lock:
            if self._client:
                self._client.publish(topic, payload)

    def close(self) -> None:
        """Never blocks, and the listener hears nothing more. The broker sends the farewell."""
        self._closed.set()
        with self._lock, suppress(OSError):
            if self._client and (wire := self._client.socket()):
                # On the plain socket: an SSLSocket would drop its state under the other thread.
                socket.socket.shutdown(cast(socket.socket, wire), socket.SHUT_RDWR)

    def _tell(self, method: Callable[..., None], *arguments: object) -> None:
        if not self._closed.is_set():
            self._post(lambda: None if self._closed.is_set() else method(*arguments))

    def _keep_connected(self) -> None:
        logged: set[str] = set()
        for address in cycle(self._account.addresses):
            self._why, self._refused = "the connection was lost", False
            try:
                self._serve(self._connect(address))
            except (OSError, ValueError) as error:
                self._why = str(error)
            if self._closed.is_set():
                return
            why = f"Broker {address}:{self._account.port}: {self._why}"
            if self._pause == _FIRST_PAUSE:  # the last attempt had got through
                logged.clear()
            if why not in logged:
                logged.add(why)
                log.warning("%s. Trying again.", why)
            self._tell(self._listener.disconnected, why, self._refused)
            # Uneven, so that a whole class does not knock at the same moment.
            if self._closed.wait(self._pause * random.uniform(0.5, 1)):
                return
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def _connect(self, address: str) -> Client:
        account = self._account
        # No client id: the broker makes one up, so nobody can guess it and take the session over.
        client = Client(CallbackAPIVersion.VERSION2)
        client.username_pw_set(account.username, account.password)
        if account.tls:
            client.tls_set_context(ssl.create_default_context(cadata=account.ca or None))
        if self._farewell:
            client.will_set(*self._farewell)
        client.on_connect = self._on_connect
        client.on_subscribe = self._on_subscribe
        client.on_message = lambda _client, _data, message: self._tell(
            self._listener.received, message.topic, message.payload
        )
        client.connect(address, account.port, _KEEPALIVE)
        return client

    def _on_connect(self, client: Client, _data: Any, _flags: Any, reason: Any, _more: Any) -> None:
        if reason.is_failure:
            self._why = f"it refuses the account {self._account.username} ({reason})"
            self._refused = reason in ("Not authorized", "Bad user name or password")
        else:
            client.subscribe(self._subscription)

    def _on_subscribe(self, client: Client, _data: Any, _id: int, reasons: Any, _more: Any) -> None:
        if reasons[0].is_failure:
            self._why = f"its access list refuses {self._subscription}"
            client.disconnect()
        else:
            self._pause = _FIRST_PAUSE
            self._tell(self._listener.connected)

    def _serve(self, client: Client) -> None:
        wire = cast(socket.socket | None, client.socket())
        if wire is None:
            return
        with wire, selectors.DefaultSelector() as selector:
            wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            selector.register(wire, selectors.EVENT_READ)
            self._client = client
            try:
                self._pump(client, wire, selector)
            finally:
                with self._lock:
                    self._client = None

    def _pump(self, client: Client, wire: socket.socket, selector: selectors.BaseSelector) -> None:
        next_tick = time.monotonic() + TICK
        while not self._closed.is_set():
            with self._lock:
                if client.socket() is None:
                    return
                writing = selectors.EVENT_WRITE if client.want_write() else 0
                selector.modify(wire, selectors.EVENT_READ | writing)
                decrypted = isinstance(wire, ssl.SSLSocket) and wire.pending()
            selector.select(0 if decrypted else next_tick - time.monotonic())
            with self._lock:
                if client.loop_read() or (client.want_write() and client.loop_write()):
                    return
                if time.monotonic() >= next_tick:
                    next_tick = time.monotonic() + TICK
                    if client.loop_misc():
                        return
                    self._tell(self._listener.tick)
