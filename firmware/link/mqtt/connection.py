"""A connection to the broker that reconnects by itself, trying each address in turn."""

import logging
import random
import time
from collections.abc import Callable
from hashlib import sha256
from itertools import cycle
from threading import Event, Thread
from typing import Any, Protocol

from paho.mqtt.client import Client

from firmware.base.actions import Post
from firmware.base.words import Phrase
from firmware.link.mqtt.client import cause_of, new_client
from firmware.link.ticket import Account

log = logging.getLogger(__name__)

TICK = 1.0
_KEEPALIVE = 10
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0


class Listener(Protocol):
    """Its methods are called through `post`, so on the thread that owns it."""

    def connected(self) -> None: ...

    def disconnected(self, why: Phrase, refused: bool) -> None:
        """Also after each attempt that fails. `refused`: the broker does not know the account."""

    def received(self, topic: str, payload: bytes) -> None: ...

    def tick(self) -> None:
        """Once a second while connected."""


class Connection:
    """paho's own loop carries the messages. It knows only one address, so a second thread
    gives it a new client for each attempt.

    Everything goes at QoS 0: only an acknowledgement from the far end survives a broker that
    restarts, and with that in place the broker's own would add nothing.
    """

    def __init__(
        self,
        account: Account,
        subscription: str,
        listener: Listener,
        post: Post,
        will: tuple[str, str] | None = None,
    ) -> None:
        """`will` is the topic and payload that tell the others when this connection ends."""
        self._account = account
        self._subscription = subscription
        self._listener = listener
        self._post = post
        self._will = will
        self._client: Client | None = None
        self._closed, self._dropped = Event(), Event()
        self._pause = _FIRST_PAUSE
        self._why: Phrase | str = ""
        self._refused = False
        Thread(target=self._keep_connected, name="link", daemon=True).start()

    def publish(self, topic: str, payload: str) -> None:
        """Never blocks. While there is no connection, the message is dropped."""
        if client := self._client:
            client.publish(topic, payload)

    def close(self) -> None:
        """Never blocks, and the listener hears nothing more."""
        self._closed.set()
        self._dropped.set()

    def _tell(self, method: Callable[..., None], *arguments: object) -> None:
        if not self._closed.is_set():
            self._post(lambda: None if self._closed.is_set() else method(*arguments))

    def _keep_connected(self) -> None:
        logged: set[Phrase] = set()
        for address in cycle(self._account.addresses):
            self._why, self._refused = Phrase("room.connection_lost"), False
            try:
                self._stay_connected(address)
            except (OSError, ValueError) as error:
                self._why = cause_of(error)
            if self._closed.is_set():
                return
            why = Phrase("room.broker", broker=f"{address}:{self._account.port}", why=self._why)
            if self._pause == _FIRST_PAUSE:  # the last attempt had got through
                logged.clear()
            if why not in logged:
                logged.add(why)
                log.warning("%s. Trying again.", why)
            self._tell(self._listener.disconnected, why, self._refused)
            # Uneven, so that a whole class does not reconnect at the same moment.
            if self._closed.wait(self._pause * random.uniform(0.5, 1)):
                return
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def _stay_connected(self, address: str) -> None:
        """Returns when the connection is lost or closed."""
        self._dropped = dropped = Event()
        client = self._new_client(dropped)
        client.connect(address, self._account.port, _KEEPALIVE)
        client.loop_start()
        try:
            give_up_at = time.monotonic() + _KEEPALIVE
            while not self._closed.is_set() and not dropped.wait(TICK):
                if client.is_connected():
                    self._tell(self._listener.tick)
                elif time.monotonic() > give_up_at:  # paho's loop can end without a callback
                    break
        finally:
            self._client = None
            if self._will and self._closed.is_set():  # a broker discards it at a clean disconnect
                client.publish(*self._will)
            client.disconnect()  # ends the loop too; loop_stop would race with one that is ending

    def _new_client(self, dropped: Event) -> Client:
        # Always the same, so that the broker ends a dead session, will and all, before this one
        # begins. The password keeps others from guessing it and taking the session over.
        identity = f"{self._account.password} {self._subscription} {self._will}"
        client = new_client(self._account, sha256(identity.encode()).hexdigest()[:22])
        if self._will:
            client.will_set(*self._will)
        client.on_connect = self._on_connect
        client.on_subscribe = self._on_subscribe
        client.on_socket_close = lambda *_: dropped.set()
        client.on_message = lambda _client, _data, message: self._tell(
            self._listener.received, message.topic, message.payload
        )
        return client

    def _on_connect(self, client: Client, _data: Any, _flags: Any, reason: Any, _more: Any) -> None:
        if reason.is_failure:
            self._why = Phrase("room.account_refused", name=self._account.username, why=str(reason))
            self._refused = reason in ("Not authorized", "Bad user name or password")
        else:
            self._client = client
            client.subscribe(self._subscription)

    def _on_subscribe(self, client: Client, _data: Any, _id: int, reasons: Any, _more: Any) -> None:
        if reasons[0].is_failure:
            self._why = Phrase("room.topic_refused", topic=self._subscription)
            client.disconnect()
        else:
            self._pause = _FIRST_PAUSE
            self._tell(self._listener.connected)
