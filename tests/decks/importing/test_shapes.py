"""Which shape a table is taken to be, and what is said where that is not plain."""

import pytest

from firmware.decks.importing.options import Unclear
from firmware.decks.importing.reading import read_deck
from firmware.decks.material import Shape
from firmware.errors import Fault
from tests.decks.files import COLUMNS, GROUPS, WORDS, as_text, fixture, pairs_of, read, zipped

WIDE = [["Nr", "Name", "Size", "Section, main"]] + [
    [str(n), item, f"{n * 7} cm", group] for n, (item, group) in enumerate(GROUPS[1:], 1)
]


def cards(deck):
    return {q.text: (set(q.right), set(q.wrong)) for q in deck.questions}


def test_it_says_how_it_read_the_file():
    deck = read(as_text([["Kitchen"], ["Wort", "Übersetzung"], *WORDS], ";", "cp1252"))
    assert str(deck.reading) == (
        "Read Windows-1252 text with semicolons as pairs of “Wort” and “Übersetzung”; "
        "taken as a title: “Kitchen”; row 2 is the header."
    )
    assert str(read(WORDS).reading).endswith("no header, so “Löffel” plays too.")


@pytest.mark.parametrize("first", [["Wort", "word"], ["Frage", "question"], ["Deutsch", "German"]])
def test_a_first_word_that_sounds_like_a_heading_still_plays(first):
    assert pairs_of(read([first, *WORDS])) == [first, *WORDS]


def test_a_column_of_row_numbers_is_passed_over():
    assert pairs_of(read([[str(n), *pair] for n, pair in enumerate(WORDS, 1)])) == WORDS


def test_a_column_of_notes_is_passed_over():
    rows = [["German", "Notes", "English"], *([a, "week 2", b] for a, b in WORDS)]
    assert pairs_of(read(rows)) == WORDS


def test_a_note_beside_a_padded_table_is_no_split_cell():
    deck = read([[*pair, "hard" if pair[0] == "Topf" else ""] for pair in WORDS])
    assert (pairs_of(deck), deck.skipped) == (WORDS, ())


def test_a_repeating_column_holds_the_groups_on_either_side():
    expected = cards(read(GROUPS))
    assert expected["Which belong to “brass”?"][1] == {"Viola", "Cello", "Harp", "Violin"}
    assert cards(read([row[::-1] for row in GROUPS])) == cards(read(GROUPS[1:])) == expected


@pytest.mark.parametrize("columns", [("name", "SECTION, MAIN"), ("2", "4"), ("Name", "4")])
def test_columns_by_name_or_number(columns):
    deck = read(WIDE, columns=columns)
    assert (cards(deck), deck.skipped) == (cards(read(GROUPS)), ())


def test_naming_the_columns_makes_their_row_the_header():
    assert pairs_of(read([["Ours", "Theirs"], *WORDS], columns=("theirs", "ours")))[0] == [
        "spoon",
        "Löffel",
    ]


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (COLUMNS, {}, "--as columns"),
        (WIDE, {"columns": ("Name", "Family")}, "no column “Family”"),
        (WIDE, {"columns": ("Name", "9")}, "no column “9”"),
        (WIDE, {"columns": ("Name",)}, "two different columns"),
        (WIDE, {"columns": ("Name", "2")}, "two different columns"),
        ([row[:2] for row in COLUMNS], {}, "different lengths"),
        (WORDS, {"shape": Shape.QUESTIONS}, "no header for questions"),
    ],
)
def test_an_ambiguous_table_gets_the_cause_and_the_options(rows, options, message):
    with pytest.raises(Unclear, match=message):
        read(rows, **options)


def test_the_question_can_be_worded():
    assert set(cards(read(GROUPS, ask="Are {} {0}?"))) == {"Are brass {0}?", "Are strings {0}?"}
    assert set(cards(read(WORDS, language="de"))) == {"Welche Paare stimmen?"}
    with pytest.raises(Fault, match="does not name the group"):
        read(GROUPS, ask="Which fit?")
    with pytest.raises(Fault, match="no glyph"):
        read(WORDS, ask="🤔")


def test_an_anki_export_loses_its_markup_and_tags():
    assert [" = ".join(pair) for pair in pairs_of(fixture("anki.txt"))] == [
        "el sol = sun",
        "la luna = moon",
        "el mar = sea",
        "el río = river",
        "el pan = bread",
        "la sal = salt",
        "cien = 10²",
        "el agua = H₂O",
    ]


@pytest.mark.parametrize(("name", "kind"), [("bank.gift", "GIFT"), ("bank.xml", "XML")])
def test_a_moodle_bank_is_explained(name, kind):
    with pytest.raises(Fault, match=f"Moodle {kind} .* is not read.* word list"):
        fixture(name)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("notes.xlsx", b"Buy chalk.", "is no workbook"),
        ("old.xls", b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as XLSX"),
        ("list.pdf", b"%PDF-1.7", "is a PDF"),
        ("list.docx", zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "a document"),
        ("cards.apkg", zipped({"collection.anki2": ""}), "Notes in Plain Text"),
        ("noise.csv", bytes(range(256)) * 2 + bytes(64), "is not UTF-8 text"),
        ("empty.csv", b" \n,,\n", "is empty"),
        ("words.txt", b"spoon\nfork\nknife", "only one column"),
        ("few.csv", as_text(WORDS[:7]), "has 7 usable pairs and needs 8"),
        ("quiz.csv", b"Question;Choice_1;Choice_2\nWhy?;Yes;No", "no column that says which is"),
        ("kana.csv", as_text([["ねこ", "cat"], ["犬", "dog"], ["山", "hill"]]), "has no Japanese"),
        ("ka.csv", as_text([["ა", "a"], ["ბ", "b"], ["გ", "g"]]), "has no letters like “ა”"),
    ],
)
def test_a_file_without_cards_is_named_with_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(Fault, match=f"{name}: .*{message}"):
        read_deck(tmp_path / name)
