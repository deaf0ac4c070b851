"""The connection against a real Mosquitto on loopback."""

import os
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import pytest

from firmware.host.mqtt.accounts import ACL_FILE, PASSWORD_FILE, _hashed, write_private
from firmware.host.mqtt.mosquitto import Mosquitto
from firmware.link.mqtt import connection
from firmware.link.mqtt.connection import Connection
from firmware.link.ticket import Account
from tests.support.programs import program
from tests.support.school import PATIENCE, eventually, free_port


class Subscriber:
    def __init__(self, account, will=None):
        self._heard = SimpleQueue()
        self.connection = Connection(account, "news", self, lambda action: action(), will)

    def connected(self):
        self._heard.put("connected")

    def disconnected(self, why, refused):
        self._heard.put("refused" if refused else str(why))

    def received(self, topic, payload):
        self._heard.put(payload)

    def tick(self):
        pass

    def next(self):
        return self._heard.get(timeout=PATIENCE)

    def close(self):
        self.connection.close()


@pytest.fixture
def account(tmp_path, monkeypatch):
    program("mosquitto", package="mosquitto")
    monkeypatch.setattr(connection, "_FIRST_PAUSE", 0.01)
    monkeypatch.setattr(connection, "_LONGEST_PAUSE", 0.02)
    write_private(tmp_path / PASSWORD_FILE, [f"ann:{_hashed('secret')}"])
    write_private(tmp_path / ACL_FILE, ["user ann", "topic readwrite news"])
    broker = Mosquitto(
        tmp_path, ["127.0.0.1"], port := free_port(), ["allow_zero_length_clientid false"]
    )
    yield lambda *addresses, password="secret": Account(addresses, port, "ann", password)
    broker.stop()


def test_an_address_that_does_not_answer_is_passed_over_for_the_next(account):
    with closing(Subscriber(account("127.0.0.2", "127.0.0.1"))) as subscriber:
        assert subscriber.next().startswith("Broker 127.0.0.2:")
        assert subscriber.next() == "connected"
        subscriber.connection.publish("news", "hello")
        assert subscriber.next() == b"hello"


def test_a_loop_that_ends_without_a_word_is_reported_and_started_again(account, monkeypatch):
    """paho's does, when its socket's number is too high for select()."""
    monkeypatch.setattr(connection, "TICK", 0.05)
    monkeypatch.setattr(connection, "_KEEPALIVE", 1)
    with monkeypatch.context() as patch:
        patch.setattr(connection.Client, "loop_forever", lambda *_, **__: None)
        subscriber = Subscriber(account("127.0.0.1"))
        assert subscriber.next().endswith("the connection was lost")
    with closing(subscriber):
        eventually(lambda: subscriber.next() == "connected")


def test_closing_sends_the_will(account):
    with closing(Subscriber(account("127.0.0.1"))) as subscriber:
        assert subscriber.next() == "connected"
        with closing(Subscriber(account("127.0.0.1"), will=("news", "bye"))) as leaver:
            assert leaver.next() == "connected"
        assert subscriber.next() == b"bye"


def test_the_will_of_a_dead_session_never_follows_the_next_sessions_hello(account):
    """After a power cut the broker still believes in the old session, for 15 seconds."""
    with closing(Subscriber(account("127.0.0.1"))) as host:
        assert host.next() == "connected"
        with closing(Subscriber(account("127.0.0.1"), will=("news", "bye"))) as before:
            assert before.next() == "connected"
            before.connection._client.disconnect = lambda: None
            before.connection._will = None
        with closing(Subscriber(account("127.0.0.1"), will=("news", "bye"))) as after:
            assert after.next() == "connected"
            after.connection.publish("news", "hello")
            assert host.next() == b"bye"
            assert host.next() == b"hello"


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="needs Linux's /proc")
def test_a_refused_account_is_tried_again_and_again_without_leaking_sockets(account):
    def open_files():
        return len(list(Path(f"/proc/{os.getpid()}/fd").iterdir()))

    before = open_files()
    with closing(Subscriber(account("127.0.0.1", password="wrong"))) as subscriber:
        assert [subscriber.next() for _ in range(40)] == ["refused"] * 40
    eventually(lambda: open_files() <= before + 3)
