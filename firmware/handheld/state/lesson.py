"""A lesson as one team holds it: the class's cards, with the answers in places of its own."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from engine.cards import SLOTS
from engine.deal import deal
from engine.game import Game, points
from firmware.base.records import Malformed
from firmware.display import fit
from firmware.handheld.state.store.documents import cards_to_json, game_from_json
from firmware.link.messages import Lesson


class TeamGame(Game):
    """A card whose time ran out is checked with no markers, and wins nothing."""

    @property
    def gains(self) -> tuple[int, ...]:
        played = zip(self.cards, self.checked, strict=False)
        return tuple(points(card, out) if out else 0 for card, out in played)


def timed_out(game: Game) -> Game:
    """Four markers count as they lie, even if the team did not get to check."""
    if game.can_check:
        return game.check()
    return replace(game, checked=(*game.checked, frozenset()), out=frozenset())


@dataclass(frozen=True)
class Hand:
    lesson: int
    paced: bool
    places: tuple[tuple[int, ...], ...]
    """For each card and slot, the answer's place in the lesson, by which the host knows it."""

    def answers(self, index: int, slots: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(self.places[index][slot - 1] for slot in slots))

    def slots(self, index: int, answers: Iterable[int]) -> frozenset[int]:
        return frozenset(self.places[index].index(answer) + 1 for answer in answers)


def deal_lesson(lesson: Lesson, seat: int) -> tuple[Hand, Game]:
    """Raises ValueError for a card that this display cannot show."""
    questions = [card.question(str(number)) for number, card in enumerate(lesson.cards, 1)]
    for question in questions:
        if problem := fit.question_problem(question):
            raise Malformed(f"card {question.id}: {problem}")
    rng = Random(f"{lesson.number}/{seat}")
    dealt = tuple(deal(question, lesson.side, rng) for question in questions)
    places = tuple(
        tuple(map(card.answers.index, own.answers))
        for card, own in zip(lesson.cards, dealt, strict=True)
    )
    return Hand(lesson.number, lesson.paced, places), TeamGame(dealt)


def hand_to_json(hand: Hand, game: Game) -> dict[str, Any]:
    places = list(map(list, hand.places))
    cards = cards_to_json(game)
    return {"lesson": hand.lesson, "paced": hand.paced, "places": places, "cards": cards}


def hand_from_json(stored: Any, markers: Any) -> tuple[Hand, Game]:
    """Raises KeyError, TypeError or ValueError if the values are no lesson."""
    game = game_from_json(stored["cards"], markers)
    places = tuple(map(tuple, stored["places"]))
    if list(map(sorted, places)) != [list(range(len(SLOTS)))] * len(game.cards):
        raise ValueError("each card needs a place for each answer")
    hand = Hand(int(stored["lesson"]), bool(stored["paced"]), places)
    return hand, TeamGame(game.cards, game.checked, game.out)
