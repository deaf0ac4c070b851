"""What the user can overrule, and what the deck page is told about the guesses."""

import pickle
import re

import pytest

from firmware.base.words import LANGUAGES, own_words
from firmware.decks import native
from firmware.decks.importing.options import NO_HEADER, Options, Unclear, Unread
from firmware.decks.importing.reading import examine
from firmware.decks.material import Shape
from tests.decks.files import COLUMNS, QUESTIONS, WORDS, as_text, as_xlsx, left_out, read

TOML = native.to_text(read(WORDS))
GERMAN = [["Frage", *["Richtig"] * 4, *["Falsch"] * 4], QUESTIONS[1][:9]]
READERS_WORDS = (
    *("shapes", "account", "unread", "summary", "formats", "file_kind", "bad_cell"),
    *("left_out", "fit", "place", "limits", "deck_file"),
)
FIXES = {
    *(
        "head_the_columns",
        "name_the_columns",
        "choose_a_shape",
        "choose_the_answer",
        "choose_two_columns",
    ),
    *("name_the_header", "name_the_sheet", "play_it_anyway", "leave_it_out", "match_case"),
    "name_the_encoding",
}


def test_the_guesses_come_with_the_first_rows():
    rows = [["Kitchen", "", ""], ["Nr", "Deutsch", "Englisch"]]
    rows += [[str(n), *pair] for n, pair in enumerate(WORDS * 2, 1)]
    choices = examine(as_text(rows, ";"), "deck", Options()).choices
    assert choices.rows[:3] == ((1, ("Kitchen",)), (2, tuple(rows[1])), (3, tuple(rows[2])))
    assert (len(choices.rows), choices.separator, choices.header) == (12, ";", 2)
    assert (choices.shape, choices.labels, choices.columns) == (Shape.PAIRS, tuple(rows[1]), (1, 2))


def test_a_workbook_tells_its_sheets():
    choices = examine(as_xlsx(Cover=[["Hello"]], Words=WORDS), "deck", Options()).choices
    assert (choices.sheets, choices.sheets_in_use) == (("Cover", "Words"), ("Words",))
    assert (choices.rows[0], choices.header) == ((1, tuple(WORDS[0])), NO_HEADER)


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        (WORDS, {"separator": ";"}),
        (WORDS, {"header": 99}),
        (WORDS, {"ask": "🤔"}),
        (COLUMNS, {}),
        ([["ねこ", "cat"], ["犬", "dog"], ["山", "hill"]], {}),
    ],
)
def test_a_fault_carries_what_was_read_even_out_of_a_child_process(rows, options):
    with pytest.raises(Unread) as raised:
        read(rows, **options)
    fault = pickle.loads(pickle.dumps(raised.value))
    assert (str(fault), fault.cause) == (str(raised.value), raised.value.cause)
    assert fault.choices.rows[0][1][0].startswith(rows[0][0])
    assert fault.choices.separator == options.get("separator", ",")


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (
            WORDS,
            {"sheets": ("1",)},
            "a text file, which has no sheets to choose. Leave out --sheet.",
        ),
        (as_xlsx(WORDS), {"separator": ";"}, "a workbook, which has no separator"),
        (TOML, {"header": NO_HEADER}, "a four-of-eight deck, which has no header"),
        (WORDS, {"header": 11}, "no row 11 .* from row 1 to row 10"),
        (COLUMNS, {"header": NO_HEADER, "shape": Shape.COLUMNS}, "needs a header"),
    ],
    ids=["sheet", "separator", "header", "row", "groups"],
)
def test_a_choice_that_does_not_apply(data, options, message):
    with pytest.raises(Unclear, match=message):
        read(data, **options)


@pytest.mark.parametrize("data", [WORDS, TOML], ids=["list", "deck"])
def test_matching_case_is_passed_on(data):
    assert [read(data, match_case=on).material.match_case for on in (False, True)] == [False, True]


@pytest.mark.parametrize(
    ("rows", "options", "language"),
    [
        (GERMAN, {}, "de"),
        (GERMAN, {"language": "en"}, "en"),
        (GERMAN, {"default_language": "en"}, "de"),
        (QUESTIONS, {}, ""),
        ([["Wort", "Übersetzung"], *WORDS], {}, "de"),
        ([["Deutsch", "Französisch"], *WORDS], {}, "de"),
        ([["Begriff", "Definition"], *WORDS], {}, "de"),
        ([["Obst", "Gemüse"], *WORDS], {}, "de"),
        ([["Deutsch", "English"], *WORDS], {}, ""),
        ([["Name", "Symbol"], *WORDS], {}, ""),
        (WORDS, {"default_language": "de"}, "de"),
    ],
)
def test_a_deck_under_german_headings_is_german(rows, options, language):
    assert read(rows, **options).material.language == language


def test_an_unclear_sheet_is_left_out_with_its_cause_alone():
    why = left_out(read(as_xlsx(Words=WORDS, Food=COLUMNS)))["sheet “Food”"]
    assert "different lengths" in why and "--" not in why


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_the_fix_of_an_unclear_file_names_an_option(language):
    texts = {
        name: text for file in READERS_WORDS for name, text in own_words(language, file).items()
    }
    advice = re.compile(r"--[a-z{]|four-of-eight (sim|deck [a-z]+”)")
    assert {name for name, text in texts.items() if advice.search(str(text))} <= FIXES
