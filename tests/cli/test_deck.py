import json

import pytest

from firmware.cli.main import main
from firmware.decks.builtin import builtin_deck
from tests.decks.files import COLUMNS, FIXTURES, QUESTIONS, WORDS, as_ods, as_text


@pytest.fixture
def deck(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "quiz.csv").write_bytes(as_text([*QUESTIONS, ["Lakes?", "Garda"]]))
    (tmp_path / "Küche.csv").write_bytes(as_text(WORDS))

    def run(*arguments):
        return main(["deck", *map(str, arguments)]), *capsys.readouterr()

    return run


def test_check_names_what_is_left_out(deck):
    assert deck("check", "quiz.csv") == (
        0,
        "Read UTF-8 text with commas as questions; row 1 is the header.\n"
        "Left out row 5: has 1 right answer and needs 4; has 0 wrong answers and needs 4\n"
        "3 cards, 1 left out. A game has 2 cards, and its rating is scaled.\n",
        "",
    )


def test_show_gives_json_that_does_not_depend_on_the_format(deck, tmp_path):
    (tmp_path / "other.ods").write_bytes(as_ods([["Title"], *QUESTIONS]))
    shown, other = (
        json.loads(deck("show", name, "--json")[1]) for name in ("quiz.csv", "other.ods")
    )
    assert (shown["title"], shown["skipped"][0]["where"]) == ("quiz", "row 5")
    assert [question["side"] for question in shown["questions"]] == ["green", "yellow", "both"]
    assert shown["questions"][0]["right"] == ["Rhône", "Elbe", "Po", "Tiber"]
    assert shown["questions"] == other["questions"]


def test_show_without_a_file_is_the_built_in_deck(deck):
    shown = json.loads(deck("show", "--lang", "de", "--json")[1])["questions"]
    assert [question["text"] for question in shown] == [
        q.text for q in builtin_deck("de").questions
    ]


def test_the_reading_options(deck, tmp_path):
    (tmp_path / "food.txt").write_bytes(as_text(COLUMNS, encoding="mac-roman"))
    options = [
        "--as",
        "columns",
        "--columns",
        "Sweet, 2, 1",
        "--ask",
        "{}?",
        "--encoding",
        "mac-roman",
    ]
    status, out, _ = deck("show", "food.txt", *options)
    assert status == 0
    assert out.startswith("Sweet? (both)\n  right: Cherry | Pear | Date | Melon | Crème\n")


@pytest.mark.parametrize("action", [["check"], ["show", "--json"], ["add"]])
def test_a_file_without_a_card_exits_1(deck, action):
    status, out, err = deck(*action, FIXTURES / "kahoot.csv")
    assert (status, "row 5" in out) == (1, True)
    assert "kahoot.csv: gives no card: " in err
    assert deck(*action, "missing.csv")[::2] == (
        1,
        "missing.csv: cannot be read: No such file or directory. "
        "Check the file's name and place.\n",
    )
    assert deck("list")[1] == ""


def test_add_list_remove(deck):
    state = ("--state-dir", "state")
    assert deck("add", "Küche.csv", *state)[1].endswith("Added “Küche”.\n")
    assert deck("add", "Küche.csv", *state)[1].endswith("Replaced “Küche”.\n")
    deck("add", "quiz.csv", *state)
    assert deck("list", *state) == (0, "Küche\nquiz\n", "")
    assert deck("remove", "Küche", *state)[0] == 0
    assert deck("remove", "Küche", *state) == (
        1,
        "",
        "There is no deck “Küche”. Installed: quiz.\n",
    )


def test_a_row_keeps_its_id_when_the_others_are_edited_and_moved(deck, tmp_path):
    def ids(rows):
        (tmp_path / "rows.csv").write_bytes(as_text(rows))
        shown = json.loads(deck("show", "rows.csv", "--json")[1])["rows"]
        return {tuple(row["texts"]): row["id"] for row in shown}

    before, after = ids(WORDS), ids([["Sieb", "sieve"], *WORDS[:1:-1], ["Löffel", "ladle"]])
    assert len(set(before.values())) == len(WORDS)
    assert before.items() - after.items() == {(row, before[row]) for row in map(tuple, WORDS[:2])}
    assert after["Löffel", "ladle"] not in before.values()
    header, rivers, squares, north = QUESTIONS
    changed = ids(QUESTIONS).items() - ids([header, north, [*squares[:8], "5"], rivers]).items()
    assert [texts for texts, _ in changed] == [(squares[0],)]


def test_without_lang_a_deck_keeps_its_own(deck, tmp_path):
    deck("add", FIXTURES / "format-2.toml", "--state-dir", ".")
    assert 'language = "de"' in (tmp_path / "decks/Groß oder klein.toml").read_text("utf-8")


def test_check_reports_in_the_language_asked_for_and_json_stays_english(deck, tmp_path):
    assert "Ausgelassen: Zeile 5: " in deck("check", "quiz.csv", "--lang", "de")[1]
    assert '"row 5"' in deck("show", "quiz.csv", "--lang", "de", "--json")[1]
    (tmp_path / "later.toml").write_text("format = 9")
    status, _, err = deck("check", "later.toml", "--lang", "de")
    assert (status, err.startswith("later.toml: hat das Stapelformat 9")) == (1, True)


def test_list_says_when_the_folder_cannot_be_listed(deck, tmp_path):
    (tmp_path / "decks").touch()
    status, _, err = deck("list", "--state-dir", ".")
    assert (status, "cannot be listed: Not a directory" in err) == (1, True)
