"""What the stall's page may ask of the handheld, whose state belongs to another thread."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from firmware.errors import Fault
from firmware.stall.day import Day
from firmware.stall.logo import Logo
from firmware.stall.setup import PrizeOffer, StallSetup


class Unsaved(Fault):
    """The change was made, but it has not reached the disk."""


@dataclass(frozen=True)
class LanguageDeck:
    language: str
    name: str | None
    """None if the language is switched off."""
    stated_language: str
    """The one that the deck says it is in, if it says so."""


@dataclass(frozen=True)
class StallState:
    setup: StallSetup
    offer: PrizeOffer
    cards: int
    """How many a visitor's game has."""
    score_to_win: int | None
    """What the invitation promises a prize for."""
    languages: tuple[str, ...]
    """Those that visitors are offered, the stall's own first."""
    decks: tuple[LanguageDeck, ...]
    """Of every language, the stall's own first."""
    available: Callable[[str], list[str]]
    """Reads from the disk which decks can be picked for a language."""
    logo: Logo
    name_in_room: str
    """As on its tickets. Empty if it is in no room."""
    is_kiosk: bool
    is_unsaved: bool
    """Nothing reaches the disk at present."""


@dataclass(frozen=True)
class StallChange:
    setup: StallSetup
    offer: PrizeOffer
    decks: Mapping[str, str | None]
    """By language, and only those that change."""


class StallControl(Protocol):
    """For any thread. A change's future is done once it is on the disk, or fails with `Unsaved`.

    One that gives False was stale or repeated, and has changed nothing.
    """

    def state(self) -> Future[StallState]: ...

    def change(self, before: StallState, change: StallChange) -> Future[bool]:
        """Only if all is still as `before`, or it might bring back a prize that has been won."""

    def keep_logo(self, png: bytes) -> Future[None]:
        """An empty one removes it. If it cannot be saved, a Fault says so and the old one stays."""

    def set_clock(self, local_time: datetime) -> Future[None]: ...

    def days(self) -> Future[list[Day]]:
        """Today, and then the closed ones, the newest first."""

    def claim(self, day: int, ticket: int) -> Future[bool]: ...

    def cancel(self, day: int, ticket: int) -> Future[bool]: ...

    def close_day(self, day: int) -> Future[bool]:
        """Only if that is the open one."""

    def delete_day(self, day: int) -> Future[bool]:
        """Only a closed one."""
