"""The teacher adds, renames, hands over and removes teams."""

from collections.abc import Callable

from aiohttp import web

from firmware.host.http import forms
from firmware.host.http.answering import NUMBER, done, number_in
from firmware.host.room.phones import Phones
from firmware.host.room.room import Room
from firmware.host.room.seat import SeatKind


class TeamRoutes:
    """`revoke` takes removed handhelds' accounts off the broker."""

    def __init__(self, room: Room, phones: Phones, revoke: Callable[[], None]) -> None:
        self._room, self._phones, self._revoke = room, phones, revoke

    def add_to(self, app: web.Application) -> None:
        app.add_routes(
            [
                web.post("/api/teams", self._add_on_paper),
                web.delete("/api/teams/away", self._remove_away),
                web.put(f"/api/teams/{NUMBER}", self._rename),
                web.delete(f"/api/teams/{NUMBER}", self._remove),
                web.post(f"/api/teams/{NUMBER}/handover", self._hand_over),
            ]
        )

    async def _add_on_paper(self, request: web.Request) -> web.Response:
        form = await forms.read(forms.PaperTeam, request)
        if form.count in (-1, len(self._room.roster.of_kind(SeatKind.PAPER))):
            self._room.add_team(SeatKind.PAPER, form.name)
        return done(self._room)

    async def _remove_away(self, request: web.Request) -> web.Response:
        room = self._room
        on_phones = (seat.number for seat in room.roster.of_kind(SeatKind.BROWSER))
        room.remove(*(seat for seat in on_phones if not room.is_online(seat)))
        return done(room)

    async def _rename(self, request: web.Request) -> web.Response:
        self._room.rename(number_in(request), (await forms.read(forms.Named, request)).name)
        return done(self._room)

    async def _remove(self, request: web.Request) -> web.Response:
        seat = self._room.roster.seat(number_in(request))
        self._room.remove(seat.number)
        if seat.kind is SeatKind.HANDHELD:
            self._room.archive.after_saving(self._revoke)
        return done(self._room)

    async def _hand_over(self, request: web.Request) -> web.Response:
        return web.json_response({"code": self._phones.offer(number_in(request))})
