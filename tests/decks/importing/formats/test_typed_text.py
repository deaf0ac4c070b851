"""Text as people type it: what becomes a row, what a title, and what is doubted."""

import textwrap
from random import Random

import pytest

from firmware.decks.importing.formats import text_file
from tests.decks.files import WORDS, left_out, pairs_of, read

PLAIN = [pair for pair in WORDS if "," not in pair[1]]


def table(text, separator=""):
    return text_file.read(text, "UTF-8", separator)


def rows(text, separator=""):
    """Those that can play."""
    lines = table(text, separator).without_empty_columns().lines
    return [list(line.cells) for line in lines if line.filled > 1 and not line.doubt]


def titles(text):
    return [line.cells[0] for line in table(text).titles]


def doubted(text):
    return [line.cells[0] for line in table(text).lines if line.doubt]


def typed(pairs, separator=" - ", marker="", start=1):
    return "".join(
        f"{marker.format(n=n, a=chr(96 + n))}{separator.join(pair)}\n"
        for n, pair in enumerate(pairs, start)
    )


SEPARATORS = [
    *("\t", ";", "; ", "|", " = ", "=", ": ", " : ", " - ", " – ", "—", " -- ", "---", "-"),
    *(" -> ", "=>", " → ", " <-> ", "::", " :: ", "/////", " / ", " ~ ", "@@", "   ", "\t=\t"),
    *("*", "~", " ______ "),
]
MARKERS = [
    *("", "{n}. ", "{n}.", "{n}) ", "{n})", "({n}) ", "{n}.) ", "{a}) ", "{a}. ", "1. "),
    *("• ", "•\t", "- ", "* ", "– ", "\uf0b7\t", "  - [ ] "),
]


@pytest.mark.parametrize("separator", SEPARATORS)
def test_any_separator_with_any_numbering(separator):
    for marker in MARKERS:
        assert rows(typed(WORDS, separator, marker)) == WORDS, marker


@pytest.mark.parametrize("separator", SEPARATORS)
def test_choosing_the_guessed_separator_changes_nothing(separator):
    text = typed(WORDS, separator, "{n}. ")
    assert table(text, table(text).separator) == table(text)


@pytest.mark.parametrize(
    "marker",
    [
        "{n}.\t",
        "{n}\t",
        "{a})\t",
        "o\t",
        "{n} - ",
        "{n}.- ",
        "{n}/ ",
        "#{n} ",
        "Nr. {n} ",
        "2{a}) ",
        "👉 ",
    ],
)
def test_a_word_processors_numbering(marker):
    assert rows(typed(WORDS, " - ", marker)) == WORDS


def test_numbers_may_skip_and_start_again():
    text = typed(WORDS[:3], marker="{n}. ", start=17) + typed(WORDS[3:8], marker="{n}. ", start=21)
    assert rows(text + "\nMore\n" + typed(WORDS[8:], marker="{n}. ")) == WORDS


@pytest.mark.parametrize("separator", [" = ", "\t", ";"])
@pytest.mark.parametrize(
    "firsts",
    [
        ["1. Mai", "3. Oktober", "25. Dezember", "6. Januar"],
        ["1. Mai", "2. Juni", "3. Oktober", "4. Juli"],
        ["1. Fall", "2. Fall", "3. Fall", "4. Fall"],
        ["1.", "2.", "3.", "4."],
        ["1", "2", "3", "4"],
        ["1 × 4", "2 × 4", "3 × 4", "4 × 4"],
        ["5 - 1", "6 - 2", "7 - 4", "8 - 3"],
        ["1.5 kg", "2.5 m", "3.5 l", "4.5 s"],
        ["1.2.2020", "2.3.2021", "3.4.2022", "4.5.2023"],
        ["-4", "-3", "- 2", "- 1", "- 7"],
        ["-ing", "-ed", "-ly", "-ness"],
        ["E. coli", "T. rex", "C. elegans", "H. sapiens"],
        ["M. Curie", "A. Volta", "B. Pascal", "C. Gauss", "I. Newton"],
        ["I", "II", "III", "IV"],
        ["I.", "II.", "III.", "IV."],
        ["+", "-", "*", "·", "•"],
        ["1. Mai", "Ostern", "Advent", "Neujahr"],
    ],
)
def test_what_only_looks_like_numbering_stays(firsts, separator):
    pairs = [[first, partner] for first, (_, partner) in zip(firsts, PLAIN, strict=False)]
    assert rows(typed(pairs, separator)) == pairs


