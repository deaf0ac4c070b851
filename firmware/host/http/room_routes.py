"""Puts together every route that works on the room."""

from collections.abc import Callable
from random import Random

from aiohttp import web

from firmware.decks.library import Library
from firmware.host.http.backup_routes import add_backup_route
from firmware.host.http.class_routes import ClassRoutes
from firmware.host.http.day_routes import DayRoutes
from firmware.host.http.paper_routes import add_paper_routes
from firmware.host.http.play_routes import PlayRoutes
from firmware.host.http.report_routes import ReportRoutes
from firmware.host.http.teacher_routes import TeacherRoutes
from firmware.host.http.team_routes import TeamRoutes
from firmware.host.room.phones import Phones
from firmware.host.room.room import Room


def add_room_routes(
    app: web.Application, room: Room, library: Library, rng: Random, revoke: Callable[[], None]
) -> None:
    phones = Phones(room)
    TeacherRoutes(room, library, rng).add_to(app)
    TeamRoutes(room, phones, revoke).add_to(app)
    PlayRoutes(room, phones).add_to(app)
    ReportRoutes(room).add_to(app)
    ClassRoutes(room).add_to(app)
    DayRoutes(room).add_to(app)
    add_paper_routes(app, room)
    add_backup_route(app, room)
