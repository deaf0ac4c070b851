"""What visitors see of a stall's name, link and languages, and of their place."""

from contextlib import closing
from dataclasses import replace

import pytest
from PIL import ImageChops

from firmware.handheld.tv_cues import cue_of
from firmware.stall.setup import Greeting, StallSetup
from tests.support.fair import GREEN_TEN, sign
from tests.support.grandparent import Grandparent, is_in, large_lines
from tests.support.own_stall import LONGEST_SETUP, SHORT_SETUP, open_stall, scanned
from tests.support.player import Player
from tests.support.scenes import sample_deck


@pytest.fixture
def kiosk():
    with closing(Player(mode="kiosk", read_aloud=True)) as kiosk:
        yield kiosk


def play(kiosk, points):
    kiosk.go_home()
    kiosk.tap(1)
    kiosk.play_game(points)


def a_round(kiosk, seconds=40):
    """Yields once a second of the attract loop."""
    for _ in range(seconds):
        kiosk.wait(1)
        yield kiosk


@pytest.mark.parametrize("setup", [SHORT_SETUP, LONGEST_SETUP])
@pytest.mark.parametrize("kind", [Player, Grandparent])
def test_the_invitation_shows_the_link_as_a_code_on_either_side(setup, kind):
    with closing(open_stall(kind(mode="kiosk"), setup)) as kiosk:
        pictures = [each.display.picture for each in a_round(kiosk, 130)]
    coded = [picture for picture in pictures if scanned(picture) == [setup.link]]
    assert {picture.getpixel((0, 0)) > 0 for picture in coded} == {True, False}


@pytest.mark.parametrize("kind", [Player, Grandparent])
def test_no_pixel_of_a_stall_s_own_loop_stays_lit_for_twenty_seconds(kind):
    with closing(open_stall(kind(mode="kiosk"), LONGEST_SETUP)) as kiosk:
        pictures = [kiosk.wait(0.1) or kiosk.display.picture for _ in range(700)]
    for start in range(0, 520, 40):
        always = pictures[start]
        for picture in pictures[start : start + 180]:
            always = ImageChops.logical_and(always, picture)
        assert always.getbbox() is None


def test_the_invitation_is_seen_and_heard_in_the_stall_s_words(kiosk):
    sees = open_stall(kiosk, SHORT_SETUP).sees
    told = ["Sea Museum", "Know your fish?", "36 points win a prize!", "Press any button!"]
    assert sees.text[:4] == told and set(told) <= set(sees.spoken)
    show = cue_of(kiosk.handheld).show
    assert (show.stall.name, show.prize) == (told[0], told[2])


def test_easy_reading_shows_all_of_the_longest_words_large():
    deck = sample_deck("en", cards=1)
    with closing(open_stall(Grandparent(mode="kiosk", deck=deck), LONGEST_SETUP, 0)) as kiosk:
        greeting, lines = LONGEST_SETUP.greeting("en"), []

        def read():
            return [line for _, line in large_lines(kiosk.handheld.navigator.front.draw_large)]

        kiosk.wait(1)
        for _ in range(10):
            lines += read()
            kiosk.wait(4)
        assert is_in(LONGEST_SETUP.name + greeting.invitation, lines)
        kiosk.push(1)
        kiosk.play_card()
        assert "no prizes are left" in kiosk.words
        kiosk.push(8)
        assert "Place 1 of 1 today" in kiosk.words
        kiosk.pick("menu.next")
        lines, links = [], []
        while kiosk.screen == "closing":
            lines += read()
            links += scanned(kiosk.display.picture)
            kiosk.push(8)
        assert is_in(LONGEST_SETUP.name + greeting.closing, lines)
        assert (links, kiosk.screen) == ([LONGEST_SETUP.link], "initials")


def test_each_visitor_is_told_their_place_with_nothing_set_up(kiosk):
    for points, place in ((3, "1 of 1"), (4, "1 of 2"), (3, "2 of 3"), (0, "4 of 4")):
        play(kiosk, points)
        told = f"Place {place} today"
        assert kiosk.screen == "result" and told in kiosk.sees.text and told in kiosk.sees.spoken
        assert cue_of(kiosk.handheld).show.place == told


