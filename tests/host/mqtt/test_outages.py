"""Against a real Mosquitto: whatever restarts, no result is lost or counted twice."""

import shutil
import socket
from random import Random
from threading import Timer

import pytest

from firmware.config.link import BrokerConfig
from firmware.link.mqtt import connection
from firmware.link.mqtt.connection import Connection
from tests.support.school import (
    HostProcess,
    School,
    Teacher,
    eventually,
    free_port,
    has_delivered,
    is_online,
)


@pytest.fixture(autouse=True)
def impatient_link(monkeypatch):
    monkeypatch.setattr(connection, "TICK", 0.2)
    monkeypatch.setattr(connection, "_LONGEST_PAUSE", 0.5)


def all_delivered(school):
    school.until(lambda: all(map(has_delivered, school.players)))


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_broker_is_killed_in_the_middle_of_a_lesson(school):
    first, second = school.seat(2)
    school.teacher.start()
    for card in range(1, 4):
        school.until_on("card", card=card)
        first.hold(first.cover(4))
        if card == 2:
            killed = school.host.link.broker.mosquitto.process
            killed.kill()
        second.hold(second.cover(card))
        school.until_on("reveal")
        school.advance()
    all_delivered(school)
    assert school.host.link.broker.mosquitto.process is not killed
    assert school.teacher.points() == {"Team 1": [4, 4, 4], "Team 2": [1, 2, 3]}


def test_the_host_is_killed_in_the_middle_of_a_lesson(tmp_path):
    broker_port = free_port()
    (tmp_path / "config.toml").write_text(f"[broker]\nport = {broker_port}\n")
    options = ("--port", free_port(), "--config", tmp_path / "config.toml")
    with School(tmp_path) as school:
        host = HostProcess(tmp_path, *options)
        school.callback(host.close)
        teacher = Teacher(host.url, host.password)
        first, second = school.seat(2, host.code)
        teacher.start()
        school.until_on("card")
        first.hold(first.cover(4))
        all_delivered(school)

        host.process.kill()
        eventually(lambda: not is_listening(broker_port))
        second.hold(second.cover(2))
        school.callback(HostProcess(tmp_path, *options).close)

        # The first result can only come from the host's disk, and the second from the handheld.
        school.until_on("reveal")
        assert teacher.points() == {"Team 1": [4], "Team 2": [2]}


def test_a_handheld_restarts_on_its_card_with_its_markers(school):
    (player,) = school.seat(1)
    school.teacher.start(paced=False)
    school.until_on("card")
    player.play_card(3)
    player.tap(2)
    player.tap(7)
    before = player.look()
    school.switch_off(player)

    player = school.boot(1)
    assert player.look() == before
    player.tap(2)
    player.tap(7)
    player.play_game(1)
    all_delivered(school)
    assert school.teacher.points() == {"Team 1": [3] + [1] * 9}


def test_a_check_that_missed_the_handhelds_disk_is_not_played_again(school):
    (player,) = school.seat(1)
    school.teacher.start(paced=False)
    school.until_on("card")
    school.switch_off(player)
    shutil.copytree(school.folder / "handheld-1", school.folder / "handheld-before")
    player = school.boot(1)
    player.check(1)
    all_delivered(school)
    school.switch_off(player)

    player = school.boot("before")
    school.until_on("reveal", card=1)
    assert player.sees.gained == 1
    assert school.teacher.points() == {"Team 1": [1]}


def test_a_handheld_without_a_network_plays_on_and_delivers_later_once(tmp_path):
    config = BrokerConfig(port=free_port())
    with School(tmp_path).open(config) as school:
        (player,) = school.seat(1)
        school.teacher.start()
        school.until_on("card")
        school.shut()
        player.hold(player.cover(4))
        school.until(lambda: "Play on" in player.words)
        player.choose("Play on")
        player.wait(4)
        player.tap(1)
        player.play_game(3)
        assert player.sees.score == 31
        player.choose("Next")
        assert "To send: 10" in player.words
        school.switch_off(player)

        for _ in range(2):
            school.open(config)
            player = school.boot(1)
            school.until(lambda: is_online(player) and has_delivered(player))  # noqa: B023
            assert school.teacher.points() == {"Team 1": [4] + [3] * 9}
            school.switch_off(player)
            school.shut()


def test_results_of_an_earlier_lesson_go_to_its_own_report(tmp_path):
    config = BrokerConfig(port=free_port())
    with School(tmp_path).open(config) as school:
        (player,) = school.seat(1)
        school.teacher.start(paced=False)
        school.until_on("card")
        school.shut()
        player.play_card(2)
        school.switch_off(player)

        school.open(config).teacher.ask("POST", "api/lesson/finish")
        school.teacher.start(paced=False)
        player = school.boot(1)
        school.until(lambda: player.sees.card == 1 and has_delivered(player))
        assert school.teacher.points() == {"Team 1": []}
        card = school.teacher.report(age=1)["teams"][0]["cards"][0]
        assert (card["status"], card["points"]) == ("late", 2)


@pytest.mark.parametrize("paced", [True, False])
def test_messages_are_lost_repeated_and_delayed_both_ways(tmp_path, monkeypatch, paced):
    rng, publish = Random(5), Connection.publish

    def unreliably(self, topic, payload):
        for _ in range(rng.choice([0, 1, 1, 2, 2, 2, 3, 3, 3, 3])):
            timer = Timer(rng.choice([0, 0, 0.05, 0.3, 0.8]), publish, (self, topic, payload))
            timer.daemon = True
            timer.start()

    monkeypatch.setattr(Connection, "publish", unreliably)
    plans = {f"Team {n}": [rng.randint(0, 4) for _ in range(10)] for n in (1, 2, 3)}
    with School(tmp_path).open() as school:
        players = school.seat(3)
        school.teacher.start(paced=paced)
        for card in range(10):
            school.until_on("card", card=card + 1)
            for player, plan in zip(players, plans.values(), strict=True):
                player.hold(player.cover(plan[card]))
            school.until_on("reveal")
            if paced:
                school.advance()
            else:
                for player in players:
                    player.wait(4)
                    player.tap(1)
        school.until_on("result")
        all_delivered(school)
        assert school.teacher.points() == plans
        assert [player.sees.score for player in players] == list(map(sum, plans.values()))
