"""What is on show, as plain values that can be compared and pickled.

A show holds no rule and no clock: it says how things stand, and the picture works out what moves
by comparing it with the one before. Texts come worded; `language` is for what the picture adds.
"""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from engine.cards import Side
from engine.rating import Tier

Labels: TypeAlias = tuple[tuple[int, str], ...]
"""Buttons, each with the name of its choice."""
Tiers: TypeAlias = tuple[Tier, ...]
"""The track: the rating of each space, from Start on. Empty where there is no track."""
DRAW_SECONDS = 6.0
"""From the start of a draw until the winner stands, on the TV and on the handheld."""


class Blank(Enum):
    DARK = auto()


class PrivateShow(NamedTuple):
    """Stands in for a screen that only its holder may see."""

    language: str


class MenuShow(NamedTuple):
    """Without labels, it is a message."""

    language: str
    heading: str
    labels: Labels = ()
    score: int | None = None
    """Of the game that waits behind the menu. This field and the next two are not painted."""
    number: int = 0
    card: "CardShow | None" = None


class CardShow(NamedTuple):
    language: str
    side: Side
    text: str
    answers: tuple[str, ...]
    """By slot."""
    out: frozenset[int] = frozenset()
    """The slots with a marker."""
    number: int = 0
    """From 1. It is 0 for the practice card."""
    cards: int = 0
    score: int = 0
    tiers: Tiers = ()
    topic: str = ""
    hint: str = ""
    """One line on what to do next."""
    pointed: int = 0
    """The slot that the handheld is at: the answer being read, or the tutorial's next."""
    seconds_left: float | None = None
    """When the show came. The picture counts down from there."""
    birds: "tuple[TeamBird, ...]" = ()
    """The players of a match."""
    seat: int = 0
    """Of the bird whose card it is."""


class RevealShow(NamedTuple):
    card: CardShow
    """Its score includes the gain."""
    right: frozenset[int]
    gain: int
    fact: str = ""
    at_rest: bool = False
    """The holes are open and the bird has hopped, as after a press, or on looking back."""
    hop_delay: float = 0
    """Seconds between the holes and the bird, where the handheld has no room for both."""
    marking: str = ""
    is_shut: bool = False
    """The holes may not open yet. A TV is given the card in its place."""


class Branding(NamedTuple):
    """How a stall presents itself, in one language. Whatever is empty is left out."""

    name: str = ""
    invitation: str = ""
    closing: str = ""
    link: str = ""
    logo: bytes = b""
    """A PNG, as `stall.logo` keeps it."""


class RatingShow(NamedTuple):
    language: str
    side: Side
    score: int
    tier: Tier
    tiers: Tiers
    labels: Labels = ()
    bird: "TeamBird | None" = None
    """Whose it is, in a match."""
    place: str = ""
    """One line on a visitor's place among the day's games."""
    stall: Branding = Branding()


class ScoreRow(NamedTuple):
    initials: str
    points: int
    is_newest: bool = False


class ScoreTable(NamedTuple):
    title: str
    caption: str
    side: Side
    rows: tuple[ScoreRow, ...]
    """The best first."""


class InvitationShow(NamedTuple):
    language: str
    side: Side
    tiers: Tiers
    labels: Labels = ()
    table: ScoreTable | None = None
    stall: Branding = Branding()
    prize: str = ""
    """One line on what wins a prize, while there is one to win."""


class ScoresShow(NamedTuple):
    language: str
    tables: tuple[ScoreTable, ...]
    """The kiosk's own, and those that it shares. More than three take turns."""
    hint: str = ""
    stall: Branding = Branding()


class InitialsShow(NamedTuple):
    language: str
    side: Side
    place: int
    points: int
    initials: str
    """Three characters, with a space for each that is still to come."""
    labels: Labels = ()


class ClosingShow(NamedTuple):
    """The end of a visit: the stall's closing message and its link."""

    language: str
    side: Side
    stall: Branding
    labels: Labels = ()


class TicketShow(NamedTuple):
    """A visitor has won a prize."""

    language: str
    side: Side
    stall: Branding
    points: int
    number: int
    """It is not painted, or anyone with a photo of the TV could ask for the prize."""
    labels: Labels = ()
    note: str = ""
    """What has become of it, once it is no longer open."""


class DrawShow(NamedTuple):
    """The draw among the day's signed scores. Its winner is known from the start."""

    language: str
    side: Side
    stall: Branding
    entrants: tuple[str, ...]
    """The initials of all who could have been drawn, the winner's too."""
    winner: ScoreRow
    number: int = 1
    """Which of the day's draws it is. A new number starts the show again."""
    at_rest: bool = False
    """The winner stands at once, as on coming back from another screen."""


class TeamBird(NamedTuple):
    seat: int
    """It gives the bird its colour."""
    name: str
    score: int = 0
    is_ready: bool = False
    is_away: bool = False
    note: str = ""
    """Beside the name: "3/10" in a lesson, or the rating in a ranking."""
    place: int = 0
    """In a ranking, from 1. Teams may share one."""


class WaysIn(NamedTuple):
    """How pupils join. Whatever is empty is left out."""

    address: str = ""
    """To type, such as "10.42.0.1:8408/play". Empty while the handheld is on no network."""
    url: str = ""
    """For the QR code."""
    pin: str = ""
    code: tuple[str, ...] = ()
    """The buttons that a handheld presses, in groups."""
    wifi_name: str = ""
    wifi_password: str = ""
    wifi_qr: str = ""


class LobbyShow(NamedTuple):
    language: str
    title: str
    ways_in: WaysIn | None
    """None while joining is closed."""
    teams: tuple[TeamBird, ...] = ()


class LessonShow(NamedTuple):
    """A class's card, with all the birds."""

    card: CardShow
    """Its score is not shown."""
    title: str
    letters: str
    """One for each answer. Empty while a team is followed: its slots' numbers stand instead."""
    teams: tuple[TeamBird, ...] = ()
    right: frozenset[int] = frozenset()
    """Slots. Empty until the reveal."""
    fact: str = ""
    kept: tuple[int, ...] = ()
    """By slot, how many of those who `answered` kept the answer."""
    answered: int = 0
    ways_in: WaysIn | None = None
    """For latecomers."""


class RankingShow(NamedTuple):
    language: str
    side: Side
    title: str
    teams: tuple[TeamBird, ...]
    """The best first."""
    tiers: Tiers = ()


class MatchShow(NamedTuple):
    """All the players of a match: before a turn, in a pause, or ranked at the end."""

    language: str
    heading: str
    birds: tuple[TeamBird, ...]
    tiers: Tiers
    labels: Labels = ()
    turn: TeamBird | None = None
    """The one who is waited for."""
    number: int = 0
    """Of their card. It is not painted."""


class NoticeShow(NamedTuple):
    """A short message on top of another show."""

    beneath: "Show"
    text: str


Show: TypeAlias = (
    Blank
    | PrivateShow
    | MenuShow
    | CardShow
    | RevealShow
    | RatingShow
    | InvitationShow
    | ScoresShow
    | InitialsShow
    | ClosingShow
    | TicketShow
    | DrawShow
    | LobbyShow
    | LessonShow
    | RankingShow
    | MatchShow
    | NoticeShow
)
