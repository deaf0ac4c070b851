"""A stall's exports, read back without the library that wrote them."""

import csv
import io
import tracemalloc
from datetime import date, timedelta
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from firmware.base.spreadsheets import as_csv
from firmware.base.words import LANGUAGES
from firmware.stall import export
from firmware.stall.day import Day
from tests.support.sample_days import A_DAY, AWKWARD, long_day

MAY_9 = date(2026, 5, 9)


def sheets_of(workbook):
    """By the file format's own rules: a date is a count of days with a date's number format."""
    archive = ZipFile(io.BytesIO(workbook))

    def find(part, path):
        return ElementTree.fromstring(archive.read(f"xl/{part}.xml")).findall(path)

    codes = {f.get("numFmtId"): f.get("formatCode") for f in find("styles", ".//{*}numFmt")}
    formats = [codes.get(style.get("numFmtId")) for style in find("styles", "{*}cellXfs/{*}xf")]

    def value(cell):
        assert cell.find("{*}f") is None, "a formula"
        text = "".join(cell.itertext())
        if cell.get("t") == "inlineStr" or not text:
            return text or None
        assert cell.get("t") == "n"
        is_date = formats[int(cell.get("s"))] == "yyyy-mm-dd"
        return date(1899, 12, 30) + timedelta(float(text)) if is_date else float(text)

    return {
        sheet.get("name"): [
            list(map(value, row)) for row in find(f"worksheets/sheet{n}", ".//{*}row")
        ]
        for n, sheet in enumerate(find("workbook", ".//{*}sheet"), start=1)
    }


def rows_of(content):
    """Whatever is not between quotes becomes a number."""
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC))


@pytest.fixture(scope="module")
def sheets():
    return sheets_of(export.as_xlsx([Day(1, is_partial=True), A_DAY], "en"))


def test_the_figures_are_numbers_and_the_date_is_a_date(sheets):
    heading, first, second = sheets["Figures"]
    assert dict(zip(heading, second, strict=True)) == {
        **{"Day": 2, "Date": MAY_9, "Games started": 6, "Games finished": 3},
        **{"Average points": 17, "Out of": 20, "Prizes won": 3, "Prizes claimed": 1},
        **{"Games: Deutsch": 2, "Games: English": 4, "Note": None},
    }
    assert first[:-1] == [1, None, 0, 0, None, None, 0, 0, 0, 0]
    assert "only the entries in its tables" in first[-1]


def test_winners_have_their_place_in_their_own_table_and_the_newest_wins_a_tie(sheets):
    assert sheets["Winners"][1:] == [
        [2, MAY_9, "four-of-eight", "green", 5, 1, "---", 20, 20, None],
        [2, MAY_9, "four-of-eight", "green", 5, 2, "-AB", 20, 20, None],
        [2, MAY_9, "four-of-eight", "green", 5, 3, "JO", 11, 20, 1],
        [2, MAY_9, "=Stars", "yellow", 3, 1, "ZED", 9, 12, None],
    ]


def test_a_ticket_has_its_state_and_the_initials_of_its_game(sheets):
    assert [row[2:] for row in sheets["Tickets"][1:]] == [
        [7, "-AB", 20, 20, "claimed"],
        [8, "---", 20, 20, "open"],
        [9, None, 20, 20, "cancelled"],
    ]


def test_answers_stay_the_text_that_they_are(sheets):
    assert [row[3:] for row in sheets["Most believed"][1:]] == [
        [answer, 2, 3] for answer in (*AWKWARD, "3 apples")
    ]


def test_a_csv_marks_the_text_that_a_spreadsheet_would_change():
    _, *rows = rows_of(export.as_csv([A_DAY], "believed", "en"))
    marked = [answer if answer == "#N/A" else f"'{answer}" for answer in AWKWARD]
    assert [row[3] for row in rows] == [*marked, "3 apples"]
    assert rows[0] == [2, "2026-05-09", "<b>Which</b> are even?", "'=1+1", 2, 3]
    _, *rows = rows_of(export.as_csv([A_DAY], "winners", "en"))
    assert [row[6] for row in rows] == ["'---", "'-AB", "JO", "ZED"]


def test_a_german_csv_has_semicolons_and_decimal_commas():
    row = [[2, 23.4, "1,5"]]
    assert export.csv_of(row, "de").decode("utf-8-sig") == """2;"23,4";"'1,5"\r\n"""
    assert export.csv_of(row, "en").decode("utf-8-sig") == """2,23.4,"'1,5"\r\n"""


@pytest.mark.parametrize("text", ["MAY", "E", "PM", "H2O", "Apollo 11", "(a)", "…", ""])
def test_other_text_gets_no_mark(text):
    assert rows_of(as_csv([[text]], mark_values=True)) == [[text]]


def test_a_german_export_is_german():
    sheets = sheets_of(export.as_xlsx([A_DAY], "de"))
    assert list(sheets) == ["Zahlen", "Gewinner", "Gewinnscheine", "Häufigste Irrtümer"]
    assert sheets["Gewinner"][0][:2] + sheets["Gewinner"][1][3:4] == ["Tag", "Datum", "grün"]
    assert [row[-1] for row in sheets["Gewinnscheine"][1:]] == ["abgeholt", "offen", "storniert"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_day_without_games_has_every_sheet_with_its_heading(language):
    sheets = sheets_of(export.as_xlsx([Day()], language))
    assert list(map(len, sheets.values())) == [2, 1, 1, 1]
    assert max(map(len, sheets)) <= 31  # Excel's limit


def test_a_workbook_s_cells_are_not_kept_in_memory():
    days = [long_day(number) for number in range(1, 21)]
    export.as_xlsx(days[:1], "en")  # its imports
    tracemalloc.start()
    workbook = export.as_xlsx(days, "en")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    cells = sum(len(row) for sheet in sheets_of(workbook).values() for row in sheet)
    assert peak / cells < 100
