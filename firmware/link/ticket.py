"""What a handheld gets for the join code: where the broker is, and an account of its own."""

from dataclasses import dataclass, field
from typing import Annotated

from firmware.base.records import Malformed, between

Word = Annotated[str, between(1, 255)]


@dataclass(frozen=True)
class Account:
    addresses: Annotated[tuple[Word, ...], between(1, 4)]
    """Names of the one broker, tried in turn."""
    port: Annotated[int, between(1, 65535)]
    username: Word
    password: str = field(repr=False)
    tls: bool = False
    ca: str = ""
    """PEM. Empty: the system's certificates."""


@dataclass(frozen=True)
class Ticket:
    room: Annotated[str, between(1, 32)]
    seat: Annotated[int, between(1, 2**31 - 1)]
    account: Account

    def __post_init__(self) -> None:
        if not (self.room.isascii() and self.room.isalnum()):
            raise Malformed("room: must be letters and digits, as it stands in topics")
