"""Every message of the link. docs/link.md describes them.

Each may be lost, repeated or overtaken. Those with an `id` are sent until they are acknowledged,
and the others state how things are now, so the next one makes up for a lost one.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from engine.cards import RIGHT_ANSWERS, SLOTS, Question, Side
from engine.deal import CARDS_IN_A_GAME
from engine.lesson import Progress
from engine.rating import LAST_SPACE
from engine.scores import TABLE_LENGTH
from firmware.base.records import Malformed, between
from firmware.link.fields import (
    LONGEST_NAME,
    LONGEST_PART,
    LONGEST_TIMER,
    MOST_HELD_DAYS,
    MOST_STRUCK,
    Answer,
    Answers,
    CardCount,
    CardNumber,
    Checksum,
    Count,
    Id,
    PartNumber,
    Text,
    Title,
    four_or_none,
)


class Role(StrEnum):
    TEAM = "team"
    KIOSK = "kiosk"


@dataclass(frozen=True)
class LessonCard:
    text: Text
    answers: Annotated[tuple[Text, ...], between(len(SLOTS), len(SLOTS))]
    """The four right ones first."""
    topic: Text = ""
    fact: Text = ""

    def __post_init__(self) -> None:
        if len(set(self.answers)) < len(self.answers):
            raise Malformed("has the same answer twice")

    def question(self, question_id: str) -> Question:
        right, wrong = self.answers[:RIGHT_ANSWERS], self.answers[RIGHT_ANSWERS:]
        return Question(question_id, self.text, right, wrong, None, self.topic, self.fact)


@dataclass(frozen=True)
class TableName:
    """Which table of best scores, in the terms of a `Score`."""

    deck: Title
    side: Side
    cards: CardNumber


@dataclass(frozen=True)
class Hello:
    """A handheld is there, and holds this lesson (0 for none)."""

    role: Role
    lesson: Count = 0
    longest_text: Count = 0
    """In characters, the most that it takes in a card's field. Release 1 does not say."""
    largest_lesson: Count = 0
    """In bytes, as sent."""
    table: TableName | None = None
    """The one that a kiosk plays for. The host answers with its best scores, in `Pace`."""


@dataclass(frozen=True)
class Bye:
    """A handheld has disconnected. The broker sends this for one that lost its link."""


@dataclass(frozen=True)
class Result:
    """A team has checked a card. With nothing out, its time ran out."""

    id: Id
    lesson: Count
    card: CardNumber
    out: Answers

    def __post_init__(self) -> None:
        four_or_none(self.out)


@dataclass(frozen=True)
class Glimpse:
    """What a handheld shows, for the projector that follows it.

    `run` counts the handheld's starts. Of two, the one with the greater `(run, serial)` holds.
    """

    lesson: Count
    run: Count
    serial: Count
    card: CardNumber
    slots: Annotated[tuple[Answer, ...], between(len(SLOTS), len(SLOTS))]
    out: Answers
    revealed: bool
    over: bool = False

    def __post_init__(self) -> None:
        if len(set(self.slots)) < len(SLOTS):
            raise Malformed("slots: has the same answer twice")


@dataclass(frozen=True)
class Score:
    """An entry in a kiosk's table, made on the kiosk's `day`-th day."""

    id: Id
    day: Count
    initials: Annotated[str, between(1, 3)]
    points: Annotated[int, between(0, LAST_SPACE)]
    deck: Title
    side: Side
    cards: CardNumber
    played: CardCount = 0
    """How many cards the game had, if a small deck made it shorter than its table says."""

    def __post_init__(self) -> None:
        if self.points > self.cards * RIGHT_ANSWERS:
            raise Malformed("points: are more than the cards can give")


def serial_in(score_id: str) -> int:
    """A score's id ends in the serial that its entry has on the kiosk. Gives 0 for any other."""
    serial = score_id.rpartition(".")[2]
    return int(serial) if serial.isdecimal() and len(serial) < 10 else 0


