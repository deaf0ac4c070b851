"""What the page is told: never advice for a terminal, and in German nothing in English."""

import ast
import io
import re
from pathlib import Path

import pytest
from openpyxl import load_workbook

import firmware
from firmware import printing
from firmware.base.translations import texts_of
from firmware.base.words import ENGLISH, FOLDER, LANGUAGES, own_words, worded
from firmware.decks.library import Library
from firmware.errors import Fault
from firmware.web.deck_page import tasks
from tests.decks.files import WORDS, as_text, as_xlsx
from tests.web.deck_page.test_api import DOCUMENT, call

FOR_A_TERMINAL = re.compile(r"(?<![\w-])--[a-z{]|\{command\}|`|\b(pip|sudo|systemctl)\b")
GERMAN = {"Accept-Language": "de"}
MARKS = [["Name", "Note"], *([name, "2"] for name in "ABCDEFGH")]


def keys_for_a_terminal():
    return {
        f"{path.stem}.{name}"
        for path in (FOLDER / ENGLISH).glob("*.toml")
        for language in LANGUAGES
        for name, wording in own_words(language, path.stem).items()
        if any(map(FOR_A_TERMINAL.search, texts_of(wording)))
    }


def constants_outside_a_fix(tree):
    """The fix of an `Unclear`, which the page leaves out, may be written in place or be named."""
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    fixes = [fix for call in calls if ast.unparse(call.func) == "Unclear" for fix in call.args[1:]]
    names = set(map(ast.unparse, fixes))
    assigned = [node for node in ast.walk(tree) if isinstance(node, ast.Assign)]
    fixes += [node for node in assigned if ast.unparse(node.targets[0]) in names]
    outside = set(ast.walk(tree)) - {node for fix in fixes for node in ast.walk(fix)}
    return {node.value for node in outside if isinstance(node, ast.Constant)}


def test_advice_for_a_terminal_stands_only_where_the_page_leaves_it_out():
    root, advice = Path(firmware.__file__).parent, keys_for_a_terminal()
    assert "shapes.choose_a_shape" in advice
    used = {
        constant
        for package in ("base", "decks", "display", "printing", "web")
        for path in (root / package).rglob("*.py")
        for constant in constants_outside_a_fix(ast.parse(path.read_text(encoding="utf-8")))
    }
    assert used & advice == {"print_faults.no_extra"}  # which the next test is about


def test_without_the_print_extra_no_command_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(printing, "find_spec", lambda name: None)
    monkeypatch.setattr(tasks, "report", lambda done, total: None)
    with pytest.raises(Fault) as raised:
        tasks.print_pdf(tasks.Asked(Library(tmp_path), "de", b'{"builtin": true}'))
    assert "ohne die Druckfunktion installiert" in worded("de", raised.value)


@pytest.mark.parametrize(
    ("query", "content", "expected"),
    [
        ("name=a.csv", as_text(MARKS), "„a.csv“ sieht aus wie eine Notenliste."),
        ("name=a.csv&encoding=ascii", as_text(WORDS), "„a.csv“ ist kein Text in ascii: Zeile 1"),
        ("name=a.xlsx&separator=tab", as_xlsx(WORDS), "da gibt es kein Trennzeichen zu wählen."),
        ("name=a.xlsx&sheet=A&header=50", as_xlsx(A=WORDS, B=WORDS), "Tabellenblatt „A“ hat keine"),
        ("name=a.xlsx", as_xlsx(WORDS)[:900], "ist eine beschädigte Arbeitsmappe. Öffne"),
        ("name=a.toml", b"format = 2\nask = ?\n", "TOML: Der Fehler steht in Zeile 2, Spalte 7."),
        ("name=a.toml", b"format = 2\npairs = [", "TOML: Eine Klammer, ein Text oder"),
    ],
    ids=["marks", "encoding", "separator", "in a sheet", "damaged", "TOML", "TOML cut off"],
)
def test_a_refusal_is_all_german(serve, query, content, expected):
    error = call(serve(), "POST", f"read?{query}", content, **GERMAN).error
    assert expected in error
    assert not FOR_A_TERMINAL.search(error) and "”" not in error


def test_a_user_s_own_quotation_marks_stay_inside_the_german_ones(serve):
    document = {**DOCUMENT, "pairs": [*WORDS, ["a “jug”", ""]]}
    (skipped,) = call(serve(), "POST", "review", {"document": document}, **GERMAN).skipped
    assert skipped["why"].startswith("„a “jug”“ hat")


def test_workbooks_are_headed_in_the_page_s_language_and_the_deck_keeps_its_own(serve):
    site, english = serve(), {**DOCUMENT, "language": "en"}
    empty = call(site, "GET", "empty.xlsx", **GERMAN).content
    assert load_workbook(io.BytesIO(empty)).sheetnames == ["Paare", "Gruppen", "Fragen"]
    export = call(site, "POST", "export", {"document": english, "format": "xlsx"}, **GERMAN).content
    assert load_workbook(io.BytesIO(export))["Paare"]["A1"].value == "Wort"
    again = call(site, "POST", "read?name=Kitchen.xlsx&default_lang=de", export, **GERMAN)
    assert again.document == english | {"format": 2}


def test_lists_of_columns_and_titles_have_german_quotation_marks(serve):
    site, content = serve(), as_text([["Küche"], ["Wort", "Partner"], *WORDS])
    assert "„Küche“" in call(site, "POST", "read?name=a.csv", content, **GERMAN).reading
    refusal = call(site, "POST", "read?name=a.csv&column=9&column=1", content, **GERMAN)
    assert "1 „Wort“, 2 „Partner“" in refusal.error
