"""The page's requests. The deck being edited lives in the browser, and comes with each one.

Whatever touches a whole deck is one of `tasks`, and is done in a child process.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from aiohttp import web

from firmware.base.child.caps import Subject
from firmware.base.words import Phrase
from firmware.decks.deck import Deck
from firmware.decks.library import Library
from firmware.decks.text import tidy
from firmware.errors import Fault, quoted
from firmware.web.deck_page import tasks
from firmware.web.deck_page.messages import (
    options_asked_for,
    read_json,
    worded_response,
)
from firmware.web.deck_page.print_jobs import PrintJobs
from firmware.web.deck_page.refusal import RequestFault, card_language, field
from firmware.web.deck_page.review import preview_entry
from firmware.web.deck_page.task_queue import TaskQueue, as_response, is_waiting

_ONE_ENTRY = 256 * 1024


class Api:
    def __init__(
        self, library: Library, on_change: Callable[[], None], on_try: Callable[[Deck], None] | None
    ) -> None:
        self._library, self._on_change, self._on_try = library, on_change, on_try
        self._queue = TaskQueue(library)
        self.jobs = PrintJobs()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/decks", self._names),
            web.get("/api/deck", self._open),
            web.post("/api/deck", self._install),
            web.delete("/api/deck", self._remove),
            web.post("/api/read", self._read),
            web.post("/api/review", self._review),
            web.post("/api/preview", self._preview),
            web.post("/api/try", self._try),
            web.post("/api/export", self._export),
            web.get("/api/empty.xlsx", self._empty),
            web.post("/api/print", self._print),
            web.get("/api/print/{job}", self._print_progress),
            web.delete("/api/print/{job}", self._print_cancel),
            web.get("/api/print/{job}/pdf", self._print_result),
        ]

    async def _names(self, request: web.Request) -> web.Response:
        return web.json_response({"names": self._library.names()})

    async def _open(self, request: web.Request) -> web.Response:
        name, language = request.query.get("name", ""), card_language(dict(request.query))
        task = partial(tasks.open_installed, name=name, language=language)
        return as_response(await self._queue.run(request, task))

    async def _install(self, request: web.Request) -> web.Response:
        before = self._library.names()
        try:
            answer = await self._queue.run(request, tasks.install)
        except BaseException:
            if self._library.names() != before:  # the child was ended after it had written
                self._on_change()
            raise
        if answer.status == 200:
            self._on_change()
        return as_response(answer)

    async def _remove(self, request: web.Request) -> web.Response:
        name = request.query.get("name", "")
        try:
            answer = await self._queue.run(request, partial(tasks.copy_for_undo, name=name))
        except Fault:  # a deck that is damaged or too large can still be removed
            if not is_waiting(request):
                raise
            answer = tasks.Answer(b'{"document": null}')
        await asyncio.to_thread(self._library.remove, name)
        self._on_change()
        return as_response(answer)

    async def _read(self, request: web.Request) -> web.Response:
        name = tidy(request.query.get("name", ""))
        task = partial(tasks.read, name=name, options=options_asked_for(request))
        return as_response(await self._queue.run(request, task, Subject(quoted(name))))

    async def _review(self, request: web.Request) -> web.Response:
        return as_response(await self._queue.run(request, tasks.review))

    async def _preview(self, request: web.Request) -> web.Response:
        """In a thread: it is one small entry, and is asked for at every keystroke."""
        message = await read_json(request, _ONE_ENTRY)
        kind, ask = field(message, "list", "question"), field(message, "ask", "")
        entry, language = message.get("entry"), card_language(message)
        of_deck = field(message, "match_case", False), field(message, "short_questions", 0)
        preview = await asyncio.to_thread(preview_entry, kind, entry, ask, language, *of_deck)
        return worded_response(request, preview)

    async def _try(self, request: web.Request) -> web.Response:
        if not self._on_try:
            raise RequestFault(404, Phrase("deck_api.no_handheld"))
        self._on_try(await self._queue.run(request, tasks.game_to_try))
        return web.json_response({})

    async def _export(self, request: web.Request) -> web.Response:
        return as_response(await self._queue.run(request, tasks.export))

    async def _empty(self, request: web.Request) -> web.Response:
        return as_response(await self._queue.run(request, tasks.empty_workbook))

    async def _print(self, request: web.Request) -> web.Response:
        async with self._queue.admitted(request) as asked:
            job = await self.jobs.start(asked, partial(is_waiting, request))
        return web.json_response({"job": job.id})

    async def _print_progress(self, request: web.Request) -> web.Response:
        job = self.jobs.find(request.match_info["job"])
        if job.fault:
            raise Fault(*job.fault.args)
        return web.json_response({"done": job.done, "total": job.total, "ready": bool(job.pdf)})

    async def _print_cancel(self, request: web.Request) -> web.Response:
        self.jobs.find(request.match_info["job"])
        self.jobs.cancel()
        return web.json_response({})

    async def _print_result(self, request: web.Request) -> web.Response:
        job = self.jobs.find(request.match_info["job"])
        if not job.pdf:
            raise RequestFault(409, Phrase("deck_api.pdf_not_ready"))
        return as_response(job.pdf)