@pytest.mark.parametrize(
    "pairs",
    [
        [["1. Mai", "May Day"], *WORDS[:4], ["-ung", "-ing"], ["3 × 4", "12"], ["-4", "4 below"]],
        [["Januar", "January"], ["Februar", "February"], ["März", "March"], ["April", "April"]],
    ],
)
def test_only_the_numbering_goes(pairs):
    assert rows(typed(pairs, " = ", "{n}. ")) == pairs


@pytest.mark.parametrize(
    ("separator", "pairs"),
    [
        (" = ", [["fero, ferre, tuli, latum", "carry"], ["do, dare, dedi, datum", "give"]]),
        (" - ", [["servus, -i", "slave, servant"], ["porta, -ae", "gate, door"]]),
        (" - ", [["E-Mail", "e-mail"], ["Vor- und Nachteil", "pro and con"], ["U-Bahn", "tube"]]),
        (" - ", [["sein (war - gewesen)", "to be"], ["1618 - 1648", "a war"], ["Ei", "egg"]]),
        (" - ", [["gehen", "to go; to walk"], ["sehen", "to see; to look"]]),
        (" - ", [["Zelle", "cell - a unit of life"], ["Kern", "nucleus"], ["Wand", "wall"]]),
        (" = ", [["1/2", "0,5"], ["1/4", "0,25"], ["3/4", "0,75"]]),
        (": ", [["noon", "12:00, midday"], ["tea", "16:30, or later"]]),
        ("---", [["veto", "a refusal - final, mostly"], ["bill", "a draft, not yet law"]]),
        (",", [["7 - 3", "4"], ["9 - 2", "7"], ["8 - 5", "3"]]),
        (",", [["Topf", "pot"], ["Tasse", "cup, mug"], ["tun (tat, getan)", "do"], ["Ei", "egg"],
               ["Öl", "oil"]]),
    ],
)  # fmt: skip
def test_signs_inside_entries(separator, pairs):
    assert rows(typed(pairs, separator)) == pairs


@pytest.mark.parametrize(
    "mix",
    [
        [" - ", " – ", " — ", "–", " -", "- "],
        [" = ", " - ", ": ", "\t", " -> "],
        ["\t", "\t", " - ", "\t", " = "],
        ["\t", "\t\t", "\t\t\t"],
    ],
)
def test_mixed_separators(mix):
    assert rows("\n".join(mix[n % len(mix)].join(pair) for n, pair in enumerate(WORDS))) == WORDS


def test_a_list_with_three_forms_has_three_columns():
    forms = [["go", "went", "gone"], ["see", "saw", "seen"], ["do", "did", "done"]]
    assert rows(typed(forms)) == forms


def test_a_word_with_two_hyphens_is_doubted_where_a_hyphen_separates():
    assert doubted(typed([*WORDS, ["U-Bahn", "tube"]], "-")) == ["U"]


def test_a_chosen_separator_wins():
    text = "a,b - c\nd,e - f\n"
    assert rows(text) == [["a", "b - c"], ["d", "e - f"]]
    assert rows(text, "-") == [["a,b", "c"], ["d,e", "f"]]
    assert rows("a is b\nc is d", " is ") == [["a", "b"], ["c", "d"]]


HEADINGS = [
    *("Unit 5 - At home", "Lektion 3: Küche", "# Food - and drink", "## Food, drink", "// to do"),
    *(
        "--- Food ---",
        "**Food - part two**",
        "Note: learn these",
        "Food:",
        "Food",
        "Food and drink",
    ),
]


@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_heading_never_plays_and_casts_no_doubt(heading, gap):
    for separator in (" - ", " = ", "\t", ";"):
        for marker in ("", "{n}. ", "• "):
            parts = (typed(part, separator, marker) for part in (WORDS[:5], WORDS[5:]))
            text = "".join(f"{gap}{heading}\n{part}" for part in parts)
            assert (rows(text), doubted(text)) == (WORDS, []), (separator, marker)
            lone = [line for line in table(text).lines if line.filled == 1]
            assert len(titles(text)) + len(lone) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Kitchen - things\n\n" + typed(WORDS),
        "Kitchen - things\n" + typed(WORDS, " = "),
        "Kitchen - things\n================\n" + typed(WORDS),
        typed(WORDS[:5], marker="- ") + "Kitchen - things\n" + typed(WORDS[5:], marker="- "),
        typed(WORDS[:5]) + "\nKitchen - things\n\n" + typed(WORDS[5:]),
    ],
)
def test_a_heading_is_known_by_how_it_stands_out(text):
    assert (rows(text), titles(text)) == (WORDS, ["Kitchen - things"])


