"""Opening a running host. Other loopback addresses stand in for the computer's networks."""

import json
import socket
import sys
import time
from contextlib import closing
from types import SimpleNamespace
from urllib.error import HTTPError

import pytest

from firmware.base.words import worded
from firmware.cli.announcing import announce_the_host, announce_the_place
from firmware.config.link import BrokerConfig
from firmware.host.app import Host
from firmware.host.http import network
from firmware.host.http.network import computers_address
from firmware.host.mqtt import mosquitto
from firmware.link.code import host_of
from firmware.link.joining import JoinRefusal, ask_to_join
from firmware.web.server import LOOPBACK
from tests.support.phone import Phone, Socket, room_seen_by
from tests.support.school import School, Teacher, eventually, free_port, has_delivered

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="loopback has one address")
WIFI, OTHER_WIFI = "127.0.0.2", "127.0.0.3"


@pytest.fixture(autouse=True)
def computer(monkeypatch):
    computer = SimpleNamespace(address=WIFI)
    monkeypatch.setattr(network, "computers_address", lambda: computer.address)
    monkeypatch.setattr(network, "GLANCE_SECONDS", 0.02)
    return computer


@pytest.fixture
def school(tmp_path):
    with School(tmp_path) as school:
        yield school


def choose(school, is_open):
    school.teacher.ask("PUT", "api/network", open=is_open)


def refusal(teacher, is_open, language="en"):
    with pytest.raises(HTTPError, match="409") as refused:
        body = json.dumps({"open": is_open}).encode()
        teacher.fetch("PUT", "api/network", body, {"Accept-Language": language})
    return refused.value.read().decode()


