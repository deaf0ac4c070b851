"""What the pages post, as JSON."""

from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web

from engine.cards import Side
from firmware.host.lesson import Seconds
from firmware.link.messages import CardCount
from firmware.link.records import from_json, from_plain

Form = TypeVar("Form")
LARGEST = 4096


@dataclass(frozen=True)
class Login:
    password: str


@dataclass(frozen=True)
class NewLesson:
    deck: str
    side: Side
    paced: bool
    seconds: Seconds = 0


@dataclass(frozen=True)
class Advance:
    step: int
    """The one that the page showed, so that a double click does not skip a card."""


@dataclass(frozen=True)
class Discuss:
    card: CardCount


@dataclass(frozen=True)
class Door:
    open: bool


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Entry:
    key: str


async def read(kind: type[Form], request: web.Request) -> Form:
    """Raises Malformed."""
    if request.content_length is None:
        raise web.HTTPLengthRequired
    if request.content_length > LARGEST:
        raise web.HTTPRequestEntityTooLarge(LARGEST, request.content_length)
    return from_plain(kind, from_json(await request.read()))