def test_entries_that_sound_like_headings_play():
    pairs = [*WORDS[:3], ["Kapitel 2", "chapter 2"], ["Note", "mark"], ["#", "hash"], *WORDS[3:]]
    assert rows(typed(pairs)) == rows(typed(pairs, "\t")) == pairs
    chapters = [[f"Chapter {n}", word] for n, (word, _) in enumerate(WORDS, 1)]
    assert rows(typed(chapters)) == chapters


@pytest.mark.parametrize("separator", ["\t", " - ", ";"])
def test_a_broken_line_is_reported_and_its_neighbours_are_doubted(separator):
    broken = [["Sieb", "fine"], ["sieve"], ["großer"], ["Krug", "big jug"]]
    deck = read(typed([*WORDS[:5], *broken, *WORDS[5:]], separator))
    assert list(left_out(deck)) == ["row 6", "row 7", "row 8", "row 9"]
    assert "row 7 beside it" in left_out(deck)["row 6"]
    assert "piece of a broken line" in left_out(deck)["row 8"]


def test_in_a_numbered_list_a_fragment_belongs_to_the_entry_above():
    text = typed(WORDS, marker="{n}. ").replace("cup, mug", "cup,\nMug")
    assert doubted(text) == ["Tasse", "Mug"]


def test_a_word_without_its_partner_casts_no_doubt():
    assert doubted(typed([*WORDS[:5], ["jug", ""], *WORDS[5:]])) == []


def test_a_matching_exercise_does_not_play():
    partners = [partner for _, partner in reversed(WORDS)]
    pairs = [[WORDS[n][0], f"{chr(97 + n)}) {partner}"] for n, partner in enumerate(partners)]
    assert rows(typed(pairs, "\t", "{n}. ")) == []


def test_a_lone_dash_is_an_empty_cell():
    assert table("Ei\t-\tegg\nÖl\tÖle\t–\n").lines[0].cells == ("Ei", "", "egg")
    assert table("Ei\t-\tegg\nÖl\tÖle\t–\n").lines[1].cells == ("Öl", "Öle")
    morse = [["E", "."], ["T", "-"], ["M", "--"]]
    assert rows(typed(morse, "\t")) == morse


def markdown(header, pairs):
    return "".join(f"| {a} | {b} |\n" for a, b in [header, (":--", "--"), *pairs])


def test_markdown_tables_amid_prose():
    text = (
        "# Kitchen\n\nLearn these - all, please.\n\n"
        + markdown(("German", "English"), [(f"**{a}**", f"_{b}_") for a, b in WORDS[:6]])
        + "\n## More\n\n"
        + markdown(("English", "German"), [(f"`{b}`", f"[{a}](https://a.b)") for a, b in WORDS[6:]])
        + "\n"
        + markdown(("Pupil", "Mark"), [("A", "2")])
    )
    assert rows(text) == [["German", "English"], *WORDS]
    assert titles(text) == ["# Kitchen", "Learn these - all, please.", "## More"]
    assert doubted(text) == ["A"]


def test_markdown_keeps_signs_that_are_meant():
    pairs = [
        ("a \\| b", "2 * 3 * 4"),
        ("snake_case_name", "2**3"),
        ("___ and ___", "x<sup>2</sup>"),
    ]
    assert rows(markdown(("A", "B"), pairs))[1:] == [
        ["a | b", "2 * 3 * 4"],
        ["snake_case_name", "2**3"],
        ["___ and ___", "x²"],
    ]


@pytest.mark.parametrize(
    "line", ["- **{}** – {}", "* **{}:** {}", "1. *{}* = {}", "**{}** - **{}**"]
)
def test_a_markdown_list(line):
    text = "# Kitchen\n\nFor Friday.\n\n" + "\n".join(line.format(*pair) for pair in WORDS)
    assert rows(text) == WORDS


