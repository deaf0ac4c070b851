"""What the stall's routes share: reading a small request, and waiting for the handheld's loop."""

import asyncio
from concurrent.futures import Future
from typing import TypeVar

from aiohttp import web

from firmware.base.words import Phrase
from firmware.stall.control import Unsaved
from firmware.web.deck_page.messages import read_json
from firmware.web.deck_page.refusal import Json, RequestFault

Answer = TypeVar("Answer")
_LONGEST_FORM = 256 * 1024
"""Roomy, so that a whole pasted letter is still refused at its field."""


async def answer_to(asked: Future[Answer]) -> Answer:
    try:
        return await asyncio.wrap_future(asked)
    except Unsaved as unsaved:
        raise RequestFault(507, unsaved.args[0]) from None


async def read_form(request: web.Request) -> Json:
    return await read_json(request, _LONGEST_FORM, Phrase("stall_api.too_long"))