def listens(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def reached_at(host, address):
    """The pages, and the broker."""
    ports = host.call(lambda: (host.port, host.link.broker.account.port))
    return [listens(address, port) for port in ports]


def test_opening_lets_the_others_in_and_closing_drops_them_alone(school):
    host = school.open().host
    own_page = school.enter_context(closing(Socket(school.teacher, "api/live")))
    assert reached_at(host, WIFI) == [False, False]

    choose(school, True)
    room = room_seen_by(school.teacher)
    assert room["network"] == {"open": True, "fixed": False}
    assert room["address"] == f"{WIFI}:{host.port}"
    assert host_of(host.code) == (WIFI, host.port)
    assert ask_to_join(host.code).account.addresses == (WIFI,)
    assert reached_at(host, WIFI) == [True, True]
    phone = school.enter_context(closing(Phone(f"http://{room['address']}/", room["pin"])))
    choose(school, True)
    assert room_seen_by(school.teacher) == room

    choose(school, False)
    assert reached_at(host, WIFI) == [False, False]
    eventually(lambda: phone.tab.close_code)
    assert host_of(host.code) == (LOOPBACK, host.port)
    school.teacher.start()
    eventually(lambda: "Sums" in own_page.received[-1])


def test_handhelds_play_on_through_opening_and_closing(school):
    players = school.open().seat(1)
    school.teacher.start(paced=False)
    choose(school, True)
    players += school.seat(1)
    school.until_on("card")
    choose(school, False)
    for player in players:
        player.play_card(4)
    choose(school, True)
    school.until(lambda: all(map(has_delivered, players)))
    assert school.teacher.points() == {"Team 1": [4], "Team 2": [4]}


def test_a_teacher_on_another_device_hears_that_it_is_closed(school):
    choose(school.open(), True)
    Teacher(f"http://{WIFI}:{school.host.port}/", school.password).ask(
        "PUT", "api/network", open=False
    )
    assert not school.host.room.place.is_open


def test_without_a_network_it_says_so_and_stays_closed(school, computer):
    computer.address = ""
    assert "on no network" in refusal(school.open().teacher, True)
    assert "in keinem Netzwerk" in refusal(school.teacher, True, "de")
    computer.address = WIFI
    school.host._server.wait_for(school.host.network.follow())
    assert not school.host.room.place.is_open


def test_a_port_that_is_taken_on_the_network_is_named(school):
    port = school.open().host.port
    with socket.create_server((WIFI, port)):
        assert f"{WIFI}, port {port} (Address already in use)" in refusal(school.teacher, True)
    assert not school.host.room.place.is_open


def test_it_follows_the_computer_to_another_network_and_off_it(school, computer):
    choose(school.open(), True)
    host = school.host
    for address, former in [(OTHER_WIFI, WIFI), ("", OTHER_WIFI), (WIFI, OTHER_WIFI)]:
        computer.address, now = address, address or LOOPBACK
        eventually(lambda now=now: host.room.place.address == now)
        assert host.room.place.is_open == bool(address)
        assert host_of(host.code) == (now, host.port)
        assert reached_at(host, now) == [True, True]
        eventually(lambda former=former: reached_at(host, former) == [False, False])


def test_a_restart_comes_back_open_with_the_same_ports_and_code(school, capsys):
    choose(school.open(), True)
    before = room_seen_by(school.teacher), school.host.link.broker.account
    school.shut()
    assert (room_seen_by(school.open().teacher), school.host.link.broker.account) == before
    announce_the_host(school.host)
    told = announce_the_place(school.host, None)
    announce_the_place(school.host, told)
    lines = capsys.readouterr().out.splitlines()
    starts = ["The teacher's", "Password", "Join code", f"Pupils join at http://{WIFI}", "PIN"]
    assert all(map(str.startswith, lines, starts))
    assert len(lines) == 6
    assert "open to the network" in lines[5] and "24 hours" in lines[5]

    choose(school, False)
    school.shut()
    assert not school.open().host.room.place.is_open


def test_a_network_that_comes_after_the_start_is_joined(school, computer):
    choose(school.open(), True)
    school.shut()
    computer.address = ""
    assert not school.open().host.room.place.is_open
    computer.address = WIFI
    eventually(lambda: school.host.room.place.is_open)


def test_a_remembered_port_that_is_taken_gives_way_to_a_free_one(school):
    choose(school.open(), True)
    port = school.host.port
    school.shut()
    with socket.create_server((LOOPBACK, port)):
        assert listens(WIFI, school.open().host.port)


@pytest.mark.parametrize(("hours", "is_open"), [(23, True), (25, False), (-0.5, True), (-2, False)])
def test_the_choice_lasts_a_day(school, monkeypatch, hours, is_open):
    choose(school.open(), True)
    school.shut()
    later = SimpleNamespace(time=lambda: time.time() + hours * 3600)
    monkeypatch.setattr("firmware.host.http.network_choice.time", later)
    assert school.open().host.room.place.is_open == is_open


@pytest.mark.parametrize(("version", "is_open"), [(1, True), (2, False)])
def test_a_choice_stored_in_format_1_is_read_and_a_newer_one_is_not(school, version, is_open):
    (school.folder / "host").mkdir()
    stored = f'{{"at":{int(time.time())},"port":{free_port()},"format":{version}}}'
    (school.folder / "host" / "open.json").write_text(stored)
    assert school.open().host.room.place.is_open == is_open


def test_neither_a_backup_nor_a_damaged_file_opens_a_host(school, tmp_path):
    choose(school.open(), True)
    folder = tmp_path / "elsewhere" / "host"
    folder.mkdir(parents=True)
    (folder / "room.db").write_bytes(school.teacher.fetch("GET", "api/backup"))
    for _ in range(2):
        with closing(Host(folder.parent)) as host:
            assert not host.room.place.is_open
        (folder / "open.json").write_bytes(b'{"at": 1e999, "port": \xff')


@pytest.mark.parametrize(("bind", "is_open"), [(OTHER_WIFI, True), (LOOPBACK, False)])
def test_listen_decides_whatever_was_chosen(school, bind, is_open):
    choose(school.open(), True)
    school.shut()
    with closing(Host(school.folder, bind)) as host:
        teacher = Teacher(host.url, school.password)
        teacher.ask("PUT", "api/network", open=is_open)
        assert "--listen" in refusal(teacher, not is_open)
        assert room_seen_by(teacher)["network"] == {"open": is_open, "fixed": True}
        assert reached_at(host, WIFI) == [False, False]


def test_with_no_router_the_computers_own_hotspot_is_found(monkeypatch):
    monkeypatch.setattr(network, "own_address", lambda: "laptop.local")
    monkeypatch.setattr(network, "_HOTSPOTS", (OTHER_WIFI,))
    assert computers_address() == OTHER_WIFI
    monkeypatch.setattr(network, "_HOTSPOTS", ())
    assert computers_address() == ""


@pytest.mark.parametrize(
    ("system", "how"), [("linux", "apt"), ("darwin", "brew"), ("win32", "mosquitto.org")]
)
def test_without_mosquitto_it_opens_all_the_same_and_seats_no_handheld(
    school, monkeypatch, system, how
):
    monkeypatch.setattr(mosquitto.shutil, "which", lambda *_, **__: None)
    monkeypatch.setattr(mosquitto, "sys", SimpleNamespace(platform=system))
    choose(school.open(), True)
    room = school.host.room
    assert listens(WIFI, school.host.port)
    assert how in worded("en", room.place.handhelds_need)
    assert how in (german := worded("de", room.place.handhelds_need)) and "Bitte" in german
    assert ask_to_join(school.host.code) is JoinRefusal.NOT_READY
    assert not room.roster.seats


def test_a_broker_that_cannot_start_is_tried_again_at_the_next_move(school):
    config = BrokerConfig(port=free_port())
    with socket.create_server((LOOPBACK, config.port)):
        room = room_seen_by(school.open(config).teacher)
    assert f"does not start on port {config.port}" in room["handhelds_need"]
    choose(school, True)
    assert room_seen_by(school.teacher)["handhelds_need"] == ""
    school.seat(1)


@pytest.mark.parametrize("script", ["#!/bin/sh\nexec sleep 600\n", "no program"])
def test_a_mosquitto_that_hangs_or_is_no_program_does_not_hold_the_host_up(
    school, monkeypatch, tmp_path, script
):
    (program := tmp_path / "mosquitto").write_text(script)
    program.chmod(0o700)
    monkeypatch.setattr(mosquitto.shutil, "which", lambda *_, **__: str(program))
    monkeypatch.setattr(mosquitto, "_TIME_TO_START", 0.05)
    assert "Install Mosquitto 2" in room_seen_by(school.open().teacher)["handhelds_need"]
