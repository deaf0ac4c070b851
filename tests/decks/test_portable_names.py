"""A deck's file must be one that Windows and macOS can keep, beside all the others."""

from dataclasses import replace

import pytest

from firmware.decks.library import Library
from tests.decks.files import WORDS, read


def titled(title):
    return replace(read(WORDS), title=title)


@pytest.mark.parametrize(
    ("title", "name"),
    [("Aux. verbs", "_Aux. verbs"), ("con", "_con"), ("COM1", "_COM1"), ("Conifers", "Conifers")],
)
def test_no_deck_is_named_as_a_windows_device(tmp_path, title, name):
    library = Library(tmp_path)
    assert library.add(titled(title)) == library.add(titled(title)) == name
    assert library.load(name).title == title


def test_titles_that_differ_only_in_capitals_get_files_that_differ_in_more(tmp_path):
    library = Library(tmp_path)
    names = [library.add(titled(title)) for title in ("Essen", "essen", "essen")]
    assert names == ["Essen", "essen 2", "essen 2"]
    assert library.name_for(titled("ESSEN"), giving_way="Essen") == "ESSEN"
