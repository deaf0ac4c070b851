"""The answers that a class keeps getting wrong, and a lesson that goes over them.

An answer is a mistake if at least a third of the teams got it wrong the last time that it came up.
The worst are those that went wrong most times in a row, and then those that misled most teams.

An answer is known by its text and its question's. A card's id would not do: a list's card keeps
it, but has other lines at every deal. Nothing is read from a deck, which may be gone by now.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from engine.cards import Side
from engine.deal import CARDS_IN_A_GAME
from engine.lesson import RIGHT_PLACES
from firmware.base.words import Phrase, say
from firmware.errors import Fault
from firmware.host.room.archive import Archive
from firmware.host.room.drawing import DrawnLesson
from firmware.host.room.history import PastLesson, past_lessons
from firmware.host.room.report import mistaken_places
from firmware.link.fields import LONGEST_TITLE, shortened
from firmware.link.messages import Lesson, LessonCard

_TOO_MANY = Fraction(1, 3)
_Answer = tuple[str, str]
"""A question's text, and one of its answers."""


@dataclass(frozen=True)
class Mistake:
    card: LessonCard
    """The last that it was on."""
    question_id: str
    answer: str
    right: bool
    """A right answer was thrown out, and a wrong one believed."""
    mistaken: int
    answered: int
    """How many teams, the last time."""
    times: int = 1
    """In a row."""


class _PlayedCard(NamedTuple):
    card: LessonCard
    question_id: str
    answered: int
    mistaken: Counter[int]
    """How many teams, by the answer's place."""


def mistakes_in(lessons: Iterable[PastLesson]) -> list[Mistake]:
    """The worst first. `lessons` has the newest first."""
    found: dict[_Answer, Mistake] = {}
    got_right: set[_Answer] = set()
    for card, question_id, answered, mistaken in _without_corrected(_played_cards(lessons)):
        for place, answer in enumerate(card.answers):
            key, right = (card.text, answer), place in RIGHT_PLACES
            if key in got_right:
                continue
            if mistaken[place] < answered * _TOO_MANY:
                got_right.add(key)
            elif key in found:
                found[key] = replace(found[key], times=found[key].times + 1)
            else:
                found[key] = Mistake(card, question_id, answer, right, mistaken[place], answered)
    return sorted(found.values(), key=lambda each: (-each.times, -each.mistaken / each.answered))


def mistakes_lesson(
    archive: Archive, class_id: int, side: Side, paced: bool, language: str
) -> DrawnLesson:
    """It reads all the class's lessons, so it is best run off the room's thread."""
    chosen = worst_cards(mistakes_in(past_lessons(archive, class_id))) if class_id else []
    if not chosen:
        raise Fault(Phrase("report.no_mistakes" if class_id else "report.mistakes_need_a_class"))
    title = shortened(say(language, "report.mistakes_title"), LONGEST_TITLE)
    lesson = Lesson(0, title, side, tuple(each.card for each in chosen), paced)
    return DrawnLesson(lesson, tuple(each.question_id for each in chosen))


def worst_cards(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """A mistake for each card to deal. Another deal of the same question waits for next time."""
    chosen: dict[tuple[str, str], Mistake] = {}
    dealt: set[_Answer] = set()
    for mistake in mistakes:
        card = mistake.card
        if (card.text, mistake.answer) in dealt or (mistake.question_id, card.text) in chosen:
            continue
        chosen[mistake.question_id, card.text] = mistake
        dealt.update((card.text, answer) for answer in card.answers)
        if len(chosen) == CARDS_IN_A_GAME:
            break
    return list(chosen.values())


def _played_cards(lessons: Iterable[PastLesson]) -> Iterator[_PlayedCard]:
    """The newest first. A team whose time ran out has neither believed nor doubted anything."""
    for plan, teams in lessons:
        ids = dict(enumerate(plan.question_ids, 1))
        for number, card in reversed(list(enumerate(plan.lesson.cards, 1))):
            if checks := [each for team in teams if (each := team.check(number)) and each.out]:
                mistaken = Counter(place for each in checks for place in mistaken_places(each))
                yield _PlayedCard(card, ids.get(number, ""), len(checks), mistaken)


def _without_corrected(newest_first: Iterable[_PlayedCard]) -> Iterator[_PlayedCard]:
    """If a later card says otherwise of an answer, the deck was corrected: the old one must go."""
    is_right: dict[_Answer, bool] = {}
    for played in newest_first:
        text, answers = played.card.text, played.card.answers
        says = {(text, answer): place in RIGHT_PLACES for place, answer in enumerate(answers)}
        if all(is_right.get(key, right) == right for key, right in says.items()):
            is_right |= says
            yield played
