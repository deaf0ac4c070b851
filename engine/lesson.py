"""A lesson as one team holds it. `lesson_moves.py` has the transitions.

Each team sees the answers in slots of its own. So team and host name an answer by its place in
the lesson's card, 0 to 7, where the right ones come first.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from random import Random

from engine.cards import RIGHT_ANSWERS, Question, Side
from engine.deal import deal
from engine.game import Game

Places = tuple[int, ...]
RIGHT_PLACES = frozenset(range(RIGHT_ANSWERS))


class Phase(StrEnum):
    WAITING = "waiting"
    """The teacher has not opened the team's next card."""
    ANSWERING = "answering"
    LATE = "late"
    """Answering a card that closed while the team was away."""
    CHECKED = "checked"
    """The answers stay hidden until the card closes."""
    REVEALED = "revealed"
    TIMED_OUT = "timed out"
    """The answers are shown, but the card closed before four markers were out."""
    OVER = "over"


ON_A_CARD = {Phase.ANSWERING, Phase.LATE}
SHOWING_ANSWERS = {Phase.REVEALED, Phase.TIMED_OUT}


@dataclass(frozen=True)
class Progress:
    """How far the class is. Of two, the one with the greater `step` holds."""

    step: int = 0
    opened: int = 0
    """The last card that may be played, counted from 1."""
    closed: int = 0
    """The last card whose answers may be shown, where the teacher sets the pace."""
    ended: bool = False
    followed: bool = False
    """Whether the projector mirrors this team."""


@dataclass(frozen=True)
class TeamLesson:
    game: Game
    places: tuple[Places, ...]
    """For each card, the place of the answer in each slot."""
    paced: bool
    """Whether the teacher sets the pace."""
    progress: Progress = Progress()
    revealed: int = 0
    """How many cards' answers the team has been shown."""
    has_left: bool = False
    """Whether the team has put its rating away."""
    missed: tuple[int, ...] = ()
    """The indexes of the cards that the class was shown before the team came to them."""
    phase: Phase = Phase.WAITING
    plays_alone: bool = False
    """The link is down, and the team has chosen not to wait for the teacher."""
    is_live: bool = False
    """Whether `progress` was heard since the link last came up."""
    time_up_at: float = inf
    """For the countdown only. It is the host that closes a card."""

    @property
    def done(self) -> int:
        """How many cards are checked, timed out or missed."""
        return len(self.game.checked)

    @property
    def is_answering(self) -> bool:
        return self.phase in ON_A_CARD

    @property
    def has_rating(self) -> bool:
        """A lesson that the teacher finished early ends without one."""
        is_complete = self.game.is_over and len(self.missed) < self.done
        return self.phase is Phase.OVER and is_complete and not self.has_left

    @property
    def rated_game(self) -> Game:
        """The finished game without the missed cards. Only for a lesson that has a rating."""
        played = [index for index in range(self.done) if index not in self.missed]
        cards, checked = self.game.cards, self.game.checked
        return Game(tuple(cards[i] for i in played), tuple(checked[i] for i in played))

    @property
    def shown_score(self) -> int:
        """Without the card that awaits its reveal, whose points would give the answers away."""
        return sum(self.game.gains[: self.revealed])

    def places_of(self, index: int, slots: Iterable[int]) -> Places:
        return tuple(sorted(self.places[index][slot - 1] for slot in slots))

    def slots_of(self, index: int, places: Iterable[int]) -> frozenset[int]:
        return frozenset(self.places[index].index(place) + 1 for place in places)


def deal_lesson(questions: Sequence[Question], side: Side, paced: bool, rng: Random) -> TeamLesson:
    """Each question has exactly eight answers, in the order of their places."""
    cards = tuple(deal(question, side, rng) for question in questions)
    places = tuple(
        tuple(map((question.right + question.wrong).index, card.answers))
        for question, card in zip(questions, cards, strict=True)
    )
    return TeamLesson(Game(cards), places, paced)