@pytest.mark.parametrize(
    ("within", "between"), [(",", ";"), ("\t", ";"), (" - ", "; "), ("::", "||"), ("=", "\\n")]
)
def test_an_export_in_one_line(within, between):
    text = between.join(map(within.join, WORDS))
    assert rows(text) == rows(f"{text}{between}\n") == rows(text, within) == WORDS


def test_an_export_that_ends_each_line_with_its_sign():
    assert rows(typed(PLAIN, ",").replace("\n", ";\n")) == PLAIN


@pytest.mark.parametrize(
    "card",
    [
        "Q: {}\nA: {}\n\n",
        "F: {}\nA: {}\n",
        "Frage {n}: {}\n\nAntwort {n}: {}\n\n",
        "{n}. **Q:** {}\n   **A:** {}\n",
        "Question:\n{}\nAnswer:\n{}\n---\n",
        "Q: {} A: {}\n",
        "Q: {}\tA: {}\n",
        "Q - {}\nA - {}\n",
        "P: {}\nR: {}\n\n",
        "Question {n} : {}\nRéponse : {}\n",
        "Вопрос: {}\nОтвет: {}\n",
        "{}\nAnswer: {}\n",
    ],
)
def test_question_and_answer_lines(card):
    text = "Kitchen quiz\n\n" + "".join(card.format(*pair, n=n) for n, pair in enumerate(WORDS, 1))
    assert (rows(text), titles(text)) == (WORDS, ["Kitchen quiz"])


def test_question_lines_that_go_on_lack_a_part_or_have_options():
    text = "Q: a\nb\nA: c\nd\nQ: e\nQ: f\nA: g\nB: h\nQ: i\nA: j\nUnit 2\nQ: k\nA: l\n\nA: m"
    assert rows(text) == [["a b", "c d"], ["i", "j"], ["k", "l"]]
    assert (doubted(text), titles(text), len(table(text).lines)) == (["f"], ["Unit 2"], 6)


@pytest.mark.parametrize("header", ["", "#separator:tab\n#html:true\n"])
def test_cloze(header):
    assert rows(header + typed([[f"{{{{c1::{a}}}}}", b] for a, b in WORDS], "\t")) == WORDS
    sentences = "Well, {{c1::Bern::city}} is in {{c2::Europe}}.\nIce melts at {{c1::0}} °C.\n"
    assert rows(header + sentences) == [
        ["Well, ___ (city) is in Europe.", "Bern"],
        ["Well, Bern is in ___.", "Europe"],
        ["Ice melts at ___ °C.", "0"],
    ]


def test_an_older_anki_export_loses_its_markup_but_a_lesson_on_html_does_not():
    assert rows(typed([[f"<b>{a}</b>", f"{b}&nbsp;"] for a, b in WORDS], "\t")) == WORDS
    tags = [["<b>", "bold"], ["<br>", "break"], ["<i>", "italic"], ["<b>x</b>", "a bold x"]]
    assert rows(typed(tags, "\t")) == tags


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("10<sup>-3</sup>", "10⁻³"),
        ("CO<sub>2</sub>", "CO₂"),
        ("2<sup>x+1</sup>", "2^(x+1)"),
        ("1<sup>st</sup>", "1st"),
    ],
)
def test_raised_and_lowered_text(html, text):
    assert rows(f"{html},a\nb,c")[0] == rows(f"#html:true\n{html}\ta\nb\tc")[0] == [text, "a"]


def test_any_mixture_gives_the_pairs_and_no_other():
    rng = Random(6)
    for _ in range(150):
        separator, marker = rng.choice([" - ", " = ", "\t", " -> "]), rng.choice(MARKERS)
        sections = [typed(part, separator, marker) for part in (WORDS[:4], WORDS[4:])]
        text = "".join(rng.choice(["", "\n"]) + f"{rng.choice(HEADINGS)}\n{s}" for s in sections)
        deck = read(text.replace("\n", rng.choice(["\n", "\r\n"])))
        assert [pair for pair in pairs_of(deck) if all(pair)] == WORDS, text


@pytest.mark.parametrize("separator", [" - ", ": ", "\t"])
def test_numbers_that_are_learnt_stay(separator):
    pairs = [["1", "un"], ["2", "deux"], ["3", "trois"], ["4", "quatre"], ["22", "vingt-deux"]]
    assert rows(typed(pairs, separator)) == pairs


