"""A card whose answers are too long to stand together: its pages, its overview and its check."""

from dataclasses import replace

import pytest

from firmware.decks.deck import Deck
from firmware.display import fit, preview
from firmware.handheld.screens.classroom import joining
from firmware.sim.handheld import spoken_labels
from tests.handheld.screens.classroom.test_screens import TICKET, Team
from tests.support.player import Player
from tests.support.scenes import sample_deck

DECK = sample_deck("en", "long", cards=2)
QUESTION = DECK.questions[0]


def on_the_walk(**options):
    player = Player(side="green", deck=DECK, seed=2, **options)
    assert player.screen == "read"
    player.tap(8)
    return player


def walk_to(player, slot):
    while player.sees.slot < slot:
        player.tap(8)


def words_until(player, button, is_done):
    """The texts of each page, until the player has come through."""
    seen = []
    while not is_done():
        seen += [text for text in player.sees.text if text in " ".join(player.sees.answers)]
        player.tap(button)
    return " ".join(seen)


@pytest.fixture
def player():
    return on_the_walk()


@pytest.fixture
def team(monkeypatch):
    monkeypatch.setattr(joining, "ask_to_join", lambda code, last: TICKET)
    team = Team(layout="long").join().begin(seconds=90)
    team.tap(8)
    yield team
    team.close()


@pytest.mark.parametrize("onward", [8, 9])
def test_going_on_shows_each_answer_in_turn_and_then_the_overview(player, onward):
    answers = player.sees.answers
    assert sorted(answers) == sorted(QUESTION.right + QUESTION.wrong)
    assert words_until(player, onward, lambda: player.screen != "answer") == " ".join(answers)
    assert (player.screen, player.sees.answers, player.sees.out) == ("card", answers, [])
    assert sum("…" in text for text in player.sees.text) == 8


@pytest.mark.parametrize("button", range(1, 8))
def test_any_other_button_covers_the_answer_on_show_and_uncovers_it(player, button):
    walk_to(player, 3)
    player.tap(button)
    assert (player.sees.slot, player.sees.out) == (3, [3])
    assert "Uncover" in player.sees.text
    player.tap(button)
    assert player.sees.out == []


def test_a_fifth_marker_is_refused_and_the_overview_takes_second_thoughts(player):
    for slot in range(1, 6):
        walk_to(player, slot)
        player.tap(1)
    assert player.sees.out == [1, 2, 3, 4]
    assert "All 4 markers are out" in player.words
    words_until(player, 8, lambda: player.screen == "card")
    player.tap(1)
    assert player.sees.answers[0] in player.sees.text
    player.tap(5)
    player.hold(8)
    assert (player.screen, player.sees.out) == ("reveal", [2, 3, 4, 5])


def test_a_double_tap_counts_once_on_every_page(player):
    player.touch(1, 1)
    assert player.sees.out == [1]
    player.touch(8, 8)
    assert player.sees.slot == 2
    walk_to(player, 8)
    while "More" in player.sees.text:
        player.tap(8)
    player.touch(8, 8)
    assert (player.screen, player.sees.out) == ("card", [1])


@pytest.mark.parametrize("button", [1, 8])
def test_a_hold_pauses_the_walk_and_moves_nothing(player, button):
    walk_to(player, 3)
    player.hold(button)
    player.choose("Play on")
    assert (player.screen, player.sees.slot, player.sees.out) == ("answer", 3, [])


@pytest.mark.parametrize("mode", ["pocket", "kiosk"])
@pytest.mark.parametrize("slot", range(1, 9))
def test_every_answer_can_be_read_again_with_all_markers_out(mode, slot):
    (player := on_the_walk(mode=mode)).cover()
    out = player.sees.out
    player.pause()
    player.choose("Read again")
    player.tap(slot)
    read = words_until(player, 8, lambda: player.screen != "answer")
    assert (read, player.screen, player.sees.out) == (player.sees.answers[slot - 1], "card", out)


