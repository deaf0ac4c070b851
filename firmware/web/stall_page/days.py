"""The routes that show a stall's days, settle its tickets, and close or delete a day."""

from dataclasses import asdict

from aiohttp import web

from engine.cards import RIGHT_ANSWERS
from firmware.base.words import Phrase, say
from firmware.decks.tables import table_title
from firmware.stall.control import StallControl
from firmware.stall.day import Day, TicketState
from firmware.stall.summary import figures_view, summary_of, winners_of
from firmware.web.deck_page.refusal import Json, RequestFault
from firmware.web.stall_page.asking import answer_to
from firmware.web.words import language_asked_for

NUMBER = "[0-9]{1,9}"


class DaysApi:
    def __init__(self, control: StallControl) -> None:
        self._control = control

    def routes(self) -> list[web.RouteDef]:
        day = f"/api/days/{{day:{NUMBER}}}"
        return [
            web.get("/api/days", self._days),
            web.post(f"{day}/close", self._close),
            web.delete(day, self._delete),
            web.post(f"{day}/tickets/{{ticket:{NUMBER}}}/{{deed:claim|cancel}}", self._settle),
        ]

    async def _days(self, request: web.Request) -> web.Response:
        """It is asked every few seconds, so of the closed days only one is sent whole."""
        today, *closed = await answer_to(self._control.days())
        language, wanted = language_asked_for(request), request.query.get("show")
        shown = [day for day in closed if str(day.number) == wanted] or closed
        return web.json_response(
            {
                "today": _day_view(today, language),
                "closed": list(map(_line_view, closed)),
                "shown": _day_view(shown[0], language) if shown else None,
            }
        )

    async def _close(self, request: web.Request) -> web.Response:
        number = int(request.match_info["day"])
        if not await answer_to(self._control.close_day(number)):
            raise RequestFault(409, Phrase("days_api.not_open", day=number))
        return web.json_response({})

    async def _delete(self, request: web.Request) -> web.Response:
        number = int(request.match_info["day"])
        if not await answer_to(self._control.delete_day(number)):
            await day_numbered(self._control, number)
            raise RequestFault(409, Phrase("days_api.still_open", day=number))
        return web.json_response({})

    async def _settle(self, request: web.Request) -> web.Response:
        """Of two phones that claim at once, one is refused, so that one prize is handed over."""
        day, number = int(request.match_info["day"]), int(request.match_info["ticket"])
        is_claim = request.match_info["deed"] == "claim"
        if await answer_to(
            (self._control.claim if is_claim else self._control.cancel)(day, number)
        ):
            return web.json_response({})
        if ticket := (await day_numbered(self._control, day)).ticket(number):
            raise RequestFault(409, Phrase(f"days_api.was_{ticket.state}", ticket=number))
        raise RequestFault(404, Phrase("days_api.no_ticket", day=day, ticket=number))


async def day_numbered(control: StallControl, number: int) -> Day:
    for day in await answer_to(control.days()):
        if day.number == number:
            return day
    raise RequestFault(404, Phrase("days_api.no_day", day=number))


def _line_view(day: Day) -> Json:
    waiting = len(day.tickets_in(TicketState.OPEN))
    return {"number": day.number, "date": day.date, "open": waiting}


def _day_view(day: Day, language: str) -> Json:
    tickets = [
        asdict(each) | {"initials": day.initials_on(each), "out_of": each.cards * RIGHT_ANSWERS}
        for each in day.tickets
    ]
    tables = [
        {
            "deck": table_title(deck, language),
            "side": say(language, f"report.{side}"),
            "cards": cards,
            "scores": [
                {"initials": s.initials, "points": s.points, "drawn": s.drawn} for s in scores
            ],
        }
        for (deck, side, cards), scores in winners_of(day).items()
    ]
    return figures_view(summary_of(day)) | {"tickets": tickets, "tables": tables}
