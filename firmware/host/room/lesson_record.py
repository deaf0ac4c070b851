"""One lesson: its cards, how far the class is, and what each team has checked."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any

from engine.cards import RIGHT_ANSWERS, SLOTS, Question, Side, pile
from engine.deal import draw
from engine.game import gain
from engine.lesson import RIGHT_PLACES
from firmware.base.records import between
from firmware.base.words import Phrase
from firmware.decks.deck import Deck
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.roster import Seat
from firmware.link.messages import (
    LONGEST_TIMER,
    LONGEST_TITLE,
    Answers,
    CardCount,
    CardNumber,
    Lesson,
    LessonCard,
    decode_down,
    encode,
)

Seconds = Annotated[int, between(0, LONGEST_TIMER)]
_LONGEST_TOPIC = 40


@dataclass(frozen=True)
class LessonPlan:
    lesson: Lesson
    started: str
    """The host's local time, as 2031-05-17 09:45."""
    seconds: Seconds = 0
    """For each card, where the teacher sets the pace. 0: no timer."""
    step: int = 0
    opened: CardCount = 0
    closed: CardCount = 0
    ended: bool = False


@dataclass(frozen=True)
class CardResult:
    card: CardNumber
    out: Answers
    """Empty if the time ran out."""
    late: bool = False
    """It arrived after the projector had shown the answers."""

    @property
    def kept(self) -> list[int]:
        return [answer for answer in range(len(SLOTS)) if self.out and answer not in self.out]

    @property
    def points(self) -> int:
        return gain(RIGHT_PLACES, self.out)


@dataclass(frozen=True)
class TeamResults:
    """It carries the team's name, because a report outlives the seat."""

    seat: int
    name: str
    checks: tuple[CardResult, ...] = ()
    """In the cards' order. A result may overtake another, so there can be gaps."""

    def check(self, card: int) -> CardResult | None:
        return next((check for check in self.checks if check.card == card), None)

    @property
    def up_to_first_gap(self) -> list[CardResult]:
        return [check for card, check in enumerate(self.checks, 1) if check.card == card]

    def score(self, up_to: int) -> int:
        return sum(check.points for check in self.checks if check.card <= up_to)


def draw_lesson(
    number: int, deck: Deck, side: Side, paced: bool, seen: set[str], rng: Random
) -> Lesson:
    """`seen` holds the keys of earlier lessons' cards, which come last."""
    questions = pile(deck.for_game(rng), side)
    if not questions:
        raise Fault(Phrase(f"room.no_{side}_questions", title=deck.title))
    seen_ids = {q.id for q in questions if seen & {card_key(q.text, a) for a in q.right}}
    cards = tuple(_card(question, rng) for question in draw(questions, seen_ids, rng))
    lesson = Lesson(number, deck.title[:LONGEST_TITLE], side, cards, paced)
    try:
        decode_down(encode(lesson).encode())
    except ValueError as why:
        raise Fault(Phrase("room.cannot_be_sent", title=deck.title, why=why)) from None
    return lesson


def card_key(text: str, right_answer: str) -> str:
    return f"{text}\n{right_answer}"


def _card(question: Question, rng: Random) -> LessonCard:
    right = rng.sample(question.right, RIGHT_ANSWERS)
    wrong = rng.sample(question.wrong, len(SLOTS) - RIGHT_ANSWERS)
    return LessonCard(
        question.text, (*right, *wrong), question.topic[:_LONGEST_TOPIC], question.fact
    )


class LessonRecord:
    """A lesson in the archive. Every change is put there at once."""

    def __init__(self, archive: Archive, plan: LessonPlan) -> None:
        self.plan = plan
        self.lesson = plan.lesson
        self._archive = archive
        self._folder = results_folder(plan.lesson.number)
        teams = sorted(archive.all(TeamResults, self._folder), key=lambda team: team.seat)
        self.results = {team.seat: team for team in teams}
        self.awaited = {
            card: {team.seat for team in teams if not team.check(card)}
            for card in range(1, len(plan.lesson.cards) + 1)
        }
        """For each card, the seats that have yet to check it."""

    @classmethod
    def load(cls, archive: Archive, number: int) -> "LessonRecord | None":
        plan = archive.get(LessonPlan, "lessons", number)
        return cls(archive, plan) if plan else None

    def step(self, **changes: Any) -> None:
        self.plan = replace(self.plan, step=self.plan.step + 1, **changes)
        self._archive.put("lessons", self.lesson.number, self.plan)

    def enrol(self, seat: Seat) -> None:
        """Enter the team, or give it its new name."""
        team = self.results.get(seat.number, TeamResults(seat.number, seat.name))
        self._keep(replace(team, name=seat.name))

    def add(self, seat: Seat, check: CardResult) -> bool:
        """A team's first result for a card stands. Returns whether this was it."""
        team = self.results.get(seat.number) or TeamResults(seat.number, seat.name)
        if team.check(check.card):
            return False
        checks = sorted((*team.checks, check), key=lambda each: each.card)
        self._keep(TeamResults(team.seat, team.name, tuple(checks)))
        self.awaited[check.card].remove(seat.number)
        return True

    def checks_of(self, card: int) -> list[CardResult]:
        return [check for team in self.results.values() if (check := team.check(card))]

    def times_kept(self, card: int) -> list[int]:
        """How many teams kept each of the card's answers."""
        kept = [answer for check in self.checks_of(card) for answer in check.kept]
        return [kept.count(answer) for answer in range(len(SLOTS))]

    def delete(self) -> None:
        self._archive.drop("lessons", self.lesson.number)
        for seat in self.results:
            self._archive.drop(self._folder, seat)

    def _keep(self, team: TeamResults) -> None:
        if team.seat not in self.results:
            for seats in self.awaited.values():
                seats.add(team.seat)
        self.results[team.seat] = team
        self._archive.put(self._folder, team.seat, team)


def results_folder(lesson: int) -> str:
    return f"sheets/{lesson}"
