"""Reports and their files name the class and the deck, in the lesson's language."""

import csv
import io
import re
from email.message import Message
from urllib.parse import unquote

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import load_workbook

from firmware.host.http.file_names import as_attachment, file_name
from firmware.host.room.report import Report
from tests.host.http.pages import logged_in
from tests.support.past import RIGHT, card, played


def lesson_of(school, name, title="Sums", **plan):
    def play():
        room = school.host.room
        room.enter_class(name)
        teams = {"Owls": [RIGHT]}
        return played(room.archive, room.classes.current.id, [card("a")], teams, title, **plan)

    return f"api/lessons/{school.host.call(play)}"


def download(school, path):
    """The file's name, and its content."""
    with school.teacher._browser.open(school.host.url + path) as response:
        header = response.headers["Content-Disposition"]
        return unquote(header.partition("filename*=UTF-8''")[2]), response.read()


def rows(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_report_gives_its_class_its_language_and_the_kinds_of_its_teams(school):
    report = school.teacher.ask("GET", lesson_of(school, "7b", language="de"))
    assert (report["class"], report["language"]) == ("7b", "de")
    assert [team["kind"] for team in report["teams"]] == ["handheld"]


def test_files_follow_the_lesson_s_language_unless_the_address_names_another(school):
    path = lesson_of(school, "7b", "Brüche / Teil 1", language="de")
    name, content = download(school, f"{path}/totals.csv")
    assert name == "runde-2030-09-05-0945-7b-Brüche-Teil-1-1-summen.csv"
    assert rows(content) == [
        ["Team", "Punkte", "Karte 1", "Klasse", "Stapel"],
        ["Owls", "4", "4", "7b", "Brüche / Teil 1"],
    ]
    assert download(school, f"{path}/totals.csv?lang=tlh")[0] == name
    name, content = download(school, f"{path}/report.xlsx?lang=en")
    assert name == "lesson-2030-09-05-0945-7b-Brüche-Teil-1-1.xlsx"
    workbook = load_workbook(io.BytesIO(content))
    assert workbook.sheetnames == ["Totals", "Questions", "Teams"]
    for sheet in workbook:
        assert [cell.value for cell in sheet[2][-2:]] == ["7b", "Brüche / Teil 1"]


def test_a_lesson_without_class_or_language_has_the_columns_of_release_1(school):
    path = lesson_of(school, "")
    assert school.teacher.ask("GET", path)["class"] == ""
    headings = {
        "totals": "Team;Points;Card 1",
        "questions": "Card;Question;Answer;Is;Teams answering;Teams mistaken;Mistaken",
        "teams": "Team;Card;Question;Status;Points;Right, thrown out;Wrong, believed",
    }
    for table, heading in headings.items():
        name, content = download(school, f"{path}/{table}.csv")
        assert name == f"lesson-2030-09-05-0945-Sums-1-{table}.csv"
        assert ";".join(rows(content)[0]) == heading


@pytest.mark.parametrize("name", ["=1+1", "+7", "-7b", "@A1"])
def test_neither_class_nor_deck_becomes_a_formula(school, name):
    path = lesson_of(school, name, name)
    assert rows(download(school, f"{path}/teams.csv")[1])[1][-2:] == [f"'{name}"] * 2
    for sheet in load_workbook(io.BytesIO(download(school, f"{path}/report.xlsx")[1])):
        assert {(cell.value, cell.data_type) for cell in sheet[2][-2:]} == {(name, "s")}


def test_a_browser_saves_it_under_that_name(school, window):
    path = lesson_of(school, '7ü "🦊"', "C:\\a/b?")
    page = logged_in(window, school.host)
    with page.expect_download() as saved:
        page.evaluate("(path) => { location.href = path }", f"/{path}/report.xlsx")
    assert saved.value.suggested_filename == "lesson-2030-09-05-0945-7ü-🦊-C-a-b-1.xlsx"


def named(class_name, title="Sums", number=2**31 - 1):
    report = Report(number, "2030-09-05 09:45", title, "green", [], [], class_name, "")
    return file_name(report, "en", ".csv", "questions")


@given(st.text(max_size=40), st.text(max_size=100))
@example("../..\\CON", 'a"\r\nSet-Cookie: x; \u202egpj.')
@example("🦊" * 40, "語" * 100)
def test_any_text_gives_a_name_that_every_system_takes(class_name, title):
    name = named(class_name, title)
    assert len(name.encode()) <= 200 and name.endswith("-questions.csv")
    assert not re.search(r'[\s\x00-\x1f<>:"/\\|?*.%\u202e]', name.removesuffix(".csv"))
    header = Message()
    header["Content-Disposition"] = as_attachment(name)
    assert as_attachment(name).isascii()
    (_, _), (_, plain), (_, full) = header.get_params(header="Content-Disposition")
    assert re.fullmatch(r"lesson[\w-]+\.csv", plain)
    assert full[2].encode("latin-1").decode() == name


def test_classes_whose_names_come_out_alike_get_files_of_their_own():
    names = [named(name, number=n) for n, name in enumerate(["7/b", "7:b", "7 B", "?", "!"])]
    assert len({name.casefold() for name in names}) == len(names)
