"""Every text stays inside the patch of colour that it belongs on, whole and large enough."""

from math import ceil, floor

import pytest
from PIL import ImageStat

from engine.cards import Question, Side
from engine.deal import DealtCard
from engine.template import Marking
from firmware.base.words import CARD_LANGUAGES
from firmware.decks.builtin import builtin_deck
from firmware.decks.deck import Deck
from firmware.display import fit
from firmware.printing import card, fonts, make_pdf
from firmware.printing.plan import plan
from tests.printing.characters import handheld_characters
from tests.printing.paper import collisions, halves, pages_of
from tests.support.cards import question

DOTS = 4
PADDING = 0.5


def printed(*questions, title="Deck", **options):
    return pages_of(make_pdf(Deck(title, questions), parts=False, **options))


@pytest.fixture(scope="module")
def bare_sheet():
    """Two green cards without words, which show the room that there is for them."""
    spaces = [" " * n for n in range(8)]
    blank = Question("", "", tuple(spaces[:4]), tuple(spaces[4:]), Side.GREEN)
    return printed(blank, blank, title="")[0].picture(DOTS).convert("L")


def squeezed(text):
    return "".join(text.split()).replace("-", "")


def own_texts(texts, page, side):
    """The lines of the question, and those of the answers."""
    marking = next(text for text in texts if text.text == side)
    lines = [text for text in texts if text.bottom < marking.top - 1]
    corners = [text for text in texts if abs(text.centre[0] - page.width / 2) > 87]
    letters = [text for text in corners if text.text in "ABCDEFGH"]
    outside = [text for text in texts if abs(text.centre[0] - page.width / 2) > 50]
    return lines, [t for t in outside if t.top > marking.top and t not in letters]


def assert_fits(deck, language, bare_sheet, least_points):
    pages = pages_of(make_pdf(deck, language=language, parts=False))
    cards = plan(deck, language, "a4", "all", parts=False).cards
    names = {"en": ("GREEN", "YELLOW"), "de": ("GRÜN", "GELB")}[language]
    checked = 0
    for index, each in enumerate(cards):
        for back, side in enumerate(Side):
            if dealt := each.sides.get(side):
                page = pages[index // 2 * 2 + back]
                texts = halves(page)[index % 2]
                lines, answers = own_texts(texts, page, names[back])
                assert squeezed("".join(t.text for t in lines)) == squeezed(dealt.text)
                assert squeezed("".join(t.text for t in answers)) == squeezed(
                    "".join(dealt.answers)
                )
                for text in lines + answers:
                    assert on_one_colour(text, bare_sheet), text
                    assert text.points >= least_points, text
                assert len({text.points for text in answers}) == 1
                assert collisions(texts) == []
                checked += 1
    assert checked == len(deck.questions)
    return pages


def on_one_colour(text, bare_sheet):
    near = [floor((mm - PADDING) * DOTS) for mm in (text.left, text.top)]
    far = [ceil((mm + PADDING) * DOTS) for mm in (text.right, text.bottom)]
    darkest, lightest = bare_sheet.crop(near + far).getextrema()
    return darkest == lightest < 250


@pytest.mark.parametrize("language", CARD_LANGUAGES)
def test_no_built_in_card_overflows_or_splits_a_word(language, bare_sheet):
    deck = builtin_deck(language)
    pages = assert_fits(deck, language, bare_sheet, least_points=10)
    words = {word for page in pages for line in page.words for word in line.split()}
    answers = [answer for q in deck.questions for answer in q.right + q.wrong]
    pieces = {word for a in answers for piece in fit.unbreakable(a) for word in piece.split()}
    assert [piece for piece in pieces - words if not any(piece in word for word in words)] == []


def longest(unit, accepted):
    text = ""
    while accepted((text + unit).strip()):
        text += unit
    return text.strip()


def longest_cards(unit):
    """The ordinary card with the most of this text, and one with a single long answer."""

    def holds(text="?", answer="1"):
        return card.holds(DealtCard("", text, (answer,), Marking(Side.GREEN, 1)))

    text = longest(unit, lambda text: len(text) <= fit.LONGEST_TEXT and holds(text=text))
    answers = [
        f"{n}{longest(unit, lambda text, n=n: holds(answer=f'{n}{text}'))}" for n in range(8)
    ]
    yield Question("full", text, tuple(answers[:4]), tuple(answers[4:]), fact=text)
    yield Question("one", "?", (answers[0], "1", ".", ","), ("!", ":", ";", "'"))


def widest_in_print(count):
    """The characters that grow most on their way from the display to paper."""
    typeset = [c for c in handheld_characters() if c.strip() and fonts.runs(c, True)[0][0]]
    return sorted(typeset, key=lambda c: fonts.width(c, 1, True) / (fit.width(c) + 1))[-count:]


UNITS = ["W", "i", "m ", "Щ", "ÅÇ", "illicit ", "Donaudampfschifffahrt ", "Wide\n", "1234567890"]


def test_the_fullest_ordinary_cards_do_not_overflow(bare_sheet):
    cards = [card for unit in UNITS + widest_in_print(6) for card in longest_cards(unit)]
    assert not any(map(fit.question_problem, cards))
    assert_fits(Deck("Long", tuple(cards)), "en", bare_sheet, least_points=8)


def test_text_that_runs_over_would_be_noticed(bare_sheet, monkeypatch):
    monkeypatch.setattr("firmware.printing.card.ANSWER_ROOM", (44, 17))
    with pytest.raises(AssertionError):
        assert_fits(Deck("Long", tuple(longest_cards("i"))), "en", bare_sheet, least_points=8)


def test_a_user_s_text_stays_text():
    odd = ("<b>x</b>", "=1+1", "a) Tj (b", "\\n {0} %s")
    (page, _) = printed(question(text="&amp; {number}?", right=odd), title="{x} (")
    assert {*odd, "&amp; {number}?", "{x} ("} <= set(page.words)


@pytest.mark.parametrize(
    ("title", "shown"), [("Year 7 " * 5000, "Year 7 Year 7 Year 7…"), ("猫", None)]
)
def test_a_title_that_cannot_be_set_whole_does_not_stop_the_job(title, shown):
    with_title, without = (printed(question(), title=name)[0].words for name in (title, ""))
    assert set(with_title) - set(without) == {shown} - {None}


def test_green_and_yellow_differ_in_black_and_white():
    green, yellow = printed(question(1), question(2))
    assert "GREEN" in green.words
    assert "YELLOW" in yellow.words
    band = [mm * DOTS for mm in (20, 25, 190, 35)]
    greys = [
        ImageStat.Stat(p.picture(DOTS).convert("L").crop(band)).median[0] for p in (green, yellow)
    ]
    assert greys[0] < 100 < 200 < greys[1]
