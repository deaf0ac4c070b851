"""Finds lessons in the archive, and deletes them."""

from collections.abc import Iterator

from firmware.host.room.archive import Archive
from firmware.host.room.lesson_record import LessonPlan, LessonRecord, results_folder
from firmware.host.room.readable import readable, warn_of_damage
from firmware.host.room.team_results import TeamResults


def positions_folder(lesson: int) -> str:
    return f"positions/{lesson}"


def newest_plans(archive: Archive, class_id: int | None = None) -> Iterator[LessonPlan]:
    """Of one class, or of all."""
    plans = (_plan(archive, number) for number in _newest_numbers(archive))
    return (plan for plan in plans if plan and class_id in (None, plan.class_id))


def damaged_numbers(archive: Archive) -> list[int]:
    return [number for number in _newest_numbers(archive) if not _plan(archive, number)]


def load_lesson(archive: Archive, number: int) -> LessonRecord | None:
    plan = _plan(archive, number)
    return LessonRecord(archive, plan) if plan else None


def delete_lesson(archive: Archive, number: int) -> None:
    """It reads nothing, so a damaged one goes too."""
    archive.drop("lessons", number)
    archive.drop_all(results_folder(number))
    archive.drop_all(positions_folder(number))


def own_number(archive: Archive, seat: int, known_as: int) -> int | None:
    """The number of the lesson that was sent to this seat as `known_as`, if one was."""
    for number in _newest_numbers(archive):
        team = next(readable(archive, TeamResults, results_folder(number), [seat]), None)
        if team and (team.alias or number) == known_as:
            return number
    return None


def _plan(archive: Archive, number: int) -> LessonPlan | None:
    plan = next(readable(archive, LessonPlan, "lessons", [number]), None)
    if plan and plan.lesson.number != number:
        warn_of_damage(archive.path, f"lessons/{number}")
        return None
    return plan


def _newest_numbers(archive: Archive) -> list[int]:
    return sorted(map(int, filter(str.isdecimal, archive.names("lessons"))), reverse=True)
