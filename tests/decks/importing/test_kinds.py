"""Columns that each list the members of a group never play as pairs."""

from itertools import zip_longest

import pytest

from firmware.decks.importing.options import Unclear
from firmware.decks.material import Shape
from tests.decks.files import WORDS, pairs_of, read, table

MEMBERS = [
    ["Otter", "Lynx", "Vole", "Bison", "Hare", "Mole", "Yak", "Elk", "Stoat"],
    ["Heron", "Swan", "Crane", "Finch", "Rook", "Tern", "Ibis", "Gull", "Dove"],
    ["Perch", "Trout", "Bream", "Ray", "Sole", "Hake", "Tuna", "Shad", "Dace"],
]


def sheet(header, lengths):
    columns = [[name, *items[:n]] for name, items, n in zip(header, MEMBERS, lengths, strict=False)]
    return list(map(list, zip_longest(*columns, fillvalue=""))), columns


@pytest.mark.parametrize("lengths", [(9, 9, 9), (9, 8, 2), (4, 9, 9), (9, 2, 5)])
@pytest.mark.parametrize(
    "header",
    [
        "Mammals,Birds",
        "mammals,birds,fish",
        "Säugetiere,Vögel",
        "Laubbäume,Nadelbäume",
        "Obst,Gemüse",
        "Farm animals,Wild animals",
        "Metals,Non-metals",
        "Floats,Not floats",
        "Marsupials,Birds",
        "Marsupials,Waders,Flatfishes",
        "der,die,das",
        "Solid,Liquid,Gas",
        "Group A,Group B",
    ],
)
def test_columns_under_kinds_are_groups_whatever_their_lengths(header, lengths):
    rows, columns = sheet(header.split(","), lengths)
    found = [[row.second, row.first] for row in read(rows).material.members]
    assert found == [[name, item] for name, *items in columns for item in items]


@pytest.mark.parametrize(
    ("header", "lengths"),
    [
        ("Marsupials,Waders", (9, 9)),
        ("marsupials,waders", (9, 9)),
        ("Mammal,Bird", (9, 9)),
        ("FURRY,FEATHERED", (9, 9)),
        ("Things that run,Things that fly", (9, 9)),
        ("Furry,Feathered", (9, 5)),
        ("Furry,Feathered,Scaly", (9, 8, 7)),
        ("Furry,Feathered,Scaly", (9, 9, 5)),
        ("Has fur,Has feathers", (9, 9)),
        ("Forest,Ocean", (9, 9)),
        ("Summer,Winter", (9, 9)),
        ("Stelzgänger,Sohlengänger", (9, 9)),
        ("Animaux,Oiseaux", (9, 9)),
    ],
)
def test_where_they_may_be_either_the_teacher_is_asked(header, lengths):
    rows, columns = sheet(header.split(","), lengths)
    with pytest.raises(Unclear, match=r"--as pairs .* --as columns"):
        read(rows)
    assert len(read(rows, shape=Shape.COLUMNS).material.members) == sum(lengths)
    assert [columns[0][1], columns[1][1]] in pairs_of(read(rows, shape=Shape.PAIRS))


def test_numbering_and_notes_are_no_groups():
    rows, _ = sheet(["Mammals", "Birds", "Notes"], (9, 9, 2))
    deck = read([[str(n or "No."), *row] for n, row in enumerate(rows)])
    assert {row.second for row in deck.material.members} == {"Mammals", "Birds"}
    assert "not used: “No.”, “Notes”" in str(deck.reading)


@pytest.mark.parametrize(
    "top",
    [
        "Countries,Capital cities",
        "Animals,Babies",
        "State,Nickname",
        "Authors,Novels",
        "Romane,Autoren",
        "Countries,Languages",
        "Fractions,Decimals",
    ],
)
def test_plurals_that_belong_together_head_pairs(top):
    rows, _ = sheet(top.split(","), (9, 9))
    assert pairs_of(read(rows)) == rows[1:]


@pytest.mark.parametrize(
    "top",
    [
        "Hund,Dog",
        "Vögel,Birds",
        "Frutas,Fruits",
        "Adresse,Addresse",
        "Küche,Kitchen",
        "Remarque,Remark",
        "Italien,Italy",
        "Kanada,Canada",
    ],
)
def test_a_kind_and_its_translation_are_a_pair(top):
    rows, _ = sheet(top.split(","), (9, 9))
    assert pairs_of(read(rows)) == rows


def test_a_list_whose_first_words_are_plurals_is_still_a_list():
    rows = [
        ["Gafas", "Glasses"],
        ["Sal", "Salt"],
        *([f"El {w}", w[::-1].title()] for w in MEMBERS[0]),
    ]
    assert pairs_of(read(rows)) == rows


def test_a_word_list_in_which_one_partner_comes_often_is_no_table_of_groups():
    rows = [*WORDS[:8], *([item, "bird"] for item in MEMBERS[1]), ["Hen", "bird"]]
    assert pairs_of(read(rows)) == rows


@pytest.mark.parametrize("top", ["Guten Appetit,Enjoy it", "Hallo,Hello", "Berlin,Berlin"])
def test_a_first_pair_is_no_header_for_its_capitals(top):
    rows = [top.split(","), *WORDS]
    assert pairs_of(read(rows)) == rows


@pytest.mark.parametrize("top", ["Summer,Winter", "Solid,Liquid", "Even,Odd", "Left,Right"])
def test_a_list_of_opposites_may_start_with_any_of_them(top):
    below = (
        "Cold | Hot\nDay | Night\nTame | Wild\nWet | Dry\nAsk | Reply\nRise | Sink\nAdd | Remove"
    )
    rows = [top.split(","), *table(below)]
    assert pairs_of(read(rows)) == rows


def test_a_verb_above_german_nouns_is_no_header():
    rows = [["kochen", "cook"], *WORDS]
    assert pairs_of(read(rows)) == rows


def test_a_first_question_that_ends_in_a_colon_is_no_caption():
    rows = [["Soup is eaten with a:", "ladle"], *WORDS]
    assert pairs_of(read(rows)) == rows
