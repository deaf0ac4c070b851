import pytest

from engine.cards import Side
from tests.decks.files import QUESTIONS, as_text, fixture, left_out, read

HEADER, RIVERS = QUESTIONS[:2]
RIGHT, WRONG = tuple(RIVERS[1:5]), tuple(RIVERS[5:9])
MIXED = [answer for both in zip(RIGHT, WRONG, strict=True) for answer in both]
NUMBERED = ["No.", "Question", *(f"Answer {n}" for n in range(1, 9)), "Correct answers"]


def test_questions_are_read_as_written():
    rivers, squares, north = read(QUESTIONS).questions
    assert (rivers.text, rivers.right, rivers.wrong) == ("Which are rivers?", RIGHT, WRONG)
    assert squares.right == ("1", "4", "1,024", "0.25")
    assert [rivers.side, squares.side, north.side] == [Side.GREEN, Side.YELLOW, None]


def test_german_headers_in_any_case_and_order():
    header = ["THEMA", "seite", *["Falsche Antwort"] * 4, *["richtig"] * 4, "Frage:", "Fakt"]
    (card,) = read(
        [header, ["Wasser", "GELB", *WRONG, *RIGHT, "Flüsse?", "Alle münden."]]
    ).questions
    assert (card.right, card.wrong, card.side) == (RIGHT, WRONG, Side.YELLOW)
    assert (card.topic, card.fact) == ("Wasser", "Alle münden.")


@pytest.mark.parametrize(
    "key",
    ["1,3,5,7", "7; 5 ;3;1", "1 3 5 and 7", "1.3.5.7", "1357", "A, c, E, g", ", ".join(RIGHT)],
)
def test_a_key_to_numbered_answers(key):
    deck = read([NUMBERED, ["1", "Rivers?", *MIXED, key], ["2"]])
    assert (deck.questions[0].right, deck.questions[0].wrong, deck.skipped) == (RIGHT, WRONG, ())


def test_a_key_follows_the_headings_and_not_the_order_of_columns():
    deck = read([NUMBERED[::-1], ["1", "Rivers?", *MIXED, "1,3,5,7"][::-1]])
    assert deck.questions[0].right == RIGHT


@pytest.mark.parametrize("key", ["0,2,4,8", "1,3,5,9", "Rhône, Elbe, Po, Nile", "the odd ones"])
def test_a_key_that_points_nowhere_is_not_guessed_at(key):
    deck = read([NUMBERED, ["1", "Rivers?", *MIXED, key]])
    assert not deck.questions
    assert key in left_out(deck)["row 2"]


def test_answers_listed_in_one_cell():
    deck = read([["Question", "Right", "Wrong"], ["Rivers?", "; ".join(RIGHT), ", ".join(WRONG)]])
    assert (deck.questions[0].right, deck.questions[0].wrong) == (RIGHT, WRONG)


@pytest.mark.parametrize(
    ("column", "text", "why"),
    [
        (0, "", "has no question"),
        (0, "Why? " * 61, "too long"),
        (1, "", "has 3 right answers and needs 4"),
        (1, "elbe", "has 3 right answers and needs 4 (one comes twice)"),
        (5, "elbe", "“elbe” is both right and wrong"),
        (1, "The longest river of France, " * 11, "too long"),
        (1, "🌊", "no glyph for 🌊"),
        (1, "#REF!", "spreadsheet error #REF!"),
        (9, "blue", "write green, yellow or both"),
        (9, "green", "repeats row 2"),
    ],
)
def test_a_bad_row_is_named_and_blocks_no_other(column, text, why):
    bad = [*RIVERS[:column], text, *RIVERS[column + 1 :]]
    deck = read([HEADER, RIVERS, bad, *QUESTIONS[2:]])
    assert deck.questions == read(QUESTIONS).questions
    assert why in left_out(deck)["row 3"]


def test_an_unquoted_comma_cannot_shift_a_right_answer_among_the_wrong():
    deck = read(as_text([HEADER[:9]]) + b"Cities?,Rome, Italy,Oslo,Lima,Bern,Etna,Harz,Jura,Alps")
    assert not deck.questions
    assert "put text that holds a comma in quotes" in left_out(deck)["row 2"]


def test_a_kahoot_row_is_kept_as_a_draft():
    (skipped,) = fixture("kahoot.csv").skipped
    assert (str(skipped.where), skipped.entry.right) == ("row 5", ("Tuba", "Horn"))
    assert skipped.entry.wrong == ("Oboe", "Harp")


def test_an_id_outlives_a_change_of_order():
    turned = read([HEADER, *QUESTIONS[:0:-1]]).questions
    assert [q.id for q in turned[::-1]] == [q.id for q in read(QUESTIONS).questions]
    assert len({q.id for q in turned}) == 3
