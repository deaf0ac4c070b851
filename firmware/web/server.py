"""What every page shares: a guard against other origins, static files, and a server's thread."""

import asyncio
import errno
import ipaddress
import logging
import re
import socket
from collections.abc import Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

import assets
from firmware.base.words import say
from firmware.errors import Fault
from firmware.web.connections import Connections, allow_enough_files
from firmware.web.words import language_asked_for, serve_words

log = logging.getLogger(__name__)
Outcome = TypeVar("Outcome")

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
PAGES = assets.ROOT / "web"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
# Nobody on the internet can register these, so no foreign page can be served under one.
_LOCAL_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa", ".fritz.box")
_ANY_ROUTED_ADDRESS = ("192.0.2.1", 9)  # reserved for documentation
_SILENT_SECONDS = 30
_CLIENTS_FAULTS = (HttpProcessingError, web.RequestPayloadError, ConnectionError)


def guarded_app() -> web.Application:
    """An application with /static/ and /words/ that answers only its own pages."""
    app = web.Application(middlewares=[_guard])
    app.on_response_prepare.append(_add_headers)
    app.router.add_static("/static/", PAGES)
    app.router.add_get("/words/{file}", serve_words)
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_local_name(request.host):
        raise web.HTTPForbidden(text=say(language_asked_for(request), "room.unknown_host"))
    own = f"{request.scheme}://{request.host}"
    is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    is_link = request.method == "GET" and request.headers.get("Sec-Fetch-Mode") == "navigate"
    if request.headers.get("Origin", own) != own or (is_foreign and not is_link):
        raise web.HTTPForbidden(text=say(language_asked_for(request), "room.other_origin"))
    try:
        return await handler(request)
    except web.RequestPayloadError as why:
        text = say(language_asked_for(request), "room.malformed", why=why.__cause__ or why)
        raise web.HTTPBadRequest(text=text) from None


def _is_local_name(host: str) -> bool:
    """A foreign page can point its own name at this machine, and would then be its own origin."""
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0].lower()
    with suppress(ValueError):
        return bool(ipaddress.ip_address(name))
    return "." not in name or name.endswith(_LOCAL_DOMAINS)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    policy = _POLICY
    if re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", request.host):
        policy += f"; connect-src 'self' ws://{request.host}"  # to older Safaris, not 'self'
    for name, value in {"Content-Security-Policy": policy, **_HEADERS}.items():
        response.headers.setdefault(name, value)


def own_address() -> str:
    """Connecting a datagram socket sends nothing: it only asks the kernel for the route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ANY_ROUTED_ADDRESS)
        return str(probe.getsockname()[0])
    return f"{socket.gethostname()}.local"


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A traceback for each garbled or abandoned request would let anyone fill the disk."""
    return not (record.exc_info and isinstance(record.exc_info[1], _CLIENTS_FAULTS))


log.addFilter(_is_our_fault)


class PortInUse(Fault):
    pass


def _pass_over_lost_clients(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio reports a client that has gone without a goodbye as its own error."""
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)


class Server:
    """Serves an application on a thread of its own, until `close`. Port 0 is any free one."""

    def __init__(self, app: web.Application, host: str, port: int) -> None:
        allow_enough_files()
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server((host, port), family=family)
        except (OSError, OverflowError) as error:
            kind = PortInUse if getattr(error, "errno", 0) == errno.EADDRINUSE else Fault
            cause = "it is in use" if kind is PortInUse else error
            raise kind(f"Cannot listen on {host}, port {port}: {cause}. Pick another.") from error
        self.port: int = listener.getsockname()[1]
        self.loop = asyncio.new_event_loop()
        self.loop.set_exception_handler(_pass_over_lost_clients)
        self._connections = Connections()
        self._accepting: dict[socket.socket, asyncio.Task[None]] = {}
        app.on_response_prepare.append(self._connections.note_answer)
        self._runner = web.AppRunner(
            app,
            logger=log,
            access_log=None,
            keepalive_timeout=_SILENT_SECONDS,
            shutdown_timeout=0.5,
        )
        self._thread = Thread(target=self.loop.run_forever, name="web", daemon=True)
        self._thread.start()
        self.wait_for(self._start(listener))

    def wait_for(self, work: Coroutine[None, None, Outcome]) -> Outcome:
        """Runs it on the server's thread, from any other."""
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    def listen(self, listener: socket.socket) -> None:
        """On the server's thread. It takes the socket over."""
        assert self._runner.server
        accepting = self._connections.accept(listener, self._runner.server)
        self._accepting[listener] = asyncio.create_task(accepting)

    async def stop_listening(self, listener: socket.socket) -> None:
        """Its connections end too, but for a last answer to whoever asked for this."""
        await self._stop_accepting(listener)
        self.loop.call_soon(self._connections.drop, listener)

    def close(self) -> None:
        if not self.loop.is_closed():
            self.wait_for(self._stop())
            self.loop.call_soon_threadsafe(self.loop.stop)
            self._thread.join()
            self.loop.close()

    async def _start(self, listener: socket.socket) -> None:
        await self._runner.setup()
        self.listen(listener)

    async def _stop(self) -> None:
        while self._accepting:
            await self._stop_accepting(next(iter(self._accepting)))
        await self._runner.cleanup()

    async def _stop_accepting(self, listener: socket.socket) -> None:
        with listener:
            if accepting := self._accepting.pop(listener, None):
                accepting.cancel()
                await asyncio.wait([accepting])
