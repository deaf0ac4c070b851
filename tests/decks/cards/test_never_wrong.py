"""What a row calls true is never offered as wrong, however it was typed."""

from random import Random

import pytest

from engine.cards import Question
from firmware.decks.cards.synonyms import Synonyms
from firmware.decks.cards.written import judge
from firmware.decks.material import Draft
from firmware.decks.text import spelling
from firmware.display import fit
from tests.decks.cards.lists import (
    deals,
    groups,
    listed,
    numbered,
    pairs,
    split,
    true_pairs,
    wrong_pairs,
)

SYLLABLES = [consonant + vowel for consonant in "bkmt" for vowel in "aiou"]


def typed(word, rng, numbering):
    """One of the ways that a word stands in a list."""
    text = rng.choice([word, word, word.capitalize(), word.upper(), f"to {word}", f"{word} (rare)"])
    if rng.random() < 0.15:
        text += f" ({'a long remark ' * rng.randint(3, 18)})"
    marks = [f"{rng.randint(1, 99)}. ", f"{rng.randint(1, 99)}) ", "• ", "- ", "b) ", ""]
    return rng.choice(marks) + text if numbering else text


def messy_rows(rng, count, firsts, seconds):
    """Rows, some of them left out, and the word that each cell stands for."""
    rows, meant = [], {}
    for _ in range(count):
        words = rng.choice(firsts), rng.choice(seconds)
        cells = typed(words[0], rng, numbering=True), typed(words[1], rng, numbering=False)
        meant.update(zip(cells, words, strict=True))
        rows.append((*cells, rng.choice(["", "", "", "", "is in doubt"])))
    return rows, meant


def words(ending, count):
    return [a + b + ending for a in SYLLABLES for b in SYLLABLES][:count]


@pytest.mark.parametrize("seed", range(24))
def test_no_pair_card_marks_a_true_pair_wrong(seed):
    rng = Random(seed)
    count = rng.choice([6, 15, 40, 120])
    rows, meant = messy_rows(rng, count, words("n", count), words("s", rng.choice([4, count])))
    true = {(meant[first], meant[second]) for first, second, _ in rows}
    deck = pairs(rows + numbered(8))
    cards = deals(deck, 3)
    assert true.isdisjoint((meant.get(a), meant.get(b)) for a, b in wrong_pairs(cards))
    left_out = {id(skipped.entry) for skipped in deck.skipped}
    playing = {(row.first, row.second) for row in deck.material.pairs if id(row) not in left_out}
    assert true_pairs(deck.questions) == true_pairs(cards) == playing
    assert all(str(s.why).startswith(("is in doubt", "repeats")) for s in deck.skipped)
    for card in cards:
        assert len({word.lower() for pair in split(card.right + card.wrong) for word in pair}) == 16
        assert fit.question_problem(card) is None


@pytest.mark.parametrize("seed", range(24))
def test_no_group_card_marks_a_member_wrong(seed):
    rng, names = Random(seed), ["reeds", "Reeds", "drums", "DRUMS", "keys"]
    rows, meant = messy_rows(rng, 60, words("n", 50), ["any"])
    rows = [(item, rng.choice(names), problem) for item, _, problem in rows]
    true = {(meant[item], group.lower()) for item, group, _ in rows}
    cards = deals(groups(rows), 3)
    assert cards
    for card in cards:
        assert all((meant[item], card.text.lower()) in true for item in card.right)
        assert not any((meant[item], card.text.lower()) in true for item in card.wrong)


@pytest.mark.parametrize(
    ("rows", "never_wrong"),
    [
        ("one half = 0.5; two quarters = 50%", ("one half", "50%")),
        ("a grand = 1,000; ten hundred = 1000", ("a grand", "1000")),
        ("los = Go; gehen = go", ("los", "go")),
        ("мука́ = flour; мука = meal", ("мука́", "meal")),
    ],
)
def test_two_ways_to_write_one_thing_are_not_swapped(rows, never_wrong):
    assert never_wrong not in wrong_pairs(deals(pairs(listed(rows) + numbered(10)), 20))


@pytest.mark.parametrize(
    ("rows", "match_case"),
    [
        ("Sn = tin; SN = serial", False),
        ("mPa = millipascal; MPa = megapascal", False),
        ("мука́ = flour; му́ка = torment", False),
        ("Arm = limb; arm = poor", True),
    ],
)
def test_words_that_differ_in_case_or_stress_are_no_synonyms(rows, match_case):
    (first, _), (_, second) = rows = listed(rows)
    assert not Synonyms(rows, match_case).may_match(first, second)
    assert not pairs(rows + numbered(6), match_case=match_case).skipped


@pytest.mark.parametrize("left_out", [("Kahn 🚣", "boat"), ("Kahn - boat", "")])
def test_a_row_that_is_left_out_still_joins_its_words(left_out):
    deck = pairs([left_out, ("Kahn", "barge"), ("Boot", "boat"), *numbered(10)])
    assert ("Kahn", "boat") not in wrong_pairs(deals(deck, 20))


def test_divisions_are_not_taken_for_alternatives():
    rows = [(f"{6 * n} / 6", str(n)) for n in range(1, 9)]
    assert true_pairs(pairs(rows).questions) == set(rows)


def test_ordinals_are_not_taken_for_numbering():
    rows = [(f"{n}. Jahrhundert", f"{n - 1}01 bis {n}00") for n in range(8, 20)]
    assert true_pairs(pairs(rows).questions) == set(rows)


@pytest.mark.parametrize("same", ["Eel eel", "Élan élan", "Ры́ба ры́ба", "Sea-Eel sea-eel"])
def test_a_capital_first_letter_makes_no_difference(same):
    one, other = same.split()
    assert spelling(one) == spelling(other)
    assert spelling(one, match_case=True) != spelling(other, match_case=True)


def test_a_clash_of_capitals_can_be_confirmed():
    nouns = Draft("Nouns?", ("Arm", "Weg", "Morgen", "Laut"), ("arm", "weg", "morgen", "laut"))
    assert "confirm that letter case matters" in str(judge(nouns))
    assert isinstance(judge(nouns, match_case=True), Question)
    assert "confirm" not in str(judge(Draft("Nouns?", nouns.right, nouns.right)))
    units = Draft("Small?", ("mV", "mg", "mHz", "pF"), ("MV", "Mg", "MHz", "PF"))
    assert isinstance(judge(units), Question)
