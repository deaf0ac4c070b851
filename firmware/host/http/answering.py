"""What the teacher's routes share."""

from aiohttp import web

from firmware.base.words import say
from firmware.host.http.file_names import as_attachment
from firmware.host.room.changes import Section
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.room import Room
from firmware.web.server import XLSX_TYPE
from firmware.web.words import language_asked_for

NUMBER = "{number:[0-9]{1,10}}"
"""In a route's path."""


def number_in(request: web.Request) -> int:
    return int(request.match_info["number"])


def lesson_asked_for(room: Room, request: web.Request, number: int = 0) -> LessonRecord:
    """By `number`, or else by the one in the path."""
    if record := room.teaching.find(number or number_in(request)):
        return record
    raise web.HTTPNotFound(text=say(language_asked_for(request), "room.no_such_lesson"))


def download(name: str, content: bytes) -> web.Response:
    """A workbook or a CSV file, as its name says."""
    kind = XLSX_TYPE if name.endswith(".xlsx") else "text/csv; charset=utf-8"
    headers = {"Content-Type": kind, "Content-Disposition": as_attachment(name)}
    return web.Response(body=content, headers=headers)


def done(room: Room, *changed: Section) -> web.Response:
    for section in changed:
        room.changed(section)
    room.archive.save()
    return web.Response(status=204)
