"""The pages' server, when a client on the network misbehaves."""

import asyncio
import gzip
import logging
import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import aiohttp
import pytest
from aiohttp import web

from firmware.web import connections, server
from firmware.web.server import LOOPBACK, Server, guarded_app
from tests.support.phone import Socket
from tests.support.school import PATIENCE, Teacher, eventually

NEIGHBOUR = "127.0.0.2"
HALF_A_POST = b"POST /size HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf"
MOST = 20


async def size(request):
    return web.json_response(len(await request.read()))


async def cookie(request):
    return web.Response(text=request.cookies.get("ours", "lost"))


async def echo(request):
    wire = web.WebSocketResponse()
    await wire.prepare(request)
    async for message in wire:
        await wire.send_str(message.data)
    return wire


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setattr(connections, "MOST", MOST)

    def start():
        app = guarded_app()
        app.add_routes([web.post("/size", size), web.get("/cookie", cookie), web.get("/ws", echo)])
        return stack.enter_context(closing(Server(app, LOOPBACK, 0))).port

    with ExitStack() as stack:
        yield start


@pytest.fixture
def connect():
    def open_one(port, says=b"", source=LOOPBACK):
        wire = socket.create_connection((LOOPBACK, port), PATIENCE, (source, 0))
        wire.sendall(says)
        return stack.enter_context(wire)

    with ExitStack() as stack:
        yield open_one


def ask(port, method, path, body=None, **headers):
    with closing(HTTPConnection(LOOPBACK, port, PATIENCE)) as connection:
        connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
        response = connection.getresponse()
        return response.status, response.read().decode()


def is_open(wire):
    wire.setblocking(False)
    with suppress(ConnectionError):
        try:
            while wire.recv(65536):
                pass
        except BlockingIOError:
            return True
    return False


def complaints(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.mark.parametrize("says", [b"", b"GET / HT", HALF_A_POST], ids=["nothing", "line", "body"])
def test_a_crowd_that_says_too_little_is_capped_and_pages_stay_up(serve, connect, caplog, says):
    port = serve()

    async def visit():
        async with aiohttp.ClientSession() as session:
            projector = await session.ws_connect(f"http://{LOOPBACK}:{port}/ws")
            crowd = [connect(port, says) for _ in range(5 * MOST)]
            assert ask(port, "POST", "/size", b"four") == (200, "4")
            await projector.send_str("still here")
            assert await projector.receive_str(timeout=PATIENCE) == "still here"
            eventually(lambda: sum(map(is_open, crowd)) < MOST)

    asyncio.run(visit())
    assert len(complaints(caplog)) == 1
    assert LOOPBACK in complaints(caplog)[0]


def test_a_live_page_outlasts_the_idle_connections_of_its_address(serve, connect):
    port = serve()
    with closing(Socket(Teacher(f"http://{LOOPBACK}:{port}/"), "ws")) as page:
        for _ in range(2 * MOST):
            assert connect(port, b"GET /cookie HTTP/1.1\r\nHost: localhost\r\n\r\n").recv(1)
        page.send_text("still here")
        assert eventually(lambda: page.received or page.close_code) == ["still here"]


def test_a_server_asks_for_more_files_than_macos_gives_by_itself(serve):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
        serve()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] == 1024
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.parametrize(
    ("host", "is_named"), [("10.0.0.7:8408", True), ("a; script-src *", False)]
)
def test_the_policy_names_the_pages_own_websocket(serve, connect, host, is_named):
    wire = connect(serve(), f"GET /cookie HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
    head = wire.recv(4096).decode()
    assert "default-src 'self'" in head
    assert (f"ws://{host}" in head) == is_named


def test_the_address_with_the_most_connections_loses_them(serve, connect):
    port = serve()
    pupil = connect(port, source=NEIGHBOUR)
    for _ in range(3 * MOST):
        assert connect(port, b"GET /cookie HTTP/1.1\r\nHost: localhost\r\n\r\n").recv(1)
    assert is_open(pupil)


@pytest.mark.parametrize("says", [b"", b"GET / HT"])
def test_a_silent_connection_is_closed_in_the_end(serve, connect, monkeypatch, says):
    monkeypatch.setattr(server, "_SILENT_SECONDS", 0.05)
    assert connect(serve(), says).recv(1) == b""


@pytest.mark.parametrize(
    "says",
    [
        b"GET / HTTP/9\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: localhost\r\nX: " + b"x" * 9000 + b"\r\n\r\n",
        HALF_A_POST.replace(b"9", b"4\r\nContent-Encoding: gzip"),
        HALF_A_POST.replace(b"9", b"4\r\nContent-Encoding: br"),
    ],
    ids=["version", "header", "gzip", "brotli"],
)
def test_a_garbled_request_is_refused_without_a_traceback(serve, connect, caplog, says):
    assert connect(serve(), says).recv(12).endswith(b" 400")
    assert complaints(caplog) == []


def test_a_compressed_body_is_unpacked(serve):
    packed = gzip.compress(b" " * 3000)
    assert ask(serve(), "POST", "/size", packed, Content_Encoding="gzip") == (200, "3000")


def test_our_cookie_is_found_behind_another_programs_json(serve):
    both = 'theirs={"a": 1, "b": [2]}; ours=kept'
    assert ask(serve(), "GET", "/cookie", Cookie=both) == (200, "kept")
