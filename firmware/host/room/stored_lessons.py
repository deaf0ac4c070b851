"""Finds lessons in the archive."""

from collections.abc import Iterator

from firmware.host.room.archive import Archive
from firmware.host.room.lesson_record import LessonPlan, LessonRecord, results_folder
from firmware.host.room.readable import readable
from firmware.host.room.team_results import TeamResults


def newest_plans(archive: Archive) -> Iterator[LessonPlan]:
    return readable(archive, LessonPlan, "lessons", _newest_numbers(archive))


def load_lesson(archive: Archive, number: int) -> LessonRecord | None:
    plan = next(readable(archive, LessonPlan, "lessons", [number]), None)
    return LessonRecord(archive, plan) if plan else None


def own_number(archive: Archive, seat: int, known_as: int) -> int | None:
    """The number of the lesson that was sent to this seat as `known_as`, if one was."""
    for number in _newest_numbers(archive):
        team = next(readable(archive, TeamResults, results_folder(number), [seat]), None)
        if team and (team.alias or number) == known_as:
            return number
    return None


def _newest_numbers(archive: Archive) -> list[int]:
    return sorted(map(int, filter(str.isdecimal, archive.names("lessons"))), reverse=True)
