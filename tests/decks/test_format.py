"""The versions of the project's own format, and the ids of its rows."""

import tomllib
from dataclasses import replace
from random import Random

import pytest

from engine.cards import Side
from firmware.decks import native
from firmware.decks.drawing import draw_questions
from firmware.decks.library import Library
from firmware.decks.material import Draft, Row
from tests.decks.files import FIXTURES, left_out


def opened(name):
    return native.from_text((FIXTURES / name).read_text("utf-8"))


def test_format_2_opens_whole_and_is_written_as_it_was():
    deck = opened("format-2.toml")
    material = deck.material
    assert (material.language, material.match_case) == ("de", True)
    assert (len(material.pairs), len(material.drafts)) == (12, 1)
    assert native.to_text(deck) == (FIXTURES / "format-2.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("language", "match_case", "version"), [("", False, 1), ("de", False, 2), ("", True, 2)]
)
def test_a_deck_is_written_in_the_oldest_format_that_holds_it(language, match_case, version):
    deck = opened("format-1.toml")
    material = replace(deck.material, language=language, match_case=match_case)
    text = native.to_text(replace(deck, material=material))
    assert tomllib.loads(text)["format"] == version
    assert native.from_text(text).material == material


@pytest.mark.parametrize(("typed", "kept"), [("DE", "de"), ("de-AT", "de"), ("pt-BR", "pt-BR")])
def test_a_language_is_read_as_people_type_it(typed, kept):
    assert native.from_document({"format": 2, "language": typed}).material.language == kept


def test_the_ids_of_rows_are_the_same_in_every_release():
    assert Row("le sel", "salt").id == Row("le sel", "salt", "a problem").id == "fdf7f735fed5"
    draft = Draft("Which are herbs?", ("Dill", "Sage"), ("Leek", "Yam"))
    moved = replace(draft, right=("Sage", "Dill"), fact="Corrected.", side="green")
    assert draft.row_id == moved.row_id == "2abaeac4e0aa"
    assert replace(draft, id="herbs").row_id == "herbs"


def test_a_deck_that_release_1_installed_plays_whole_and_is_left_as_it_is(tmp_path):
    """Release 1 wrote the fixture, and played one of its questions and nine of its pairs."""
    installed = (FIXTURES / "format-1-installed.toml").read_bytes()
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks/Bakery.toml").write_bytes(installed)
    library = Library(tmp_path)
    deck, index = library.load("Bakery"), library.open("Bakery")
    assert left_out(deck) == {"pair 14": "shows the spreadsheet error #REF!"}
    cards = draw_questions(index, Side.GREEN, set(), Random(1), count=100)
    shown = "\n".join(answer for card in cards for answer in (*card.right, *card.wrong))
    assert [row.first for row in deck.material.pairs if row.first not in shown] == ["Sieb"]
    assert "Kneading until the dough is smooth" in shown and "Nut in marzipan" in shown
    assert "50d203d74b59" in {card.id for card in cards}  # as a seen list of release 1 has it
    assert (tmp_path / "decks/Bakery.toml").read_bytes() == installed
