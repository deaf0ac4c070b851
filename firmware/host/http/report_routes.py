"""The list of reports, each report, and its downloads."""

import asyncio
from dataclasses import asdict
from operator import itemgetter

from aiohttp import web

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.host.http import export, views
from firmware.host.http.answering import NUMBER, done, lesson_asked_for, number_in
from firmware.host.room.report import Report, report_of
from firmware.host.room.room import Room, Section
from firmware.host.room.stored_lessons import damaged_numbers, delete_lesson
from firmware.web.server import XLSX_TYPE
from firmware.web.words import language_in_address


class ReportRoutes:
    def __init__(self, room: Room) -> None:
        self._room = room

    def add_to(self, app: web.Application) -> None:
        tables = "|".join(export.TABLES)
        app.add_routes(
            [
                web.get("/api/lessons", self._lessons),
                web.get(f"/api/lessons/{NUMBER}", self._report),
                web.delete(f"/api/lessons/{NUMBER}", self._delete),
                web.get(f"/api/lessons/{NUMBER}/report.xlsx", self._workbook),
                web.get(f"/api/lessons/{NUMBER}/{{table:{tables}}}.csv", self._csv),
            ]
        )

    async def _lessons(self, request: web.Request) -> web.Response:
        lessons = views.lessons(self._room)
        if "damaged" in request.query:
            lessons += [{"number": n, "damaged": True} for n in damaged_numbers(self._room.archive)]
            lessons.sort(key=itemgetter("number"), reverse=True)
        return web.json_response(lessons)

    async def _report(self, request: web.Request) -> web.Response:
        return web.json_response(asdict(self._report_asked_for(request)))

    async def _delete(self, request: web.Request) -> web.Response:
        room, number = self._room, number_in(request)
        if number not in damaged_numbers(room.archive):
            record = lesson_asked_for(room, request)
            if record is room.teaching.running:
                raise Fault(Phrase("room.still_running"))
            if record is room.teaching.current:
                room.put_away()
        delete_lesson(room.archive, number)
        return done(room, Section.STAGE, Section.TEAMS)

    async def _workbook(self, request: web.Request) -> web.Response:
        report = self._report_asked_for(request)
        return _download(
            report,
            ".xlsx",
            XLSX_TYPE,
            await asyncio.to_thread(export.as_xlsx, report, language_in_address(request)),
        )

    async def _csv(self, request: web.Request) -> web.Response:
        report, table = self._report_asked_for(request), request.match_info["table"]
        content = export.as_csv(export.TABLES[table](report, language_in_address(request)))
        return _download(report, f"-{table}.csv", "text/csv; charset=utf-8", content)

    def _report_asked_for(self, request: web.Request) -> Report:
        return report_of(lesson_asked_for(self._room, request))


def _download(report: Report, ending: str, kind: str, content: bytes) -> web.Response:
    name = f"lesson-{report.started.replace(' ', '-').replace(':', '')}{ending}"
    headers = {"Content-Type": kind, "Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=content, headers=headers)
