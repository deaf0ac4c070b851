"""Runs the engine's lesson on a handheld, and carries out its effects."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from engine.lesson import Phase, TeamLesson, deal_lesson
from engine.lesson_events import Interrupt, Save, SendGlimpse, SendResult, TeamEvent
from engine.lesson_moves import step
from firmware.base.actions import Action
from firmware.base.records import Malformed
from firmware.base.words import LANGUAGES
from firmware.display import fit
from firmware.handheld.state.seat import StoredSeat
from firmware.handheld.state.store.store import Store
from firmware.handheld.state.stored_lesson import write_progress
from firmware.link.messages import Glimpse, Lesson, Result
from firmware.link.session import Session


class RoomEvents(NamedTuple):
    """How the room's state tells the rest of the handheld what the host has done."""

    changed: Action
    """Something that a screen may show is different."""
    interrupted: Action
    """A lesson has begun, moved on or gone."""
    notify: Callable[[str], None]
    """Takes the key of a passing message."""


def deal_for_seat(lesson: Lesson, seat: int) -> TeamLesson:
    """Raises ValueError for a card that this display cannot show."""
    questions = [card.question(str(number)) for number, card in enumerate(lesson.cards, 1)]
    for question in questions:
        if problem := fit.question_problem(question):
            raise Malformed(f"card {question.id}: {problem}")
    return deal_lesson(questions, lesson.side, lesson.paced, Random(f"{lesson.number}/{seat}"))


class LessonRunner:
    def __init__(
        self,
        number: int,
        language: str,
        state: TeamLesson,
        seat: StoredSeat,
        store: Store,
        session: Session,
        events: RoomEvents,
    ) -> None:
        self.number, self.state = number, state
        self.language = language if language in LANGUAGES else None
        """None if the lesson names none, or one that this handheld lacks."""
        self._seat, self._store, self._session, self._events = seat, store, session, events
        self._glimpses = 0

    @property
    def is_saved(self) -> bool:
        return self._store.is_settled

    def handle(self, event: TeamEvent) -> None:
        before = self.state
        self.state, effects = step(before, event)
        if self.state != before:
            self._events.changed()
        for effect in effects:
            match effect:
                case Save(urgent):
                    self.save(urgent=urgent)
                case SendResult(card, out):
                    self._session.deliver(Result(f"{self.number}.{card}", self.number, card, out))
                    if not out:
                        self._events.notify("classroom.time_up")
                case SendGlimpse():
                    self._send_glimpse()
                case Interrupt():
                    self._events.interrupted()

    def save(self, *, urgent: bool = True) -> None:
        write_progress(self._store, self._seat.team, self.number, self.state, urgent)

    def _send_glimpse(self) -> None:
        """Between cards, the projector keeps the last one."""
        state, game = self.state, self.state.game
        index = state.done if state.is_answering else max(0, state.done - 1)
        self._glimpses += 1
        self._session.send(
            Glimpse(
                self.number,
                self._seat.run,
                self._glimpses,
                index + 1,
                state.places[index],
                state.places_of(index, (*game.checked, game.out)[index]),
                revealed=index < state.revealed,
                over=state.phase is Phase.OVER and game.is_over,
            )
        )
