"""Sheets with one right option of a few, as quiz tools and people write them."""

import pytest

from firmware.decks.material import Shape
from firmware.errors import Fault
from tests.decks.files import WORDS, left_out, pairs_of, read, table

# The question, its options, and the right one's place
QUIZ = [
    (row[0], row[1:5], int(row[5]))
    for row in table("""
Which river flows through Prague? | Oder | Vltava | Inn | Drava | 1
Which is a string instrument? | Viola | Oboe | Tuba | Gong | 0
What do bees collect? | Sand | Bark | Salt, mostly | Nectar, mostly | 3
Which planet has the widest rings? | Mars | Venus | Saturn | Earth | 2
""")
]
EXPECTED = [(text, (options[n],), (*options[:n], *options[n + 1 :])) for text, options, n in QUIZ]
KEYS = {
    "number": lambda options, n: str(n + 1),
    "number from 0": lambda options, n: str(n),
    "number with a point": lambda options, n: f"{n + 1}.0",
    "letter": lambda options, n: "ABCD"[n],
    "letter with a bracket": lambda options, n: "abcd"[n] + ")",
    "heading": lambda options, n: f"Option {'ABCD'[n]}",
    "text": lambda options, n: options[n],
    "text in capitals": lambda options, n: options[n].upper(),
    "letter and text": lambda options, n: f"{'ABCD'[n]}) {options[n]}",
}


def drafts(rows, **options):
    return [(d.text, d.right, d.wrong) for d in read(rows, **options).material.drafts]


def keyed(key):
    return [[text, *options, KEYS[key](options, n)] for text, options, n in QUIZ]


def header(question, option, key):
    return [question, *(option.format(n=n, a=a) for n, a in enumerate("ABCD", 1)), key]


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize(
    "headings",
    [
        ("Question - max 120 characters", "Answer {n} - max 75 characters", "Correct answer(s)"),
        ("Question Text", "Answer {n}\n(Optional)", "Correct Answer(s)\n(Only include Answer #)"),
        ("Question Text", "Option {n}", "Correct Answer"),
        ("question", "choice{n}", "answer"),
        ("questionText", "option{a}", "correctOption"),
        ("question", "option_{a}", "answer_index"),
        ("Question", "{a}", "Answer"),
        ("Question", "{n}", "Correct"),
        ("Quiz item", "Option {a}", "Key"),
        ("Frage", "Antwort {a}", "Richtige Antwort"),
        ("Pregunta", "Opción {n}", "Respuesta correcta"),
        ("Question", "Réponse {a}", "Bonne réponse"),
    ],
)
def test_options_and_a_key(headings, key):
    assert drafts([header(*headings), *keyed(key)]) == EXPECTED


@pytest.mark.parametrize("key", ["number", "letter", "text"])
@pytest.mark.parametrize("top", [[], [header("Kysymys", "Vaihtoehto {n}", "Oikea")]])
def test_without_known_headings(top, key):
    assert drafts(top + keyed(key)) == EXPECTED


@pytest.mark.parametrize("key", ["number", "letter", "text"])
def test_without_headings_question_marks_or_the_last_place(key):
    rows = [[text.strip("?"), *rest, "2"] for text, *rest in keyed(key)]
    assert drafts(rows) == [(text.strip("?"), right, wrong) for text, right, wrong in EXPECTED]


def test_without_headings_a_topic_is_no_option():
    rows = [["Year six quiz", text, "Mixed", *rest] for text, *rest in keyed("letter")]
    assert drafts(rows) == EXPECTED


def test_without_headings_a_word_may_be_the_question():
    partners = [partner for _, partner in WORDS]
    rows = [[WORDS[n][0], *partners[n - n % 3 :][:3], "ABC"[n % 3]] for n in range(9)]
    assert [(text, *right) for text, right, _ in drafts(rows)] == list(map(tuple, WORDS[:9]))


def test_levels_without_a_heading_are_no_key():
    rows = [[*row[:-1], str(n % 3 + 1)] for n, row in enumerate(keyed("text"))]
    with pytest.raises(Fault, match="no column that says which is right"):
        read(rows)


def test_forms_that_are_spelt_alike_are_no_key():
    rows = [[partner, word, f"{word}s", f"{word}n", f"{word}n"] for word, partner in WORDS]
    assert pairs_of(read(rows)) == [pair[::-1] for pair in WORDS]


@pytest.mark.parametrize(("yes", "no"), [("1", "0"), ("TRUE", "FALSE"), ("x", "")])
def test_a_yes_or_no_beside_each_option(yes, no):
    top = ["Question", *(f"{name} {n}" for n in "1234" for name in ("Answer", "Correct"))]
    rows = [
        [text, *(cell for o in options for cell in (o, yes if o == options[n] else no))]
        for text, options, n in QUIZ
    ]
    assert drafts([top, *rows]) == EXPECTED


