"""Puts finished lessons into an archive, as if a class had played them."""

from datetime import datetime, timedelta

from engine.cards import Side
from firmware.host.room.lesson_record import LessonPlan, results_folder
from firmware.host.room.team_results import CardResult, TeamResults
from firmware.link.messages import Lesson, LessonCard

RIGHT = (4, 5, 6, 7)


def slip(thrown_out=0, believed=4):
    """Markers that are right, but for one swap."""
    return tuple(sorted({*RIGHT, thrown_out} - {believed}))


def card(name):
    """Its right answers are "a+0" to "a+3", and the wrong ones "a-4" to "a-7"."""
    return LessonCard(name, tuple(f"{name}{'+' if n < 4 else '-'}{n}" for n in range(8)))


def played(archive, class_id, cards, teams, title="Sums", ids=None, language="", **plan):
    """`teams` has each team's markers by its name, card by card. None is a card not played."""
    number = max(map(int, archive.names("lessons")), default=0) + 1
    started = f"{datetime(2030, 9, 2, 9, 45) + timedelta(days=3 * number):%Y-%m-%d %H:%M}"
    plan = {"opened": len(cards), "closed": len(cards), "ended": True} | plan
    lesson = Lesson(number, title, Side.GREEN, tuple(cards), True, language)
    ids = tuple(ids or (each.text for each in cards))
    stored = LessonPlan(lesson, started, question_ids=ids, class_id=class_id, **plan)
    archive.put("lessons", number, stored)
    for seat, (name, outs) in enumerate(teams.items(), 1):
        checks = tuple(CardResult(n, out) for n, out in enumerate(outs, 1) if out is not None)
        archive.put(results_folder(number), seat, TeamResults(seat, name, checks))
    return number
