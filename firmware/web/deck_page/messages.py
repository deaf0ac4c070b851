"""Reading the page's requests, and writing answers to them."""

import io
import json
from functools import partial

from aiohttp import web

from firmware.base.words import Phrase, worded
from firmware.decks import limits
from firmware.decks.importing.options import Options, header_row
from firmware.decks.material import Shape
from firmware.web.deck_page.refusal import Json, RequestFault, card_language, parsed
from firmware.web.words import language_asked_for


async def read_bytes(
    request: web.Request, limit: int = limits.FILE_BYTES, refusal: Phrase | None = None
) -> bytes:
    """Streamed, since aiohttp's own limit belongs to the application that mounts this one."""
    refusal = refusal or Phrase("deck_api.file_too_large", fault=limits.too_large())
    too_large = RequestFault(413, refusal)
    if (request.content_length or 0) > limit:
        raise too_large
    body = io.BytesIO()  # gives its content up without a copy
    async for chunk in request.content.iter_any():
        body.write(chunk)
        if body.tell() > limit:
            raise too_large
    return body.getvalue()


async def read_json(
    request: web.Request, limit: int = limits.FILE_BYTES, refusal: Phrase | None = None
) -> Json:
    return parsed(await read_bytes(request, limit, refusal))


def options_asked_for(request: web.Request) -> Options:
    query = request.query
    if (shape := query.get("as", "")) not in ("", *Shape):
        raise RequestFault(400, Phrase("deck_api.unknown_shape", known=", ".join(Shape)))
    try:
        header = header_row(query["header"]) if query.get("header") else None
    except ValueError:
        raise RequestFault(400, Phrase("deck_api.wrong_type", name="header")) from None
    return Options(
        shape=Shape(shape) if shape else None,
        columns=tuple(query.getall("column", ())),
        ask=query.get("ask", ""),
        encoding=query.get("encoding", ""),
        language=card_language(dict(query)),
        default_language=card_language(dict(query), "default_lang"),
        sheets=tuple(query.getall("sheet", ())),
        separator=query.get("separator", ""),
        header=header,
        match_case=bool(query.get("match_case")),
    )


def worded_response(request: web.Request, answer: Json, status: int = 200) -> web.Response:
    """JSON in which every phrase and fault is worded in the page's language."""
    dumps = partial(json.dumps, default=partial(worded, language_asked_for(request)))
    return web.json_response(answer, status=status, dumps=dumps)
