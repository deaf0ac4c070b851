import os
import socket
from pathlib import Path

import pytest

from firmware.base import service
from firmware.errors import Fault

STATE = Path("/var/lib/four-of-eight")


@pytest.fixture(autouse=True)
def outside_systemd(monkeypatch):
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID", service.POWER_OFF_VARIABLE):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(params=["file", "abstract"])
def manager(request, tmp_path, monkeypatch):
    """The socket on which systemd would listen."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.setblocking(False)
        listener.bind(str(tmp_path / "notify") if request.param == "file" else "")
        name = os.fsdecode(listener.getsockname())
        monkeypatch.setenv("NOTIFY_SOCKET", name.replace("\0", "@"))
        yield listener


def test_a_message_reaches_systemd(manager):
    service.notify("STATUS=Grün")
    assert manager.recv(100) == "STATUS=Grün".encode()


def test_a_manager_that_does_not_read_never_holds_up_the_loop(manager):
    for _ in range(2000):
        service.notify("WATCHDOG=1")
    assert manager.recv(100) == b"WATCHDOG=1"


@pytest.mark.parametrize("address", ["", "relative", "{tmp}/gone", "{tmp}/" + "long" * 50])
def test_notify_is_silent_without_a_listener(address, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("NOTIFY_SOCKET", address.format(tmp=tmp_path))
    service.notify("READY=1")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("environment", "interval"),
    [
        ({}, None),
        ({"WATCHDOG_USEC": "15000000"}, 5),
        ({"WATCHDOG_USEC": "15000000", "WATCHDOG_PID": "{own}"}, 5),
        ({"WATCHDOG_USEC": "15000000", "WATCHDOG_PID": "{own}0"}, None),
        ({"WATCHDOG_USEC": "0"}, None),
        ({"WATCHDOG_USEC": "soon"}, None),
    ],
)
def test_watchdog_interval(environment, interval, monkeypatch):
    for name, value in environment.items():
        monkeypatch.setenv(name, value.format(own=os.getpid()))
    assert service.watchdog_interval() == interval


def test_power_off_leaves_the_request(tmp_path, monkeypatch):
    monkeypatch.setenv(service.POWER_OFF_VARIABLE, str(tmp_path / "power-off"))
    service.power_off()
    assert (tmp_path / "power-off").exists()


def test_power_off_outside_the_service_says_what_to_do():
    with pytest.raises(Fault, match="sudo poweroff"):
        service.power_off()


def test_power_off_names_a_request_that_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setenv(service.POWER_OFF_VARIABLE, str(tmp_path / "gone" / "power-off"))
    with pytest.raises(Fault, match="gone/power-off: No such file"):
        service.power_off()


@pytest.fixture
def mount(tmp_path, monkeypatch):
    table = tmp_path / "mountinfo"
    monkeypatch.setattr(service, "MOUNT_TABLE", table)

    def add(point, kind):
        escaped = str(point).replace(" ", r"\040")
        with table.open("a") as lines:
            lines.write(f"29 1 179:2 / {escaped} rw,noatime shared:1 - {kind} source rw\n")

    return add


def test_start_up_warns_when_the_overlay_will_swallow_the_state(mount):
    """raspberrypi/bookworm-feedback 137: data vanished under the overlay."""
    mount("/", "overlay")
    assert f"{STATE} is under the read-only overlay" in service.state_warning(STATE)


def test_a_partition_of_its_own_outlasts_the_overlay(mount):
    mount(STATE, "ext4")
    mount("/", "overlay")
    assert service.state_warning(STATE) is None


def test_an_overlay_on_top_of_that_partition_does_not(mount):
    mount(STATE, "ext4")
    mount(STATE, "overlay")
    assert "overlay" in service.state_warning(STATE)


def test_a_neighbour_with_a_similar_name_does_not_count(mount):
    mount("/", "ext4")
    mount("/var/lib/four", "tmpfs")
    assert service.state_warning(STATE) is None


def test_a_link_into_memory_is_followed(mount, tmp_path):
    mount("/", "ext4")
    mount(tmp_path / "ram disk", "tmpfs")
    (tmp_path / "state").symlink_to(tmp_path / "ram disk" / "state")
    assert "in memory" in service.state_warning(tmp_path / "state")


def test_a_system_without_a_mount_table_gives_no_warning(mount):
    assert service.state_warning(STATE) is None


@pytest.mark.skipif(not Path("/dev/shm").is_mount(), reason="needs Linux's /dev/shm")
def test_the_real_mount_table_is_understood():
    assert "in memory" in service.state_warning(Path("/dev/shm/four-of-eight"))
