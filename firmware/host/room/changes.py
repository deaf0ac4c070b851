"""What the room tells those who watch it."""

from enum import StrEnum


class Section(StrEnum):
    """A part of what the pages show, under its key in `/api/live`."""

    ROOM = "room"
    TEAMS = "teams"
    STAGE = "stage"
    BOARD = "board"
    DAYS = "days"


Change = Section | int
"""What the pages must be sent again. A seat's number stands for that one team."""