@pytest.mark.parametrize("key", [lambda o, n: "АБВГ"[n % 2], lambda o, n: f"It is {o[n]}"])
def test_a_key_that_is_not_understood_never_becomes_the_answer(key):
    rows = [[text, *options, key(options, n)] for text, options, n in QUIZ]
    found = drafts([header("Question", "Option {n}", "Correct"), *rows])
    assert [right for _, right, _ in found] == [()] * len(QUIZ)


def test_a_key_under_no_heading_beside_other_columns():
    top = ["2. Question Type:", *header("3. Question:", "Answer {a}:", ""), "6. Explanation:"]
    assert drafts([top, *(["Multiple choice", *row, "So."] for row in keyed("letter"))]) == EXPECTED


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("Correct Answer", "Incorrect Answer {} (Optional)"), ("Answer", "Option {}")],
)
def test_the_right_answer_in_a_column_of_its_own(right, wrong):
    rows = [[text, *right, *wrong] for text, right, wrong in EXPECTED]
    assert drafts([["Question", right, *map(wrong.format, "123")], *rows]) == EXPECTED


@pytest.mark.parametrize("written", [" | ".join, repr])
def test_options_in_one_cell(written):
    rows = [[text, written(options), options[n]] for text, options, n in QUIZ]
    assert drafts([["question", "options", "answer"], *rows]) == EXPECTED


def test_options_lose_their_letters():
    rows = [[text, *map("{}) {}".format, "ABCD", options), "ABCD"[n]] for text, options, n in QUIZ]
    assert drafts([header("Question", "Option {n}", "Correct"), *rows]) == EXPECTED


def test_a_star_marks_the_right_option():
    rows = [[text, *("*" * (o == options[n]) + o for o in options)] for text, options, n in QUIZ]
    assert drafts([header("Question", "Option {n}", "")[:-1], *rows]) == EXPECTED


@pytest.mark.parametrize(
    ("heading", "neighbours", "right"),
    [
        ("Correct", keyed("text"), ("3",)),
        ("Correct", keyed("number"), ("5",)),
        ("Correct answer(s)", [], ("5",)),
        ("Correct", [], ()),
    ],
)
def test_a_number_among_numbers_is_read_as_the_other_keys_are(heading, neighbours, right):
    rows = [header("Question", "Answer {n}", heading), ["How many?", "3", "4", "5", "6", "3"]]
    assert drafts(rows + neighbours)[0][1] == right


def test_a_mistyped_number_among_keys_that_are_texts_is_no_place():
    rows = [header("Question", "Answer {n}", "Correct"), ["How many?", "5", "6", "7", "8", "2"]]
    assert "given as “2”" in left_out(read(rows + keyed("text")))["row 2"]


def test_a_zero_that_is_an_answer_does_not_shift_the_keys():
    rows = [header("Question", "Answer {n}", "Correct"), ["How many?", "1", "0", "7", "8", "0"]]
    deck = read(rows + keyed("text"))
    assert (deck.material.drafts[0].right, "from 0" in str(deck.reading)) == (("0",), False)


def test_the_account_says_how_it_counted_and_what_it_did_not_use():
    rows = [[*row, "20"] for row in keyed("number from 0")]
    account = str(read([[*header("Question", "Answer {n}", "Correct"), "Time"], *rows]).reading)
    assert "all keys count from 0; not used: “Time”" in account


@pytest.mark.parametrize(("key", "right"), [("CO", ("CO",)), ("Co", ("Co",)), ("co", ())])
def test_letter_case_tells_options_apart(key, right):
    rows = [header("Question", "Answer {n}", "Correct"), ["Which?", "Co", "CO", "Cu", "Ca", key]]
    assert drafts(rows)[0][1] == right


def test_a_comma_too_many_among_the_empty_options():
    text = "Question,A,B,C,D,Correct,Explanation\nWet?,Yes,No,,,,Yes,It is.\nDry?,Yes,No,,,No,"
    assert drafts(text) == [("Wet?", ("Yes",), ("No",)), ("Dry?", ("No",), ("Yes",))]


@pytest.mark.parametrize("top", [[], [header("Question", "Choice_{n}", "")[:-1]]])
def test_options_without_a_key_are_not_guessed_at(top):
    rows = top + [row[:-1] for row in keyed("text")]
    with pytest.raises(Fault, match="no column that says which is right"):
        read(rows)
    assert [right for _, right, _ in drafts(rows, shape=Shape.QUESTIONS)] == [()] * len(QUIZ)


