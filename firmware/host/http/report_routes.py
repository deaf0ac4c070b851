"""The list of reports, each report, and its downloads."""

import asyncio
from dataclasses import asdict
from operator import itemgetter

from aiohttp import web

from firmware.base.spreadsheets import as_csv
from firmware.base.words import ENGLISH, LANGUAGES, Phrase
from firmware.errors import Fault
from firmware.host.http import export, views
from firmware.host.http.answering import NUMBER, done, download, lesson_asked_for, number_in
from firmware.host.http.file_names import file_name
from firmware.host.room.changes import Section
from firmware.host.room.report import Report, report_of
from firmware.host.room.room import Room
from firmware.host.room.stored_lessons import damaged_numbers, delete_lesson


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
        report = asdict(self._report_asked_for(request))
        report["class"] = report.pop("class_name")
        return web.json_response(report)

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
        language = _language_of_export(report, request)
        content = await asyncio.to_thread(export.as_xlsx, report, language)
        return download(file_name(report, language, ".xlsx"), content)

    async def _csv(self, request: web.Request) -> web.Response:
        report, table = self._report_asked_for(request), request.match_info["table"]
        language = _language_of_export(report, request)
        content = as_csv(export.table_of(report, table, language))
        return download(file_name(report, language, ".csv", table), content)

    def _report_asked_for(self, request: web.Request) -> Report:
        record = lesson_asked_for(self._room, request)
        return report_of(record, self._room.classes.name_of(record.plan.class_id))


def _language_of_export(report: Report, request: web.Request) -> str:
    wishes = (request.query.get("lang", ""), report.language)
    return next((language for language in wishes if language in LANGUAGES), ENGLISH)
