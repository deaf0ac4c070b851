"""What a phone may send, and the engine's event for it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.lesson import TeamLesson
from engine.lesson_events import Check, GoOn, TeamEvent, Toggle
from firmware.host.http.play_view import can_go_on, card_on_show
from firmware.host.room.labels import places_by_label
from firmware.host.room.room import Room
from firmware.link.fields import CardNumber
from firmware.link.messages import LessonCard


class MoveType(StrEnum):
    LAY = "lay"
    LIFT = "lift"
    CHECK = "check"
    GO_ON = "go_on"


@dataclass(frozen=True)
class PhoneMove:
    """It names its card and never toggles, so one that is repeated or stale changes nothing."""

    type: MoveType
    card: CardNumber
    label: str = ""


def make_move(room: Room, seat: int, move: PhoneMove) -> None:
    record, lesson = room.teaching.current, room.browser_teams.lesson_of(seat)
    if not (record and lesson and move.card == card_on_show(lesson)):
        return
    if event := _event(move, lesson, record.lesson.cards[move.card - 1]):
        room.browser_teams.handle(seat, event)


def _event(move: PhoneMove, lesson: TeamLesson, card: LessonCard) -> TeamEvent | None:
    if move.type is MoveType.CHECK:
        return Check()
    if move.type is MoveType.GO_ON:
        return GoOn() if can_go_on(lesson) else None
    if (place := places_by_label(card, move.card).get(move.label)) is None:
        return None
    (slot,) = lesson.slots_of(move.card - 1, [place])
    return Toggle(slot) if (slot in lesson.game.out) == (move.type is MoveType.LIFT) else None
