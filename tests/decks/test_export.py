"""What an exported spreadsheet must bring back, though its name and cells cannot say it."""

import io
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from firmware.base.words import Phrase
from firmware.decks.cards.build import build_deck
from firmware.decks.export import empty_workbook, to_workbook
from firmware.decks.library import safe_name
from firmware.decks.material import Draft, Material, Row
from tests.decks.files import (
    WORDS,
    as_ods,
    as_xlsx,
    left_out,
    ods_of,
    ods_row,
    read,
    unzipped,
    zipped,
)

ERRORS = ("#N/A", "#DIV/0!", "#REF!", "Err:502", "###", "#NOT CALCULATED")


def exported(title):
    return to_workbook(build_deck(title, read(WORDS).material))


def changed(workbook, change):
    book, saved = load_workbook(io.BytesIO(workbook)), io.BytesIO()
    change(book)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("title", ["Unit 3: Food", "Who? What/where <b>", "🙂", "Long " * 12 + "!"])
def test_the_title_comes_back_whole(title):
    assert read(exported(title), f"{safe_name(title)}.xlsx").title == title


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Unit 4", "Unit 4"),
        ("Unit 3 Foods", "Unit 3 Foods"),
        ("Unit 3 Food (1)", "Unit 3: Food (1)"),
    ],
)
def test_a_spreadsheet_saved_under_another_name_is_another_deck(name, title):
    assert read(exported("Unit 3: Food"), f"{name}.xlsx").title == title


def test_the_title_of_another_program_s_workbook_is_its_name():
    titled = changed(as_xlsx(WORDS), lambda book: setattr(book.properties, "title", "Unit: 3"))
    assert read(titled, "Unit 3.xlsx").title == "Unit 3"


@pytest.mark.parametrize(("end", "title"), [("</meta>", "Unit: 3"), ("<", "Unit 3")])
def test_the_title_outlives_saving_as_ods_and_damage_to_it_spares_the_cards(end, title):
    meta = "<meta><dc:title>Unit: 3</dc:title>"
    meta += f"<meta:initial-creator>four-of-eight</meta:initial-creator>{end}"
    deck = read(zipped(unzipped(as_ods(WORDS)) | {"meta.xml": meta}), "Unit 3.ods")
    assert (deck.title, deck.questions) == (title, read(WORDS).questions)


@pytest.mark.parametrize(
    "material",
    [
        Material((Draft("Which are errors?", ERRORS[:5], tuple("abcd"), fact="#N/A"),)),
        Material(pairs=tuple(Row(error, f"w{n}") for n, error in enumerate(ERRORS)), ask="Which?"),
        Material(members=tuple(Row(error, "#NULL!") for error in ERRORS), ask="Which are {}?"),
    ],
    ids=["questions", "pairs", "groups"],
)
def test_text_that_looks_like_an_error_comes_back_as_typed(material):
    assert read(to_workbook(build_deck("Errors", material))).material == material


def test_a_real_error_in_an_exported_sheet_is_still_reported():
    broken = changed(exported("Words"), lambda book: setattr(book.active["B2"], "value", "#N/A"))
    assert left_out(read(broken)) == {"row 2": "shows the spreadsheet error #N/A"}


def test_an_ods_tells_typed_text_from_a_formula_s_error():
    def row(word, partner, formula=""):
        cell = (
            '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'
        )
        return ods_row(cell.format("", word) + cell.format(formula, partner))

    rows = [row(*pair) for pair in WORDS]
    rows += [row("fehlt", "#N/A"), row("Sieb", "#REF!", 'table:formula="of:=A0"')]
    assert left_out(read(ods_of("".join(rows)))) == {"row 12": "shows the spreadsheet error #REF!"}


def sheets_of(workbook):
    return {sheet.title: list(sheet.values) for sheet in load_workbook(io.BytesIO(workbook))}


def test_a_workbook_speaks_the_language_asked_for_or_else_the_deck_s():
    drafts = (Draft("Welche?", side="green", problem=Phrase("deck_file.entry_not_a_table")),)
    deck = build_deck("Küche", replace(read(WORDS).material, drafts=drafts, language="de"))
    german = sheets_of(to_workbook(deck))
    assert german["Paare"][0] == ("Wort", "Partner", "Frage auf der Karte", "Sprache des Stapels")
    assert {"Richtig 4", "Ausgelassen, weil"} < set(german["Fragen"][0])
    assert {"grün", "ist keine [[question]]-Tabelle", "de"} < set(german["Fragen"][1])
    assert {"green", "de"} < set(sheets_of(to_workbook(deck, "en"))["Questions"][1])
    assert list(sheets_of(empty_workbook("de"))) == ["Paare", "Gruppen", "Fragen"]
