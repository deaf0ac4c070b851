"""Long texts print whole on large cards, or the card is named. The deck's language is kept."""

import re
from dataclasses import replace

import pytest

from firmware.base.words import worded
from firmware.decks.builtin import builtin_deck
from firmware.decks.cards.build import build_deck
from firmware.decks.deck import Deck
from firmware.decks.material import Draft, Material
from firmware.display import fit
from firmware.errors import Fault
from firmware.printing import PAPERS, make_pdf
from tests.printing.paper import collisions, ink, pages_of
from tests.support.cards import question
from tests.support.prose import ENGLISH, RUSSIAN, long_deck, long_question, prose

FIRST_CARDS = 6


def squeezed(*texts):
    return "".join("".join(texts).split()).replace("-", "")


def assert_on_the_paper(page):
    left, top, right, bottom = (dots / 2 for dots in ink(page.picture(2)).getbbox())
    assert min(left, top, page.width - right, page.height - bottom) >= 4.3
    assert collisions(page.texts) == []


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("length", "words", "points"),
    [
        (200, ENGLISH, 11),
        (300, ENGLISH, 9),
        (300, RUSSIAN.upper(), 8),
        (300, "Щ" * 300, 6),
        (fit.LONGEST_ANSWER, RUSSIAN, 6.5),
    ],
    ids=["glossary", "longest cell", "capitals", "one wide word", "longest pair"],
)
def test_a_large_card_has_every_text_whole_and_legible(paper, length, words, points):
    deck = long_deck(2, answer=length, text=max(length, 400), words=words)
    pages = pages_of(make_pdf(deck, paper=paper, parts=False))
    for page, asked in zip(pages, deck.questions, strict=True):
        for text in (asked.text, *asked.right, *asked.wrong):
            assert squeezed(text) in squeezed(*page.words)
        firsts = [text for text in page.texts if re.match(r"[RW]\d[a-d]", text.text)]
        (size,) = {text.points for text in firsts}
        assert (len(firsts), size >= points) == (8, True)
        assert_on_the_paper(page)


def test_only_the_cards_that_need_it_are_large_and_they_come_last():
    questions = [question(n) for n in range(6)]
    questions[2] = long_question(answer=100)
    pages = pages_of(make_pdf(Deck("Mixed", tuple(questions)), parts=False))
    names = [[word for word in page.words if word.startswith("Card ")] for page in pages]
    assert names == [["Card 1", "Card 3"]] * 2 + [["Card 2"]] * 2


def test_cards_past_the_limit_are_named_with_those_that_print():
    lengths = [30, 30, 603, 30, 300, 300, 30, 30, 30, 603]
    wide = (long_question(n, answer, words="WWWWWWW") for n, answer in enumerate(lengths))
    deck = Deck("Long", tuple(wide))
    with pytest.raises(Fault, match=r"cards 2,5 are too long.*“.2. W.* cards: 1,3-4$") as caught:
        make_pdf(deck)
    assert "Die Karten 2,5 sind selbst in der kleinsten Schrift" in worded("de", caught.value)
    assert len(pages_of(make_pdf(deck, cards="1,3-4", parts=False))) == 6


@pytest.mark.parametrize("words", [RUSSIAN, "WWWWWWWWWWWWWWWWW"], ids=["prose", "wide"])
def test_the_longest_fact_is_listed_whole(words):
    fact = prose(fit.LONGEST_FACT, "Fact", words)
    pages = pages_of(make_pdf(Deck("Facts", (question(fact=fact),))))[FIRST_CARDS + 2 :]
    lines = [t.text for page in pages for t in page.texts if t.points == 9]
    assert squeezed(*lines) == squeezed(fact)
    for page in pages:
        assert_on_the_paper(page)


@pytest.mark.parametrize(
    ("own", "asked", "heading"),
    [
        ("de", "", "So wird gespielt"),
        ("de", "en", "How to play"),
        ("", "", "How to play"),
        ("fr", "", "How to play"),
    ],
)
def test_the_rules_are_in_the_decks_language_unless_one_is_asked_for(own, asked, heading):
    deck = replace(long_deck(1), language=own)
    assert heading in pages_of(make_pdf(deck, language=asked, cards="none"))[0].words


def test_statements_without_a_language_are_asked_in_that_of_the_rules():
    drafts = tuple(Draft(f"{n} + 1?", (f"{n + 1}",), (f"{n + 2}", f"{n + 3}")) for n in range(8))
    pdf = make_pdf(build_deck("Sums", Material(drafts)), language="de", cards="1", parts=False)
    assert "Welche Antworten stimmen?" in pages_of(pdf)[0].words


def test_a_pair_of_two_lines_breaks_between_its_halves():
    pairs = replace(question(), right=("das Haus = la chaise", "A = B", "C", "D"))
    words = pages_of(make_pdf(Deck("Pairs", (pairs,)), parts=False))[0].words
    assert {"das Haus", "= la chaise", "A = B"} <= set(words)


def test_the_german_built_in_deck_prints_in_german():
    assert "GRÜN" in pages_of(make_pdf(builtin_deck("de"), cards="1", parts=False))[0].words
