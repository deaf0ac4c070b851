"""A card first seen after its reveal earns nothing, and a check made in time always counts."""

from contextlib import closing

import pytest

from firmware.host.room.card_timer import GRACE_SECONDS
from firmware.link.messages import Bye, Pace
from tests.support.direct_room import ONE_OFF, PERFECT, DirectRoom

MISSED, CHECKED, LATE = ("not played", 0), ("checked", 4), ("late", 4)


def play_up_to(room, card, *seats):
    """The cards before it are checked and closed, and it is open."""
    plan = room.teaching.current.plan
    for number in range(plan.closed + 1, card):
        for seat in seats:
            room.check(seat, number)
        while (now := room.teaching.current.plan).closed < number or now.opened == number:
            room.advance()
    room.now += GRACE_SECONDS + 1


@pytest.mark.parametrize("paced", [True, False])
def test_a_team_that_joins_in_card_3_starts_there_and_the_class_is_ready_again(room, paced):
    early = room.join()
    room.begin(paced)
    play_up_to(room, 3, early)
    late = room.handheld()
    assert (late.screen, late.sees.card, late.sees.score) == ("card", 3, 0)
    room.check(early, 3)
    late.hold(late.cover(4))
    room.settle()
    assert (room.view["stage"]["closed"], late.screen) == (3, "reveal")
    assert room.cards("Team 2")[:3] == [MISSED, MISSED, CHECKED]


def test_a_team_that_joins_during_a_reveal_waits_for_the_next_card(room):
    early = room.join()
    room.begin()
    room.check(early, 1)
    late = room.handheld()
    assert late.screen == "waiting"
    room.advance()
    assert (late.screen, late.sees.card) == ("card", 2)


def test_a_latecomer_is_rated_on_the_cards_that_it_was_dealt(room):
    early = room.join()
    room.begin(paced=False)
    play_up_to(room, 8, early)
    late = room.handheld()
    late.play_game(4)
    room.finish()
    assert (late.sees.tier, "12/12" in late.sees.text) == ("fireworks", True)
    assert room.view["teams"][1]["tier"] == "fireworks"


def test_a_team_that_joins_after_the_last_reveal_gets_no_rating(room):
    early = room.join()
    room.begin()
    play_up_to(room, 10, early)
    room.check(early, 10)
    assert room.handheld().screen == "lobby"


@pytest.mark.parametrize("paced", [True, False])
@pytest.mark.parametrize("was_off_at_the_start", [True, False])
def test_racing_through_shown_answers_wins_nothing(room, paced, was_off_at_the_start):
    early, late = room.join(), was_off_at_the_start and room.join()
    room.begin(paced)
    play_up_to(room, 3, early)
    late = late or room.roster.add().number
    room.hello(late, holding=0)
    assert room.last(Pace, late).checked == ((), ()), "this moves a release 1 handheld on"
    for card in (1, 2, 3):
        room.check(late, card)
    assert room.cards("Team 2")[:3] == [MISSED, MISSED, CHECKED]


@pytest.mark.parametrize("paced", [True, False])
def test_a_team_that_was_away_ends_its_card_and_then_meets_the_class(room, paced):
    other, away = room.join(), room.handheld()
    room.begin(paced)
    kept = away.cover(4)
    room.wires[2].cut()
    play_up_to(room, 4, other)
    room.wires[2].mend()
    room.settle()
    away.hold(kept)
    room.settle()
    assert (away.screen, away.sees.card, away.sees.gained) == ("reveal", 1, 4)
    away.wait(4)
    away.tap(8)
    assert (away.screen, away.sees.card) == ("card", 4)
    assert room.cards("Team 2")[:3] == [LATE, MISSED, MISSED]


def test_a_team_that_waited_while_cards_came_and_went_is_not_dealt_them(room):
    other, away = room.join(), room.handheld()
    room.begin()
    away.hold(away.cover(4))
    room.check(other, 1)
    away.wait(4)
    away.tap(8)
    room.wires[2].cut()
    room.advance()
    play_up_to(room, 4, other)
    room.wires[2].mend()
    room.settle()
    assert (away.screen, away.sees.card, away.sees.score) == ("card", 4, 4)


def test_the_host_moves_a_release_1_handheld_past_the_cards_that_it_never_held(room):
    other, away = room.join(), room.join()
    room.begin()
    room.say(away, Bye())
    play_up_to(room, 4, other)
    room.hello(away)
    assert room.last(Pace, away).checked == (), "the markers on card 1 must stay"
    room.check(away, 1, ONE_OFF)
    assert room.last(Pace, away).checked == (ONE_OFF, (), ())
    room.advance()
    assert room.last(Pace, away).checked == (ONE_OFF, (), ()), "and so must those on card 4"


def test_checks_made_without_a_link_count_when_they_arrive(room):
    other, away = room.join(), room.handheld()
    room.begin(paced=False)
    room.wires[2].cut()
    for _ in range(3):
        away.play_card(4)
    play_up_to(room, 4, other)
    room.wires[2].mend()
    room.settle()
    assert room.cards("Team 2")[:3] == [LATE] * 3
    assert (away.sees.card, away.sees.score) == (4, 12)


def test_a_restart_of_the_host_forgets_no_missed_card_and_takes_no_held_one(tmp_path):
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        early = room.join()
        room.begin()
        play_up_to(room, 2, early)
        late, number = room.join(), room.number
        room.advance()
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        room.number = number
        room.hello(late)
        assert room.last(Pace, late).checked == ((),)
        room.check(late, 1, PERFECT)
        room.check(late, 2, PERFECT)
        assert room.cards("Team 2") == [MISSED, LATE]