def test_the_overview_s_hint_names_a_cross_only_if_one_lies(player):
    while player.screen == "answer":
        player.tap(8)
    assert "Hold to read again" in player.sees.text
    player.tap(1)
    assert "Hold X to read again" in player.sees.text


def test_after_a_power_cut_the_walk_goes_on_at_its_last_marker(tmp_path):
    (player := Player(tmp_path)).handheld.library.add(DECK)
    player.choose("Deck", "Nature")
    player.close()
    player = Player(tmp_path, side="green")
    player.tap(8)
    walk_to(player, 3)
    player.tap(1)
    answers = player.sees.answers
    player.close()
    player = Player(tmp_path, side="green")
    player.tap(8)
    assert (player.sees.answers, player.sees.slot, player.sees.out) == (answers, 3, [3])
    player.close()


def test_left_alone_a_check_shows_the_right_answers_and_the_fact_before_a_kiosk_asks():
    question = replace(QUESTION, fact=" ".join(f"fact{number}" for number in range(200)))
    player = Player(side="green", mode="kiosk", deck=Deck("Long", (question,)))
    player.check()
    seen = {}
    while player.screen == "reveal":
        seen |= dict.fromkeys(player.sees.text)
        player.wait(3)
    assert player.screen == "anyone-there"
    assert set(" ".join([*question.right, question.fact]).split()) <= set(" ".join(seen).split())


def test_a_page_turned_by_hand_stays_and_button_8_leads_to_the_next_card(player):
    player.check()
    player.tap(1)
    shown = player.sees.text
    player.wait(50)
    assert player.sees.text == shown
    player.tap(8)
    assert (player.screen, player.sees.card) == ("read", 2)


def test_any_tap_leaves_the_check_of_a_short_card_however_long_its_fact_is():
    questions = sample_deck("en", cards=2).questions
    deck = Deck("Long", tuple(replace(each, fact="Quite so. " * 50) for each in questions))
    (player := Player(side="green", deck=deck)).check()
    player.wait(3.5)
    assert "Page 1/3" in player.sees.text
    player.tap(1)
    assert (player.screen, player.sees.card) == ("card", 2)


def test_the_pause_pages_a_long_question_before_its_menu():
    (question,) = sample_deck("en", cards=1).questions
    question = replace(question, text=" ".join(["Which of these jugs hum?"] * 12))
    assert not fit.fits(question.text, fit.PAGE_LINES)
    (player := Player(side="green", deck=Deck("Long", (question,)))).cover()
    player.pause()
    pages = []
    while "More" in player.sees.text:
        pages.append(player.sees.text[0])
        player.choose("More")
    assert " ".join(pages) == question.text
    assert "End game" in player.sees.text


def test_the_timer_runs_on_the_walk_and_a_repeated_pace_turns_no_page(team):
    walk_to(team, 3)
    team.pace(2, 1, seconds=60)
    team.wait(15)
    assert (team.sees.slot, team.sees.text[0]) == (3, "0:45")


@pytest.mark.parametrize(("markers", "gained"), [(3, 0), (4, 4)])
def test_a_card_that_closes_in_mid_walk_counts_as_its_markers_lie(team, markers, gained):
    for slot in sorted(set(range(1, 9)) - set(team.right_slots()))[:markers]:
        walk_to(team, slot)
        team.tap(1)
    team.pace(2, 1, 1)
    team.wait(5)
    assert (team.screen, team.sees.gained) == ("reveal", gained)


def test_a_screen_reader_hears_what_the_buttons_do_and_the_overview_s_answers_in_full(player):
    front = player.handheld.navigator
    assert spoken_labels(front.front) == dict.fromkeys(range(1, 8), "Cover") | {8: "Keep"}
    player.tap(1)
    words_until(player, 8, lambda: player.screen == "card")
    assert spoken_labels(front.front)[1] == f"{player.sees.answers[0]}, covered"


def test_the_preview_has_a_picture_for_each_page(player):
    pages = 1
    while player.screen == "answer":
        pages += 1
        player.tap(8)
    assert len(preview.pictures(QUESTION)) == pages + 1
