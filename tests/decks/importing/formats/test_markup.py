"""Markup that only styles a cell goes, and markup that is to be learnt stays."""

import pytest

from tests.decks.files import WORDS, as_text, pairs_of, read

STYLED = [["<b>Ei</b>", "egg"], ["Reis", "rice<br>(uncooked)"], ["der <i>Tee</i>", "<u>tea</u>"]]


def test_bold_words_and_breaks_in_flashcards_read_as_plain_text():
    plain = [["Ei", "egg"], ["Reis", "rice (uncooked)"], ["der Tee", "tea"]]
    assert pairs_of(read([*WORDS, *STYLED])) == [*WORDS, *plain]


@pytest.mark.parametrize(
    ("row", "separator"),
    [(["<p>", "paragraph"], ","), (["<p>", "paragraph"], "\t"), (["HTML", "a language"], ",")],
)
def test_a_list_about_html_keeps_its_tags(row, separator):
    rows = [*WORDS, *STYLED, ["<i>x</i>", "italic"], row]
    assert pairs_of(read(as_text(rows, separator))) == rows


def test_prose_with_a_bar_is_no_row_of_a_markdown_table():
    rows = "\n".join(map(" | ".join, WORDS))
    deck = read(f"Class 6b | for Monday\n\nGerman | English\n--- | ---\n{rows}\n\nGood luck | Bye")
    assert pairs_of(deck) == WORDS
    assert "“Class 6b | for Monday”, “Good luck | Bye”" in str(deck.reading)


def test_pythons_special_names_keep_their_underscores():
    rows = [["__init__", "sets up an object"], *WORDS]
    assert pairs_of(read("\n".join(map(" = ".join, rows)))) == rows
