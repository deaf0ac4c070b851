"""Where the room is found, and by whom."""

from dataclasses import dataclass

from firmware.base.words import Phrase


@dataclass(frozen=True)
class Place:
    address: str = "127.0.0.1"
    port: int = 0
    is_open: bool = False
    """Whether other devices can reach it."""
    is_fixed: bool = False
    """Whether the command line decides that, and not the teacher's page."""
    handhelds_need: Phrase | None = None
    """What is missing, if there is no broker."""
