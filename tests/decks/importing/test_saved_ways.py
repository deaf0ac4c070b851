"""A file as people really save it reads the same as a clean one."""

import csv
import unicodedata

import pytest

from firmware.decks.importing.formats.encoding import decode
from firmware.decks.material import Shape
from firmware.errors import Fault
from tests.decks.files import (
    COLUMNS,
    GROUPS,
    QUESTIONS,
    WORDS,
    as_ods,
    as_text,
    as_xlsx,
    left_out,
    pairs_of,
    read,
)

MATERIAL = {
    "questions": (QUESTIONS, None, 3),
    "pairs": (WORDS, None, 2),
    "headed pairs": ([["Deutsch", "Englisch"], *WORDS], None, 2),
    "groups": (GROUPS, None, 2),
    "columns": (COLUMNS, Shape.COLUMNS, 3),
}
FORMATS = {
    "commas": as_text,
    "semicolons, Windows-1252": lambda rows: as_text(rows, ";", "cp1252", "\r\n"),
    "tabs, UTF-16": lambda rows: as_text(rows, "\t", "utf-16", "\r\n"),
    "UTF-16 without a mark": lambda rows: as_text(rows, "\t", "utf-16-be"),
    "a byte-order mark, all quoted": lambda rows: as_text(
        rows, ",", "utf-8-sig", "\n", csv.QUOTE_ALL
    ),
    "old Mac line ends": lambda rows: as_text(rows, newline="\r"),
    "doubled line ends": lambda rows: as_text(rows, newline="\r\r\n"),
    "Excel's hint": lambda rows: b"sep=;\n" + as_text(rows, ";"),
    "a code fence": lambda rows: b"```csv\n" + as_text(rows) + b"```\n",
    "decomposed accents": lambda rows: unicodedata.normalize(
        "NFD", as_text(rows).decode()
    ).encode(),
    "XLSX": as_xlsx,
    "ODS": as_ods,
}
UNTIDINESS = {
    "none": lambda rows: rows,
    "a title": lambda rows: [["Class 6b, spring"], [], *rows],
    "a padded title": lambda rows: [["Unit 3", *[""] * (len(rows[0]) - 1)], *rows],
    "a caption": lambda rows: [["Class:", "6b"], *rows],
    "empty rows": lambda rows: [line for row in rows for line in ([""] * len(row), row)],
    "empty columns": lambda rows: [["", row[0], "", *row[1:], ""] for row in rows],
    "stray spaces": lambda rows: [[f" {cell}\xa0" for cell in row] for row in rows],
}


@pytest.mark.parametrize("saved", FORMATS)
@pytest.mark.parametrize("material", MATERIAL)
def test_every_way_of_saving_gives_the_same_cards(material, saved):
    rows, shape, cards = MATERIAL[material]
    clean = read(rows, shape=shape)
    assert (len(clean.questions), clean.skipped) == (cards, ())
    for name, untidy in UNTIDINESS.items():
        deck = read(FORMATS[saved](untidy(rows)), shape=shape)
        assert (deck.questions, deck.skipped) == (clean.questions, ()), name


@pytest.mark.parametrize("separator", ["\t", " = ", " - ", " – ", ": ", "=", " | ", "   "])
def test_a_typed_list(separator):
    assert pairs_of(read("\n".join(map(separator.join, WORDS)))) == WORDS


def test_a_markdown_table():
    rows = [["German", "English"], ["---", ":---:"], *WORDS]
    assert pairs_of(read("\n".join(f"| {a} | {b} |" for a, b in rows))) == WORDS


def test_commas_in_every_row_do_not_outvote_semicolons():
    rows = [[f"{n},5", f"{n * 2 + 1}/2"] for n in range(9)]
    assert pairs_of(read("\n".join(map(";".join, rows)))) == rows


@pytest.mark.parametrize("stray", [['"Sieb,sieve'], ['"Sieb,sieve', 'Krug,jug"']])
def test_a_stray_quote_swallows_no_row(stray):
    lines = as_text(WORDS).decode().splitlines()[:4]
    deck = read("\n".join([lines[0], stray[0], *lines[1:], *stray[1:]]))
    assert [pair for pair in pairs_of(deck) if pair in WORDS] == WORDS[:4]
    assert ['"Sieb', "sieve"] in pairs_of(deck)


def test_a_line_break_in_a_cell_is_a_space_and_rows_count_as_in_a_spreadsheet():
    deck = read([*WORDS, ["Sieb", "fine\nsieve"], ["Krug", ""]])
    assert ["Sieb", "fine sieve"] in pairs_of(deck)
    assert list(left_out(deck)) == ["row 12"]


def test_an_unquoted_comma_is_reported_not_cut_off():
    deck = read(as_text(WORDS) + b"Krug,jug,pitcher\n")
    assert "more cells" in left_out(deck)["row 11"]
    assert pairs_of(deck)[-1] == ["Krug", "jug, pitcher"]


def test_a_terminals_codes_and_invisible_marks_hide_no_numbering():
    text = "".join(f"\x1b[1m\u200b{n}. {a} - {b}\x1b[0m\n" for n, (a, b) in enumerate(WORDS, 1))
    assert pairs_of(read(text + "\x1a")) == WORDS


def test_rows_in_two_encodings():
    pasted = [["Krug", "“jug”"], ["Ei", "l'œuf"]]
    assert pairs_of(read(as_text(WORDS, encoding="cp1252") + as_text(pasted))) == WORDS + pasted
    assert pairs_of(read(as_text(WORDS[:5]) + as_text(WORDS[5:], encoding="cp1252"))) == WORDS


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("Windows-1251", "ложка вилка нож тарелка чашка кастрюля масло соль"),
        ("Windows-1253", "κουτάλι πιρούνι μαχαίρι πιάτο κούπα κατσαρόλα λάδι αλάτι"),
        ("Windows-1252", "cuillère fourchette couteau assiette tasse marmite huile sel"),
    ],
)
def test_an_older_encoding_is_detected_and_named(encoding, words):
    rows = [[word, partner] for word, (_, partner) in zip(words.split(), WORDS, strict=False)]
    deck = read(as_text(rows, encoding=encoding))
    assert pairs_of(deck) == rows
    assert encoding in str(deck.reading)


@pytest.mark.parametrize("sign", ["×", "÷", "£", "°"])
def test_signs_among_numbers_are_not_taken_for_cyrillic(sign):
    rows = [[f"7 {sign} {n}", str(7 * n)] for n in range(2, 14)]
    assert pairs_of(read(as_text(rows, ";", "cp1252"))) == rows


def test_a_file_padded_with_zeros():
    rows = [pair for pair in WORDS if "".join(pair).isascii()] + [["Krug", "jug"], ["Ei", "egg"]]
    assert pairs_of(read(as_text(rows) + bytes(99))) == rows


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    data = as_text([["Topf", "pot " * 50]] * 2000 + [["Löffel", "spoon"]], encoding=encoding)
    assert decode(data)[0].endswith("Löffel,spoon\n")


@pytest.mark.parametrize(("encoding", "word"), [("mac-roman", "Löffel"), ("cp1250", "Masło")])
def test_any_other_encoding_can_be_named(encoding, word):
    data = as_text([[word, "spoon"], *WORDS[1:6]], encoding=encoding)
    assert pairs_of(read(data, encoding=encoding))[0] == [word, "spoon"]


@pytest.mark.parametrize("encoding", ["klingon", "hex", "punycode", "a\0b"])
def test_an_unknown_encoding_is_named(encoding):
    with pytest.raises(Fault, match="unknown encoding"):
        read(WORDS, encoding=encoding)
