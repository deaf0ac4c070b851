"""The routes that show, replace and remove the stall's logo."""

import asyncio
from zlib import crc32

from aiohttp import web

from firmware.base.words import Phrase
from firmware.stall.control import StallControl
from firmware.stall.logo import Logo
from firmware.stall.logo_import import MEGABYTES, MOST_BYTES, logo_from
from firmware.stall.logo_picture import MEGAPIXELS
from firmware.web.deck_page.refusal import Json, RequestFault
from firmware.web.deck_page.task_queue import read_in_time
from firmware.web.stall_page.asking import answer_to

_TOO_LARGE = Phrase("logo.too_many_bytes", megabytes=MEGABYTES)


def logo_view(logo: Logo) -> Json:
    """A browser that sends too much may never hear the refusal, so the page is told it ahead."""
    limits = {"megabytes": MEGABYTES} | {kind.lower(): most for kind, most in MEGAPIXELS.items()}
    return {
        "version": _version(logo),
        "limits": limits,
        "most_bytes": MOST_BYTES,
        "too_large": _TOO_LARGE,
    }


def _version(logo: Logo) -> str:
    return f"{crc32(logo.png):08x}" if logo.png else ""


class LogoApi:
    def __init__(self, control: StallControl) -> None:
        self._control = control
        self._one_at_a_time = asyncio.Lock()  # a few uploads at once would fill the memory

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/logo", self._show),
            web.post("/api/logo", self._replace),
            web.delete("/api/logo", self._remove),
        ]

    async def _show(self, request: web.Request) -> web.Response:
        if not (png := (await answer_to(self._control.state())).logo.png):
            raise web.HTTPNotFound
        return web.Response(body=png, content_type="image/png")

    async def _replace(self, request: web.Request) -> web.Response:
        async with self._one_at_a_time:
            upload = await read_in_time(request, MOST_BYTES, _TOO_LARGE)
            await answer_to(self._control.keep_logo(await asyncio.to_thread(logo_from, upload)))
        return web.json_response({})

    async def _remove(self, request: web.Request) -> web.Response:
        async with self._one_at_a_time:
            logo = (await answer_to(self._control.state())).logo
            if logo.png and request.query.get("version") != _version(logo):
                raise RequestFault(409, Phrase("stall_api.logo_has_changed"))
            await answer_to(self._control.keep_logo(b""))
        return web.json_response({})
