"""What each screen of a handheld puts on its TV."""

from contextlib import closing

import pytest

from engine.rating import Tier
from firmware.handheld.networking import Networking
from firmware.handheld.runtime.screen import Screen
from firmware.handheld.screens.menu import Menu
from firmware.handheld.screens.play.card import CardScreen
from firmware.handheld.state.solo_game import SoloGame
from firmware.handheld.tv_cues import CueSource, cue_of
from firmware.tv.show import (
    Blank,
    CardShow,
    InvitationShow,
    NoticeShow,
    PrivateShow,
    RevealShow,
)
from firmware.wifi.room_keys import RoomKeys
from tests.support.direct_room import DirectRoom
from tests.support.fair import write
from tests.support.scenes import SCENES, Walk, pick

PRIVATE = {"deck-page", "code", "join", "invitation"}
PRIVATE |= {"tickets", "ticket-check", "prizes", "stepper", "draw-menu", "signed"}
PRIVATE |= {"day", "earlier-days", "text-pages"}
PRIVATE_QUESTIONS = {"prizes-withdraw", "ticket-cancel", "day-delete"}
WARNINGS_WITH_A_CODE = {"mode-kiosk", "own-room-team"}
KEYS = RoomKeys(
    "room", "10.42.0.1", 8408, "teachers-word", "186861556", "board=token", "key-for-once"
)


def shown(player):
    return cue_of(player.handheld).show


@pytest.fixture
def walk(tmp_path):
    with closing(Walk("en", tmp_path)) as walk:
        yield walk


def as_a_host(player, monkeypatch):
    monkeypatch.setattr(Networking, "is_hosting", True)
    player.handheld.hosted_room = lambda: KEYS


def secrets_of(handheld):
    yield "".join(map(str, handheld.config.kiosk.code))
    if wifi := handheld.networking.loaded_wifi:
        yield "".join(map(str, wifi.lock.code.buttons))
    if server := handheld.deck_page.server:
        yield server.code.digits
    if keys := handheld.hosted_room():
        yield keys.password


@pytest.mark.parametrize("journey", SCENES)
def test_every_scene_is_painted_and_none_gives_a_code_away(journey, walk):
    for name, player in SCENES[journey](walk):
        show = shown(player)
        is_private = player.screen in PRIVATE or name in WARNINGS_WITH_A_CODE | PRIVATE_QUESTIONS
        assert isinstance(show, PrivateShow) == is_private, name
        assert not [s for s in secrets_of(player.handheld) if s in repr(show).replace(" ", "")]
        assert bool(player.tv_picture((640, 480)).getbbox()) == (name != "sleep"), name


@pytest.mark.parametrize("kind", [Screen, Menu])
def test_a_new_screen_is_private_and_so_is_a_notice_on_it(kind, walk):
    player = walk.boot()
    player.handheld.navigator.go(kind(player.handheld.ui))
    player.handheld.ui.notify("play.fifth_marker")
    assert shown(player) == PrivateShow("en")


def test_markers_a_notice_and_the_rating(walk):
    player = walk.game()
    player.tap(3)
    player.tap(9)
    notice = shown(player)
    assert isinstance(notice, NoticeShow)
    assert (notice.text, notice.beneath.out) == ("Cover four wrong answers first.", {3})
    player.tap(3)
    player.play_game(4)
    assert (shown(player).score, shown(player).tier) == (40, Tier.FIREWORKS)


def test_a_long_card_is_shown_whole_on_each_page_of_its_walk(walk):
    player, pointed = walk.game("long"), []
    while player.screen != "card":
        assert list(shown(player).answers) == player.sees.answers
        pointed.append(shown(player).pointed)
        player.tap(8)
    assert sorted(set(pointed)) == list(range(9))


def test_the_holes_stay_shut_until_the_check_is_on_the_disk(walk, monkeypatch):
    player = walk.game()
    player.cover(3)
    monkeypatch.setattr(SoloGame, "is_saved", False)
    player.tap(9)
    player.wait(1)
    assert (type(shown(player)), shown(player).score) == (CardShow, 0)
    monkeypatch.setattr(SoloGame, "is_saved", True)
    player.wait(0.1)
    show = shown(player)
    assert (type(show), show.card.score, show.at_rest) == (RevealShow, 3, False)
    assert sorted(show.right) == player.right_slots()


def test_a_team_that_waits_for_the_others_is_shown_no_more_than_on_its_display(tmp_path):
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        team, _ = room.handheld(), room.handheld()
        room.begin()
        team.check(4)
        for _ in ("waiting", "its pause"):
            assert (shown(team).score, shown(team).card) == (0, None)
            team.hold(1)
        room.advance()
        team.wait(3)
        assert shown(team).gain == 4


def test_a_kiosk_invites_takes_initials_and_shows_the_new_entry(walk):
    player = walk.game(mode="kiosk")
    player.play_game(3)
    write(pick(player, "menu.next"), "AB")
    assert (shown(player).place, shown(player).initials) == (1, "AB ")
    write(player, "C")
    pick(player, "menu.done")
    assert [table.rows for table in shown(player).tables] == [(("ABC", 30, True),)]
    player.tap(1)
    assert isinstance(shown(player), InvitationShow)
    assert shown(player).table.rows == (("ABC", 30, False),)


def test_a_hosting_handheld_shows_the_room_until_it_is_switched_off(walk, monkeypatch):
    player = walk.boot(mode="classroom")
    as_a_host(player, monkeypatch)
    cue = cue_of(player.handheld)
    assert (cue.room, cue.sleep_after) == ((8408, "board=token", "en"), 300)
    pick(player, "menu.switch_off", "menu.switch_off").wait(10)
    assert cue_of(player.handheld)[:2] == (Blank.DARK, None)


def test_only_a_pocket_game_is_said_to_go_before_the_room_s_lobby(walk, monkeypatch):
    players = walk.boot(), walk.game(), pick(walk.boot(mode="classroom"), "menu.tutorial")
    for player in players:
        as_a_host(player, monkeypatch)
    assert [cue_of(player.handheld).is_playing for player in players] == [False, True, False]
    players[1].pause()
    assert cue_of(players[1].handheld).is_playing


def test_a_hosting_kiosk_keeps_the_room_s_codes_from_its_visitors(walk, monkeypatch):
    player = walk.boot(mode="kiosk")
    as_a_host(player, monkeypatch)
    assert cue_of(player.handheld).room is None


def test_a_cue_follows_the_display_s_frame_and_only_while_it_is_wanted(walk):
    player, offered = walk.game(), []
    source = CueSource(player.handheld, lambda cue: offered.append((cue, player.display.picture)))
    source.switch(True)
    player.settle()
    player.edge(2, True)
    assert next(seen for cue, seen in offered if cue.show.out) is player.display.picture
    source.switch(False)
    offered.clear()
    player.tap(3)
    assert offered == []


def test_a_screen_that_cannot_be_described_does_not_end_the_game(walk, monkeypatch, caplog):
    player, offered = walk.game(), []
    CueSource(player.handheld, offered.append).switch(True)
    with monkeypatch.context() as patch:
        patch.setattr(CardScreen, "describe", lambda self: 1 / 0)
        player.tap(1)
        assert (offered[-1].show, len(caplog.records)) == (Blank.DARK, 1)
    player.tap(2)
    assert offered[-1].show.out == {1, 2}
