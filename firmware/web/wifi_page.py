"""The Wi-Fi page: it picks the country and a network, and tells how the try went."""

from aiohttp import web

from firmware.base.records import is_text
from firmware.base.words import Phrase
from firmware.web.deck_page.access import Access
from firmware.web.deck_page.locked_app import locked_app
from firmware.web.deck_page.messages import read_json, worded_response
from firmware.web.deck_page.refusal import Json, RequestFault, field
from firmware.wifi.countries import countries
from firmware.wifi.hotspot import is_a_room
from firmware.wifi.setup import WifiSetup
from firmware.wifi.wishes import (
    OF_ONE_NETWORK,
    Credentials,
    Nearby,
    Problem,
    RadioUse,
    Security,
    WifiReport,
)

_LONGEST_BODY = 2048


def create_app(wifi: WifiSetup, code: Access) -> web.Application:
    """To be mounted beside the deck page."""
    app = locked_app("wifi", code, {})
    app.add_routes(_WifiApi(wifi).routes())
    return app


class _WifiApi:
    def __init__(self, wifi: WifiSetup) -> None:
        self._wifi = wifi
        self._countries = countries()
        self._last_try = ""
        """The page names each try. So a repeat is one try, and a lost answer can be made up for."""

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/countries", self._list_countries),
            web.get("/api/state", self._state),
            web.post("/api/country", self._set_country),
            web.post("/api/network", self._join),
        ]

    async def _list_countries(self, request: web.Request) -> web.Response:
        return web.json_response(self._countries)

    async def _state(self, request: web.Request) -> web.Response:
        report, attempt = self._wifi.report, self._wifi.attempt
        is_told_below = attempt and attempt.problem is report.problem
        trouble = None if is_told_below or report.problem in OF_ONE_NETWORK else report.problem
        state = {
            "country": report.country,
            "network": report.network,
            "is_hotspot": report.use is RadioUse.HOTSPOT,
            "is_hosting": self._wifi.is_hosting,
            "nearby": [vars(network) for network in _offered(report).values()],
            "trouble": _worded(trouble),
            "last_try": self._last_try,
            "attempt": attempt and attempt._asdict() | {"problem": _worded(attempt.problem)},
        }
        return worded_response(request, state)

    async def _set_country(self, request: web.Request) -> web.Response:
        country = self._country_in(await _read(request))
        self._refuse_during_a_try()
        self._wifi.learn(country, None)
        return await self._state(request)

    async def _join(self, request: web.Request) -> web.Response:
        form = await _read(request)
        country, this_try = self._country_in(form), field(form, "try", "")
        network = Credentials(_text(form, "name"), _text(form, "password"))
        _check(network, self._wifi.report)
        if not this_try or this_try != self._last_try:
            self._refuse_during_a_try()
            self._wifi.learn(country, network)
            self._last_try = this_try
        return await self._state(request)

    def _country_in(self, form: Json) -> str:
        country: str = field(form, "country", "")
        if not country or country not in (*self._countries, self._wifi.report.country):
            raise RequestFault(422, Phrase("wifi_api.bad_country"), field="country")
        return country

    def _refuse_during_a_try(self) -> None:
        if (attempt := self._wifi.attempt) and not attempt.is_over:
            raise RequestFault(409, Phrase("wifi_api.still_trying", name=attempt.name))


async def _read(request: web.Request) -> Json:
    return await read_json(request, _LONGEST_BODY, Phrase("wifi_api.too_long"))


def _text(form: Json, name: str) -> str:
    text: str = field(form, name, "")
    if not is_text(text):
        raise RequestFault(422, Phrase("wifi_api.not_text"), field=name)
    return text


def _check(network: Credentials, report: WifiReport) -> None:
    """Refuses what is sure to fail, since a try costs the browser its connection."""
    seen = _offered(report).get(network.name)
    security = seen.security if seen else None
    if problem := network.problem:
        at = "name" if problem is Problem.BAD_NAME else "password"
        raise RequestFault(422, Phrase(f"wifi_api.{problem}"), field=at)
    if is_a_room(network.name):
        raise RequestFault(422, Phrase("wifi_api.is_a_room", name=network.name), field="name")
    if security is Security.UNSUPPORTED:
        raise RequestFault(422, Phrase("wifi_page.unsupported_why"), field="name")
    if security is Security.PASSWORD and not network.password:
        needs_one = Phrase("wifi_api.needs_password", name=network.name)
        raise RequestFault(422, needs_one, field="password")


def _offered(report: WifiReport) -> dict[str, Nearby]:
    """By name: the strongest of each, without hidden ones and handhelds' rooms."""
    offered: dict[str, Nearby] = {}
    for network in report.nearby:
        if network.name and not is_a_room(network.name):
            offered.setdefault(network.name, network)
    return offered


def _worded(problem: Problem | None) -> Phrase | None:
    return Phrase(f"wifi_api.{problem}") if problem else None
