"""The types of the messages' fields, with their bounds. The room's records use them too."""

from typing import Annotated

from engine.cards import SLOTS
from engine.deal import CARDS_IN_A_GAME
from engine.game import MARKERS
from firmware.base.records import Malformed, between

LONGEST_TEXT = 4000
"""Above the longest that a playable card has, which is a fact composed of four pairs."""
LONGEST_NAME = 24
LONGEST_TITLE = 100
LONGEST_TIMER = 600
LAST_COUNT = 2**31 - 1
MOST_STRUCK = 100
MOST_HELD_DAYS = 20
LONGEST_PART = 900
MOST_PARTS = 100

Id = Annotated[str, between(1, 64)]
Count = Annotated[int, between(0, LAST_COUNT)]
Checksum = Annotated[int, between(0, 2**32 - 1)]
PartNumber = Annotated[int, between(1, MOST_PARTS)]
CardNumber = Annotated[int, between(1, CARDS_IN_A_GAME)]
CardCount = Annotated[int, between(0, CARDS_IN_A_GAME)]
Title = Annotated[str, between(0, LONGEST_TITLE)]
Text = Annotated[str, between(0, LONGEST_TEXT)]
Answer = Annotated[int, between(0, len(SLOTS) - 1)]
"""An answer's place in `LessonCard.answers`, which is the same for every team."""
Answers = Annotated[tuple[Answer, ...], between(0, MARKERS)]


def four_or_none(out: tuple[int, ...]) -> None:
    if len(set(out)) != len(out) or len(out) not in (0, MARKERS):
        raise Malformed("out: must be four different answers, or none")


def shortened(label: str, longest: int) -> str:
    """For a name, a title or a topic. What is played is never shortened."""
    return label if len(label) <= longest else f"{label[: longest - 1]}…"
