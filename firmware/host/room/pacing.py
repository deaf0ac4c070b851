"""The `pace` that tells one seat how far the class is."""

from math import ceil

from firmware.base.words import ENGLISH, say
from firmware.host.room.seat import Seat
from firmware.host.room.teaching import Teaching
from firmware.link.fields import LAST_COUNT, LONGEST_NAME, shortened
from firmware.link.messages import Pace, Role


def pace_for(seat: Seat, teaching: Teaching, last_lesson: int) -> Pace:
    record, held = teaching.current, teaching.handhelds.held(seat.number)
    if not record or (record.plan.ended and held != record.number_for(seat.number)):
        return _ending(seat.name, max(last_lesson, held))
    plan = record.plan
    if seat.role is Role.TEAM and teaching.sits_out(seat.number):
        # The team's name is the only text that the host can put on a release 1 display.
        name = say(plan.language or ENGLISH, "classroom.update_me", team=seat.name)
        return _ending(shortened(name, LONGEST_NAME), max(last_lesson, held))
    return Pace(
        seat.name,
        record.number_for(seat.number),
        plan.step,
        plan.opened,
        plan.closed,
        ceil(teaching.timer.seconds_left),
        plan.ended,
        seat.number == teaching.followed,
        record.catch_up(seat.number),
    )


def _ending(name: str, lesson: int) -> Pace:
    """It ends that lesson, or any earlier one that the handheld holds."""
    return Pace(name, lesson, LAST_COUNT, ended=True)
