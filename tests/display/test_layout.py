"""Where answers and markers stand on a card."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

from engine.cards import SLOTS, Side
from engine.deal import DealtCard
from engine.template import Marking
from firmware.base.words import CARD_LANGUAGES
from firmware.decks.builtin import builtin_deck
from firmware.display import abbreviate, fit
from firmware.display.canvas import Canvas
from firmware.display.views import card as view
from firmware.display.views.layout import GAP, layout
from firmware.display.views.page import ROW_TOPS

WORDS = st.text("aeimWЖ019-", min_size=1, max_size=9)
CARDS = st.sampled_from([1, 2, 3, 9]).flatmap(
    lambda most: st.lists(
        st.lists(WORDS, min_size=1, max_size=most).map(" ".join),
        min_size=8,
        max_size=8,
        unique=True,
    )
)
FULLEST_CELL = "mmmmmmmmmii mmmmmmmmmii"


def dealt(answers, text="Which?"):
    return DealtCard("q", text, tuple(answers), Marking(Side.GREEN, 1))


def drawn(card, out=()):
    view.answers(canvas := Canvas(), card, set(out))
    assert not canvas.overflows
    return canvas.image


def narrowest_gap(card):
    cells = layout(card).cells
    rows = [(cells[slot], cells[slot + 4]) for slot in SLOTS[:4]]
    return min(128 - sum(cell.inset + cell.width for cell in row) for row in rows)


@pytest.mark.parametrize("language", CARD_LANGUAGES)
def test_no_deal_of_a_built_in_card_brings_two_answers_closer_than_two_spaces(language):
    for question in builtin_deck(language).questions:
        *rest, second, widest = sorted(question.right + question.wrong, key=fit.width)[-8:]
        for left, right in permutations((widest, second)):
            card = dealt([left, *rest[:3], right, *rest[3:]], question.text)
            assert narrowest_gap(card) >= GAP, question.id


@given(CARDS)
def test_left_and_right_answers_never_touch(answers):
    card = dealt(answers)
    drawn(card, SLOTS[:4])
    assert narrowest_gap(card) >= (4 if layout(card).is_roomy else GAP)


def test_a_line_divides_the_fullest_roomy_row():
    card = dealt([FULLEST_CELL] * 8)
    assert layout(card).is_roomy and narrowest_gap(card) == 4
    picture = drawn(card)
    lit = [picture.crop((x, 0, x + 1, 64)).histogram()[255] for x in range(62, 66)]
    assert lit == [0, 0, 32, 0]


@given(CARDS, st.sampled_from(SLOTS))
def test_a_marker_is_a_bold_cross_and_touches_no_letter(answers, slot):
    card = dealt(answers)
    change = ImageChops.logical_xor(drawn(card), drawn(card, [slot]))
    for cell in layout(card).cells.values():
        for number, line in enumerate(cell.lines):
            x, y = cell.x(cell.inset, fit.width(line)), cell.top + number * cell.pitch
            assert not change.crop((x - 1, y, x + fit.width(line) + 1, y + 8)).getbbox()
    cell = layout(card).cells[slot]
    x = cell.x(0, cell.inset)
    gutter = drawn(card, [slot]).crop((x, cell.middle - 3, x + cell.inset, cell.middle + 7))
    assert gutter.histogram()[255] >= 18


def test_no_stroke_beside_a_covered_number_could_be_a_minus():
    card = dealt("12345678")
    change = ImageChops.logical_xor(drawn(card), drawn(card, SLOTS)).crop((9, 0, 119, 64))
    assert change.getbbox()
    assert not ImageChops.logical_and(change, ImageChops.offset(change, 1, 0)).getbbox()


@given(CARDS, st.sampled_from(["Which?", "A long question. " * 5]))
def test_an_answer_is_level_with_its_button_or_bears_its_number(answers, text):
    card = dealt(answers, text)
    picture = drawn(card)
    for slot, cell in layout(card).cells.items():
        if layout(card).is_roomy:
            (digit := Canvas()).text(0, 0, str(slot), tiny=True)
            x, y = cell.x(0, 3), cell.middle - 2
            assert picture.crop((x, y, x + 3, y + 5)) == digit.image.crop((0, 0, 3, 5))
        else:
            assert cell.top == ROW_TOPS[(slot - 1) % 4]


@given(CARDS, st.sampled_from(["", "The same opening words, "]), st.sampled_from(["", " → Yes"]))
def test_abbreviations_differ_and_show_that_they_are_short(answers, opening, ending):
    texts = [opening + answer + ending for answer in answers]
    lines = abbreviate.answers(texts, 51)
    assert len(set(lines)) == len(texts)
    for text, line in zip(texts, lines, strict=True):
        assert fit.width(line) <= 51
        assert "…" in line or line.endswith(text)


@pytest.mark.parametrize(
    ("texts", "lines"),
    [
        (["the northern lights", "Emu"], ["the norther…", "Emu"]),
        (["Prime minister of Peru", "Prime minister of Fiji"], ["…Peru", "…Fiji"]),
        (["What do bees make? → Wax", "What do cows eat? → Hay"], ["bees…Wax", "cows…Hay"]),
        (["Is ice cold? → Yes", "Is fire hot? → Yes"], ["cold…Yes", "fire…Yes"]),
        (["What is 12 × 12? → 144", "What is a gross? → 144"], ["12 × 12…144", "gross…144"]),
        (
            ["Who has gills? → Salamander", "Who has chromosomes? → We"],
            ["…Salamander", "chromoso…We"],
        ),
        (["10000000000000001", "10000000000000002"], ["…1", "…2"]),
    ],
)
def test_an_abbreviation_keeps_what_tells_its_answer_from_the_others(texts, lines):
    assert abbreviate.answers(texts, 54) == lines


def test_a_long_question_s_header_is_its_last_sentence_or_its_opening():
    scene = "A boat crosses a wide river at noon, and comes back at dusk."
    assert abbreviate.question(f"{scene} What is true?") == "… What is true?"
    assert abbreviate.question(f"What is true? {scene}").startswith("What is true? A boat")
    assert abbreviate.question(f"What is true? {scene}").endswith("…")
