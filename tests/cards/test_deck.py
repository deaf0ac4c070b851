import json
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import assets
from engine.cards import Question, Side
from firmware.base.words import CARD_LANGUAGES
from firmware.decks.importing.reading import read_deck
from firmware.display import fit
from tests.cards import measures
from tests.cards.measures import FORMS, GUESSES, guessed_score, questions
from tests.support.player import Player

each_language = pytest.mark.parametrize("language", CARD_LANGUAGES)
each_side = pytest.mark.parametrize("side", Side)


@each_language
def test_deck_show_gives_the_full_box(language):
    command = [sys.executable, "-m", "firmware", "deck", "show", "--lang", language, "--json"]
    shown = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert Counter(card["side"] for card in shown["questions"]) == {"green": 150, "yellow": 150}
    assert {(len(card["right"]), len(card["wrong"])) for card in shown["questions"]} == {(4, 4)}
    assert shown["skipped"] == []


@each_language
def test_each_file_is_a_deck_that_the_strict_reader_takes_whole(language):
    decks = [read_deck(path) for path in (assets.ROOT / "cards" / language).iterdir()]
    assert [deck.skipped for deck in decks if deck.skipped] == []
    assert {card for deck in decks for card in deck.questions} == set(questions(language))


def test_the_languages_hold_the_same_cards():
    english, german = questions("en"), questions("de")
    assert [(card.id, card.side) for card in english] == [(card.id, card.side) for card in german]
    topics = {(first.topic, second.topic) for first, second in zip(english, german, strict=True)}
    assert len(topics) == len({card.topic for card in english})


def test_an_answer_that_both_languages_share_stands_in_the_same_place():
    for english, german in zip(questions("en"), questions("de"), strict=True):
        first, second = english.right + english.wrong, german.right + german.wrong
        moved = [each for each in {*first} & {*second} if first.index(each) != second.index(each)]
        assert not moved, english.id


@each_language
def test_no_question_comes_twice(language):
    cards = questions(language)
    assert len({card.id for card in cards}) == len({card.text for card in cards}) == len(cards)
    answers = {card.id: {each.casefold() for each in card.right + card.wrong} for card in cards}
    assert [(a, b) for a, b in combinations(answers, 2) if len(answers[a] & answers[b]) > 5] == []


@each_side
def test_a_colour_has_many_topics_and_forms(side):
    cards = questions("en", side)
    topics = Counter(card.topic for card in cards)
    assert len(topics) >= 12
    assert max(topics.values()) <= 0.15 * len(cards)
    forms = [len({card.id for card in cards} & {*ids}) for ids in FORMS.values()]
    assert sum(count >= 3 for count in forms) >= 8
    assert max(forms) <= 0.4 * len(cards)


def test_every_question_has_one_form():
    listed = [card for ids in FORMS.values() for card in ids]
    assert sorted(listed) == sorted(card.id for card in questions("en"))


@each_language
def test_every_card_is_compact_and_has_a_fact_that_fits(language):
    for card in questions(language):
        assert fit.question_problem(card) is None, card.id
        assert fit.is_compact(card.text, card.right + card.wrong), card.id
        assert card.fact and fit.fits(card.fact, fit.HEADER_LINES), card.id


@each_language
@each_side
@pytest.mark.parametrize("guess", GUESSES)
def test_the_answers_give_nothing_away(language, side, guess):
    assert 18 <= guessed_score(questions(language, side), GUESSES[guess]) <= 22


def test_a_give_away_would_show_in_the_score():
    lopsided = Question("q", "?", ("aaa", "bbb", "ccc", "dd"), ("w", "x", "y", "zz"))
    assert guessed_score([lopsided], GUESSES["longest"]) == 35
    assert guessed_score([lopsided], GUESSES["shortest"]) == 5
    assert guessed_score([lopsided], GUESSES["first in the alphabet"]) == 40


@pytest.mark.parametrize(("language", "side"), [("en", "green"), ("de", "yellow")])
def test_fifteen_games_show_each_question_and_its_fact_once(language, side, tmp_path):
    """The device is switched on afresh for each game."""
    by_text = {card.text: card for card in questions(language, Side(side))}
    played = []
    for game in range(15):
        player = Player(tmp_path, seed=game, side=side, language=language)
        cards = []
        while player.screen == "card":
            cards.append(by_text[player.sees.question])
            player.check()
            assert cards[-1].fact in player.sees.text
            player.tap(1)
        player.close()
        assert len({card.topic for card in cards}) >= 7
        played += cards
    assert sorted(card.text for card in played) == sorted(by_text)


def test_the_docs_give_the_present_figures():
    page = (Path(__file__).parents[2] / "docs" / "cards.md").read_text(encoding="utf-8")
    for table in (measures.check_table(), measures.balance_table()):
        assert "\n".join(table) in page, "paste from: python -m tests.cards.measures"
