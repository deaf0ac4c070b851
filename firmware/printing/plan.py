"""What goes into a PDF: the cards, dealt and numbered, and the user's choices, checked."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.cards import Card, Question, Side, two_sided
from engine.deal import CARDS_IN_A_GAME, DealtCard, deal
from firmware.base.words import ENGLISH, LANGUAGES, Phrase, joined, say
from firmware.decks.deck import Deck
from firmware.display.fit import question_problem
from firmware.errors import Fault

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height in millimetres."""

_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


@dataclass(frozen=True)
class PrintedCard:
    number: int
    sides: dict[Side, DealtCard]


@dataclass(frozen=True)
class PrintPlan:
    title: str
    language: str
    paper: str
    cards: tuple[PrintedCard, ...]
    parts: bool
    game_length: int
    """Ten cards, or every question of a deck that has fewer."""
    graded: bool
    """Whether the deck says which questions are green, and so easier."""


def plan(deck: Deck, language: str, paper: str, cards: str, parts: bool) -> PrintPlan:
    check_choice("print_faults.unknown_language", language, LANGUAGES)
    check_choice("print_faults.unknown_paper", paper, tuple(PAPERS))
    if not deck.questions:
        raise Fault(Phrase("print_faults.no_question"))
    all_cards = two_sided(_topics_mixed(_asked_in(language, deck.questions)))
    chosen = tuple(_dealt(n, all_cards[n - 1]) for n in _numbers(cards, len(all_cards)))
    if not chosen and not parts:
        raise Fault(Phrase("print_faults.nothing_chosen"))
    game_length = min(CARDS_IN_A_GAME, len(deck.questions))
    graded = {question.side for question in deck.questions} >= {*Side}
    return PrintPlan(deck.title, language, paper, chosen, parts, game_length, graded)


def check_choice(fault: str, name: str, known: Sequence[str]) -> None:
    if name not in known:
        raise Fault(Phrase(fault, name=name, known=joined("print_faults.either", known)))


def _asked_in(language: str, questions: Sequence[Question]) -> list[Question]:
    """A deck that names no language has its statements under the English question."""
    english, own = (say(each, "ask.statements") for each in (ENGLISH, language))
    return [replace(each, text=own) if each.text == english else each for each in questions]


def _topics_mixed(questions: Sequence[Question]) -> list[Question]:
    """Spread each topic evenly through its colour, so that any run of cards makes a good game."""
    stock = Counter((question.side, question.topic) for question in questions)
    met: Counter[tuple[Side | None, str]] = Counter()
    place = []
    for question in questions:
        group = question.side, question.topic
        place.append((met[group] + 0.5) / stock[group])
        met[group] += 1
    return [questions[index] for index in sorted(range(len(questions)), key=place.__getitem__)]


def _numbers(choice: str, count: int) -> list[int]:
    text = re.sub(" ?[-–] ?", "-", " ".join(choice.lower().split()))
    text = {"all": f"1-{count}", "none": ""}.get(text, text)
    spans = []
    for word in re.findall("[^ ,;]+", text):
        if not (match := _RANGE.fullmatch(word)):
            raise Fault(Phrase("print_faults.unreadable_numbers", text=word[:20]))
        first, last = sorted((int(match[1]), int(match[2] or match[1])))
        if first < 1 or last > count:
            raise Fault(Phrase("print_faults.outside_the_deck", text=word, last=count))
        spans.append((first, last))
    numbers: list[int] = []
    for first, last in sorted(spans):
        numbers += range(max(first, numbers[-1] + 1 if numbers else 1), last + 1)
    return numbers


def _dealt(number: int, card: Card) -> PrintedCard:
    sides = {}
    for side, question in ((Side.GREEN, card.green), (Side.YELLOW, card.yellow)):
        if question:
            if problem := question_problem(question):
                raise Fault(Phrase(f"print_faults.{side}_side", number=number, problem=problem))
            # Seeded by the question alone, so that a lost card can be printed again.
            sides[side] = deal(question, side, Random(question.id))
    return PrintedCard(number, sides)
