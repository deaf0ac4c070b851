import os
import signal
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from firmware.decks import sticks
from firmware.decks.library import Library
from firmware.display import fit
from firmware.errors import Fault
from tests.decks.files import FIXTURES, GROUPS, WORDS, read


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path)
    library.add(read(WORDS, "Kitchen.csv"))
    return library


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_installed_list_is_still_dealt_afresh(library):
    deck = library.load("Kitchen")
    assert deck.for_game(Random(5)) == read(WORDS).for_game(Random(5)) != deck.questions


def test_the_same_title_replaces_and_a_similar_one_does_not(library):
    assert library.add(read(GROUPS, "Kitchen.csv")) == "Kitchen"
    assert library.add(read(WORDS, "Kitchen?.csv")) == "Kitchen 2"
    assert library.add(read(WORDS, "Kitchen?.csv")) == "Kitchen 2"
    assert library.load("Kitchen").questions == read(GROUPS).questions
    library.remove("Kitchen")
    assert library.names() == ["Kitchen 2"]


@pytest.mark.parametrize(
    "title", ["../../up", "/etc/x", "..", "-rf", "a\\b:c", "漢字", "ж" * 300, "$(x) <b>"]
)
def test_any_title_gives_a_plain_file_and_a_drawable_name(tmp_path, title):
    library = Library(tmp_path / "state")
    name = library.add(replace(read(WORDS), title=title))
    state = tmp_path / "state"
    assert set(files(tmp_path)) == {state / f"decks/{name}.toml", state / f"index/{name}.idx"}
    assert not fit.missing_glyphs(name)
    assert (library.names(), library.load(name).title) == ([name], title)


def test_a_name_cannot_reach_outside(library, tmp_path):
    (tmp_path / "config.toml").write_text("")
    for action in (library.load, library.remove):
        with pytest.raises(Fault, match=r"no deck “\.\./config”\. Installed: Kitchen"):
            action("../config")
    assert (tmp_path / "config.toml").exists()


def test_a_deck_from_a_later_release_is_left_untouched(library, tmp_path):
    path = tmp_path / "decks" / "Kitchen.toml"
    path.write_text("format = 3")
    with pytest.raises(Fault, match="Upgrade"):
        library.load("Kitchen")
    assert library.add(read(WORDS, "Kitchen.csv")) == "Kitchen 2"
    assert path.read_text() == "format = 3"


def test_a_failed_import_changes_nothing(library, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = files(tmp_path)
    with pytest.raises(Fault, match="no card"):
        library.add(read(WORDS[:3], "Kitchen.csv"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Fault, match="No space left"):
        library.add(read(GROUPS, "Kitchen.csv"))
    assert files(tmp_path) == before


def test_an_import_that_is_killed_changes_nothing(tmp_path):
    library = Library(tmp_path)
    library.add(read(WORDS, "Orchestra.csv"))
    script = (
        "import os, signal, sys; from firmware.cli.main import main;"
        "os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL); main(sys.argv[1:])"
    )
    command = ["deck", "add", FIXTURES / "format-1-groups.toml", "--state-dir", tmp_path]
    assert subprocess.run([sys.executable, "-c", script, *command]).returncode == -signal.SIGKILL
    assert library.names() == ["Orchestra"]
    assert library.load("Orchestra").questions == read(WORDS).questions


def test_a_stick_offers_its_decks_and_not_its_clutter(tmp_path):
    wanted = ["sda1/B.XLSX", "sda1/c.ods", "sda1/unit 1/a.csv"]
    clutter = ["._B.XLSX", "~$B.XLSX", "photo.jpg", ".Trashes/old.csv", "1/2/3/4/deep.csv"]
    for name in wanted + [f"sda1/{name}" for name in clutter]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "sda1" / "loop").symlink_to(tmp_path)
    (tmp_path / "sda1" / "link.csv").symlink_to(tmp_path / wanted[0])
    os.mkfifo(tmp_path / "sda1" / "pipe.csv")
    assert sticks.deck_files(tmp_path) == [tmp_path / name for name in wanted]
    assert sticks.deck_files(tmp_path / "pulled out") == []


def test_the_search_of_a_stick_is_bounded(tmp_path, monkeypatch):
    for number in range(100):
        (tmp_path / f"{number}.csv").touch()
    assert len(sticks.deck_files(tmp_path)) == sticks.MOST_FILES
    monkeypatch.setattr(sticks, "MOST_ENTRIES", 7)
    assert len(sticks.deck_files(tmp_path)) == 7


def test_a_file_with_a_latin_1_name_is_a_deck_like_any_other(tmp_path):
    library = Library(tmp_path)
    library.add(read(WORDS, "Käse.csv"))
    (tmp_path / "decks/Käse.toml").rename(tmp_path / "decks" / os.fsdecode(b"K\xe4se.toml"))
    assert library.add(read(GROUPS, "Käse.csv")) == "Käse"
    assert len(files(tmp_path / "decks")) == 1
    (tmp_path / "decks/Käse.toml").write_text("another")
    assert library.names() == ["Käse", "Käse 2"]
    assert library.load("Käse 2").questions == read(GROUPS).questions
    library.remove("Käse 2")
    assert list(files(tmp_path).values()) == [b"another"]


def test_a_numbered_deck_is_replaced_in_place_once_the_plain_name_is_free(tmp_path):
    library = Library(tmp_path)
    library.add(replace(read(WORDS), title="Kitchen?"))
    assert library.add(read(WORDS, "Kitchen.csv")) == "Kitchen 2"
    library.remove("Kitchen")
    assert library.add(read(GROUPS, "Kitchen.csv")) == "Kitchen 2"
    assert library.names() == ["Kitchen 2"]
    assert library.load("Kitchen 2").questions == read(GROUPS).questions
