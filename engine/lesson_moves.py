"""A team's way through a lesson, as a state machine. docs/architecture.md has its diagram.

`step` takes an event, and returns the new state and the effects that the caller must carry out.
Events may come twice, late or out of order. One that does not suit the phase changes nothing.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.lesson import ON_A_CARD, SHOWING_ANSWERS, Phase, Places, TeamLesson
from engine.lesson_events import (
    Check,
    Effect,
    GoOn,
    Heard,
    Interrupt,
    Leave,
    LinkLost,
    PlayAlone,
    Save,
    SendGlimpse,
    SendResult,
    TeamEvent,
    Toggle,
)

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
    if _has_missed_a_card(lesson):
        return _next_phase(_with_results(lesson, ((),) * progress.closed))
    if waits and done >= progress.opened:
        return replace(lesson, phase=Phase.WAITING)
    return _answering(lesson)


def _has_missed_a_card(lesson: TeamLesson) -> bool:
    """A card first seen after its reveal would earn nothing, so the team is not dealt it.

    Markers show that it has been seen, and a handheld that restarts may have been on it.
    """
    is_restarting = lesson.phase is Phase.WAITING and not lesson.is_live
    return lesson.done < lesson.progress.closed and not lesson.game.out and not is_restarting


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
        _with_hosts_results(before, event.checked),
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


def _with_hosts_results(lesson: TeamLesson, checked: tuple[Places, ...]) -> TeamLesson:
    """The team has joined late, or its power went between sending a result and saving it."""
    is_at_a_reveal = lesson.phase is Phase.CHECKED or lesson.phase in SHOWING_ANSWERS
    if is_at_a_reveal and not any(checked[lesson.done :]):
        return lesson  # it passes over the missed cards when it goes on
    return _with_results(lesson, checked)


def _with_results(lesson: TeamLesson, checked: tuple[Places, ...]) -> TeamLesson:
    """Add those that the team lacks. An empty one is a missed card, and gets no reveal."""
    game = lesson.game
    lacking = range(lesson.done, min(len(checked), len(game.cards)))
    if not lacking:
        return lesson
    added = (lesson.slots_of(index, checked[index]) for index in lacking)
    return replace(
        lesson,
        game=replace(game, checked=(*game.checked, *added), out=frozenset()),
        missed=(*lesson.missed, *(index for index in lacking if not checked[index])),
        revealed=lesson.revealed if checked[lacking[-1]] else lacking.stop,
    )


def _has_closed_on_the_team(before: TeamLesson, lesson: TeamLesson) -> bool:
    """A team that was away when its card closed may still play it, late."""
    if lesson.game.is_over or (lesson.progress.ended and not lesson.game.can_check):
        return False  # finishing early is no time-out
    was_open = before.progress.closed <= lesson.done < before.progress.opened
    return lesson.paced and before.is_live and was_open and lesson.done < lesson.progress.closed


def _must_move_on(before: TeamLesson, lesson: TeamLesson) -> bool:
    if lesson.done > before.done or (lesson.progress.ended and not before.progress.ended):
        return True
    if lesson.phase in SHOWING_ANSWERS:
        return lesson.paced and max(before.progress.opened, lesson.done) < lesson.progress.opened
    # Where teams set the pace, card 1 is dealt before the host has said how far the class is.
    return lesson.phase in _HELD_UP or (lesson.is_answering and not before.progress.step)


def _position(lesson: TeamLesson) -> tuple[Phase, int]:
    """What the team sees. Becoming late does not show."""
    return Phase.ANSWERING if lesson.is_answering else lesson.phase, lesson.done


def _last_result(lesson: TeamLesson) -> SendResult:
    return SendResult(lesson.done, lesson.places_of(lesson.done - 1, lesson.game.checked[-1]))


_HELD_UP = {Phase.WAITING, Phase.CHECKED}
_MOVES: dict[type, tuple[set[Phase], Callable[[TeamLesson, Any], Outcome]]] = {
    Toggle: (ON_A_CARD, _toggle),
    Check: (ON_A_CARD, _check),
    GoOn: (SHOWING_ANSWERS | _HELD_UP, _go_on),
    PlayAlone: (_HELD_UP, _play_alone),
    Leave: ({Phase.OVER}, _leave),
    Heard: (set(Phase), _hear),
    LinkLost: (set(Phase), _lose_link),
}
