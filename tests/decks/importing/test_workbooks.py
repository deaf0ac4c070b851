import datetime as dt
import struct

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from firmware.decks import limits
from firmware.decks.importing.formats import text_file
from firmware.decks.importing.formats.excel_format import cell_text
from firmware.errors import Fault
from tests.decks.files import (
    FIXTURES,
    WORDS,
    as_text,
    as_xlsx,
    fixture,
    left_out,
    ods_of,
    ods_row,
    pairs_of,
    read,
    unzipped,
    zipped,
)

EVENING = dt.datetime(1989, 11, 9, 18, 5, 7)
CELL = "<table:table-cell><text:p>word</text:p></table:table-cell>"
LAUGHS = '<!DOCTYPE x [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]>'


@pytest.mark.parametrize("name", ["libreoffice.xlsx", "libreoffice.ods"])
def test_a_workbook_that_libreoffice_saved(name):
    """It has formats, a formula, a comment, merged cells, and a hidden sheet."""
    deck = fixture(name, sheets=("Sums", "Orchestra"))
    quarter, winter, strings, brass = deck.questions
    assert quarter.text == "Which are a quarter?"
    assert quarter.right + quarter.wrong == (
        "25%",
        "0.250",
        "1/4",
        "0.25",
        "0",
        "-25",
        "2,500",
        "25 cm",
    )
    assert winter.right == ("06.01.2025", "1 Feb 2025", "2024-12-24", "1/31/25")
    assert winter.wrong[:2] == ("9:05", "007")
    assert strings.right == ("Viola", "Cello", "Harp", "Violin")
    assert brass.right == ("Tuba", "Horn", "Cornet", "Bugle")
    assert left_out(deck) == {"sheet “Sums”, row 7": "shows the spreadsheet error #DIV/0!"}


@pytest.mark.parametrize(
    ("value", "code", "english", "german"),
    [
        (0.1 + 0.2, "General", "0.3", "0,3"),
        (12.0, "General", "12", "12"),
        (0.0000899, "General", "0.0000899", "0,0000899"),
        (2.675, "0.00", "2.68", "2,68"),
        (-0.004, "0.00", "0.00", "0,00"),
        (-1234567.891, "#,##0.0", "-1,234,567.9", "-1.234.567,9"),
        (0.125, "0.0%", "12.5%", "12,5%"),
        (99.995, "0.00E+00", "1.00E+02", "1,00E+02"),
        (1.75, "# ?/?", "1 3/4", "1 3/4"),
        (0.5, "?/8", "4/8", "4/8"),
        (-4, '"$"#,##0;[Red]("$"#,##0)', "($4)", "($4)"),
        (3.5, "#,##0.00 [$€-407]", "3.50 €", "3,50 €"),
        (1500, '0.0,"k"', "1.5k", "1,5k"),
        (150, '[>100]"big";0', "big", "big"),
        (True, "General", "TRUE", "WAHR"),
        (EVENING, "mm-dd-yy", "1989-11-09", "09.11.1989"),
        (EVENING, "[$-F800]dddd", "Thursday, 9 November 1989", "Donnerstag, 9. November 1989"),
        (EVENING, "[$-407]dddd", "Donnerstag", "Donnerstag"),
        (EVENING, "m/d h:mm AM/PM", "11/9 6:05 PM", "11/9 6:05 PM"),
        (dt.timedelta(hours=27, minutes=5), "[h]:mm", "27:05", "27:05"),
    ],
)
def test_a_cell_reads_as_it_was_shown(value, code, english, german):
    assert (cell_text(value, code, "en"), cell_text(value, code, "de")) == (english, german)


def test_a_formula_that_was_never_calculated_is_reported():
    deck = read(as_xlsx([*WORDS, ["zwei", "=1+1"]]))
    assert "formula without a result" in left_out(deck)["row 11"]


def test_a_sheet_that_understates_its_size_is_read_whole():
    parts = unzipped(as_xlsx(WORDS))
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"<sheetViews>", b'<dimension ref="A1"/><sheetViews>')
    assert b"dimension" in parts[sheet]
    assert pairs_of(read(zipped(parts))) == WORDS


def rows(count, partner=""):
    return [["Word", "Partner"], *([f"w{n}", partner] for n in range(count))]


