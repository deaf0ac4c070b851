"""The teacher picks a class and a deck, and leads the lesson. A stallholder strikes scores."""

import asyncio
from random import Random

from aiohttp import web

from firmware.base.words import Phrase
from firmware.decks.library import Library
from firmware.decks.topics import topics_of
from firmware.errors import Fault
from firmware.host.http import deck_catalog, forms
from firmware.host.http.answering import done, lesson_asked_for
from firmware.host.http.conditions import skip_overtaken_requests
from firmware.host.http.projector import PROJECTOR, Projector
from firmware.host.room.changes import Section
from firmware.host.room.drawing import DrawnLesson, draw_lesson, recently_seen
from firmware.host.room.mistakes import mistakes_lesson
from firmware.host.room.room import Room
from firmware.web.words import language_asked_for

_MISTAKES = "class/mistakes"
"""In place of a deck's key."""


class TeacherRoutes:
    def __init__(self, room: Room, library: Library, rng: Random) -> None:
        self._room, self._library, self._rng = room, library, rng
        self._teaching = room.teaching
        self._projector = Projector(room)
        self._started_by: forms.NewLesson | None = None

    def add_to(self, app: web.Application) -> None:
        app[PROJECTOR] = self._projector
        app.middlewares.append(skip_overtaken_requests(self._room))
        app.add_routes(
            [
                web.get("/api/decks", self._decks),
                web.get("/api/topics", self._topics),
                web.put("/api/class", self._enter_class),
                web.put("/api/language", self._set_language),
                web.post("/api/lesson", self._start),
                web.post("/api/lesson/advance", self._advance),
                web.post("/api/lesson/finish", self._finish),
                web.post("/api/lesson/discuss", self._discuss),
                web.put("/api/lesson/code", self._show_code),
                web.delete("/api/lesson", self._put_away),
                web.post("/api/scores/strike", self._strike),
                web.delete("/api/scores", self._new_day),
            ]
        )

    async def _decks(self, request: web.Request) -> web.Response:
        return web.json_response(deck_catalog.listing(self._library, language_asked_for(request)))

    async def _topics(self, request: web.Request) -> web.Response:
        key = request.query.get("deck", "")
        topics = await asyncio.to_thread(lambda: topics_of(deck_catalog.fetch(self._library, key)))
        return web.json_response([topic._asdict() for topic in topics])

    async def _enter_class(self, request: web.Request) -> web.Response:
        before = self._room.classes.current.id
        self._room.enter_class((await forms.read(forms.Named, request)).name)
        if self._room.classes.current.id != before:
            self._projector.put_report_away()
        return done(self._room)

    async def _set_language(self, request: web.Request) -> web.Response:
        self._room.roster.change(language=(await forms.read(forms.Language, request)).language)
        return done(self._room, Section.ROOM)

    async def _start(self, request: web.Request) -> web.Response:
        room, form = self._room, await forms.read(forms.NewLesson, request)
        # A program that names no language gets English exports, and leaves the handhelds theirs.
        asked = language_asked_for(request) if "Accept-Language" in request.headers else ""
        language = form.language or asked
        drawn = await self._draw(form, language)
        if self._teaching.running:
            if form.once and form == self._started_by:
                return done(room)
            raise Fault(Phrase("room.another_is_running"))
        room.enter_class(form.class_)
        room.roster.change(language=language)
        self._teaching.start(drawn, form.seconds, room.teams_present, language)
        self._started_by = form
        self._projector.put_report_away()
        return done(room, Section.ROOM)

    async def _draw(self, form: forms.NewLesson, language: str) -> DrawnLesson:
        known = self._room.classes.find(form.class_)
        if form.deck == _MISTAKES:
            whose = self._room.archive, known.id if known else 0
            return await asyncio.to_thread(mistakes_lesson, *whose, form.side, form.paced, language)
        deck = await asyncio.to_thread(deck_catalog.fetch, self._library, form.deck)
        seen = recently_seen(self._room.archive, known.id) if known else {}
        how = form.side, form.paced, seen, self._rng, frozenset(form.topics)
        return await asyncio.to_thread(draw_lesson, deck, *how)

    async def _advance(self, request: web.Request) -> web.Response:
        form = await forms.read(forms.Advance, request)
        if (record := self._teaching.running) and record.plan.step == form.step:
            self._teaching.advance()
            self._teaching.close_if_all_checked()
        return done(self._room)

    async def _finish(self, request: web.Request) -> web.Response:
        self._teaching.finish()
        return done(self._room)

    async def _discuss(self, request: web.Request) -> web.Response:
        form = await forms.read(forms.Discuss, request)
        record = lesson_asked_for(self._room, request, form.lesson) if form.lesson else None
        self._projector.discuss(record, form.card)
        return done(self._room)

    async def _show_code(self, request: web.Request) -> web.Response:
        self._projector.show_code((await forms.read(forms.ProjectedCode, request)).shown)
        return done(self._room)

    async def _put_away(self, request: web.Request) -> web.Response:
        self._projector.put_report_away()
        self._room.put_away()
        return done(self._room)

    async def _strike(self, request: web.Request) -> web.Response:
        self._room.board.strike((await forms.read(forms.StruckScore, request)).key)
        return done(self._room, Section.BOARD)

    async def _new_day(self, request: web.Request) -> web.Response:
        self._room.kiosks.start_new_day()
        return done(self._room, Section.BOARD, Section.DAYS)
