"""Lets a page say what it showed when a control was pressed, as in `?if_lesson=7`.

If that is gone, the press is a repeated one or comes from a stale tab. Nothing then happens, and
that is no error.
"""

from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from firmware.host.http.guard import Rights, needed_for
from firmware.host.http.views import shown_code
from firmware.host.room.room import Room

_STILL_THERE: dict[str, Callable[[Room], list[object]]] = {
    "if_lesson": lambda room: [each.lesson.number for each in [room.teaching.running] if each],
    "if_report": lambda room: [*room.archive.names("lessons")],
    "if_seat": lambda room: [*room.roster.seats],
    "if_code": lambda room: [shown_code(room)],
    "if_class": lambda room: [room.classes.current.name],
    "if_today": lambda room: [room.kiosks.days.today],
    "if_day": lambda room: [room.kiosks.days.today, *room.archive.names("days")],
    "if_score": lambda room: [each.key for table in room.board.tables() for each in table.entries],
}


def skip_overtaken_requests(room: Room) -> Middleware:
    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        if needed_for(request) is not Rights.TEACHER:  # or anyone could test a guess at the code
            return await handler(request)
        for name, shown in request.query.items():
            if name in _STILL_THERE and shown not in map(str, _STILL_THERE[name](room)):
                return web.Response(status=204)
        return await handler(request)

    return middleware
