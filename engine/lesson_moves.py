"""A team's way through a lesson, as a state machine. docs/architecture.md has its diagram.

`step` takes an event, and returns the new state and the effects that the caller must carry out.
Events may come twice, late or out of order. One that does not suit the phase changes nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from engine.lesson import Phase, Places, Progress, TeamLesson


@dataclass(frozen=True)
class Toggle:
    """The team lays or lifts a marker."""

    slot: int


@dataclass(frozen=True)
class Check:
    """The team checks its four markers."""


@dataclass(frozen=True)
class GoOn:
    """The team has seen the answers. A new or restored lesson starts with this event too."""


@dataclass(frozen=True)
class PlayAlone:
    """The team stops waiting for a host that it cannot reach."""


@dataclass(frozen=True)
class Leave:
    """The team puts its rating away."""


@dataclass(frozen=True)
class Heard:
    """The host has said how far the class is."""

    progress: Progress
    checked: tuple[Places, ...] = ()
    """The team's results as the host has them."""
    time_up_at: float = inf


@dataclass(frozen=True)
class LinkLost:
    """The team may miss what the host says from now on."""


@dataclass(frozen=True)
class Save:
    urgent: bool = True
    """A marker is not urgent, and may share a write with the next."""


@dataclass(frozen=True)
class SendResult:
    card: int
    """Counted from 1."""
    out: Places
    """Empty if the time ran out."""


@dataclass(frozen=True)
class SendGlimpse:
    """Tell the projector what the team sees."""


@dataclass(frozen=True)
class Interrupt:
    """The host has moved the team on. Show the new phase, whatever the team is doing."""


TeamEvent = Toggle | Check | GoOn | PlayAlone | Leave | Heard | LinkLost
Effect = Save | SendResult | SendGlimpse | Interrupt
Outcome = tuple[TeamLesson, list[Effect]]


def step(lesson: TeamLesson, event: TeamEvent) -> Outcome:
    phases, move = _MOVES[type(event)]
    if lesson.phase not in phases:
        return lesson, []
    lesson, effects = move(lesson, event)
    return lesson, [*effects, SendGlimpse()] if lesson.progress.followed else effects


def _next_phase(lesson: TeamLesson) -> TeamLesson:
    game, progress, done = lesson.game, lesson.progress, lesson.done
    waits = lesson.paced and not lesson.plays_alone and not progress.ended
    if lesson.revealed < done and waits and done > progress.closed:
        return replace(lesson, phase=Phase.CHECKED)
    if lesson.revealed < done:
        phase = Phase.REVEALED if game.checked[-1] else Phase.TIMED_OUT
        return replace(lesson, phase=phase, revealed=done)
    if game.is_over or progress.ended:
        return replace(lesson, phase=Phase.OVER)
    if waits and done >= progress.opened:
        return replace(lesson, phase=Phase.WAITING)
    return _answering(lesson)


def _answering(lesson: TeamLesson) -> TeamLesson:
    is_late = lesson.done < lesson.progress.closed
    return replace(lesson, phase=Phase.LATE if is_late else Phase.ANSWERING)


def _toggle(lesson: TeamLesson, event: Toggle) -> Outcome:
    if not lesson.game.can_toggle(event.slot):
        return lesson, []
    return replace(lesson, game=lesson.game.toggle(event.slot)), [Save(urgent=False)]


def _check(lesson: TeamLesson, event: Check) -> Outcome:
    if not lesson.game.can_check:
        return lesson, []
    lesson = replace(lesson, game=lesson.game.check())
    return _next_phase(lesson), [_last_result(lesson), Save()]


def _go_on(lesson: TeamLesson, event: GoOn | PlayAlone) -> Outcome:
    after = _next_phase(lesson)
    return after, [Save()] if after.revealed > lesson.revealed else []


def _play_alone(lesson: TeamLesson, event: PlayAlone) -> Outcome:
    if lesson.is_live:
        return lesson, []
    return _go_on(replace(lesson, plays_alone=True), event)


def _leave(lesson: TeamLesson, event: Leave) -> Outcome:
    return replace(lesson, has_left=True), [Save()]


def _lose_link(lesson: TeamLesson, event: LinkLost) -> Outcome:
    return replace(lesson, is_live=False), []


def _hear(before: TeamLesson, event: Heard) -> Outcome:
    if event.progress.step < before.progress.step:
        return before, []
    is_new = event.progress.step > before.progress.step
    lesson = replace(
        _with_lost_results(before, event.checked),
        progress=event.progress,
        is_live=True,
        plays_alone=False,
        # A repeat that was held up must not set the countdown back.
        time_up_at=event.time_up_at if is_new else min(event.time_up_at, before.time_up_at),
    )
    effects: list[Effect] = []
    if _has_closed_on_the_team(before, lesson):
        lesson = replace(lesson, game=lesson.game.time_out())
        effects.append(_last_result(lesson))
    if _must_move_on(before, lesson):
        lesson = _next_phase(lesson)
    elif lesson.is_answering:
        lesson = _answering(lesson)
    if is_new or _position(lesson) != _position(before):
        effects.append(Save())
    if _position(lesson) != _position(before):
        effects.append(Interrupt())
    return lesson, effects


def _with_lost_results(lesson: TeamLesson, checked: tuple[Places, ...]) -> TeamLesson:
    """The power may have gone between sending a result and saving it."""
    game = lesson.game
    missing = range(lesson.done, min(len(checked), len(game.cards)))
    if not missing:
        return lesson
    lost = (lesson.slots_of(index, checked[index]) for index in missing)
    return replace(lesson, game=replace(game, checked=(*game.checked, *lost), out=frozenset()))


def _has_closed_on_the_team(before: TeamLesson, lesson: TeamLesson) -> bool:
    """A team that was away when its card closed may still play it, late."""
    was_open = before.progress.closed <= lesson.done < before.progress.opened
    is_closed = lesson.done < lesson.progress.closed
    return lesson.paced and before.is_live and was_open and is_closed and not lesson.game.is_over


def _must_move_on(before: TeamLesson, lesson: TeamLesson) -> bool:
    if lesson.done > before.done or (lesson.progress.ended and not before.progress.ended):
        return True
    if lesson.phase in _SHOWING_ANSWERS:
        return lesson.paced and before.progress.opened <= lesson.done < lesson.progress.opened
    return lesson.phase in _HELD_UP


def _position(lesson: TeamLesson) -> tuple[Phase, int]:
    """What the team sees. Becoming late does not show."""
    return Phase.ANSWERING if lesson.is_answering else lesson.phase, lesson.done


def _last_result(lesson: TeamLesson) -> SendResult:
    return SendResult(lesson.done, lesson.places_of(lesson.done - 1, lesson.game.checked[-1]))


_ON_A_CARD = {Phase.ANSWERING, Phase.LATE}
_HELD_UP = {Phase.WAITING, Phase.CHECKED}
_SHOWING_ANSWERS = {Phase.REVEALED, Phase.TIMED_OUT}
_MOVES: dict[type, tuple[set[Phase], Callable[[TeamLesson, Any], Outcome]]] = {
    Toggle: (_ON_A_CARD, _toggle),
    Check: (_ON_A_CARD, _check),
    GoOn: (_SHOWING_ANSWERS | _HELD_UP, _go_on),
    PlayAlone: (_HELD_UP, _play_alone),
    Leave: ({Phase.OVER}, _leave),
    Heard: (set(Phase), _hear),
    LinkLost: (set(Phase), _lose_link),
}
