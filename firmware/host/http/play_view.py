"""All that a phone is sent. Before the reveal, none of it depends on which answers are right."""

from math import ceil

from engine.cards import RIGHT_ANSWERS
from engine.game import MARKERS
from engine.lesson import RIGHT_PLACES, SHOWING_ANSWERS, Phase, TeamLesson
from firmware.base.words import ENGLISH, say
from firmware.host.http.views import View, track
from firmware.host.room.labels import places_by_label
from firmware.host.room.lesson_record import LessonRecord
from firmware.host.room.room import Room
from firmware.host.room.team_results import TeamResults


def phone_view(room: Room, phone: str, own_language: str = ENGLISH) -> View:
    """`own_language` is the browser's, for a lesson that names none."""
    view: View = {"language": room.language, "phase": "outside"}
    if not (seat := room.roster.seat_of(phone)):
        return view
    view |= {"phase": "lobby", "team": {"seat": seat.number, "name": seat.name}}
    record, lesson = room.teaching.current, room.browser_teams.lesson_of(seat.number)
    if not (record and lesson):
        return view
    view |= {
        "phase": Phase.ANSWERING if lesson.is_answering else lesson.phase,
        "lesson": {
            "title": record.lesson.title,
            "side": record.lesson.side,
            "paced": lesson.paced,
            "cards": len(record.lesson.cards),
            "score": lesson.shown_score,
            **track(record),
            "timer": record.plan.seconds,
            "left": ceil(room.teaching.timer.seconds_left),
        },
        "can_go_on": can_go_on(lesson),
    }
    if lesson.phase is Phase.OVER:
        view["rating"] = _rating(record.results[seat.number], room.language or own_language)
    elif lesson.phase is not Phase.WAITING:
        view["card"] = _card(record, lesson)
    return view


def card_on_show(lesson: TeamLesson) -> int:
    """Counted from 1."""
    return lesson.done + lesson.is_answering


def can_go_on(lesson: TeamLesson) -> bool:
    """Where the teacher sets the pace, the answers stay on show until there is something next."""
    has_next = not lesson.paced or lesson.game.is_over or lesson.progress.ended
    return lesson.phase in SHOWING_ANSWERS and has_next


def _card(record: LessonRecord, lesson: TeamLesson) -> View:
    game, number = lesson.game, card_on_show(lesson)
    card, out = record.lesson.cards[number - 1], (*game.checked, game.out)[number - 1]
    is_revealed = lesson.phase in SHOWING_ANSWERS
    answers = []
    for label, place in places_by_label(card, number).items():
        (slot,) = lesson.slots_of(number - 1, [place])
        answers.append(
            {
                "label": label,
                "text": card.answers[place],
                "out": slot in out,
                "can_toggle": lesson.is_answering and game.can_toggle(slot),
                **({"right": place in RIGHT_PLACES} if is_revealed else {}),
            }
        )
    return {
        "number": number,
        "text": card.text,
        "topic": card.topic,
        "markers_left": MARKERS - len(out),
        "can_check": lesson.is_answering and game.can_check,
        "answers": answers,
        **({"fact": card.fact, "points": game.gains[number - 1]} if is_revealed else {}),
    }


def _rating(team: TeamResults, language: str) -> View | None:
    """As on the projector, so a lesson that was finished early has one too."""
    if not (tier := team.tier(team.last_card)):
        return None
    return {
        "tier": tier,
        "text": say(language, f"result.{tier}"),
        "score": team.score(team.last_card),
        "most": len(team.played) * RIGHT_ANSWERS,
    }
