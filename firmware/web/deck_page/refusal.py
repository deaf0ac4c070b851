"""Checking a request's fields, and refusing it. Without aiohttp, so that a child starts quickly."""

import json
from typing import Any

from firmware.base.words import LANGUAGES, Phrase
from firmware.errors import Fault

Json = dict[str, Any]


class RequestFault(Fault):
    """A fault with a status of its own, and further fields for the page."""

    def __init__(self, status: int, message: Phrase, **fields: object) -> None:
        super().__init__(message)
        self.status, self.fields = status, fields


def parsed(body: bytes) -> Json:
    try:
        message = json.loads(body)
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


def card_language(message: Json, name: str = "lang") -> str:
    """The language of the cards, which need not be the page's. Empty for the deck's own."""
    language: str = field(message, name, "")
    if language and language not in LANGUAGES:
        raise RequestFault(400, Phrase("deck_api.unknown_language", known=", ".join(LANGUAGES)))
    return language
