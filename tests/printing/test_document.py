import re
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageOps

import assets
from engine.cards import Side
from firmware.base.words import CARD_LANGUAGES
from firmware.decks.builtin import builtin_deck
from firmware.decks.deck import Deck
from firmware.printing import PAPERS, make_pdf
from tests.printing import table
from tests.printing.paper import DOTS, collisions, halves, ink, pages_of
from tests.support.cards import question
from tests.support.word_list import PAIRS, WORD_LIST

RULES, MAKING, TRACK, SCORES, PIECES, PIECES_BACK, FIRST_CARDS = range(7)


def deck_of(count, **changes):
    return Deck("Our words", tuple(question(n, **changes) for n in range(count)))


@pytest.mark.parametrize("language", CARD_LANGUAGES)
@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_every_page_keeps_to_what_a_printer_reaches_and_no_words_collide(language, paper, size):
    questions = [question(n, fact="A fact that fills the display. " * 4) for n in range(61)]
    deck = Deck("A title that is much too long for any heading " * 3, tuple(questions))
    pages = pages_of(make_pdf(deck, language=language, paper=paper))
    for page in pages[: FIRST_CARDS + 2] + pages[-5:]:
        assert (page.width, page.height) == pytest.approx(size, abs=0.01)
        left, top, right, bottom = (dots / 2 for dots in ink(page.picture(2)).getbbox())
        assert min(left, top, page.width - right, page.height - bottom) >= 4.3
        # In the small example on the rules' page, the template lies on a card's words.
        texts = [text for text in page.texts if page is not pages[RULES] or text.points > 9]
        assert collisions(texts) == []


def test_both_languages_have_the_same_words_with_the_same_blanks():
    def blanks(language):
        path = assets.ROOT / "words" / language / "print.toml"
        words = tomllib.loads(path.read_text(encoding="utf-8"))
        return {key: sorted(re.findall(r"{\w+}|\n", text)) for key, text in words.items()}

    assert blanks("en") == blanks("de")


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_front_when_the_sheet_is_flipped_on_its_long_edge(paper):
    pages = pages_of(make_pdf(deck_of(6), paper=paper))
    assert len(pages) == FIRST_CARDS + 4
    for front, back in (pages[FIRST_CARDS : FIRST_CARDS + 2], pages[FIRST_CARDS + 2 :]):
        names = [[t for t in page.texts if t.text.startswith("Card")] for page in (front, back)]
        for green, yellow in zip(*names, strict=True):
            assert green.text == yellow.text
            behind = (front.width - green.centre[0], green.centre[1])
            assert yellow.centre == pytest.approx(behind, abs=0.3)
    front, back = pages[PIECES].picture(), ImageOps.mirror(pages[PIECES_BACK].picture())
    fronts, backs = (table.blobs(table.pink(picture), thickness=4) for picture in (front, back))
    assert len(fronts) == 4
    for marker, behind in zip(fronts, backs, strict=True):
        assert table.centre(behind) == pytest.approx(table.centre(marker), abs=0.3 * DOTS)


def test_cut_marks_stand_at_each_corner_and_a_shifted_back_still_fits_between_them():
    front, back = pages_of(make_pdf(deck_of(4), parts=False))
    marks = ink(front.picture())
    left, top, right, bottom = marks.getbbox()

    def crossing(line):
        return [match.start() for match in re.finditer(b"\xff+", marks.crop(line).tobytes())]

    across = crossing((0, top + DOTS, marks.width, top + DOTS + 1))
    down = crossing((left + DOTS, 0, left + DOTS + 1, marks.height))
    assert across == crossing((0, bottom - DOTS, marks.width, bottom - DOTS + 1))
    assert down == crossing((right - DOTS, 0, right - DOTS + 1, marks.height))
    assert [round((x - across[0]) / DOTS) for x in across] == [0, 190]
    assert [round((y - down[0]) / DOTS) for y in down] == [0, 130, 260]
    colour = ink(back.picture())
    for x in across:
        assert not colour.crop((x - 2.5 * DOTS, 0, x + 2.5 * DOTS, marks.height)).getbbox()
    for y in down:
        assert not colour.crop((0, y - 2.5 * DOTS, marks.width, y + 2.5 * DOTS)).getbbox()


def test_a_card_with_one_question_says_so_on_its_other_side():
    front, back = pages_of(make_pdf(deck_of(1, side=Side.YELLOW), parts=False))
    assert front.words == ["This card’s question is on the other side."]
    assert "Question 0?" in back.words


@pytest.mark.parametrize(
    ("questions", "last", "ratings"),
    [
        (10, 40, ["0–14", "15–19", "20–24", "25–34", "35–39", "40"]),
        (5, 20, ["0–7", "8–9", "10–12", "13–17", "18–19", "20"]),
        (1, 4, ["0–1", "2", "3", "4"]),
    ],
)
def test_the_track_has_every_space_and_is_shorter_for_a_small_deck(questions, last, ratings):
    pages = pages_of(make_pdf(deck_of(questions)))
    numbers = [word for word in pages[TRACK].words if word[0].isdigit()]
    assert sorted(numbers) == sorted([*map(str, range(1, last + 1)), *ratings])
    assert {"Start", "Perfect!", "Our words"} <= set(pages[TRACK].words)


def test_the_rules_call_green_easier_only_where_the_deck_does():
    def rules(deck):
        return " ".join(pages_of(make_pdf(deck, cards="none"))[RULES].words)

    assert "easier" in rules(builtin_deck("en"))
    assert "easier" not in rules(deck_of(20))


def test_every_fact_is_listed_by_its_card_and_stands_on_none():
    deck = Deck("Facts", tuple(question(n, fact=f"Fact {n}.") for n in range(100)))
    pages = pages_of(make_pdf(deck))
    cards, lists = pages[FIRST_CARDS : FIRST_CARDS + 50], pages[FIRST_CARDS + 50 :]
    assert not any("Fact " in word for page in cards for word in page.words)
    rows = [word for page in lists for word in page.words if re.fullmatch(r"\d+|Fact .*", word)]
    assert rows == [
        w for n in range(50) for w in (f"{n + 1}", f"Fact {2 * n}.", f"Fact {2 * n + 1}.")
    ]
    assert "Question 98?" in [text.text for text in halves(cards[-2])[1]]


def test_each_of_a_word_lists_corrections_has_a_line_of_its_own():
    lines = [line for line in pages_of(make_pdf(WORD_LIST))[-1].words if "=" in line]
    assert lines and len(lines) % 4 == 0
    assert set(lines) <= set(PAIRS)


def test_progress_counts_every_page_and_can_end_the_job():
    heard = []
    pdf = make_pdf(deck_of(8), progress=lambda *step: heard.append(step))
    assert heard == [(done, 10) for done in range(1, 11)]

    def give_up(done, total):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        make_pdf(deck_of(8), progress=give_up)
    assert make_pdf(deck_of(8)) == pdf


def test_jobs_side_by_side_give_the_same_files_as_one_by_one():
    decks = [deck_of(4, text=text) for text in ("Ποια;", "Какие?", "Które?", "Which?")]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(make_pdf, decks)) == list(map(make_pdf, decks))


def test_the_file_asks_for_duplex_at_actual_size_and_brings_its_fonts():
    pdf = make_pdf(deck_of(2))
    assert b"/Duplex /DuplexFlipLongEdge" in pdf
    assert b"/PrintScaling /None" in pdf
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0
