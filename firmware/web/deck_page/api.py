"""The page's requests. The deck being edited lives in the browser, and comes with each one."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from firmware.base.words import Phrase, say
from firmware.decks import native
from firmware.decks.builtin import builtin_deck
from firmware.decks.deck import Deck
from firmware.decks.importing.report import why_no_cards
from firmware.decks.library import Library, safe_name
from firmware.decks.text import tidy
from firmware.errors import Fault
from firmware.web.deck_page.installing import install, readable, revision
from firmware.web.deck_page.messages import (
    download,
    options_asked_for,
    read_bytes,
    read_json,
    worded_response,
)
from firmware.web.deck_page.print_jobs import PrintJobs
from firmware.web.deck_page.refusal import Json, RequestFault, card_language, field
from firmware.web.deck_page.review import preview_entry, review
from firmware.web.deck_page.uploads import opened, read_upload
from firmware.web.server import XLSX_TYPE
from firmware.web.words import language_asked_for

_ONE_ENTRY = 256 * 1024
T = TypeVar("T")


class Api:
    def __init__(
        self, library: Library, on_change: Callable[[], None], on_try: Callable[[Deck], None] | None
    ) -> None:
        self._library, self._on_change, self._on_try = library, on_change, on_try
        self.jobs = PrintJobs()
        self._one_at_a_time = asyncio.Lock()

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

    async def _work(self, task: Callable[[], T]) -> T:
        """Runs the task in a thread. One at a time, as two large files could fill the memory."""
        async with self._one_at_a_time:
            return await asyncio.to_thread(task)

    async def _names(self, request: web.Request) -> web.Response:
        return web.json_response({"names": self._library.names()})

    async def _open(self, request: web.Request) -> web.Response:
        name, language = request.query.get("name", ""), card_language(dict(request.query))

        def load() -> Json:
            deck = self._library.load(name)
            return opened(deck, language) | {"revision": revision(deck)}

        return worded_response(request, await self._work(load))

    async def _install(self, request: web.Request) -> web.Response:
        message = await read_json(request)

        def add() -> Json:
            deck = self._playable(message)
            name = install(self._library, deck, message)
            self._on_change()
            return {"name": name, "revision": revision(deck)}

        return web.json_response(await self._work(add))

    async def _remove(self, request: web.Request) -> web.Response:
        name = request.query.get("name", "")

        def remove() -> Json:
            deck = readable(self._library, name)
            self._library.remove(name)
            self._on_change()
            return {"document": deck and native.to_document(deck)}  # for the page's Undo

        return web.json_response(await self._work(remove))

    async def _read(self, request: web.Request) -> web.Response:
        name, options = tidy(request.query.get("name", "")), options_asked_for(request)
        data = await read_bytes(request)
        return worded_response(request, await self._work(lambda: read_upload(data, name, options)))

    async def _review(self, request: web.Request) -> web.Response:
        message = await read_json(request)
        language, start = card_language(message), max(0, field(message, "start", 0))
        return worded_response(
            request, await self._work(lambda: review(self._deck(message), language, start))
        )

    async def _preview(self, request: web.Request) -> web.Response:
        message = await read_json(request, _ONE_ENTRY)
        kind, ask = field(message, "list", "question"), field(message, "ask", "")
        entry, language = message.get("entry"), card_language(message)
        preview = await asyncio.to_thread(preview_entry, kind, entry, ask, language)
        return worded_response(request, preview)

    async def _try(self, request: web.Request) -> web.Response:
        message = await read_json(request)
        if not (on_try := self._on_try):
            raise RequestFault(404, Phrase("deck_api.no_handheld"))
        await self._work(lambda: on_try(self._playable(message)))
        return web.json_response({})

    async def _export(self, request: web.Request) -> web.Response:
        message = await read_json(request)

        def export() -> web.Response:
            deck = self._deck(message)
            name = safe_name(deck.title)
            if field(message, "format", "toml") != "xlsx":
                return download(native.to_text(deck).encode(), f"{name}.toml", "application/toml")
            from firmware.decks.export import to_workbook  # openpyxl is slow to import

            return download(to_workbook(deck), f"{name}.xlsx", XLSX_TYPE)

        return await self._work(export)

    async def _empty(self, request: web.Request) -> web.Response:
        from firmware.decks.export import empty_workbook

        name = say(language_asked_for(request), "deck_api.empty_workbook_name")
        return download(await self._work(empty_workbook), f"{name}.xlsx", XLSX_TYPE)

    async def _print(self, request: web.Request) -> web.Response:
        message = await read_json(request)
        job = self.jobs.start(
            await self._work(lambda: self._playable(message)),
            language=card_language(message) or language_asked_for(request),
            paper=field(message, "paper", "a4"),
            cards=field(message, "cards", "all"),
            parts=field(message, "parts", True),
        )
        return web.json_response({"job": job.id})

    async def _print_progress(self, request: web.Request) -> web.Response:
        job = self.jobs.find(request.match_info["job"])
        if job.error:
            raise Fault(job.error)
        return web.json_response({"done": job.done, "total": job.total, "ready": bool(job.pdf)})

    async def _print_cancel(self, request: web.Request) -> web.Response:
        self.jobs.find(request.match_info["job"])
        self.jobs.cancel()
        return web.json_response({})

    async def _print_result(self, request: web.Request) -> web.Response:
        job = self.jobs.find(request.match_info["job"])
        if not job.pdf:
            raise RequestFault(409, Phrase("deck_api.pdf_not_ready"))
        return download(job.pdf, f"{safe_name(job.title)}.pdf", "application/pdf")

    def _deck(self, message: Json) -> Deck:
        """The one in the request, an installed one by its name, or the built-in one."""
        language = card_language(message)
        if field(message, "builtin", False):
            return builtin_deck(language)
        if "name" in message:
            return self._library.load(field(message, "name", ""))
        try:
            return native.from_document(field(message, "document", {}), language=language)
        except RequestFault:
            raise
        except Fault as fault:
            raise Fault(Phrase("deck_api.deck_faulty", fault=fault)) from None

    def _playable(self, message: Json) -> Deck:
        deck = self._deck(message)
        if not deck.questions:
            raise Fault(Phrase("deck_api.deck_without_cards", fault=why_no_cards(deck)))
        return deck