@dataclass(frozen=True)
class Strike:
    id: Id
    day: Count
    score: Id
    dropped_out: bool = False
    """Better scores have pushed it out of its table, and it is still in the kiosk's draw."""


@dataclass(frozen=True)
class NewDay:
    id: Id
    day: Count
    former_seat: Count = 0
    """From a kiosk that was removed and has joined again: the seat that has its scores."""


@dataclass(frozen=True)
class FiguresPart:
    """A part of a kiosk's report of one day: see `stall/day_report.py`."""

    checksum: Checksum
    after: Count
    """The latest day that the host's `Pace` named."""
    part: PartNumber
    parts: PartNumber
    data: Annotated[str, between(1, LONGEST_PART)]

    def __post_init__(self) -> None:
        if self.part > self.parts:
            raise Malformed("part: is beyond the last")


@dataclass(frozen=True)
class HeldDay:
    day: Count
    checksum: Checksum


@dataclass(frozen=True)
class Lesson:
    number: Count
    title: Title
    side: Side
    cards: Annotated[tuple[LessonCard, ...], between(1, CARDS_IN_A_GAME)]
    paced: bool
    """Whether the teacher sets the pace."""
    language: Annotated[str, between(0, 64)] = ""
    """For the handheld's own words during the lesson. Empty or unknown: it keeps its own."""


@dataclass(frozen=True)
class Pace:
    """How far the lesson is. Of two, the one with the greater `(lesson, step)` holds."""

    team: Annotated[str, between(1, LONGEST_NAME)]
    lesson: Count = 0
    step: Count = 0
    opened: CardCount = 0
    """The last card that may be played."""
    closed: CardCount = 0
    """The last card whose answers may be shown, where the teacher sets the pace."""
    seconds: Annotated[int, between(0, LONGEST_TIMER)] = 0
    """Left on the timer, or 0 if none runs."""
    ended: bool = False
    follow: bool = False
    """Whether the projector follows this handheld."""
    checked: Annotated[tuple[Answers, ...], between(0, CARDS_IN_A_GAME)] = ()
    """The team's results as the host has them, from the first card up to the first gap.

    They put right a handheld whose power went between sending a result and saving it. A card
    that the team has missed stands here with nothing out, so that the handheld passes over it.
    """
    struck: Annotated[tuple[Id, ...], between(0, MOST_STRUCK)] = ()
    """A kiosk's scores that the host has struck. Each is repeated until its `Strike` comes."""
    day_over: Count = 0
    """The kiosk's day that the host has ended, or 0."""
    last_cleared: Count = 0
    """With `day_over`: the greatest serial that the host then had. Later scores are handed on."""
    best: Annotated[tuple[Score, ...], between(0, TABLE_LENGTH)] = ()
    """Of all kiosks, in the table that this one has named."""
    figures: Annotated[tuple[HeldDay, ...], between(0, MOST_HELD_DAYS)] = ()
    """The reports that the host has of a kiosk's latest day, and of those that may still change.

    With none yet it names day 0. A host that names nothing takes no `FiguresPart`.
    """
    local_time: Annotated[int, between(0, 2**34)] = 0
    """For a kiosk: seconds since 1970 as the host's zone counts them, or 0 if it cannot tell."""

    def __post_init__(self) -> None:
        for out in self.checked:
            four_or_none(out)

    @property
    def progress(self) -> Progress:
        return Progress(self.step, self.opened, self.closed, self.ended, self.follow)


@dataclass(frozen=True)
class Ack:
    """The message is on the host's disk."""

    id: Id


@dataclass(frozen=True)
class Removed:
    """The teacher has taken this handheld out of the room."""


Delivery = Result | Score | Strike | NewDay
Up = Hello | Bye | Glimpse | FiguresPart | Delivery
Down = Lesson | Pace | Ack | Removed
