"""A handheld speaks the lesson's language while it is in the lesson, and its own otherwise."""

from contextlib import closing

import pytest

from firmware.handheld.services import Services
from firmware.link.wire import encode
from tests.support.direct_room import DirectRoom, drawn
from tests.support.player import Player


@pytest.fixture
def room(tmp_path):
    with closing(DirectRoom(tmp_path / "room.db")) as room:
        yield room


def begin(room, language):
    room.teaching.start(drawn(room), 0, room.teams_present, language)
    for player in room.players:
        player.handheld.membership.session.tick()
    room.settle()


def labels(player):
    return list(player.handheld.navigator.front.labels().values())


def test_from_the_first_screen_to_the_rating_and_no_further(room):
    team, german = room.handheld(), room.handheld(language="de")
    shown, navigator = [], team.handheld.navigator
    go = navigator.go
    navigator.go = lambda to: (go(to), shown.append(team.handheld.ui.language))
    begin(room, "de")
    assert set(shown) == {"de"}
    team.hold(team.cover())
    room.settle()
    assert team.screen == "waiting" and "Warte" in team.words
    for _ in range(10):
        for player in (team, german):
            if player.screen == "card":
                player.hold(player.cover())
            room.settle()
        for player in (team, german):
            player.wait(3.5)
            player.tap(8)
        room.advance()
    assert team.screen == "result" and team.words == german.words
    team.wait(1)
    team.choose("Weiter")
    assert team.screen == "lobby" and "Settings" in labels(team)
    assert "language" not in (team.handheld.store.recall("settings") or {})


def test_each_lesson_has_its_own(room):
    team = room.handheld(language="de")
    for language, settings in (("en", "Settings"), ("de", "Optionen"), ("en", "Settings")):
        begin(room, language)
        team.pause()
        assert settings in labels(team)
        assert not {"English", "Deutsch"} & set(labels(team)), "it would change nothing"
        room.finish()
        assert team.screen == "lobby" and "Optionen" in labels(team)


@pytest.mark.parametrize("language", ["", "tlh", "../de"])
def test_without_a_language_that_it_knows_it_keeps_its_own_and_may_change_it(room, language):
    team = room.handheld(language="de")
    begin(room, language)
    team.pause()
    team.choose("English")
    assert "Play on" in labels(team)


def test_a_lesson_without_a_language_is_sent_as_release_1_sent_it(room):
    assert '"language"' not in encode(drawn(room).lesson)


def test_a_latecomer_speaks_it_too(room):
    room.join()
    begin(room, "de")
    late = room.handheld()
    late.pause()
    assert "Optionen" in labels(late)


class NoLink:
    def __init__(self, post, ticket, session):
        pass

    send = close = lambda *_: None


def test_after_a_reboot_without_a_link(room, tmp_path):
    room.handheld(state_dir=tmp_path / "handheld")
    begin(room, "de")
    room.players.pop().close()
    services = Services(open_channel=NoLink)
    with closing(Player(tmp_path / "handheld", mode="classroom", services=services)) as team:
        team.pause()
        assert "Optionen" in labels(team)


@pytest.mark.parametrize(
    "way_out",
    [("Raum", "Verlassen", "Verlassen"), ("Modus", "Tasche")],
    ids=["room", "mode"],
)
def test_leaving_the_room_or_the_mode_brings_its_own_back(room, way_out):
    team = room.handheld()
    begin(room, "de")
    team.pause()
    team.choose("Optionen", *way_out)
    assert "Settings" in labels(team)


def test_so_does_being_removed(room):
    team = room.handheld()
    begin(room, "de")
    room.remove(1)
    room.settle()
    assert "Settings" in labels(team)