@pytest.mark.parametrize("marker", ["{n} ", "2.{n} ", "-"])
def test_markers_that_need_the_whole_list_to_be_known(marker):
    assert rows(typed(WORDS, marker=marker)) == WORDS


def test_amounts_are_no_numbering():
    amounts = [[f"{n} {a}", f"{n} {b}"] for n, (a, b) in enumerate(WORDS, 1)]
    assert rows(typed(amounts)) == amounts


def test_numbered_headings_above_lettered_entries():
    parts = enumerate((typed(part, marker="{a}) ") for part in (WORDS[:5], WORDS[5:])), 1)
    assert rows("".join(f"{n}. Kitchen{n} - things\n{part}" for n, part in parts)) == WORDS


@pytest.mark.parametrize(
    ("separator", "heading"),
    [
        ("\t", "Kitchen things - the rest"),
        (" = ", "2 - find these words"),
        (" - ", "Kitchen - Unit 4"),
        (" - ", "KITCHEN - THE REST"),
        (" - ", "Learn the rest by Friday - there is a test."),
        (",", "Unit 4, kitchen"),
        (",", "#kitchen, the rest"),
    ],
)
def test_a_heading_in_another_style(separator, heading):
    text = f"{typed(PLAIN[:5], separator)}{heading}\n{typed(PLAIN[5:], separator)}"
    assert (rows(text), titles(text)) == (PLAIN, [heading])


def test_a_dash_for_the_plural_stays_with_its_noun():
    pairs = [["der Teller, -", "plate"], ["die Gabel, -n", "fork"], ["der Topf, ¨-e", "pot"]]
    assert rows(typed(pairs)) == pairs


def test_a_german_noun_may_be_a_fragment():
    pairs = [pair[::-1] for pair in WORDS]
    text = typed([*pairs[:5], ["big jug", "der große"], ["Krug"], *pairs[5:]], "\t")
    assert doubted(text) == ["big jug", "Krug", "pot"]


def test_the_end_of_a_longer_column_is_no_broken_line():
    assert doubted(typed(PLAIN, ",") + "sieve\njug\n") == []


def test_an_export_with_two_lines_to_a_pair_or_many_pairs_to_a_line():
    assert rows(typed(WORDS, "\n", "\n")) == WORDS
    lines = (";".join(map(",".join, part)) for part in (PLAIN[:4], PLAIN[4:]))
    assert rows("\n".join(lines)) == PLAIN
    decimals = [["1,5", "2,5", "3,5", "4,5"]] * 3
    assert rows(typed(decimals, ";")) == decimals


def test_no_word_of_any_text_vanishes():
    signs = [*SEPARATORS, *MARKERS, *HEADINGS, *'#,"()|\u200b', "**", "Q: ", "A: ", "|--|--|", ""]
    rng = Random(13)
    for _ in range(400):
        style = [sign.format(n=2, a="b") for sign in rng.sample(signs, 4)]
        ends = [*style, *"\n" * 4]
        words = [f"wort{letter}" for letter in "abcdefghijkl"[: rng.randint(1, 12)]]
        text = "".join(f"{rng.choice(style)}{w}{rng.choice(ends)}" for w in words)
        found = table(text)
        kept = " ".join(cell for line in (*found.lines, *found.titles) for cell in line.cells)
        assert [word for word in words if word not in kept] == [], text


ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]


@pytest.mark.parametrize("marker", ["{}. ", "({})\t", "{})\xa0"])
@pytest.mark.parametrize("counters", [ROMAN, [*map(str.upper, ROMAN)]])
def test_roman_numbering(counters, marker):
    pairs = [[marker.format(n) + a, b] for n, (a, b) in zip(counters, WORDS, strict=True)]
    assert rows(typed(pairs)) == WORDS


def test_circled_numbering():
    assert rows(typed([[f"{chr(ord('①') + n)} {a}", b] for n, (a, b) in enumerate(WORDS)])) == WORDS


def test_roman_headings_above_numbered_entries():
    parts = zip(("I", "II", "III"), (WORDS[:3], WORDS[3:6], WORDS[6:]), strict=True)
    text = "".join(f"{n}. Shelf{n} - things\n{typed(part, marker='{n}) ')}" for n, part in parts)
    assert rows(text) == WORDS


