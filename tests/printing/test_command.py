import errno
import subprocess
import sys

import pytest

from engine.cards import two_sided
from firmware.base.words import say
from firmware.cli.main import main
from firmware.decks.builtin import builtin_deck
from tests.printing.paper import pages_of


@pytest.fixture
def out(tmp_path):
    return tmp_path / "game.pdf"


def run(*arguments):
    return main(["print", *map(str, arguments)])


def word_list(folder, rows):
    path = folder / "Wörter.csv"
    lines = "".join(f"word {n};λέξη {n}\n" for n in range(rows))
    path.write_text(f"English;Greek\n{lines}", encoding="utf-8")
    return path


def card_names(path):
    pages = pages_of(path.read_bytes())
    return [word for page in pages for word in page.words if word.startswith(("Card ", "Karte "))]


def test_the_built_in_deck_is_printed_whole(out, capsys):
    assert run("--lang", "de", "--paper", "Letter", "-o", out) == 0
    assert "long edge" in capsys.readouterr().out
    first = pages_of(out.read_bytes())[0]
    assert (first.words[0], round(first.width)) == ("So wird gespielt", 216)
    assert len(set(card_names(out))) == len(two_sided(builtin_deck("de").questions))


def test_a_teacher_s_word_list_is_printed(tmp_path, out):
    assert run(word_list(tmp_path, 40), "--as", "pairs", "-o", out) == 0
    assert "λέξη" in " ".join(pages_of(out.read_bytes())[6].words)


def test_a_deck_that_was_installed_in_german_prints_in_german(tmp_path, out):
    state = tmp_path / "state"
    adding = [
        "deck",
        "add",
        str(word_list(tmp_path, 12)),
        "--lang",
        "de",
        "--state-dir",
        str(state),
    ]
    assert main(adding) == 0
    (installed,) = state.rglob("*.toml")
    assert run(installed, "-o", out) == 0
    pages = pages_of(out.read_bytes())
    assert pages[0].words[0] == "So wird gespielt"
    assert {"GRÜN", say("de", "ask.pairs")} <= set(pages[6].words)


@pytest.mark.parametrize(
    ("options", "cards", "has_rules"),
    [
        (["--cards", "2,5"], ["Card 2", "Card 5"] * 2, False),
        (["--parts"], [], True),
        (["--cards", "3", "--parts"], ["Card 3"] * 2, True),
    ],
)
def test_some_of_the_game_is_printed_without_the_rest(out, options, cards, has_rules):
    assert run(*options, "-o", out) == 0
    assert card_names(out) == cards
    assert ("How to play" in pages_of(out.read_bytes())[0].words) == has_rules


def test_a_terminal_sees_each_page_and_a_log_each_tenth_of_a_long_job(out, capsys, monkeypatch):
    run("--cards", "1", "-o", out)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("firmware.cli.print._LONG_JOB", 20)
    run("--cards", "1-20", "-o", out)
    assert capsys.readouterr().err.splitlines() == [f"Page {n} of 20" for n in range(2, 21, 2)]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run("--cards", "1", "-o", out)
    assert capsys.readouterr().err == "\rPage 1 of 2\rPage 2 of 2\n"


def test_a_deck_file_is_never_overwritten(tmp_path, capsys):
    deck = word_list(tmp_path, 40)
    before = deck.read_bytes()
    assert run("-o", deck) == 1
    assert "exists and is not a PDF" in capsys.readouterr().err
    assert deck.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "message"), [(".", "not a file"), ("no/game.pdf", "cannot write")]
)
def test_a_place_that_cannot_be_written_is_named_before_the_job(tmp_path, capsys, name, message):
    assert run("-o", tmp_path / name) == 1
    (said,) = capsys.readouterr().err.splitlines()
    assert message in said


def test_a_full_disk_leaves_the_earlier_pdf_and_nothing_else(out, capsys, monkeypatch):
    run("--cards", "1", "-o", out)
    before = out.read_bytes()

    def fill_up(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fill_up)
    assert run("--cards", "2", "-o", out) == 1
    assert "No space left" in capsys.readouterr().err
    assert [path.read_bytes() for path in out.parent.iterdir()] == [before]


@pytest.mark.parametrize("module", ["reportlab", "pymupdf_fonts"])
def test_without_the_extra_the_message_gives_the_line_that_installs_it(out, module):
    hide = f"import sys; sys.modules['{module}'] = None; import firmware.__main__"
    command = [sys.executable, "-c", hide, "print", "-o", out]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 1
    assert result.stderr.endswith("-m pip install reportlab pymupdf-fonts\n")
    assert not out.exists()
