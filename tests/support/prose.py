"""Made-up texts of an exact length, and decks of them."""

from random import Random

from engine.cards import Question
from firmware.decks.deck import Deck

ENGLISH = "a river carries the sand of distant hills and leaves it where water slows down"
RUSSIAN = "широкая река несёт песок с дальних холмов и оставляет его там где вода тише"


def prose(length, name, words=ENGLISH):
    """It begins with its name and ends with a full stop, so a cut at either end shows."""
    chosen = Random(name).choices(words.split(), k=length)
    return f"{name} {' '.join(chosen)}"[: length - 2].rstrip().ljust(length - 1, "o") + "."


def long_question(number=1, answer=300, text=300, fact=300, words=ENGLISH):
    right, wrong = (
        tuple(prose(answer, f"{kind}{number}{letter}", words) for letter in "abcd") for kind in "RW"
    )
    asked, told = prose(text, f"Q{number}", words), fact and prose(fact, f"F{number}", words)
    return Question(f"q{number}", asked, right, wrong, fact=told or "")


def long_deck(cards=10, **lengths):
    return Deck("Long", tuple(long_question(number, **lengths) for number in range(1, cards + 1)))