def test_the_limit_on_rows_does_not_count_the_header():
    assert len(read(rows(limits.ROWS), columns=("1", "2")).material.pairs) == limits.ROWS
    with pytest.raises(Fault, match="limit of 20,000 rows"):
        read(rows(limits.ROWS + 1))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"a,b\n" * (limits.FILE_BYTES // 4 + 1), "limit of 20 MB"),
        (lambda: as_text([["x"] * 300] * 3), "limit of 256 columns"),
        (lambda: as_xlsx([["x"] * 300]), "limit of 256 columns"),
        (lambda: as_xlsx([[1]] * 20_100), "limit of 20,000 rows"),
        (lambda: ods_of(ods_row(CELL, 10**9)), "limit of 20,000 rows"),
        (lambda: ods_of(ods_row(CELL.replace("word", "w" * 99_999), 9999)), "characters"),
        (lambda: as_xlsx(A=rows(19_995, "x"), B=rows(9, "y")), "limit of 20,000 rows"),
        (lambda: b"format = 1\n" + b"[[question]]\n" * 20_001, "limit of 20,000 questions"),
        (lambda: zipped({"xl/a.xml": bytes(limits.UNPACKED_BYTES + 1)}), "limit of 100 MB"),
        (lambda: ods_of(ods_row(CELL.replace("word", "&b;")), LAUGHS), "XML entities"),
    ],
)
def test_past_a_limit(make, message):
    with pytest.raises(Fault, match=message):
        read(make())


@pytest.mark.parametrize("part", ["workbook", "styles", "sharedStrings", "worksheets/sheet1"])
def test_entities_in_any_part_of_an_xlsx(part):
    parts = unzipped((FIXTURES / "libreoffice.xlsx").read_bytes())
    parts[f"xl/{part}.xml"] = parts[f"xl/{part}.xml"].replace(b"?>", b"?>" + LAUGHS.encode(), 1)
    with pytest.raises(Fault, match="XML entities"):
        read(zipped(parts))


def test_a_part_that_is_larger_than_it_claims():
    honest = zipped({"xl/workbook.xml": bytes(1_000_000)})
    with pytest.raises(Fault, match="damaged workbook"):
        read(honest.replace(struct.pack("<I", 1_000_000), struct.pack("<I", 1000)))


def test_the_empty_rows_that_pad_an_ods_cost_nothing():
    padding = ods_row('<table:table-cell table:number-columns-repeated="16384"/>', 10**9)
    deck = read(ods_of(padding + ods_row(CELL + CELL)))
    assert str(deck.material.pairs[0].where.phrase()) == "row 1000000001"


def with_part(name, old, new):
    parts = unzipped(as_xlsx(WORDS))
    assert old.encode() in parts[name]
    return zipped(parts | {name: parts[name].replace(old.encode(), new.encode(), 1)})


def test_raised_and_lowered_text_in_an_xlsx():
    def rich(before, place, shifted, after=""):
        return CellRichText(before, TextBlock(InlineFont(vertAlign=place), shifted), after)

    row = [rich("10", "superscript", "2"), rich("H", "subscript", "2", "O")]
    assert pairs_of(read(as_xlsx([*WORDS, row])))[-1] == ["10²", "H₂O"]


def test_raised_and_lowered_text_in_an_ods():
    def cell(before, position, shifted):
        return CELL.replace(
            "word", f'{before}<text:span text:style-name="{position}">{shifted}</text:span>'
        )

    positions = ("super 58%", "-33% 58%", "0% 100%")
    styles = "".join(
        f'<style name="{p}"><text-properties text-position="{p}"/></style>' for p in positions
    )
    up, down, level = positions
    body = ods_row(cell("10", up, "-2") + cell("CO", down, "2")) + ods_row(cell(1, level, 2) + CELL)
    assert pairs_of(read(ods_of(styles + body))) == [["10⁻²", "CO₂"], ["12", "word"]]


def test_numbering_in_a_workbook_goes_too():
    assert pairs_of(read(as_xlsx([[f"{n}. {a}", b] for n, (a, b) in enumerate(WORDS, 1)]))) == WORDS


def test_a_flood_of_styles_is_refused():
    flood = with_part("xl/styles.xml", "</cellXfs>", "<xf/>" * 400_000 + "</cellXfs>")
    with pytest.raises(Fault, match="limit of 100,000 cell styles"):
        read(flood)


def test_styles_that_no_cell_can_use_are_passed_over():
    flood = with_part("xl/styles.xml", "</cellStyleXfs>", "<xf/>" * 150_000 + "</cellStyleXfs>")
    assert pairs_of(read(flood)) == WORDS


def test_equal_cells_share_their_memory():
    first, second = text_file.read("pot,pan\npan,pot\n", "UTF-8").lines
    assert first.cells[0] is second.cells[1]
