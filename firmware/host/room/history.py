"""A class's finished lessons, and its scores in them.

Reading a year of them takes a moment. Records never change in place, so any thread may do it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.cards import RIGHT_ANSWERS
from firmware.host.room.archive import Archive
from firmware.host.room.lesson_record import LessonPlan, results_folder
from firmware.host.room.readable import readable
from firmware.host.room.stored_lessons import newest_plans
from firmware.host.room.team_results import TeamResults


class PastLesson(NamedTuple):
    plan: LessonPlan
    teams: list[TeamResults]
    """Those that played a card."""


class PointsWon(NamedTuple):
    points: int
    most: int
    """What the cards that were played could give, so that short and full lessons compare."""


def past_lessons(archive: Archive, class_id: int) -> Iterator[PastLesson]:
    """The newest first. A running one is left out, as its answers are still secret."""
    for plan in newest_plans(archive, class_id):
        if plan.ended:
            teams = readable(archive, TeamResults, results_folder(plan.lesson.number))
            yield PastLesson(plan, [team for team in teams if team.played])


def tally(teams: Iterable[TeamResults]) -> PointsWon:
    checks = [check for team in teams for check in team.played]
    return PointsWon(sum(check.points for check in checks), len(checks) * RIGHT_ANSWERS)