def test_the_place_stays_when_the_day_is_closed_meanwhile(kiosk):
    play(kiosk, 3)
    kiosk.handheld.scores.start_new_day()
    kiosk.choose("Look back")
    while kiosk.screen != "result":
        kiosk.tap(4)
    assert "Place 1 of 1 today" in kiosk.sees.text


@pytest.mark.parametrize(("setup", "pages"), [(SHORT_SETUP, 1), (LONGEST_SETUP, 2)])
def test_the_closing_follows_the_result_and_leads_to_the_initials(kiosk, setup, pages):
    play(open_stall(kiosk, setup), 3)
    assert setup.name in kiosk.sees.text and setup.name in kiosk.sees.spoken
    kiosk.touch(8, 8)
    assert {setup.name, setup.greeting("en").closing} <= set(kiosk.sees.text)
    assert setup.greeting("en").closing in kiosk.sees.spoken
    kiosk.handheld.stall.set_up(StallSetup())
    kiosk.choose(*["Next"] * (pages - 1))
    assert scanned(kiosk.display.picture) == [setup.link]
    kiosk.tap(9)
    assert kiosk.screen == "initials"


@pytest.mark.parametrize(
    ("setup", "screen"),
    [
        (StallSetup("Sea Museum", greetings=(Greeting("en", "Come in!"),)), "initials"),
        (StallSetup(link="museum.example"), "closing"),
        (StallSetup(greetings=(Greeting("de", "", "Danke!"),)), "closing"),
    ],
)
def test_there_is_a_closing_only_with_a_message_or_a_link(kiosk, setup, screen):
    play(open_stall(kiosk, setup), 3)
    kiosk.choose("Next")
    assert kiosk.screen == screen


def test_a_full_table_takes_an_equal_score_and_tells_a_lower_one_why_not(kiosk):
    for initials in "ABCDEFGH":
        kiosk.handheld.scores.add(GREEN_TEN, initials * 3, 40)
    play(kiosk, 4)
    sign(kiosk, "NEW")
    assert kiosk.words.index("NEW") < kiosk.words.index("HHH") and "AAA" not in kiosk.words
    assert "Equal scores: newest first" in kiosk.sees.text and "It takes" not in kiosk.words
    kiosk.wait(4)
    assert "Press any button" in kiosk.sees.text
    play(kiosk, 3)
    kiosk.choose("Next")
    assert "It takes 40 points to get in." in kiosk.sees.text
    assert {"It takes 40 points to get in.", "Equal scores: newest first"} <= set(kiosk.sees.spoken)


def test_a_deck_of_six_is_called_six_cards():
    with closing(Player(mode="kiosk", deck=sample_deck("en", cards=6))) as kiosk:
        play(kiosk, 3)
        sign(kiosk, "SIX")
        assert "Green, 6 cards" in kiosk.sees.text


@pytest.fixture
def own_deck(tmp_path):
    with closing(Player(tmp_path, mode="kiosk")) as kiosk:
        handheld = kiosk.handheld
        handheld.dealer.choose(handheld.library.add(sample_deck("en")))
        kiosk.go_home()
        yield kiosk


def test_a_language_without_a_deck_is_offered_nowhere(own_deck):
    assert not [kiosk for kiosk in a_round(own_deck) if "deutsch" in kiosk.words.lower()]
    own_deck.tap(8)
    own_deck.pause()
    assert "Play on" in own_deck.sees.text and "Deutsch" not in own_deck.words


def test_a_language_with_other_cards_starts_anew_and_is_not_offered_at_the_end(own_deck):
    kiosk, german = own_deck, replace(sample_deck("de"), title="Natur")
    kiosk.handheld.stall.decks.pick("de", kiosk.handheld.library.add(german))
    kiosk.tap(1)
    english = kiosk.sees.question
    kiosk.pause()
    kiosk.choose("Deutsch", "Back", "Play on")
    assert kiosk.sees.question == english and kiosk.handheld.ui.language == "en"
    kiosk.pause()
    kiosk.choose("Deutsch", "Neues Spiel")
    assert kiosk.sees.question == german.questions[0].text
    assert "4 falsche abdecken" in kiosk.sees.text
    kiosk.questions = german.questions
    kiosk.play_game()
    kiosk.hold(1)
    assert kiosk.screen == "pause" and "English" not in kiosk.words
