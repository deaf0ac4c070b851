"""Trading a join code for a ticket, with one HTTP request to the host that the code names."""

from dataclasses import dataclass
from enum import StrEnum
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from firmware.base.records import Malformed, from_json, from_plain, to_json, to_plain
from firmware.link.code import host_of
from firmware.link.ticket import Ticket, Word
from firmware.link.wire import VERSION

_TIMEOUT = 6
_LARGEST_TICKET = 512 * 1024  # a CA file may be a whole bundle


class JoinRefusal(StrEnum):
    MISTYPED = "mistyped"
    NO_HOST = "no_host"
    OLD_CODE = "old_code"
    TOO_MANY_TRIES = "too_many_tries"
    FULL = "full"
    OTHER_VERSION = "other_version"
    NOT_READY = "not_ready"
    """Never sent: the host answers with status 503."""


@dataclass(frozen=True)
class JoinRequest:
    v: int
    code: Word
    seat: int = 0
    password: str = ""
    """With `seat`, from the last ticket: a handheld that joins again stays the same team."""


def ask_to_join(code: str, last: Ticket | None = None) -> Ticket | JoinRefusal:
    """Blocks for some seconds if nobody answers."""
    if (host := host_of(code)) is None:
        return JoinRefusal.MISTYPED
    known = (last.seat, last.account.password) if last else ()
    body = to_json(to_plain(JoinRequest(VERSION, code, *known))).encode()
    connection = HTTPConnection(*host, timeout=_TIMEOUT)
    try:
        connection.request("POST", "/join", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        if response.status == HTTPStatus.SERVICE_UNAVAILABLE:
            return JoinRefusal.NOT_READY
        answer = from_json(response.read(_LARGEST_TICKET))
        if response.status == HTTPStatus.OK:
            return from_plain(Ticket, answer)
        return from_plain(JoinRefusal, answer.get("refused"))
    except (OSError, HTTPException, Malformed):
        return JoinRefusal.NO_HOST
    finally:
        connection.close()