@pytest.mark.parametrize("line", ["“{}” – “{}”", "„{}“ = {}", "“{}”,“{}”", "'{}','{}'"])
def test_other_quotes_around_entries(line):
    assert rows("\n".join(line.format(*pair) for pair in WORDS)) == WORDS


@pytest.mark.parametrize("separator", [" - ", ",", "\t"])
def test_a_comment_after_a_word_is_a_title(separator):
    kept = [*PLAIN, ["Raute", "the # sign"], ["Cis", "C# major"]]
    text = typed(kept, separator).replace("fork", "fork  # ask again").replace("pot", "pot // new")
    assert (rows(text), titles(text)) == (kept, ["# ask again", "// new"])


def test_a_list_about_code_keeps_its_signs():
    pairs = [*PLAIN, ["x // y", "division"], ["comment", "starts with # or so"]]
    assert rows(typed(pairs, "\t")) == pairs


def test_a_remark_below_the_list_is_a_title_but_an_added_word_plays():
    assert rows(typed(WORDS) + "\nTest on Friday - good luck\n") == WORDS
    assert rows(typed(WORDS) + "\nKrug - jug\n") == [*WORDS, ["Krug", "jug"]]


GLOSSARY = [
    ["Delta", "land that a river builds from mud and sand where it slows down and meets the sea"],
    ["Ford", "a shallow crossing"],
    ["Meander", "a wide bend that a river makes on flat ground, also called a loop: it may move"],
    ["Bank", "the side of a river"],
    ["Source", "the place where a river begins, such as the lake in Minnesota for the Mississippi"],
    ["Mouth", "where a river ends"],
    ["Estuary", "the wide last part of a river, in which fresh water mixes with the tide"],
    ["Bed", "the bottom of a river"],
]


@pytest.mark.parametrize("separator", [": ", " - "])
@pytest.mark.parametrize(
    ("marker", "indent", "end"), [("", "", "\n"), ("{n}. ", "  ", "\n"), ("", "", "\n\n")]
)
def test_entries_that_were_wrapped_at_the_margin_are_whole(separator, marker, indent, end):
    lines = typed(GLOSSARY, separator, marker).splitlines()
    for width in range(40, 70, 3):
        text = end.join(textwrap.fill(line, width, subsequent_indent=indent) for line in lines)
        assert rows(text) == GLOSSARY, width


def test_a_cell_that_goes_on_in_the_next_row_is_doubted():
    text = typed(GLOSSARY, "\t").replace("sand where", "sand\n\twhere")
    assert doubted(text)[:2] == ["Delta", "where it slows down and meets the sea"]


@pytest.mark.parametrize(
    "line", ["{}\t{}", "{}      {}", "{n}. {}\t\t{m}. {}", "{n})\t{} {m})\t{}"]
)
def test_a_worksheet_in_two_columns(line):
    halves = enumerate(zip(WORDS[:5], WORDS[5:], strict=True), 1)
    text = "\n".join(line.format(*map(" - ".join, both), n=n, m=n + 5) for n, both in halves)
    assert sorted(rows(text)) == sorted(WORDS)


def test_forms_and_equations_are_no_worksheet_in_two_columns():
    forms = [[f"{a} - {a}s", f"{b} - {b}s"] for a, b in PLAIN]
    sums = [[f"x + {n} = 20", f"x = {20 - n}"] for n in range(8)]
    assert [rows(typed(pairs, "\t")) for pairs in (forms, sums)] == [forms, sums]


@pytest.mark.parametrize("card", ["## {}\n{}\n\n", "{}:\n{}\n\n", "**{}**\n: {}\n\n"])
def test_a_glossary_with_each_term_above_its_definition(card):
    assert rows("".join(card.format(*pair) for pair in GLOSSARY)) == GLOSSARY


def test_symbols_are_no_labels_of_questions():
    pairs = [["P", "power"], ["R", "resistance"], ["Q", "charge"], ["A", "area"], ["m", "mass"]]
    assert rows(typed(pairs, ": ")) == pairs


def test_an_answer_takes_all_its_lines_but_not_those_that_frame_every_card():
    text = "".join(f"START\nQ: {a}\nA: {b}\nSee {a}.\nOr {b}.\nEND\n\n" for a, b in WORDS)
    assert rows(text) == [[a, f"{b} See {a}. Or {b}."] for a, b in WORDS]
