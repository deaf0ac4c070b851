"""The kiosks' figures: a day's sum, the downloads of all days, and deleting one."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from firmware.base.spreadsheets import Cells, as_workbook
from firmware.base.words import say
from firmware.host.http.answering import NUMBER, done, download, number_in
from firmware.host.room.changes import Section
from firmware.host.room.room import Room
from firmware.host.room.room_days import KioskDay, RoomDay, sum_of
from firmware.link.messages import Role
from firmware.stall import export
from firmware.stall.summary import figures_view
from firmware.web.words import language_asked_for, language_in_address

_Days = list[tuple[RoomDay, list[KioskDay]]]


def _by_kiosk(days: _Days, language: str) -> Cells:
    """The sums have a table of their own, so that adding up a column counts nothing twice."""
    rows = [(day, kiosk) for day, kiosks in days for kiosk in kiosks]
    (_, *heading), *cells = export.figures_table([k.report.summary for _, k in rows], language)
    which = [say(language, f"stall_export.{key}") for key in ("day", "kiosk", "kiosks_day")]
    return [[*which, *heading]] + [
        [day.number, kiosk.name, *row] for (day, kiosk), row in zip(rows, cells, strict=True)
    ]


_TABLES: dict[str, Callable[[_Days, str], Cells]] = {
    "figures": lambda days, language: export.figures_table([sum_of(*d) for d in days], language),
    "kiosks": _by_kiosk,
    "believed": lambda days, language: export.beliefs_table([sum_of(*d) for d in days], language),
}


class DayRoutes:
    def __init__(self, room: Room) -> None:
        self._room, self._days = room, room.kiosks.days

    def add_to(self, app: web.Application) -> None:
        app.add_routes(
            [
                web.get(f"/api/days/{NUMBER}", self._day),
                web.delete(f"/api/days/{NUMBER}", self._delete),
                web.get("/api/days/all.xlsx", self._workbook),
                web.get(f"/api/days/{{table:{'|'.join(_TABLES)}}}.csv", self._csv),
            ]
        )

    async def _day(self, request: web.Request) -> web.Response:
        number = number_in(request)
        day = next((day for day in self._days.played() if day.number == number), None)
        if not day and number != self._days.today:
            raise web.HTTPNotFound(text=say(language_asked_for(request), "room.no_such_day"))
        kiosks = self._kiosks_on(number)
        rows = [
            {"name": each.name, "is_closed": each.report.is_closed}
            | figures_view(each.report.summary)
            for each in kiosks
        ]
        seats = self._room.roster.seats.values() if number == self._days.today else ()
        counted = {each.seat for each in kiosks}
        missing = [
            {
                "name": seat.name,
                "gives_figures": self._days.gives_figures(seat.number),
                "counts_in": self._room.kiosks.left_open_in(seat.number) or None,
            }
            for seat in seats
            if seat.role is Role.KIOSK and seat.number not in counted
        ]
        total = figures_view(sum_of(day or RoomDay(number), kiosks))
        return web.json_response({"sum": total, "kiosks": rows, "missing": missing})

    async def _delete(self, request: web.Request) -> web.Response:
        self._days.delete(number_in(request))
        return done(self._room, Section.DAYS)

    async def _workbook(self, request: web.Request) -> web.Response:
        language, days = language_in_address(request), await self._all()

        def write() -> bytes:
            sheets = {export.table_name(n, language): t(days, language) for n, t in _TABLES.items()}
            return as_workbook(sheets, say(language, "host.figures"))

        return download(_file_name(language, ".xlsx"), await asyncio.to_thread(write))

    async def _csv(self, request: web.Request) -> web.Response:
        language, name = language_in_address(request), request.match_info["table"]
        cells = await asyncio.to_thread(_TABLES[name], await self._all(), language)
        ending = f"-{export.table_name(name, language)}.csv"
        return download(_file_name(language, ending), export.csv_of(cells, language))

    async def _all(self) -> _Days:
        days = []
        for day in reversed(self._days.played()):
            days.append((day, self._kiosks_on(day.number)))
            await asyncio.sleep(0)  # reading a year's days must not hold up the room
        return days

    def _kiosks_on(self, number: int) -> list[KioskDay]:
        """Under their present names, or else the last that they had."""
        seats = self._room.roster.seats
        return [
            KioskDay(each.seat, seats.get(each.seat, each).name, each.report)
            for each in self._days.kiosks_on(number)
        ]


def _file_name(language: str, ending: str) -> str:
    return (say(language, "stall_export.table_kiosks") + ending).lower().replace(" ", "-")
