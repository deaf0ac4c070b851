"""Figures about the built-in deck: python -m tests.cards.measures"""

import tomllib
from collections import Counter
from pathlib import Path
from statistics import mean

from engine.cards import RIGHT_ANSWERS, Side, pile
from engine.deal import CARDS_IN_A_GAME
from firmware.base.words import CARD_LANGUAGES
from firmware.decks.builtin import builtin_deck
from firmware.display import fit
from tests.cards import review
from tests.cards.checks import kinds, places, plain, puzzles, science, sums, words

FORMS = tomllib.loads((Path(__file__).parent / "forms.toml").read_text(encoding="utf-8"))
AGAINST_DATA = kinds.CHECKS | places.CHECKS | science.CHECKS | words.CHECKS
CALCULATED = sums.CHECKS | puzzles.CHECKS
CHECKS = AGAINST_DATA | CALCULATED

GUESSES = {
    "longest": lambda answer: -len(answer),
    "shortest": len,
    "widest": lambda answer: -fit.width(answer),
    "first in the alphabet": plain,
}
"""Ways to play without reading the question: keep the four answers that sort first."""


def questions(language, side=None):
    every = builtin_deck(language).questions
    return pile(every, side) if side else list(every)


def guessed_score(cards, order):
    """Points in a mean game. A tie is settled by chance, so each tied answer counts in part."""

    def points(question):
        ranks = sorted(map(order, question.right + question.wrong))
        last = ranks[RIGHT_ANSWERS - 1]
        share_of_tied = ranks[:RIGHT_ANSWERS].count(last) / ranks.count(last)
        right = list(map(order, question.right))
        return sum(rank < last for rank in right) + share_of_tied * right.count(last)

    return CARDS_IN_A_GAME * mean(map(points, cards))


def difficulty(language, side):
    """The blind review's mean rating, from 1 to 5."""
    reviews = review.load(language)
    return mean(int(reviews[review.code(card)].difficulty) for card in questions(language, side))


def _check_row(label, checks):
    german = sum("de" in judges for judges in checks.values())
    return f"| {label} | {len(checks)} | {german} |"


def check_table():
    total = len(questions("en"))
    in_german = sum("de" in judges for judges in CHECKS.values())
    return [
        "| Besides the model review | English | German |",
        "|---|---|---|",
        _check_row("All eight answers looked up in public data", AGAINST_DATA),
        _check_row("All eight answers calculated", CALCULATED),
        f"| Nothing: model review alone | {total - len(CHECKS)} | {total - in_german} |",
    ]


def balance_table():
    piles = [(language, side) for language in CARD_LANGUAGES for side in Side]
    rows = {"Difficulty, 1 to 5 (model-labelled)": [difficulty(*each) for each in piles]}
    for name, order in GUESSES.items():
        rows[f"Points for keeping the four {name}"] = [
            guessed_score(questions(*each), order) for each in piles
        ]
    return [
        "| | " + " | ".join(f"{side}, {language}" for language, side in piles) + " |",
        "|---" * (len(piles) + 1) + "|",
        *(f"| {name} | {' | '.join(f'{n:.1f}' for n in row)} |" for name, row in rows.items()),
    ]


if __name__ == "__main__":
    print(*check_table(), "", *balance_table(), "", sep="\n")
    print("Topics:", dict(Counter(question.topic for question in questions("en"))))
    print("Forms:", {form: len(cards) for form, cards in FORMS.items()})
