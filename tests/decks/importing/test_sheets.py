"""Which sheets of a workbook play."""

import pytest

from firmware.decks.importing.options import Unclear
from firmware.decks.material import Shape
from tests.decks.files import GROUPS, QUESTIONS, WORDS, as_xlsx, left_out, pairs_of, read

HEADER = ["German", "English"]
MORE = [[f"Wort {n}", f"term {n + 20}"] for n in range(8)]
MARKS = [[f"Child {letter}", str(30 + ord(letter) % 7)] for letter in "ABCDEFGHIJ"]
MIXED = as_xlsx(Cover=[["Hello"]], A=WORDS, B=MORE, Quiz=QUESTIONS, Band=GROUPS, Blank=[])


def test_only_the_first_usable_sheet_plays_and_the_others_are_named():
    deck = read(MIXED)
    assert (pairs_of(deck), deck.material.drafts) == (WORDS, ())
    assert list(left_out(deck)) == [f"sheet “{name}”" for name in ("Cover", "B", "Quiz", "Band")]
    assert "plays only if it is chosen" in left_out(deck)["sheet “B”"]


def test_sheets_with_the_same_headings_are_joined_however_short():
    other = [["French", "English"], *MORE]
    deck = read(as_xlsx(A=[HEADER, *WORDS[:5]], Other=other, B=[HEADER, *WORDS[5:]]))
    assert (pairs_of(deck), list(left_out(deck))) == (WORDS, ["sheet “Other”"])


def test_tables_of_groups_are_not_joined_unasked():
    assert list(left_out(read(as_xlsx(A=GROUPS, B=GROUPS)))) == ["sheet “B”"]


@pytest.mark.parametrize("sheets", [("A", "B"), ("3", "a"), ("2", "B", "3")])
def test_sheets_by_name_or_number(sheets):
    deck = read(MIXED, sheets=sheets)
    assert (pairs_of(deck), deck.skipped) == (WORDS + MORE, ())


def test_a_name_wins_over_a_number():
    assert pairs_of(read(as_xlsx(**{"2": MORE, "1": WORDS}), sheets=("1",))) == WORDS


def test_a_lone_sheet_can_be_named_too():
    assert pairs_of(read(as_xlsx(Kitchen=WORDS), sheets=("kitchen",))) == WORDS


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("6b", [["Pupil", "Spring"]]),
        ("6b", [["Name", "Test 1"]]),
        ("6b", [["Vorname", "Note"]]),
        ("6b", [["Name", "Week 1"]]),
        ("6b", [["Alumno", "Nota"]]),
        ("6b", [["First name", "Surname"]]),
        ("Noten", []),
    ],
)
@pytest.mark.parametrize("options", [{}, {"shape": Shape.PAIRS}, {"columns": ("1", "2")}])
def test_marks_never_slip_in_even_from_the_first_sheet(name, header, options):
    deck = read(as_xlsx(**{name: header + MARKS, "Words": WORDS}), **options)
    assert pairs_of(deck) == WORDS
    assert left_out(deck) == {f"sheet “{name}”": "looks like a list of pupils' marks"}


def test_marks_alone_play_only_when_asked_for():
    rows = [["Pupil", "Mark"], *MARKS]
    for data in (rows, as_xlsx(A=rows, B=rows)):
        with pytest.raises(Unclear, match="pupils' marks"):
            read(data)
    assert pairs_of(read(rows, shape=Shape.PAIRS)) == MARKS


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sheets": ("C",)}, "no sheet “C”. Its sheets are 1 “Cover”, 2 “A”, 3 “B”"),
        ({"sheets": ("6",)}, "no sheet “6”"),
        ({"sheets": ("A", "Band")}, "a sheet of pairs and a sheet of groups"),
        ({"sheets": ("B",), "columns": ("1", "3")}, "sheet “B” has no column “3”"),
    ],
)
def test_a_choice_that_cannot_be_followed(options, message):
    with pytest.raises(Unclear, match=message) as raised:
        read(MIXED, **options)
    assert raised.value.choices.sheets == ("Cover", "A", "B", "Quiz", "Band")


def test_full_names_beside_numbers_are_marks_only_among_other_sheets():
    people = [[f"Child {word}", mark] for (word, _), (_, mark) in zip(WORDS, MARKS, strict=True)]
    assert pairs_of(read(as_xlsx(A=people, B=WORDS))) == WORDS
    assert pairs_of(read(people)) == people
