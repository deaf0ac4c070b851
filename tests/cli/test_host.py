import asyncio
import re
import socket
import subprocess
import sys
from contextlib import closing
from urllib.error import HTTPError

import aiohttp
import pytest

from firmware.cli.main import main
from firmware.host.http import network
from firmware.host.mqtt import mosquitto
from firmware.link.code import host_of
from firmware.link.joining import ask_to_join
from tests.support.disk import command
from tests.support.programs import program
from tests.support.school import HostProcess, Teacher, eventually, free_port


@pytest.fixture(autouse=True)
def own_signals(monkeypatch):
    program("mosquitto", package="mosquitto")
    monkeypatch.setattr("signal.signal", lambda *_: None)


def fault_of(capsys, folder, *options, config=""):
    (folder / "config.toml").write_text(f"[broker]\n{config}\n")
    fixed = ["--no-browser", "--state-dir", folder, "--config", folder / "config.toml"]
    assert main(["host", "--port", "0", *map(str, [*fixed, *options])]) == 1
    return capsys.readouterr().err


def test_a_restart_keeps_code_and_password_and_a_new_password_logs_everyone_out(tmp_path):
    port, starts, teacher = free_port(), [], None
    for options in ([], [], ["--new-password"]):
        host = HostProcess(tmp_path, "--port", port, *options)
        try:
            starts.append((host.code, host.password))
            teacher = teacher or Teacher(host.url, host.password)
            if options:
                with pytest.raises(HTTPError, match="401"):
                    teacher.ask("GET", "api/lessons")
            else:
                assert teacher.ask("GET", "api/lessons") == []
                assert ask_to_join(host.code).account.port == port + 1
        finally:
            host.close()
        assert host.process.returncode == 0
    assert starts[0] == starts[1]
    assert starts[2][1] != starts[0][1]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere loopback has one address")
def test_listen_puts_that_address_in_the_code_and_the_ticket(tmp_path):
    host = HostProcess(tmp_path, "--port", 0, "--listen", "127.0.0.2")
    try:
        assert host_of(host.code)[0] == "127.0.0.2"
        assert ask_to_join(host.code).account.addresses == ("127.0.0.2",)
    finally:
        host.close()


def test_listen_without_a_network_asks_for_the_address(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(network, "computers_address", lambda: "")
    assert "give its address" in fault_of(capsys, tmp_path, "--listen")


def test_a_port_in_use_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: it is in use" in fault_of(capsys, tmp_path, "--port", port)
        said = fault_of(capsys, tmp_path, "--sim", 1, config=f"port = {port}")
        assert f"does not start on port {port}" in said
        assert "Address already in use" in said


def test_simulated_handhelds_without_mosquitto_are_told_its_package(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(mosquitto.shutil, "which", lambda *_, **__: None)
    said = fault_of(capsys, tmp_path, "--sim", 2)
    assert "sudo apt install mosquitto" in said
    assert "leave out --sim" in said


@pytest.mark.parametrize(
    ("config", "why"),
    [
        ("tls = true", "broker.tls needs broker.host"),
        ('host = "127.0.0.1"\nca_file = "ca.pem"', "broker.ca_file needs broker.tls"),
        ("port = 70000", "broker.port"),
    ],
)
def test_a_wrong_broker_section_names_its_key(tmp_path, capsys, config, why):
    assert why in fault_of(capsys, tmp_path, config=config)


def test_write_accounts_gives_a_file_that_mosquittos_own_tool_can_edit(tmp_path, capsys):
    folder = tmp_path / "for-the-broker"
    (tmp_path / "config.toml").write_text('[broker]\nhost = "127.0.0.1"\nusername = "staff"\n')
    options = ["--state-dir", tmp_path, "--config", tmp_path / "config.toml", "--write-accounts"]
    assert main(["host", *map(str, options), str(folder)]) == 0
    assert str(folder / "acl") in capsys.readouterr().out
    assert (folder / "acl").read_text().startswith("user staff\n")
    tool = program("mosquitto_passwd", package="mosquitto")
    subprocess.run([tool, "-b", folder / "passwords", "staff", "secret"], check=True)
    assert len((folder / "passwords").read_text().splitlines()) == 401


def test_a_second_host_is_refused_and_a_game_runs_beside_the_first(tmp_path, capsys):
    with closing(HostProcess(tmp_path, "--port", 0)):
        assert "room.db: another host is using it" in fault_of(capsys, tmp_path)
        game = command("replay", "--state-dir", tmp_path, "--side", "green")
        assert subprocess.run(game, input=b"tap 1\n", capture_output=True).stderr == b""


def teams_online(host):
    async def first_view():
        jar = aiohttp.CookieJar(unsafe=True)
        async with aiohttp.ClientSession(cookie_jar=jar) as session:
            await session.post(f"{host.url}api/login", json={"password": host.password})
            async with session.ws_connect(f"{host.url}api/live") as live:
                return await live.receive_json()

    return [team["seat"] for team in asyncio.run(first_view())["teams"] if team["online"]]


def test_the_simulated_class_comes_back_after_joining_was_closed(tmp_path):
    with closing(HostProcess(tmp_path, "--port", 0, "--sim", 2)) as host:
        eventually(lambda: teams_online(host) == [1, 2])
        Teacher(host.url, host.password).ask("PUT", "api/door", open=False)
    with closing(HostProcess(tmp_path, "--port", 0, "--sim", 3)) as host:
        assert "simulator" in host.process.stdout.readline()
        eventually(lambda: teams_online(host) == [1, 2])
        assert "closed" in host.code
    assert host.process.returncode == 0


def test_a_killed_host_takes_its_simulator_with_it(tmp_path):
    host = HostProcess(tmp_path, "--port", 0, "--sim", 1)
    with host.process:
        port = int(re.search(r":(\d+)/", host.process.stdout.readline())[1])
        host.process.kill()
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", port)) != 0
