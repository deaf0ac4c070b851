"""Reading the page's requests, and writing answers to them."""

import json
from functools import partial
from typing import Any
from urllib.parse import quote

from aiohttp import web

from firmware.base.words import ENGLISH, LANGUAGES, Phrase, worded
from firmware.decks import limits
from firmware.errors import Fault
from firmware.web.words import language_asked_for

Json = dict[str, Any]


class RequestFault(Fault):
    """A fault with a status of its own, and further fields for the page."""

    def __init__(self, status: int, message: Phrase, **fields: object) -> None:
        super().__init__(message)
        self.status, self.fields = status, fields


async def read_bytes(request: web.Request, limit: int = limits.FILE_BYTES) -> bytes:
    """Streamed, since aiohttp's own limit belongs to the application that mounts this one."""
    too_large = RequestFault(413, Phrase("deck_api.file_too_large", fault=limits.too_large()))
    if (request.content_length or 0) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.content.iter_any():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def read_json(request: web.Request, limit: int = limits.FILE_BYTES) -> Json:
    try:
        message = json.loads(await read_bytes(request, limit))
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise RequestFault(400, Phrase("deck_api.not_json"))
    return message


def field(message: Json, name: str, default: Any) -> Any:
    """A value of the same type as its default."""
    value = message.get(name, default)
    if type(value) is not type(default):
        raise RequestFault(400, Phrase("deck_api.wrong_type", name=name))
    return value


def card_language(message: Json) -> str:
    """The language of the cards, which need not be that of the page."""
    language: str = field(message, "lang", ENGLISH)
    if language not in LANGUAGES:
        raise RequestFault(400, Phrase("deck_api.unknown_language", known=", ".join(LANGUAGES)))
    return language


def worded_response(request: web.Request, answer: Json, status: int = 200) -> web.Response:
    """JSON in which every phrase and fault is worded in the page's language."""
    dumps = partial(json.dumps, default=partial(worded, language_asked_for(request)))
    return web.json_response(answer, status=status, dumps=dumps)


def download(content: bytes, name: str, content_type: str) -> web.Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return web.Response(
        body=content, content_type=content_type, headers={"Content-Disposition": disposition}
    )
