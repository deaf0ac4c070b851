"""Hands the page's requests to a child process in turn, for as long as their senders wait."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from pathlib import PurePath
from urllib.parse import quote

from aiohttp import web

from firmware.base.child import runner
from firmware.base.child.caps import A_DECK, Result, Subject
from firmware.base.words import Phrase
from firmware.decks import limits
from firmware.decks.library import Library
from firmware.web.deck_page.messages import read_bytes
from firmware.web.deck_page.refusal import RequestFault
from firmware.web.deck_page.tasks import Answer, Asked
from firmware.web.server import XLSX_TYPE
from firmware.web.words import language_asked_for

UPLOAD_SECONDS = 180
"""A large upload that stalls must not keep the others out for ever."""
_PIECE = 2**16
_FILE_TYPES = {
    ".toml": "application/toml",
    ".xlsx": XLSX_TYPE,
    ".pdf": "application/pdf",
    ".csv": "text/csv",
}


def is_waiting(request: web.Request) -> bool:
    """Whether the connection is still open. For any thread."""
    transport = request.transport
    return transport is not None and not transport.is_closing()


async def read_in_time(
    request: web.Request, limit: int = limits.FILE_BYTES, refusal: Phrase | None = None
) -> bytes:
    try:
        return await asyncio.wait_for(read_bytes(request, limit, refusal), UPLOAD_SECONDS)
    except TimeoutError:
        raise RequestFault(408, Phrase("limits.upload", seconds=UPLOAD_SECONDS)) from None


def as_response(answer: Answer) -> web.Response:
    """Sent in pieces, since a body that is written at once is copied twice on its way."""

    async def pieces() -> AsyncIterator[bytes]:
        for start in range(0, len(answer.content), _PIECE):
            yield answer.content[start : start + _PIECE]

    kind, headers = "application/json", {"Content-Length": str(len(answer.content))}
    if name := answer.file_name:
        kind = _FILE_TYPES[PurePath(name).suffix]
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return web.Response(body=pieces(), status=answer.status, content_type=kind, headers=headers)


class TaskQueue:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._one_large_body = asyncio.Lock()
        # The runner takes turns too, but each request that waited there would hold a thread.
        self._one_thread = asyncio.Lock()

    async def run(
        self, request: web.Request, task: Callable[[Asked], Result], about: Subject = A_DECK
    ) -> Result:
        wanted = partial(is_waiting, request)
        async with self.admitted(request) as asked, self._one_thread:
            in_a_child = partial(runner.run, partial(task, asked), about=about, wanted=wanted)
            return await asyncio.to_thread(in_a_child)

    @asynccontextmanager
    async def admitted(self, request: web.Request) -> AsyncIterator[Asked]:
        """Reads the body. Large ones wait unread, as a few of them would fill the memory."""
        size = request.content_length
        is_large = request.body_exists and (size is None or size > limits.MEGABYTE)
        async with self._one_large_body if is_large else nullcontext():
            body = await read_in_time(request)
            yield Asked(self._library, language_asked_for(request), body)
