"""What a teacher or a stallholder can do on their page."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from operator import itemgetter
from random import Random

from aiohttp import web

from firmware.base.words import Phrase, say
from firmware.decks.library import Library
from firmware.errors import Fault
from firmware.host.http import deck_catalog, export, forms, views
from firmware.host.http.conditions import skip_overtaken_requests
from firmware.host.http.projector import PROJECTOR, Projector
from firmware.host.room.drawing import draw_lesson, recently_seen
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.report import Report, report_of
from firmware.host.room.room import Room, Section
from firmware.host.room.stored_lessons import damaged_numbers, delete_lesson
from firmware.web.deck_page import app as deck_page
from firmware.web.server import XLSX_TYPE
from firmware.web.words import language_asked_for, language_in_address

_NUMBER = "{number:[0-9]{1,10}}"


class TeacherRoutes:
    """`revoke` takes removed handhelds' accounts off the broker."""

    def __init__(
        self, room: Room, library: Library, rng: Random, revoke: Callable[[], None]
    ) -> None:
        self._room, self._library, self._rng, self._revoke = room, library, rng, revoke
        self._teaching = room.teaching
        self._projector = Projector(room)
        self._started_by: forms.NewLesson | None = None

    def add_to(self, app: web.Application) -> None:
        app[PROJECTOR] = self._projector
        app.middlewares.append(skip_overtaken_requests(self._room))
        app.add_subapp("/decks/", deck_page.create_app(self._library, lambda: None, None, None))
        tables = "|".join(export.TABLES)
        app.add_routes(
            [
                web.get("/api/decks", self._decks),
                web.post("/api/lesson", self._start),
                web.post("/api/lesson/advance", self._advance),
                web.post("/api/lesson/finish", self._finish),
                web.post("/api/lesson/discuss", self._discuss),
                web.put("/api/lesson/code", self._show_code),
                web.delete("/api/lesson", self._put_away),
                web.put(f"/api/teams/{_NUMBER}", self._rename),
                web.delete(f"/api/teams/{_NUMBER}", self._remove),
                web.post("/api/scores/strike", self._strike),
                web.delete("/api/scores", self._new_day),
                web.get("/api/lessons", self._lessons),
                web.get(f"/api/lessons/{_NUMBER}", self._report),
                web.delete(f"/api/lessons/{_NUMBER}", self._delete),
                web.get(f"/api/lessons/{_NUMBER}/report.xlsx", self._workbook),
                web.get(f"/api/lessons/{_NUMBER}/{{table:{tables}}}.csv", self._csv),
            ]
        )

    async def _decks(self, request: web.Request) -> web.Response:
        return web.json_response(deck_catalog.listing(self._library))

    async def _start(self, request: web.Request) -> web.Response:
        form = await forms.read(forms.NewLesson, request)
        deck = await asyncio.to_thread(deck_catalog.fetch, self._library, form.deck)
        seen = recently_seen(self._room.archive)
        drawn = await asyncio.to_thread(draw_lesson, deck, form.side, form.paced, seen, self._rng)
        if form.once and self._teaching.running and form == self._started_by:
            return self._done()
        present = self._room.teams_present
        self._teaching.start(drawn, form.seconds, present, language_asked_for(request))
        self._started_by = form
        self._projector.put_report_away()
        return self._done()

    async def _advance(self, request: web.Request) -> web.Response:
        form = await forms.read(forms.Advance, request)
        if (record := self._teaching.running) and record.plan.step == form.step:
            self._teaching.advance()
            self._teaching.close_if_all_checked()
        return self._done()

    async def _finish(self, request: web.Request) -> web.Response:
        self._teaching.finish()
        return self._done()

    async def _discuss(self, request: web.Request) -> web.Response:
        form = await forms.read(forms.Discuss, request)
        record = self._record(request, form.lesson) if form.lesson else None
        self._projector.discuss(record, form.card)
        return self._done()

    async def _show_code(self, request: web.Request) -> web.Response:
        self._projector.show_code((await forms.read(forms.ProjectedCode, request)).shown)
        return self._done()

    async def _put_away(self, request: web.Request) -> web.Response:
        self._teaching.put_away()
        self._projector.put_report_away()
        return self._done(Section.STAGE, Section.TEAMS)

    async def _rename(self, request: web.Request) -> web.Response:
        self._room.rename(_number(request), (await forms.read(forms.TeamName, request)).name)
        return self._done()

    async def _remove(self, request: web.Request) -> web.Response:
        self._room.remove(_number(request))
        self._room.archive.after_saving(self._revoke)
        return self._done()

    async def _strike(self, request: web.Request) -> web.Response:
        self._room.board.strike((await forms.read(forms.StruckScore, request)).key)
        return self._done(Section.BOARD)

    async def _new_day(self, request: web.Request) -> web.Response:
        self._room.board.clear()
        return self._done(Section.BOARD)

    async def _lessons(self, request: web.Request) -> web.Response:
        lessons = views.lessons(self._room)
        if "damaged" in request.query:
            lessons += [{"number": n, "damaged": True} for n in damaged_numbers(self._room.archive)]
            lessons.sort(key=itemgetter("number"), reverse=True)
        return web.json_response(lessons)

    async def _report(self, request: web.Request) -> web.Response:
        return web.json_response(asdict(report_of(self._record(request))))

    async def _delete(self, request: web.Request) -> web.Response:
        archive, number = self._room.archive, _number(request)
        if number not in damaged_numbers(archive):
            record = self._record(request)
            if record is self._teaching.running:
                raise Fault(Phrase("room.still_running"))
            if record is self._teaching.current:
                self._teaching.put_away()
        delete_lesson(archive, number)
        return self._done(Section.STAGE, Section.TEAMS)

    async def _workbook(self, request: web.Request) -> web.Response:
        report = report_of(self._record(request))
        return _download(
            report,
            ".xlsx",
            XLSX_TYPE,
            await asyncio.to_thread(export.as_xlsx, report, language_in_address(request)),
        )

    async def _csv(self, request: web.Request) -> web.Response:
        report, table = report_of(self._record(request)), request.match_info["table"]
        content = export.as_csv(export.TABLES[table](report, language_in_address(request)))
        return _download(report, f"-{table}.csv", "text/csv; charset=utf-8", content)

    def _record(self, request: web.Request, number: int = 0) -> LessonRecord:
        if record := self._teaching.find(number or _number(request)):
            return record
        raise web.HTTPNotFound(text=say(language_asked_for(request), "room.no_such_lesson"))

    def _done(self, *changed: Section) -> web.Response:
        for section in changed:
            self._room.changed(section)
        self._room.archive.save()
        return web.Response(status=204)


def _number(request: web.Request) -> int:
    return int(request.match_info["number"])


def _download(report: Report, ending: str, kind: str, content: bytes) -> web.Response:
    name = f"lesson-{report.started.replace(' ', '-').replace(':', '')}{ending}"
    headers = {"Content-Type": kind, "Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=content, headers=headers)
