"""What a lesson showed: right answers thrown out and wrong ones believed."""

from dataclasses import dataclass
from enum import StrEnum

from engine.lesson import RIGHT_PLACES
from engine.scores import ranked
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.seat import SeatKind
from firmware.host.room.team_results import CardResult, TeamResults
from firmware.link.messages import LessonCard


class CardStatus(StrEnum):
    CHECKED = "checked"
    LATE = "late"
    TIMED_OUT = "time ran out"
    NOT_PLAYED = "not played"


@dataclass(frozen=True)
class AnswerReport:
    text: str
    right: bool
    mistaken_by: list[str]
    """The teams that threw it out although it is right, or kept it although it is wrong."""


@dataclass(frozen=True)
class QuestionReport:
    card: int
    text: str
    answered: int
    mean_points: float | None
    answers: list[AnswerReport]


@dataclass(frozen=True)
class CardReport:
    card: int
    question: str
    status: CardStatus
    points: int
    thrown_out: list[str]
    believed: list[str]


@dataclass(frozen=True)
class TeamReport:
    name: str
    points: int
    cards: list[CardReport]
    late: list[int]
    """The numbers of the cards in `points` whose results came late."""
    kind: SeatKind


@dataclass(frozen=True)
class Report:
    number: int
    started: str
    title: str
    side: str
    questions: list[QuestionReport]
    teams: list[TeamReport]
    """The best first."""
    class_name: str
    language: str
    """Each is empty if the lesson has none."""


def report_of(record: LessonRecord, class_name: str = "") -> Report:
    plan, results = record.plan, list(record.results.values())
    cards = list(enumerate(plan.lesson.cards[: record.last_card], 1))
    teams = [_team(team, cards) for team in results]
    return Report(
        plan.lesson.number,
        plan.started,
        plan.lesson.title,
        plan.lesson.side,
        [_question(number, card, results) for number, card in cards],
        ranked(teams, lambda team: team.points),
        class_name,
        plan.language,
    )


def _team(team: TeamResults, cards: list[tuple[int, LessonCard]]) -> TeamReport:
    reports = [_card(number, card, team.check(number)) for number, card in cards]
    return TeamReport(team.name, team.score(len(cards)), reports, team.late_cards, team.kind)


def mistaken_places(check: CardResult) -> list[int]:
    """Of the right answers that were thrown out, and then of the wrong ones that were kept."""
    thrown_out = [answer for answer in sorted(check.out) if answer in RIGHT_PLACES]
    return thrown_out + [answer for answer in check.kept if answer not in RIGHT_PLACES]


def _question(number: int, card: LessonCard, results: list[TeamResults]) -> QuestionReport:
    checks = [(s.name, check) for s in results if (check := s.check(number)) and check.out]
    mistakes = [(name, mistaken_places(check)) for name, check in checks]
    answers = [
        AnswerReport(text, place in RIGHT_PLACES, [name for name, own in mistakes if place in own])
        for place, text in enumerate(card.answers)
    ]
    mean = round(sum(check.points for _, check in checks) / len(checks), 2) if checks else None
    return QuestionReport(number, card.text, len(checks), mean, answers)


def _card(number: int, card: LessonCard, check: CardResult | None) -> CardReport:
    if check is None or not check.out:
        status = CardStatus.TIMED_OUT if check and not check.is_missed else CardStatus.NOT_PLAYED
        return CardReport(number, card.text, status, 0, [], [])
    mistakes = mistaken_places(check)
    return CardReport(
        number,
        card.text,
        CardStatus.LATE if check.late else CardStatus.CHECKED,
        check.points,
        [card.answers[answer] for answer in mistakes if answer in RIGHT_PLACES],
        [card.answers[answer] for answer in mistakes if answer not in RIGHT_PLACES],
    )
