"""The lesson in progress: opening and closing cards, the timer, and taking results."""

import time
from collections.abc import Callable
from itertools import islice
from math import ceil, inf
from random import Random

from engine.cards import Side
from firmware.decks.deck import Deck
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.lesson_record import (
    CardResult,
    LessonPlan,
    LessonRecord,
    card_key,
    draw_lesson,
)
from firmware.host.room.roster import Roster, Seat
from firmware.link.messages import LAST_COUNT, Glimpse, Pace, Result

GRACE_SECONDS = 3.0
"""For the results that handhelds send when they hear that a card is closed."""
_LESSONS_REMEMBERED = 30


class Teaching:
    """`stepped` is called whenever every handheld must hear the new pace."""

    def __init__(
        self,
        archive: Archive,
        roster: Roster,
        clock: Callable[[], float],
        stepped: Callable[[], None],
    ) -> None:
        self._archive = archive
        self._roster = roster
        self._clock = clock
        self._stepped = stepped
        self._deadline = inf
        self._closed_at: dict[int, float] = {}
        self.glimpse: Glimpse | None = None
        self.discussed = 0
        """The card that the teacher has put back on the projector, after the lesson."""
        last = LessonRecord.load(archive, roster.identity.last_lesson)
        self.register = last if last and not last.plan.ended else None
        if self.register:
            self.register.step()
            self._wind_timer(self.register.plan)

    @property
    def running(self) -> LessonRecord | None:
        return self.register if self.register and not self.register.plan.ended else None

    @property
    def teams(self) -> list[int]:
        sheets = self.register.sheets if self.register else {}
        return [seat for seat in sheets if seat in self._roster.seats]

    @property
    def followed(self) -> int | None:
        """The lesson's only team, if it has only one."""
        sheets = self.register.sheets if self.register else {}
        teams = list(islice(filter(self._roster.seats.__contains__, sheets), 2))
        return teams[0] if len(teams) == 1 else None

    @property
    def seconds_left(self) -> float:
        return 0.0 if self._deadline == inf else max(0.001, self._deadline - self._clock())

    def start(
        self, deck: Deck, side: Side, paced: bool, seconds: int, present: list[Seat], rng: Random
    ) -> None:
        if self.running:
            raise Fault("A lesson is running. Finish it before you start the next.")
        # Handhelds heed only greater numbers. By the clock, that holds after a restored backup too.
        number = max(self._roster.identity.last_lesson + 1, int(time.time()) // 60)
        lesson = draw_lesson(number, deck, side, paced, self._seen(), rng)
        self._roster.change(last_lesson=number)
        plan = LessonPlan(lesson, time.strftime("%Y-%m-%d %H:%M"), seconds if paced else 0)
        self.register = LessonRecord(self._archive, plan)
        self._closed_at, self.glimpse, self.discussed = {}, None, 0
        for seat in present:
            self.register.enrol(seat)
        self._step(self.register, opened=1 if paced else len(lesson.cards))

    def advance(self) -> None:
        """Show the open card's answers, or else open the next, or else finish."""
        if not (register := self.running):
            return
        plan = register.plan
        if plan.closed < plan.opened:
            self._step(register, closed=plan.closed + 1)
        elif plan.opened < len(plan.lesson.cards):
            self._step(register, opened=plan.opened + 1)
        else:
            self.finish()

    def finish(self) -> None:
        if register := self.running:
            self._step(register, closed=register.plan.opened, ended=True)

    def discuss(self, card: int) -> None:
        """0 puts the result back on the projector."""
        if self.running or not self.register or card > len(self.register.lesson.cards):
            raise Fault("Only a card of the lesson that has just finished can be projected.")
        self.discussed = card

    def put_away(self) -> None:
        if not self.running:
            self.register = None

    def tick(self) -> None:
        if self._clock() >= self._deadline:
            self.advance()

    def enrol(self, seat: Seat) -> bool:
        """Whether the team is new to a running lesson."""
        if (register := self.running) and seat.number not in register.sheets:
            register.enrol(seat)
            return True
        return False

    def record(self, seat: Seat, result: Result) -> bool:
        """Whether the result is new. One for a deleted lesson is not."""
        register = self.find(result.lesson)
        if register is None or result.card > len(register.lesson.cards):
            return False
        if register is self.register:
            closed_for = self._clock() - self._closed_at.get(result.card, -inf)
            late = result.card <= register.plan.closed and closed_for > GRACE_SECONDS
        else:
            late = True
        is_new = register.record(
            seat, CardResult(result.card, result.out, late and bool(result.out))
        )
        self.close_if_all_checked()
        return is_new

    def close_if_all_checked(self) -> None:
        """Teams that have dropped out are waited for too: only the teacher may pass them over."""
        while (register := self.running) and register.plan.closed < register.plan.opened:
            awaited = register.awaited[register.plan.closed + 1]
            if any(seat in self._roster.seats for seat in awaited) or not self.teams:
                return
            self.advance()

    def see(self, seat: int, glimpse: Glimpse) -> bool:
        """Whether the projector must change."""
        register, last = self.running, self.glimpse
        if not register or seat != self.followed or glimpse.lesson != register.lesson.number:
            return False
        is_newer = last is None or (glimpse.run, glimpse.serial) > (last.run, last.serial)
        if is_newer and glimpse.card <= len(register.lesson.cards):
            self.glimpse = glimpse
        return self.glimpse is glimpse

    def find(self, number: int) -> LessonRecord | None:
        if self.register and self.register.lesson.number == number:
            return self.register
        return LessonRecord.load(self._archive, number)

    def pace(self, seat: Seat) -> Pace:
        if self.register is None:
            return Pace(seat.name, self._roster.identity.last_lesson, LAST_COUNT, ended=True)
        plan, sheet = self.register.plan, self.register.sheets.get(seat.number)
        return Pace(
            seat.name,
            plan.lesson.number,
            plan.step,
            plan.opened,
            plan.closed,
            ceil(self.seconds_left),
            plan.ended,
            seat.number == self.followed,
            tuple(check.out for check in sheet.unbroken) if sheet else (),
        )

    def _step(self, register: LessonRecord, **changes: int) -> None:
        before = register.plan
        register.step(**changes)
        plan = register.plan
        for card in range(before.closed + 1, plan.closed + 1):
            self._closed_at[card] = self._clock()
        self._wind_timer(plan)
        self._stepped()

    def _wind_timer(self, plan: LessonPlan) -> None:
        runs = plan.seconds and plan.closed < plan.opened
        self._deadline = self._clock() + plan.seconds if runs else inf

    def _seen(self) -> set[str]:
        numbers = sorted(map(int, self._archive.names("lessons")))[-_LESSONS_REMEMBERED:]
        plans = (self._archive.get(LessonPlan, "lessons", number) for number in numbers)
        cards = (card for plan in plans if plan for card in plan.lesson.cards[: plan.opened])
        return {card_key(card.text, card.answers[0]) for card in cards}
