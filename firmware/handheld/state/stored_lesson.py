"""A team's lesson in the store: its cards, written once, and its progress, written often."""

import logging

from engine.cards import SLOTS
from engine.lesson import TeamLesson
from firmware.base.records import from_plain
from firmware.handheld.state.store.documents import (
    LESSON_KEY,
    PROGRESS_KEY,
    cards_to_json,
    game_from_json,
    markers_to_json,
)
from firmware.handheld.state.store.store import Store
from firmware.link.messages import Pace
from firmware.link.wire import fields_of

log = logging.getLogger(__name__)


def write_cards(store: Store, number: int, language: str, lesson: TeamLesson) -> None:
    places, cards = list(map(list, lesson.places)), cards_to_json(lesson.game)
    stored = {"lesson": number, "paced": lesson.paced, "places": places, "cards": cards}
    store.remember({LESSON_KEY: stored | ({"language": language} if language else {})})


def write_progress(store: Store, team: str, number: int, lesson: TeamLesson, urgent: bool) -> None:
    now = lesson.progress
    pace = Pace(team, number, now.step, now.opened, now.closed, 0, now.ended, now.followed)
    progress = {"pace": fields_of(pace), "revealed": lesson.revealed, "left": lesson.has_left}
    if lesson.missed:
        progress["missed"] = list(lesson.missed)
    store.remember({PROGRESS_KEY: markers_to_json(lesson.game) | progress}, urgent=urgent)


def read_lesson(store: Store) -> tuple[int, str, TeamLesson] | None:
    """The lesson's number, language and state."""
    stored, progress = store.recall(LESSON_KEY), store.recall(PROGRESS_KEY)
    if stored is None:
        return None
    try:
        game = game_from_json(stored["cards"], progress)
        places = tuple(map(tuple, stored["places"]))
        if list(map(sorted, places)) != [list(range(len(SLOTS)))] * len(game.cards):
            raise ValueError("each card needs a place for each answer")
        state = TeamLesson(
            game,
            places,
            bool(stored["paced"]),
            from_plain(Pace, progress["pace"]).progress,
            int(progress["revealed"]),
            bool(progress["left"]),
            tuple(map(int, progress.get("missed", ()))),
        )
        return int(stored["lesson"]), str(stored.get("language", "")), state
    except (KeyError, TypeError, ValueError) as error:
        log.warning("Store: the lesson cannot be read (%r). The host will send it.", error)
        return None
