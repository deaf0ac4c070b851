"""The days' exports and the sign. A child process makes each, so the game is never held up."""

import asyncio
from collections.abc import Callable
from functools import partial

from aiohttp import web

from firmware.base.child import runner
from firmware.base.child.caps import Subject
from firmware.base.words import Phrase, say
from firmware.errors import Fault
from firmware.printing import NoExtra, make_sign
from firmware.stall import export
from firmware.stall.control import StallControl, StallState
from firmware.stall.preview import words_of
from firmware.web.deck_page.task_queue import as_response, is_waiting
from firmware.web.deck_page.tasks import Answer
from firmware.web.stall_page.asking import answer_to
from firmware.web.stall_page.days import NUMBER, day_numbered
from firmware.web.words import language_asked_for

_AN_EXPORT = Subject(Phrase("days_api.export"), Phrase("days_api.export_less"))
_THE_SIGN = Subject(Phrase("days_api.sign"), Phrase("days_api.try_again"))
_LANGUAGES_ON_A_SIGN = 2


class DownloadsApi:
    def __init__(self, control: StallControl) -> None:
        self._control = control
        # The runner takes turns too, but each request that waited there would hold a thread.
        self._one_thread = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        days, tables = f"/api/days/{{day:all|{NUMBER}}}", "|".join(export.TABLES)
        return [
            web.get(f"{days}/report.xlsx", self._export),
            web.get(f"{days}/{{table:{tables}}}.csv", self._export),
            web.get("/api/sign.pdf", self._sign),
        ]

    async def _export(self, request: web.Request) -> web.Response:
        language, which = language_asked_for(request), request.match_info["day"]
        if which == "all":
            days = (await answer_to(self._control.days()))[::-1]
            name = say(language, "days_api.file_of_all")
        else:
            days = [await day_numbered(self._control, int(which))]
            name = say(language, "days_api.file_of_day", day=days[0].number, date=days[0].date)
        if table := request.match_info.get("table"):
            work = partial(export.as_csv, days, table, language)
            name, suffix = f"{name} {export.table_name(table, language)}", ".csv"
        else:
            title = (await answer_to(self._control.state())).setup.name
            work, suffix = partial(export.as_xlsx, days, language, title), ".xlsx"
        return await self._download(request, work, _AN_EXPORT, name, suffix)

    async def _sign(self, request: web.Request) -> web.Response:
        state = await answer_to(self._control.state())
        languages = state.languages[:_LANGUAGES_ON_A_SIGN]
        words = [words_of(state.setup, each, _lasting_promise(state)) for each in languages]
        work = partial(make_sign, words, state.logo.png, request.query.get("paper", "a4"))
        name = say(language_asked_for(request), "days_api.file_of_sign")
        try:
            return await self._download(request, work, _THE_SIGN, name, ".pdf")
        except NoExtra:  # its message names a command
            raise Fault(Phrase("deck_api.cannot_print")) from None

    async def _download(
        self,
        request: web.Request,
        work: Callable[[], bytes],
        about: Subject,
        name: str,
        suffix: str,
    ) -> web.Response:
        wanted = partial(is_waiting, request)
        async with self._one_thread:
            content = await asyncio.to_thread(runner.run, work, about=about, wanted=wanted)
        return as_response(Answer(content, "-".join(name.lower().split()) + suffix))


def _lasting_promise(state: StallState) -> int | None:
    """A sign for tomorrow may be printed tonight, when the day's prizes have all been won."""
    offer = state.offer
    return offer.needs(state.cards) if offer.left or offer.each_day else None
