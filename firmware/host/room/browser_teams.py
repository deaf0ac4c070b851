"""Runs the engine's lesson for each team on a phone, as a handheld does for itself."""

from dataclasses import dataclass, replace
from random import Random

from engine.game import Game
from engine.lesson import ON_A_CARD, Phase, Progress, TeamLesson, deal_lesson
from engine.lesson_events import Heard, SendResult, TeamEvent
from engine.lesson_moves import step
from firmware.host.room.archive import Archive
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.readable import readable
from firmware.host.room.seat import SeatKind
from firmware.host.room.stored_lessons import positions_folder
from firmware.host.room.teaching import Teaching
from firmware.host.room.team_results import CardResult
from firmware.link.fields import Answers, CardCount


@dataclass(frozen=True)
class TeamPosition:
    """What a team's results do not tell. With them, it brings the team back after a restart."""

    phase: Phase
    done: CardCount
    revealed: CardCount
    out: Answers
    """The markers on the card in play."""

    def fits(self, cards: int) -> bool:
        """A damaged one may not. Its team then goes on from its results."""
        if self.phase in ON_A_CARD:
            return self.revealed <= self.done < cards
        has_a_card = self.done > 0 or self.phase in (Phase.WAITING, Phase.OVER)
        return has_a_card and self.revealed <= self.done <= cards - bool(self.out)


class BrowserTeams:
    """A phone only shows its team. So markers that are laid count, even if it is locked."""

    def __init__(self, archive: Archive, teaching: Teaching) -> None:
        self._archive, self._teaching = archive, teaching
        self._record: LessonRecord | None = None
        self._lessons: dict[int, TeamLesson] = {}
        self.keep_pace()

    def lesson_of(self, seat: int) -> TeamLesson | None:
        return self._lessons.get(seat) if self._record is self._teaching.current else None

    def keep_pace(self, *only: int) -> None:
        """Tell every team, or those named, how far the class is."""
        record = self._teaching.current
        if record is not self._record:
            self._record, self._lessons = record, {}
        if not record:
            return
        if record.plan.ended:  # a restart puts it away, so nobody comes back to it
            self._archive.drop_all(positions_folder(record.lesson.number))
        for seat in only or self._teaching.teams:
            if seat in self._lessons:  # it has missed nothing, so there is nothing to catch up on
                self.handle(seat, Heard(_progress(record), ()))
            elif record.results[seat].kind is SeatKind.BROWSER:
                self._lessons[seat] = self._dealt(record, seat)
                self.handle(seat, Heard(_progress(record), record.catch_up(seat)))

    def handle(self, seat: int, event: TeamEvent) -> None:
        if not ((record := self._record) and (before := self.lesson_of(seat))):
            return
        self._lessons[seat], effects = step(before, event)
        position = _position(self._lessons[seat])
        if position != _position(before) and not record.plan.ended:
            self._archive.put(positions_folder(record.lesson.number), seat, position)
        for effect in effects:
            if isinstance(effect, SendResult):
                late = bool(effect.out) and self._teaching.timer.is_overdue(effect.card)
                self._teaching.take_result(record, seat, CardResult(effect.card, effect.out, late))

    def _dealt(self, record: LessonRecord, seat: int) -> TeamLesson:
        lesson = record.lesson
        if self._lessons:  # the slots are never shown, so all teams share one deal
            other = next(iter(self._lessons.values()))
            fresh = TeamLesson(Game(other.game.cards), other.places, lesson.paced)
        else:
            questions = [card.question("") for card in lesson.cards]
            fresh = deal_lesson(questions, lesson.side, lesson.paced, Random(0))
        folder = positions_folder(lesson.number)
        position = next(readable(self._archive, TeamPosition, folder, [seat]), None)
        if position and position.fits(len(lesson.cards)):
            return _restored(fresh, record, seat, position)
        return fresh


def _progress(record: LessonRecord) -> Progress:
    plan = record.plan
    return Progress(plan.step, plan.opened, plan.closed, plan.ended)


def _position(lesson: TeamLesson) -> TeamPosition:
    out = lesson.places_of(lesson.done, lesson.game.out) if lesson.game.out else ()
    return TeamPosition(lesson.phase, lesson.done, lesson.revealed, out)


def _restored(fresh: TeamLesson, record: LessonRecord, seat: int, at: TeamPosition) -> TeamLesson:
    checks = [record.results[seat].check(index + 1) for index in range(at.done)]
    checked = (fresh.slots_of(i, check.out if check else ()) for i, check in enumerate(checks))
    return replace(
        fresh,
        game=Game(fresh.game.cards, tuple(checked), fresh.slots_of(at.done, at.out)),
        progress=_progress(record),
        revealed=at.revealed,
        missed=tuple(i for i, check in enumerate(checks) if not check or check.is_missed),
        phase=at.phase,
        is_live=True,
    )
