"""A wrong pair cannot be told by its form."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from firmware.decks.cards.forms import Form, form, kinds
from firmware.decks.cards.numbers import amount
from tests.decks.cards.form_players import PLAYERS, average, by_form, by_initial
from tests.decks.cards.lists import KINDS, deals, listed, numbered, pairs, wrong_pairs

MIXED = [row for rows in KINDS.values() for row in rows]
STRONG_VERBS = listed(
    """biegen = bog; bitten = bat; blasen = blies; bleiben = blieb; laden = lud; lassen = ließ;
    leiden = litt; lügen = log; raten = riet; reiten = ritt; riechen = roch; rufen = rief"""
)


def times(letters):
    """The mixed list over again, with other words of the same forms."""
    return [
        tuple(
            text[:-2] + letter + text[-2:] if len(text) > 3 else text + letter * text.isalpha()
            for text in row
        )
        for letter in letters
        for row in MIXED
    ]


@pytest.mark.parametrize("size", [12, 16, 24, len(MIXED)])
def test_few_wrong_pairs_cross_kinds(size):
    kind_of = {text: name for name, rows in KINDS.items() for row in rows for text in row}
    for seed in range(4):
        wrong = wrong_pairs(deals(pairs(Random(seed).sample(MIXED, size)), 3))
        assert sum(kind_of[first] != kind_of[second] for first, second in wrong) <= len(wrong) / 10


@pytest.mark.parametrize("rows", [MIXED, MIXED[::2], times("bdfgk")], ids=["short", "tiny", "long"])
def test_a_player_who_sees_only_form_does_little_better_than_guessing(rows):
    cards = deals(pairs(rows), 20)
    for player in PLAYERS:
        assert average(player, cards, Random(1)) <= 23, player.__name__


def test_that_player_does_well_where_partners_are_swapped_blindly():
    rng, cards = Random(1), deals(pairs(MIXED), 10)
    blind = [
        replace(card, wrong=tuple(f"{a} = {rng.choice(MIXED)[1]}." for a, _ in wrong_pairs([card])))
        for card in cards
    ]
    assert average(by_form, blind, rng) > 27


def test_the_first_letter_gives_no_verb_form_away():
    cards = deals(pairs(STRONG_VERBS), 10)
    assert all(first[0] == second[0] for first, second in wrong_pairs(cards))
    assert average(by_initial, cards, Random(1)) <= 23


@pytest.mark.parametrize("factors", [range(3, 6), range(2, 13)], ids=["short", "long"])
def test_a_wrong_product_is_a_near_one(factors):
    rows = {f"{a} × {b}": str(a * b) for a in factors for b in range(2, 13)}
    products = sorted(set(map(int, rows.values())))
    for task, offered in wrong_pairs(deals(pairs(rows.items()), 10)):
        assert 0 < abs(products.index(int(offered)) - products.index(int(rows[task]))) <= 9


def test_a_wrong_date_is_a_near_one():
    rows = {
        f"Fest{n}": f"{28 - n % 28} {'May' if n % 2 else 'June'} {1500 + 4 * n}" for n in range(100)
    }
    for event, offered in wrong_pairs(deals(pairs(rows.items()), 3)):
        assert abs(int(offered[-4:]) - int(rows[event][-4:])) <= 24


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("l'ombre", "shade", Form.NOUN),
        ("el pez", "fish", Form.NOUN),
        ("gli occhi", "eyes", Form.NOUN),
        ("o rio", "river", Form.NOUN),
        ("het dak", "roof", Form.NOUN),
        ("το νερό", "water", Form.NOUN),
        ("la pomme de terre", "potato", Form.NOUN),
        ("mensa, mensae f.", "table", Form.NOUN),
        ("s'asseoir", "sit down", Form.VERB),
        ("lex, legis f", "law", Form.NOUN),
        ("ridet", "er/sie/es lacht", Form.VERB),
        ("saltar", "(to) jump", Form.VERB),
        ("nach links", "to the left", Form.PHRASE),
        ("La mer est calme.", "The sea is calm.", Form.PHRASE),
        ("Wo bist du?", "Where are you?", Form.PHRASE),
        ("le 3 mai", "3 May", Form.DATE),
        ("Eis", "ice cream", Form.NOUN),
        ("en effet", "indeed", Form.WORD),
        ("vite", "in a hurry", Form.WORD),
        ("ein Pfund", "500 g", Form.NUMBER),
    ],
)
def test_kinds(first, second, expected):
    assert kinds([(first, second)], [(form(first), form(second))]) == [expected]


@pytest.mark.parametrize(
    ("verbs", "others"),
    [
        ("to go = gehen; to be = sein; to nod = nicken", "open = offen; seven = sieben"),
        ("to go = gehen; to be = sein", "open = offen; dry = trocken; up = oben; own = eigen"),
        ("swim (to) = nager; To see = voir", "winter = hiver; pavement = trottoir"),
        ("to draw = dessiner", "clean = propre; proud = fier; happy = heureux"),
        ("gehen = go; essen = eat; sammeln = collect", "leer = empty; teuer = dear; rot = red"),
        ("читать = to read; идти = to go", "мать = mother; вода = water"),
        ("читать = read; идти = go; мочь = can", "вода = water; дом = house"),
        ("nager = schwimmen; être = sein; faire du ski = Ski fahren", "cher, chère = teuer"),
        ("amare, amo = lieben; esse, sum = sein; audire = hören", "semper = immer; supra = oben"),
    ],
)
def test_a_list_shows_how_its_verbs_end(verbs, others):
    rows = listed(f"{verbs}; {others}")
    found = kinds(rows, [tuple(map(form, row)) for row in rows])
    assert [row for row, kind in zip(rows, found, strict=True) if kind is Form.VERB] == listed(
        verbs
    )


def test_where_nouns_have_two_articles_those_decide():
    rows = listed(
        """la porte = die Tür; le lit = das Bett; le pont = die Brücke; le toit = das Dach;
        la fin de la guerre froide = das Ende des Kalten Krieges; le lait = Milch;
        la semaine dernière = letzte Woche; faire la vaisselle = das Geschirr spülen;
        rire = lachen"""
    )
    found = kinds(rows, [tuple(map(form, row)) for row in rows])
    assert found == [*[Form.NOUN] * 6, Form.PHRASE, Form.VERB, Form.VERB]


def test_dates_swap_with_dates_even_of_their_own_month():
    dates = listed("1. Mai = Maifeiertag; 8. Mai = Kriegsende; 3. Oktober = Einheit")
    wrong = set(wrong_pairs(deals(pairs(dates + KINDS["number"] + KINDS["verb"][:4]), 5)))
    assert {pair for pair in wrong if pair[0] in dict(dates)} == {
        (day, event) for day, _ in dates for other, event in dates if other != day
    }


def test_a_numbered_month_is_no_date():
    rows = [(f"{n}. Wort{n}", f"term{n}") for n in range(1, 11)]
    rows += [("11. may", "Mai"), ("12. may", "dürfen")]
    wrong = wrong_pairs(deals(pairs(rows), 10))
    assert {("11. may", "dürfen"), ("12. may", "Mai")}.isdisjoint(wrong)


def test_a_partner_that_tells_by_its_length_or_question_mark_waits_for_better_ones():
    odd = listed(
        """Wo bist du? = Where are you?; zum Wohl = good health;
        Das Essen steht schon lange auf dem Tisch. = Dinner has been on the table for ages."""
    )
    wrong = wrong_pairs(deals(pairs(numbered(16) + odd), 10))
    assert dict(odd).keys().isdisjoint(first for first, _ in wrong)


@pytest.mark.parametrize(
    "pattern",
    [
        "{}us, -a, -um = {}",
        "{}us/a/um = {}",
        "{}o/a = {}",
        "die {}e, -n = {}",
        "der {}, ¨-e = {}",
        "K{}, der = {}",
        "{}a, -ae f. = {}",
        "{}et = er/sie/es {}",
    ],
)
def test_grammar_that_rows_share_does_not_make_them_synonyms(pattern):
    kin = [tuple(pattern.format(f"lo{c}in", f"ma{c}ik").split(" = ")) for c in "bdfgklmp"]
    wrong = wrong_pairs(deals(pairs(kin + KINDS["number"]), 3))
    partners = {second for _, second in kin}
    offered = [(first, second) for first, second in wrong if first in dict(kin)]
    assert {first for first, _ in offered} == set(dict(kin))
    assert all(second in partners for _, second in offered)


@pytest.mark.parametrize(
    "rising",
    [
        ["-4", "1/3", "0,5", "0.75", "12", "1,000", "1.000.000"],
        ["490 BC", "44 v. Chr.", "AD 9", "1066"],
        ["3 May", "1. Juni", "14 juillet 1789", "1789-08-26", "02.09.1789", "Jan 1, 1790"],
    ],
)
def test_amounts_are_put_in_order(rising):
    assert all(amount(a).value < amount(b).value for a, b in pairwise(rising))
