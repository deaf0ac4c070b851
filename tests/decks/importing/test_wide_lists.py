"""Lists with more than two columns, and which first rows are headers."""

import pytest

from firmware.decks.importing.options import NO_HEADER
from firmware.decks.material import Shape
from firmware.errors import Fault
from tests.decks.files import GROUPS, WORDS, as_xlsx, left_out, pairs_of, read

FURTHER = {
    "ID": lambda n, word: str(n * 37 + 1000),
    "guid": lambda n, word: f"k{n}%Tz_{n * 7}q",
    "Tags": lambda n, word: f"unit_{n // 4} kitchen",
    "Example": lambda n, word: f"Wo ist mein {word} geblieben?",
    "Pronunciation": lambda n, word: f"/ˈ{word.lower()}/",
    "Part of speech": lambda n, word: ("noun", "verb", "adj")[n % 3],
    "Link": lambda n, word: f"https://example.org/{word}",
    "Picture": lambda n, word: f"{n}.png",
    "Code": lambda n, word: chr(65 + n) * 2,
    "Japanese": lambda n, word: chr(0x3042 + n) * 2,
}


@pytest.mark.parametrize("headed", [True, False])
@pytest.mark.parametrize("heading", FURTHER)
def test_an_unlikely_column_is_passed_over_and_named(heading, headed):
    for place in (1, 2) if heading == "Example" and not headed else (0, 1, 2):
        rows = [["German", "English"], *map(list, WORDS)]
        for n, row in enumerate(rows):
            row.insert(place, FURTHER[heading](n, row[0]) if n else heading)
        deck = read(rows if headed else rows[1:])
        assert pairs_of(deck) == WORDS
        assert f"not used: {f'“{heading}”' if headed else f'column {place + 1}'}" in str(
            deck.reading
        )


def test_a_translation_is_likelier_than_another_form():
    rows = [[word, f"{word}n", partner] for word, partner in WORDS]
    assert (
        pairs_of(read(rows)) == pairs_of(read([["Singular", "Plural", "Englisch"], *rows])) == WORDS
    )


def test_groups_are_likelier_than_codes_and_numbers():
    rows = [
        [item, item[:3].upper(), str(n * 7), group] for n, (item, group) in enumerate(GROUPS[1:])
    ]
    deck = read([["name", "short", "size", "family"], *rows])
    assert deck.material.members == read(GROUPS).material.members


def test_a_script_that_the_font_lacks_is_named_before_tags_are_played():
    rows = [[chr(0x3042 + n), partner, f"lesson {n}"] for n, (_, partner) in enumerate(WORDS)]
    with pytest.raises(Fault, match="no Japanese"):
        read([["expression", "meaning", "tags"], *rows])


def test_flashcards_that_count_right_and_wrong_are_no_sheet_of_questions():
    rows = [["question", "answer", "correct", "wrong"], *([*pair, "3", "0"] for pair in WORDS)]
    assert pairs_of(read(rows)) == WORDS


@pytest.mark.parametrize("header", [[], [["Deutsch", "Englisch", "", "Deutsch", "Englisch"]]])
def test_two_lists_side_by_side(header):
    rows = [
        [*left, "", *right] for left, right in zip(WORDS[:6], [*WORDS[6:], [], []], strict=True)
    ]
    deck = read(as_xlsx(header + rows))
    assert (pairs_of(deck), deck.skipped) == (WORDS, ())
    assert "goes on in columns 3 and 4" in str(deck.reading)


def test_numbered_lists_side_by_side():
    rows = [[str(n + 1), *WORDS[n], str(n + 6), *WORDS[n + 5]] for n in range(5)]
    assert pairs_of(read(rows)) == WORDS


def test_unlike_lists_side_by_side_are_not_joined():
    rows = [[*pair, "", f"Land {n}", f"Stadt {n}"] for n, pair in enumerate(WORDS)]
    deck = read([["German", "English", "", "Country", "Capital"], *rows])
    assert pairs_of(deck) == WORDS
    assert "not used: “Country”, “Capital”" in str(deck.reading)


@pytest.mark.parametrize(
    "header",
    [
        "Term,Definition",
        "Countries,Capitals",
        "Länder,Hauptstädte",
        "Animals,Sounds",
        "Verbs,Translations",
        "Elements,Symbols",
        "Klingon,english",
        ",meaning",
        "Side 1,Side 2",
        "word_de,word_en",
        "Q,A",
        "Utensil,Label",
        "OURS,THEIRS",
    ],
)
def test_a_header_does_not_play(header):
    assert pairs_of(read([header.split(","), *WORDS])) == WORDS


@pytest.mark.parametrize(
    "first", ["Vögel,birds", "Eltern,parents", "Gas,gas", "Name,name", "nom,name", "Jahr,year"]
)
def test_a_first_row_of_vocabulary_plays(first):
    assert pairs_of(read([first.split(","), *WORDS])) == [first.split(","), *WORDS]


@pytest.mark.parametrize("cell", ["{}{}", "{} {}", "{} x{}y"])
def test_a_header_above_cells_that_repeat_its_words(cell):
    rows = [[cell.format("term", n), cell.format("definition", n + 20)] for n in range(9)]
    assert pairs_of(read([["term", "definition"], *rows])) == pairs_of(read(rows)) == rows


def test_a_first_row_with_a_part_of_speech_plays():
    rows = [["Jahr", "year"], *WORDS]
    assert pairs_of(read([[*pair, "noun"] for pair in rows])) == rows


def test_a_row_with_a_question_word_and_letters_is_no_header():
    rows = [*WORDS, ["Frage", "question"]]
    assert pairs_of(read([[*pair, "f", "A"] for pair in rows])) == rows


def test_a_first_row_without_the_further_cells_is_no_title():
    rows = [[*pair, "n", "week 2", f"{n}.png"] for n, pair in enumerate(WORDS)]
    assert pairs_of(read(as_xlsx([WORDS[0], *rows[1:]]))) == WORDS


def test_the_header_of_a_second_table_does_not_play():
    deck = read(as_xlsx([*WORDS[:5], [], ["Term", "Definition"], *WORDS[5:]]))
    assert left_out(deck) == {"row 7": "looks like the header of another table"}


def test_the_header_can_be_overruled():
    rows = [["Term", "Definition"], *WORDS]
    assert pairs_of(read(rows, header=NO_HEADER)) == rows
    assert pairs_of(read(rows, header=2)) == WORDS[1:]


@pytest.mark.parametrize(("separator", "mark"), [(" - ", ", "), (" - ", "; "), (": ", ", ")])
def test_many_forms_beside_many_meanings_are_one_pair(separator, mark):
    verbs = {"am": "love like enjoy", "port": "carry bear bring", "voc": "call name invite"}
    rows = [
        [mark.join(stem + end for end in ("o", "are", "avi", "atum")), mark.join(meanings.split())]
        for stem, meanings in verbs.items()
    ]
    assert pairs_of(read("\n".join(map(separator.join, rows)))) == rows


def test_two_headings_for_one_side_do_not_play_together():
    rows = [[word, f"{word}chen", partner] for word, partner in WORDS]
    assert pairs_of(read([["Word", "Term", "Partner"], *rows])) == WORDS


def test_groups_that_were_asked_for_come_from_the_column_that_repeats():
    rows = [[word, partner, ("food", "tool")[n % 2]] for n, (word, partner) in enumerate(WORDS)]
    members = read(rows, shape=Shape.GROUPS).material.members
    assert [[row.first, row.second] for row in members] == [row[::2] for row in rows]
