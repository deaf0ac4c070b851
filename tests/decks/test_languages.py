"""A further language needs no code, and gets English for whatever it leaves out."""

import datetime as dt
import sys

import pytest

from firmware.base.words import LANGUAGES, worded
from firmware.decks import native
from firmware.decks.builtin import builtin_deck
from firmware.decks.importing.formats import excel_dates
from firmware.decks.importing.formats.excel_format import cell_text
from firmware.decks.importing.reading import read_deck
from firmware.errors import Fault
from firmware.printing import make_pdf
from firmware.web.deck_page.review import preview_entry
from tests.decks.files import GROUPS, WORDS, as_xlsx, read
from tests.decks.translations import added_words
from tests.printing.paper import pages_of

DAY = dt.datetime(2024, 7, 1)


def test_a_language_without_words_reads_and_previews_as_english():
    cells = [["half", 1234.5], ["true", True], ["day", DAY], ["time", dt.time(9, 5)]]
    for data in (as_xlsx([*WORDS, *cells]), GROUPS):
        assert read(data, language="xx") == read(data)
    for code in ("dddd ddd mmmm mmm", "[$-F800]", "mm-dd-yy"):
        assert cell_text(DAY, code, "xx") == cell_text(DAY, code, "en")
    assert preview_entry("question", {}, "", "xx") == preview_entry("question", {}, "", "en")


def test_a_language_with_one_text_prints_the_rest_in_english(tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["firmware.printing.plan"], "LANGUAGES", (*LANGUAGES, "fr"))
    with added_words(tmp_path, {"fr/print": 'rules = "Règles"'}):
        rules, making, *_ = pages_of(make_pdf(builtin_deck("fr"), language="fr", cards="1"))
    assert (rules.words[0], making.words[0]) == ("Règles", "Making the game")


def test_a_language_brings_its_own_question_and_dates(tmp_path, monkeypatch):
    monkeypatch.setattr(excel_dates, "LANGUAGES", (*LANGUAGES, "fr"))
    files = {
        "fr/ask": 'groups = "Qui est dans « {group} » ?"',
        "fr/cells": 'language_id = "0C"\nshort_days = "lun., mar., mer., jeu., ven., sam., dim."',
    }
    with added_words(tmp_path, files):
        assert read(GROUPS, language="fr").questions[0].text == "Qui est dans « strings » ?"
        assert cell_text(DAY, "ddd", "fr") == cell_text(DAY, "[$-40C]ddd", "en") == "lun."


def test_a_problem_is_worded_when_shown_and_saved_in_the_deck_s_language(tmp_path):
    deck = read([*WORDS, ["Sieb", "#N/A"]], language="fr")
    (skipped,) = deck.skipped
    files = {"fr/place": 'row = "ligne {number}"', "fr/bad_cell": 'cell_error = "erreur {error}"'}
    with added_words(tmp_path, files):
        assert worded("fr", skipped.where) == "ligne 11"
        assert worded("fr", skipped.why) == "erreur #N/A"
        assert '["Sieb", "#N/A", "erreur #N/A"]' in native.to_text(deck)


def test_a_fault_keeps_its_key_behind_the_file_s_name(tmp_path):
    (path := tmp_path / "mots.csv").touch()
    with pytest.raises(Fault) as raised:
        read_deck(path)
    with added_words(tmp_path, {"fr/shapes": 'empty = "est vide."'}):
        assert worded("fr", raised.value) == f"{path}: est vide."
