"""The routes that show and change how the stall is set up, and the one that tells it the time."""

import asyncio
from contextlib import suppress
from datetime import datetime

from aiohttp import web

from firmware.base.words import Phrase
from firmware.errors import Fault, quoted
from firmware.stall.control import StallControl, StallState
from firmware.web.deck_page.messages import worded_response
from firmware.web.deck_page.refusal import Json, RequestFault, field
from firmware.web.stall_page.asking import answer_to, read_form
from firmware.web.stall_page.form import FilledForm, Shown, shown_of
from firmware.web.stall_page.views import pictures_view, state_view
from firmware.web.words import language_asked_for

_YEARS = range(2025, 2100)
"""A clock outside them was never set."""


class SetupApi:
    def __init__(self, control: StallControl) -> None:
        self._control = control

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/state", self._state),
            web.post("/api/preview", self._preview),
            web.post("/api/setup", self._save),
            web.post("/api/clock", self._set_clock),
        ]

    async def _state(self, request: web.Request) -> web.Response:
        state = await answer_to(self._control.state())
        view = await asyncio.to_thread(state_view, state, language_asked_for(request))
        return worded_response(request, view)

    async def _preview(self, request: web.Request) -> web.Response:
        state, form = await self._filled(await read_form(request))
        pictures = await asyncio.to_thread(pictures_view, state, form.change)
        return worded_response(request, {"faults": form.faults, "pictures": pictures})

    async def _save(self, request: web.Request) -> web.Response:
        """All or nothing. If a visitor wins just then, the fields are laid over the new state."""
        message = await read_form(request)
        while True:
            state, form = await self._filled(message)
            if form.faults:
                raise RequestFault(422, Phrase("stall_api.has_faults"), faults=form.faults)
            if await answer_to(self._control.change(state, form.change)):
                return web.json_response({})

    async def _set_clock(self, request: web.Request) -> web.Response:
        local_time = _believable(field(await read_form(request), "local_time", ""))
        await answer_to(self._control.set_clock(local_time))
        return web.json_response({})

    async def _filled(self, message: Json) -> tuple[StallState, FilledForm]:
        fields, told = field(message, "fields", {}), field(message, "shown", {})
        typed = {name: field(fields, name, "") for name in fields}
        state = await answer_to(self._control.state())
        shown = Shown(*(field(told, *each) for each in shown_of(state)._asdict().items()))
        return state, await asyncio.to_thread(FilledForm, state, typed, shown)


def _believable(text: str) -> datetime:
    with suppress(ValueError):
        if (local_time := datetime.fromisoformat(text)).year in _YEARS:
            return local_time.replace(tzinfo=None)
    raise Fault(Phrase("stall_api.odd_clock", time=quoted(text.replace("T", " "))))
