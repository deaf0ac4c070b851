import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cards import Question
from firmware.display import fit

WORDS = st.text("aeimWÆЖωß019-/?!:=.,", min_size=1, max_size=30)
TEXTS = st.lists(WORDS | st.sampled_from([" ", " ", "  ", "\n"]), max_size=20).map("".join)
ROOMS = st.sampled_from([fit.CELL_ROOM, 128]) | st.integers(16, 128)


def question(text="Which?", answer="Emu", fact=""):
    return Question("q", text, (answer, "b", "c", "d"), ("e", "f", "g", "h"), fact=fact)


@given(TEXTS, ROOMS)
def test_wrapping_loses_nothing_and_adds_only_a_hyphen_at_the_end_of_a_line(text, room):
    lines = [line.replace(" ", "") for line in fit.wrap(text, room)]
    pattern = "".join(re.escape(line) + "?" * line.endswith("-") for line in lines)
    assert re.fullmatch(pattern, "".join(text.split()))


@given(TEXTS, ROOMS)
def test_no_line_is_wider_than_its_room(text, room):
    assert max(map(fit.width, fit.wrap(text, room))) <= room


@given(TEXTS, st.integers(-1, 16))
def test_wrapping_ends_even_where_no_letter_fits(text, room):
    assert len(fit.wrap(text, room)) <= len(text) + 1


@given(TEXTS, ROOMS)
def test_only_a_blank_line_of_the_text_gives_a_blank_line(text, room):
    blank = [paragraph for paragraph in text.split("\n") if not paragraph.strip()]
    assert fit.wrap(text, room).count("") == len(blank)


@pytest.mark.parametrize(
    ("text", "widest", "lines"),
    [
        ("Great white shark", "Great white", ["Great white", "shark"]),
        ("Baden-Baden", "Baden-Ba", ["Baden-", "Baden"]),
        ("Photosynthese", "Photosynthes", ["Photosynt-", "hese"]),
        ("8888888888", "888888", ["88888", "88888"]),
        ("Est-ce un chat ?", "Est-ce un chat", ["Est-ce un", "chat ?"]),
        ("Over 90 km/h", "Over 90 km/", ["Over 90", "km/h"]),
        ("begin/start", "begin/sta", ["begin/", "start"]),
        ("one\ntwo", "one two", ["one", "two"]),
    ],
)
def test_where_lines_break(text, widest, lines):
    assert fit.wrap(text, fit.width(widest)) == lines


@pytest.mark.parametrize(
    ("answer", "lines"),
    [
        ("der Schlüssel = key", ["der Schlüssel", "= key"]),
        ("die Katze = cat", ["die Katze =", "cat"]),
        ("die Kartoffel = potato", ["die Kartoffel", "= potato"]),
        ("die Erdbeere = berry", ["die Erdbeere", "= berry"]),
        ("la bibliothèque = library", ["la bibliothè-", "que = library"]),
    ],
)
def test_a_school_word_with_its_article_fits_a_cell(answer, lines):
    assert fit.cell_lines(answer) == lines
    assert fit.fits_a_cell(answer)


@given(TEXTS)
def test_a_cell_loses_nothing_and_no_line_is_too_wide(text):
    lines = fit.cell_lines(text)
    assert max(map(fit.width, lines)) <= fit.CELL_ROOM
    assert re.sub(r"[-\s]", "", "".join(lines)) == re.sub(r"[-\s]", "", text)


def test_fit_is_measured_in_pixels():
    assert fit.fits_a_cell("i" * 40)
    assert not fit.fits_a_cell("W" * 20)


def test_a_cell_holds_300_characters_and_the_message_says_so():
    assert fit.text_problem("W" * 300) is None
    assert "301 characters; shorten it to 300" in str(fit.text_problem("W" * 301))


def test_what_fits_one_page_is_never_too_long():
    assert fit.text_problem(" ".join(["i" * 30] * 11)) is None


def test_a_card_may_join_two_cells_in_an_answer_and_four_answers_in_its_fact():
    pair = f"{'W' * 300} = {'M' * 300}"
    assert fit.question_problem(question(answer=pair, fact="; ".join([pair] * 4))) is None
    assert fit.question_problem(question(answer=f"{pair}M"))


def test_a_card_is_compact_only_if_its_two_widest_answers_can_share_a_row():
    wide = "m" * 9
    assert fit.is_compact("Which?", [wide, wide, "a"])
    assert not fit.is_compact("Which?", [wide + "m", "a", wide])
    assert not fit.is_compact("one\ntwo\nthree", ["a", "b"])


@pytest.mark.parametrize("part", ["text", "answer", "fact"])
def test_a_missing_glyph_is_named(part):
    assert "猫 (U+732B)" in str(fit.question_problem(question(**{part: "The 猫"})))


@pytest.mark.parametrize("part", ["text", "answer", "fact"])
def test_a_huge_text_is_refused_with_a_short_message(part):
    problem = str(fit.question_problem(question(**{part: "word " * 100_000})))
    assert "too long" in problem
    assert len(problem) < 150


def test_an_ordinary_question_has_no_problem():
    assert fit.question_problem(question()) is None


def test_an_answer_with_a_line_break_takes_the_roomy_layout():
    card = question(answer="Two\nlines")
    assert not fit.is_compact(card.text, card.right + card.wrong)
    assert fit.question_problem(card) is None


@given(st.integers(20, 60))
def test_a_stress_mark_is_never_parted_from_its_letter(room):
    assert not any(line.startswith("\u0301") for line in fit.wrap("ды\u0301" * 9, room))
