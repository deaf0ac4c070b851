"""What the pages post, as JSON."""

from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web

from engine.cards import Side
from firmware.base.records import from_json, from_plain
from firmware.host.room.lesson_record import Seconds
from firmware.link.fields import CardCount

Form = TypeVar("Form")
LARGEST = 4096


@dataclass(frozen=True)
class Password:
    password: str


@dataclass(frozen=True)
class NewLesson:
    deck: str
    side: Side
    paced: bool
    seconds: Seconds = 0
    once: bool = False
    """If the running lesson was started by this same form, the request is a repeat: no error."""


@dataclass(frozen=True)
class Advance:
    step: int
    """The one that the page showed, so that a double click does not skip a card."""


@dataclass(frozen=True)
class Discuss:
    card: CardCount
    lesson: int = 0
    """A report's number, or 0 for the lesson that has just finished."""


@dataclass(frozen=True)
class ProjectedCode:
    shown: bool


@dataclass(frozen=True)
class Joining:
    open: bool


@dataclass(frozen=True)
class TeamName:
    name: str


@dataclass(frozen=True)
class StruckScore:
    key: str


async def read(kind: type[Form], request: web.Request) -> Form:
    """Raises Malformed."""
    if request.content_length is None:
        raise web.HTTPLengthRequired
    if request.content_length > LARGEST:
        raise web.HTTPRequestEntityTooLarge(LARGEST, request.content_length)
    unpacked = await request.clone(client_max_size=LARGEST).read()  # it may be compressed
    return from_plain(kind, from_json(unpacked))
