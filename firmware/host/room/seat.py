"""A team's or a kiosk's place in the room."""

from dataclasses import dataclass, field
from enum import StrEnum

from firmware.link.messages import Role


class SeatKind(StrEnum):
    HANDHELD = "handheld"
    BROWSER = "browser"
    PAPER = "paper"


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    role: Role = Role.TEAM
    salt: str = field(default="", repr=False)
    """Goes into a handheld's password."""
    kind: SeatKind = SeatKind.HANDHELD
    class_id: int = 0
    """It is in the room only with that class. With 0, as every handheld has, it stays for all."""
    phone: str = field(default="", repr=False)
    """The digest of a browser team's cookie."""
