"""The language of a deck, and of its default question."""

import pytest

from firmware.decks.cards.build import build_deck
from firmware.decks.material import Material, Row
from tests.decks.cards.lists import numbered

ENGLISH, GERMAN = "Which pairs are right?", "Welche Paare stimmen?"


@pytest.mark.parametrize(
    ("ask", "stored", "asked_for", "expected"),
    [
        ("", "", "", (ENGLISH, "en")),
        ("", "", "de", (GERMAN, "de")),
        (GERMAN, "", "", (GERMAN, "de")),
        (ENGLISH, "de", "", (GERMAN, "de")),
        (GERMAN, "de", "en", (ENGLISH, "en")),
        ("Was passt?", "", "", ("Was passt?", "")),
        ("Was passt?", "de", "en", ("Was passt?", "en")),
    ],
)
def test_the_default_question_follows_the_language(ask, stored, asked_for, expected):
    rows = tuple(Row(*row) for row in numbered(8))
    deck = build_deck("Words", Material(pairs=rows, ask=ask, language=stored), asked_for)
    assert (deck.questions[0].text, deck.language) == expected
    assert deck.material.language == (asked_for or stored)
