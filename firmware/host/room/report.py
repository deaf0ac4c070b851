"""What a lesson showed: right answers thrown out and wrong ones believed."""

from dataclasses import dataclass

from engine.cards import RIGHT_ANSWERS
from firmware.host.room.lesson_record import CardResult, LessonRecord, TeamResults
from firmware.link.messages import LessonCard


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
    status: str
    """One of "checked", "late", "time ran out" and "not played"."""
    points: int
    thrown_out: list[str]
    believed: list[str]


@dataclass(frozen=True)
class TeamReport:
    name: str
    points: int
    cards: list[CardReport]


@dataclass(frozen=True)
class Report:
    number: int
    started: str
    title: str
    side: str
    questions: list[QuestionReport]
    teams: list[TeamReport]
    """The best first."""


def report_of(register: LessonRecord) -> Report:
    plan, sheets = register.plan, list(register.sheets.values())
    # A team without a network may have played on past the teacher's last card.
    played = max([plan.opened, *(check.card for sheet in sheets for check in sheet.checks)])
    cards = list(enumerate(plan.lesson.cards[:played], 1))
    teams = [
        TeamReport(s.name, s.score(played), [_card(n, card, s.check(n)) for n, card in cards])
        for s in sheets
    ]
    return Report(
        plan.lesson.number,
        plan.started,
        plan.lesson.title,
        plan.lesson.side,
        [_question(number, card, sheets) for number, card in cards],
        sorted(teams, key=lambda team: -team.points),
    )


def _mistakes(check: CardResult) -> list[int]:
    thrown_out = [answer for answer in sorted(check.out) if answer < RIGHT_ANSWERS]
    return thrown_out + [answer for answer in check.kept if answer >= RIGHT_ANSWERS]


def _question(number: int, card: LessonCard, sheets: list[TeamResults]) -> QuestionReport:
    checks = [(s.name, check) for s in sheets if (check := s.check(number)) and check.out]
    mistakes = [(name, _mistakes(check)) for name, check in checks]
    answers = [
        AnswerReport(text, place < RIGHT_ANSWERS, [name for name, own in mistakes if place in own])
        for place, text in enumerate(card.answers)
    ]
    mean = round(sum(check.points for _, check in checks) / len(checks), 2) if checks else None
    return QuestionReport(number, card.text, len(checks), mean, answers)


def _card(number: int, card: LessonCard, check: CardResult | None) -> CardReport:
    if check is None or not check.out:
        return CardReport(number, card.text, "time ran out" if check else "not played", 0, [], [])
    mistakes = _mistakes(check)
    return CardReport(
        number,
        card.text,
        "late" if check.late else "checked",
        check.points,
        [card.answers[answer] for answer in mistakes if answer < RIGHT_ANSWERS],
        [card.answers[answer] for answer in mistakes if answer >= RIGHT_ANSWERS],
    )
