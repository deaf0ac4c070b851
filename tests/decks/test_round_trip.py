"""The project's own format, and exported sheets."""

import io
from dataclasses import replace
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

import assets
from engine.cards import Side
from firmware.base.words import CARD_LANGUAGES
from firmware.decks import native
from firmware.decks.builtin import builtin_deck
from firmware.decks.cards.build import build_deck
from firmware.decks.export import empty_workbook, to_workbook
from firmware.decks.importing.reading import read_deck
from firmware.decks.material import Draft, Material, Row
from firmware.decks.text import tidy
from firmware.errors import Fault
from tests.decks.files import FIXTURES, GROUPS, QUESTIONS, WORDS, fixture, left_out, pairs_of, read

AWKWARD = ["=1+1", "@x", "-4", "007", "1/2", "0.50", 'a"b', "a\\b", "<b>", "a, b", "TRUE", "🙂"]
texts = (
    (st.sampled_from(AWKWARD) | st.text("abcäßΩж 12;'", min_size=1, max_size=8))
    .map(tidy)
    .filter(bool)
)
maybe = texts | st.just("")
answers = st.lists(texts, max_size=6, unique=True).map(tuple)
sides = st.sampled_from(["", "green", "yellow"])
drafts = st.lists(
    st.builds(Draft, texts, answers, answers, sides, maybe, maybe, maybe, maybe), max_size=4
)
rows = st.lists(
    st.builds(Row, texts, maybe, st.sampled_from(["", "", "is in doubt"])), min_size=1, max_size=20
)
materials = st.one_of(
    st.builds(Material, drafts.filter(bool).map(tuple)),
    st.builds(Material, drafts.map(tuple), pairs=rows.map(tuple), ask=st.just("=Which?")),
    st.builds(Material, drafts.map(tuple), members=rows.map(tuple), ask=st.just("Are {}?")),
)
languages = st.sampled_from(["", "en", "de"])
own_settings = st.fixed_dictionaries({"language": languages, "match_case": st.booleans()})


@settings(max_examples=60, phases=[Phase.generate])  # shrinking workbooks takes minutes
@given(materials, st.text(min_size=1).map(tidy).filter(bool), own_settings, languages)
def test_export_then_import_loses_nothing(material, title, own, headings):
    material = replace(material, **own)
    deck = build_deck(title, material)
    from_text = read(native.to_text(deck), "other name.toml")
    assert from_text.title == title
    for again in (from_text, read(to_workbook(deck, headings))):
        assert again.material == material
        assert again.questions == deck.questions
        assert again.for_game(Random(1)) == deck.for_game(Random(1))


@pytest.mark.parametrize("language", CARD_LANGUAGES)
def test_the_built_in_deck_survives_both_exports(language):
    deck = builtin_deck(language)
    assert native.from_text(native.to_text(deck)).questions == deck.questions
    assert read(to_workbook(deck)).questions == deck.questions


def test_the_built_in_files_are_ordinary_deck_files():
    files = sorted((assets.ROOT / "cards" / "en").glob("*.toml"))
    assert (
        tuple(q for file in files for q in read_deck(file).questions)
        == builtin_deck("en").questions
    )


def test_exported_cells_are_text_never_formulas():
    deck = build_deck("Sums", Material(pairs=(Row("=1+1", "#N/A"), Row("+A1", "12"))))
    sheet = load_workbook(io.BytesIO(to_workbook(deck))).active
    assert {cell.data_type for row in sheet.rows for cell in row if cell.value} == {"s"}
    assert sheet["A2"].value == "=1+1"


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("sheet", "rows"), [(0, WORDS), (1, GROUPS), (2, QUESTIONS)])
def test_the_empty_spreadsheet_can_be_filled_in(sheet, rows, language):
    book, saved = load_workbook(io.BytesIO(empty_workbook(language))), io.BytesIO()
    for row in rows if rows is WORDS else rows[1:]:
        book.worksheets[sheet].append(row)
    book.save(saved)
    deck = read(saved.getvalue())
    assert (deck.questions, deck.skipped) == (read(rows).questions, ())


def test_format_1_opens_whole():
    deck = fixture("format-1.toml")
    citrus, litre, words = deck.questions
    assert deck.title == "Kitchen French"
    assert (citrus.id, citrus.side, citrus.topic) == ("citrus", Side.GREEN, "Food")
    assert (len(citrus.right), citrus.fact) == (5, "A pomelo can weigh two kilograms.")
    assert (litre.side, litre.topic, words.text) == (
        None,
        "Measures",
        "Which are translated correctly?",
    )
    assert pairs_of(deck)[3] == ["le thé", "tea"]
    assert list(left_out(deck)) == ["question 3", "pair 9", "pair 10"]
    strings, _ = fixture("format-1-groups.toml").questions
    assert (strings.text, strings.wrong) == (
        "Which are strings?",
        ("Bugle", "Cornet", "Horn", "Tuba"),
    )


def test_ids_stay_the_same_so_that_seen_cards_stay_seen():
    ids = [
        q.id for name in ("format-1", "format-1-groups") for q in fixture(f"{name}.toml").questions
    ]
    assert ids == ["citrus", "3af382533953", "44664c90ad79", "e967d16dae74", "33a28bc4f582"]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("fact =", "fakt =", "unknown key “fakt”"),
        ('side = "green"', "side = true", "side must be text"),
        ('["Quince", "Fig", "Date", "Guava"]', '"Fig"', "must be a list"),
    ],
)
def test_one_bad_question_blocks_no_other(old, new, why):
    deck = native.from_text((FIXTURES / "format-1.toml").read_text("utf-8").replace(old, new))
    assert len(deck.questions) == 2
    assert why in left_out(deck)["question 1"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 3", "Upgrade"),
        ('title = "A"', "format = 2"),
        ('format = 2\nlanguage = "German"', "“German” is no language code"),
        ('format = 2\nmatch_case = "yes"', "neither true nor false"),
        ("format = 1\ntitle = A", "line 2"),
        ('format = 1\ntitel = "A"', "unknown key “titel”"),
        ("format = 1\n[question]", r"Write \[\[question\]\]"),
        ("format = 1\n" + "a." * 5000 + "a = 1", "many dots"),
        ("format = 1\npairs = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda text: text[:24],
)
def test_a_faulty_deck_file(text, message):
    with pytest.raises(Fault, match=message):
        native.from_text(text)
