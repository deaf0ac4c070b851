"""Every character of a long text reaches the display. The pictures are searched, not `look`."""

import re
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import Question
from firmware.decks.deck import Deck
from firmware.display import fit, paging
from firmware.display.canvas import Canvas
from firmware.display.views import reading
from tests.support.player import Player

LETTERS = st.sampled_from([*"aeimWÆЖωß019-/?=.,→²", "ы\u0301", "ā\u0301"])
WORDS = st.lists(LETTERS, min_size=1, max_size=40).map("".join)


def texts(longest):
    def fill(words, length):
        return (" ".join(words * longest))[:length].strip()

    lengths = st.sampled_from([30, 130, longest])
    return st.builds(fill, st.lists(WORDS, min_size=1, max_size=5), lengths)


class Reader(Player):
    """Notes each line that stands on the display, unharmed by any other ink."""

    def __init__(self, monkeypatch, question):
        self.lines, self.written, write = [], {}, Canvas.text

        def note(canvas, x, y, text, align="left", **how):
            if not how.get("tiny"):
                self.written.setdefault(canvas, []).append((x, y, text, align))
            return write(canvas, x, y, text, align, **how)

        self.write = write
        monkeypatch.setattr(Canvas, "text", note)
        super().__init__(side="green", deck=Deck("Long", (question,)))

    def read(self):
        assert self.sees.text
        for x, y, line, align in self.written.get(self.loop.frame.canvas, []):
            self.write(alone := Canvas(), x, y, line, align)
            box = alone.image.getbbox()
            if self.display.picture.crop(box).tobytes() == alone.image.crop(box).tobytes():
                self.lines.append(line)

    def read_on(self, button):
        screen = self.screen
        while self.screen == screen:
            self.read()
            self.tap(button)

    def has_read(self, *texts):
        """A line may end in a hyphen of its own."""
        read = "\n".join(self.lines).replace(" ", "")
        self.lines = []
        letters = (map(re.escape, text.replace(" ", "")) for text in texts)
        return all(re.search(r"(?:-?\n)?".join(each), read) for each in letters)


@settings(max_examples=10)
@given(texts(fit.LONGEST_TEXT), texts(fit.LONGEST_ANSWER - 1), texts(fit.LONGEST_FACT))
def test_every_character_of_a_question_an_answer_and_a_fact_is_shown(text, answer, fact):
    answers = [f"{number}{answer}" for number in range(7)] + ["Walked " * 9 + "through"]
    question = Question(
        "q", text, tuple(answers[:4]), tuple(answers[4:]), fact=f"{fact}{' .' * 60}"
    )
    with pytest.MonkeyPatch.context() as patch, closing(Reader(patch, question)) as player:
        player.read_on(8)
        assert player.has_read(text)
        player.read_on(8)
        assert player.has_read(*answers)
        player.check()
        player.read_on(1)
        assert player.has_read(*question.right, question.fact)
        player.wait(1)
        player.choose("Look back")
        player.read_on(8)
        assert player.has_read(text, *answers, question.fact)


@given(texts(fit.LONGEST_FACT), st.sampled_from([119, 128]))
def test_the_pages_texts_add_up_to_the_whole(text, room):
    pages = paging.pages(text, room)
    assert "".join(page.text for page in pages).replace(" ", "") == text.replace(" ", "")
    assert max(len(page.lines) for page in pages) <= fit.PAGE_LINES
    assert all(len(fit.wrap(page.text)) <= fit.PAGE_LINES for page in pages)


@given(st.lists(texts(fit.LONGEST_ANSWER), min_size=2, max_size=4))
def test_a_fact_of_several_pairs_loses_nothing_and_stays_on_the_display(entries):
    pages = paging.fact("\n".join(entries))
    assert re.sub(r"[•\s]", "", "".join(page.text for page in pages)) == "".join(
        "".join(entries).split()
    )
    for page in pages:
        reading.text_page(canvas := Canvas(), page)
        assert not canvas.overflows and len(page.lines) <= fit.PAGE_LINES


def test_the_halves_of_a_long_pair_start_lines_of_their_own():
    pair = "ich hätte gern Tee = I would like tea"
    assert paging.answer(pair, 119) == [(pair, ["ich hätte gern Tee", "= I would like tea"])]
    assert paging.answer("Tee = tea", 119)[0].lines == ["Tee = tea"]