@pytest.mark.parametrize("further", [[], ["Explanation"], ["Solution", "Category"]])
def test_questions_with_one_answer_are_pairs(further):
    rows = [["Question", "Answer", *further], *([*pair, *further] for pair in WORDS)]
    assert pairs_of(read(rows)) == WORDS


def test_a_column_of_pages_is_no_side():
    rows = [[*row, "41"] for row in keyed("letter")]
    deck = read([[*header("Frage", "Antwort {n}", "Lösung"), "Seite"], *rows])
    assert {draft.side for draft in deck.material.drafts} == {""}


def test_a_column_that_counts_the_questions_is_no_question():
    top = ["Question #", *header("Question Text", "Answer {n}", "Correct Answer(s)")]
    rows = [[str(n), *row] for n, row in enumerate(keyed("number"), 1)]
    assert drafts([["Import template"], top, *rows, ["5"], ["6"]]) == EXPECTED


def test_options_in_one_cell_under_unknown_headings():
    rows = [["Easy", text, ";".join(options), options[n], "10"] for text, options, n in QUIZ]
    assert drafts([["Taso", "Kysymys", "Vaihtoehdot", "Oikea", "Pisteet"], *rows]) == EXPECTED


@pytest.mark.parametrize("key", ["B", "2", "Viola"])
def test_a_separator_in_an_unused_last_column_spoils_no_row(key):
    top = "Question,Option 1,Option 2,Option 3,Correct,Source\n"
    rows = f"Bowed?,Tuba,Viola,Oboe,{key},Book\nHas strings?,Horn,Viola,Flute,{key},Book, page 4"
    assert [(d.right, d.problem) for d in read(top + rows).material.drafts] == [
        (("Viola",), "")
    ] * 2


@pytest.mark.parametrize("row", ["Half?,1,2,0,5,3,Book", "Even?,10,11,12,A,C,Book"])
def test_a_separator_that_may_have_moved_the_key_is_reported(row):
    top = "Question,Option 1,Option 2,Option 3,Correct,Source\nOdd?,10,11,12,2,Book\n"
    assert "more cells" in str(read(top + row).material.drafts[1].problem)


def test_a_key_that_only_the_header_shows_is_not_called_missing():
    rows = [
        [f"{word}?", partner, f"big {n}", f"small {n}", "1"]
        for n, (word, partner) in enumerate(WORDS)
    ]
    with pytest.raises(Fault, match=r"needs a header .* --header"):
        read([["Question", "A", "B", "C", "Correct"], *rows], header=0)


def test_a_separator_in_the_last_remark_spoils_no_row():
    rows = [[*header("Frage", "Antwort {a}", "Lösung"), "Begründung"]]
    rows += [[*row, "so; and so" if n else "so"] for n, row in enumerate(keyed("letter"))]
    deck = read("\n".join(map(";".join, rows)))
    assert [(d.right, d.fact, d.problem) for d in deck.material.drafts[:2]] == [
        (("Vltava",), "so", ""),
        (("Viola",), "so; and so", ""),
    ]


def test_options_in_a_few_rows_leave_a_list_of_questions_and_answers():
    rows = [[f"{word}?", "", partner] for word, partner in WORDS]
    rows[2][1] = "knife, fork or spoon"
    assert pairs_of(read([["question", "options", "answer"], *rows])) == [row[::2] for row in rows]


def test_wrong_answers_that_are_listed_with_semicolons_leave_the_commas_to_separate():
    rows = [
        [text, *right, ";".join(wrong)] for text, right, wrong in EXPECTED if "bees" not in text
    ]
    found = drafts([["Question", "Correct Answer", "Incorrect Answers"], *rows * 4])
    assert found[:2] == EXPECTED[:2]


def test_options_with_a_key_are_no_pairs_unless_the_columns_are_named():
    rows = [header("Question", "Answer {n}", "Correct"), *keyed("text")]
    with pytest.raises(Fault, match="several options"):
        read(rows, shape=Shape.PAIRS)
    named = read(rows, shape=Shape.PAIRS, columns=("1", "6"))
    assert pairs_of(named) == [[text, *right] for text, right, _ in EXPECTED]


def test_a_zero_within_an_answers_text_makes_no_key_count_from_zero():
    series = ["Which counts in fives?", "1, 2, 3", "0, 5, 10", "2, 4, 6", "3, 6, 9", "0, 5, 10"]
    rows = [header("Question", "Answer {n}", "Correct"), *keyed("number"), series]
    assert drafts(rows)[:4] == EXPECTED


def test_a_time_limit_never_stands_in_for_a_missing_question():
    rows = [[*row[1:], "20"] for row in keyed("number")]
    top = [*header("", "Answer {n}", "Correct")[1:], "Time limit"]
    with pytest.raises(Fault, match="no header for questions"):
        read([top, *rows])
