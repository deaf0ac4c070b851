"""A hold pauses on every screen of a game, in every mode, and the pause leads back there."""

from dataclasses import replace

import pytest

from firmware.decks.deck import Deck
from firmware.display import fit
from firmware.handheld.screens.classroom import joining
from tests.handheld.screens.classroom.test_screens import TICKET, Team
from tests.support.fair import CODE
from tests.support.player import Player
from tests.support.scenes import sample_deck


@pytest.fixture(params=["pocket", "kiosk", "classroom"])
def game(request, monkeypatch):
    monkeypatch.setattr(joining, "ask_to_join", lambda code, last: TICKET)
    players = []

    def begin(layout="compact"):
        if request.param == "classroom":
            players.append(Team(layout=layout).join().begin(paced=False))
        else:
            players.append(Player(side="green", mode=request.param, deck=sample_deck("en", layout)))
        return players[-1]

    yield begin
    for player in players:
        player.close()


def position(player):
    return {field: value for field, value in player.look().items() if field != "text"}


def to_the_last_reveal(player):
    for _ in range(9):
        player.play_card(3)
    player.check(3)


def to_the_result(player):
    player.play_game(3)


@pytest.mark.parametrize("button", [1, 7])
@pytest.mark.parametrize(
    ("layout", "screen", "way"),
    [
        ("roomy", "read", lambda player: None),
        ("compact", "reveal", Player.check),
        ("roomy", "reveal", Player.check),
        ("compact", "reveal", to_the_last_reveal),
        ("compact", "result", to_the_result),
    ],
)
def test_a_hold_pauses_and_play_on_comes_back(game, layout, screen, way, button):
    way(player := game(layout))
    before = position(player)
    assert before["screen"] == screen
    player.hold(button)
    assert (player.screen, player.sees.bird) == ("pause", before["bird"])
    player.choose("Play on")
    assert position(player) == before


@pytest.mark.parametrize("button", [8, 9])
def test_the_buttons_that_go_on_pause_too_when_held(game, button):
    (player := game()).check()
    player.hold(button)
    assert (player.screen, player.sees.card) == ("pause", 1)


def test_a_hold_during_the_animation_pauses_and_loses_no_point(game):
    player = game()
    player.hold(player.cover(3))
    player.hold(2)
    player.choose("Play on")
    assert (player.screen, player.sees.bird) == ("reveal", 3)
    player.tap(2)
    assert (player.screen, player.sees.card, player.sees.out) == ("card", 2, [])


def test_the_tutorial_leads_back_to_the_screen_that_was_paused(game):
    (player := game()).check()
    player.hold(1)
    player.choose("How to play")
    for _ in range(4):
        player.tap(8)
    assert (player.screen, player.sees.card) == ("reveal", 1)


def test_the_pause_after_a_check_shows_that_card_and_translates_it():
    player = Player(side="green")
    question = player.sees.question
    player.check()
    english = player.sees.text
    player.hold(1)
    assert question in player.sees.text
    player.choose("Deutsch", "Weiter")
    assert player.sees.question != question
    assert set(player.sees.answers) <= set(player.sees.text)
    assert english[0] not in player.sees.text


def test_a_button_held_through_the_pause_does_not_go_on_when_let_go():
    (player := Player(side="green")).check()
    player.edge(1, True)
    player.wait(1)
    player.choose("Play on")
    player.edge(1, False)
    assert player.screen == "reveal"


@pytest.mark.parametrize("on_its_answers", [False, True])
def test_a_hold_on_a_long_question_reaches_the_stall(on_its_answers):
    player = Player(side="green", mode="kiosk", deck=sample_deck("en", "roomy"))
    if on_its_answers:
        player.tap(1)
    player.hold(2)
    assert (player.sees.question in player.sees.text) == on_its_answers
    player.choose("Stall")
    assert player.screen == "code"


@pytest.mark.parametrize("lines", range(3, fit.PAGE_LINES + 1))
def test_more_leads_to_the_stall_however_long_the_question_is(lines):
    (question,) = sample_deck("en", cards=1).questions
    question = replace(question, text=" ".join(["Which of these gypsum jugs?"] * lines))
    assert len(fit.wrap(question.text)) == lines
    player = Player(side="green", mode="kiosk", deck=Deck("Long", (question,)))
    player.tap(1)
    player.hold(2)
    assert question.text in player.sees.text
    assert ("Stall" in player.sees.text) == (lines < fit.PAGE_LINES)
    for button in (4, 4, *CODE):  # as in release 1
        player.tap(button)
    assert player.screen == "stall"


def test_ending_a_kiosk_s_game_after_its_last_card_keeps_the_score():
    to_the_last_reveal(player := Player(side="green", mode="kiosk", deck=sample_deck("en")))
    player.hold(1)
    player.choose("End game", "End game")
    assert (player.screen, player.sees.score) == ("initials", 30)
