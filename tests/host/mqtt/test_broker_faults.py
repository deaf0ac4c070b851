"""A broker that is set up wrongly is named as the cause. Each is a Mosquitto on loopback."""

import re
import ssl
import subprocess
from pathlib import Path

import pytest

from firmware.config.link import BrokerConfig
from firmware.errors import Fault
from firmware.host.app import export_accounts
from firmware.host.mqtt import mosquitto
from firmware.host.mqtt.accounts import ACL_FILE, PASSWORD_FILE, write_private
from firmware.host.mqtt.mosquitto import Mosquitto
from firmware.link.mqtt import connection
from tests.support.programs import program
from tests.support.school import School, eventually, free_port

GUIDE = Path(__file__).parents[3] / "docs" / "broker.md"


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "TICK", 0.02)
    with School(tmp_path) as school:
        yield school


def existing_broker(school, config, *settings):
    broker = Mosquitto(school.folder / "broker", ["127.0.0.1"], config.port, settings)
    school.callback(broker.stop)
    return broker


def test_an_access_list_without_the_rooms_lines_is_reported_until_it_is_mended(school, caplog):
    config, acl = BrokerConfig("127.0.0.1", free_port()), school.folder / "broker" / ACL_FILE
    export_accounts(school.folder, config, acl.parent)
    rules = acl.read_text()
    acl.write_text("user somebody-else\ntopic readwrite #\n")
    broker = existing_broker(school, config)
    room = school.open(config).host.room
    eventually(lambda: "access list" in str(room.link_trouble))
    assert "--write-accounts" in str(room.link_trouble)

    acl.write_text(rules)
    broker.reload()
    eventually(lambda: room.link_trouble is None)
    school.seat(1)
    assert caplog.text.count("access list") == 1


def test_without_sighup_a_removed_seat_loses_its_account_by_a_restart(school, monkeypatch):
    monkeypatch.delattr("signal.SIGHUP")
    removed, staying = school.open().seat(1) + school.seat(1)
    broker = school.host.link.broker
    first, account = broker.mosquitto.process, school.host.room.roster.username(1)
    school.switch_off(removed)
    school.teacher.ask("DELETE", "api/teams/1")
    eventually(lambda: broker.mosquitto.process is not first)
    assert f"{account}:" not in (school.folder / "host" / "broker" / PASSWORD_FILE).read_text()
    school.teacher.start()
    school.until_on("card", staying)


def tls_broker(school, *, as_the_guide_says):
    """With the guide's own commands, or without the extensions that mosquitto-tls(7) leaves out."""
    program("openssl", package="openssl")
    commands = re.search(r"```sh\n(openssl .*?)```", GUIDE.read_text(), re.DOTALL)[1]
    commands = commands.replace("DNS:mqtt.school.example", "IP:127.0.0.1")
    if not as_the_guide_says:
        commands = re.sub(r"-addext keyUsage=\S+", "", commands)
    subprocess.run(["sh", "-ec", commands], cwd=school.folder, check=True, capture_output=True)
    config = BrokerConfig("127.0.0.1", free_port(), tls=True, ca_file=str(school.folder / "ca.crt"))
    export_accounts(school.folder, config, school.folder / "broker")
    existing_broker(school, config, "certfile ../broker.crt", "keyfile ../broker.key")
    return config


def verify(monkeypatch, *, strictly):
    """As Python does from 3.13 on, or as it did before."""
    create = ssl.create_default_context

    def context(**options):
        made = create(**options)
        made.verify_flags &= ~ssl.VERIFY_X509_STRICT
        made.verify_flags |= ssl.VERIFY_X509_STRICT if strictly else 0
        return made

    monkeypatch.setattr(ssl, "create_default_context", context)


def test_the_guides_certificates_pass_strict_verification(school, monkeypatch, caplog):
    verify(monkeypatch, strictly=True)
    school.open(tls_broker(school, as_the_guide_says=True)).seat(1)
    assert "certificate" not in caplog.text


@pytest.mark.parametrize("strictly", [True, False], ids=["new Python", "old Python"])
def test_a_ca_that_trixie_refuses_is_named_with_the_fix(school, monkeypatch, caplog, strictly):
    verify(monkeypatch, strictly=strictly)
    school.open(tls_broker(school, as_the_guide_says=False))
    eventually(lambda: "Python 3.13" in caplog.text)
    assert "key usage" in caplog.text
    assert "docs/broker.md" in caplog.text


def start_fails(folder, *settings):
    program("mosquitto", package="mosquitto")
    for name in (PASSWORD_FILE, ACL_FILE):
        write_private(folder / name, [])
    with pytest.raises(Fault) as caught:
        Mosquitto(folder, ["127.0.0.1"], free_port(), settings)
    assert "is taken" not in str(caught.value)
    return str(caught.value)


def test_a_mosquitto_that_may_not_read_its_config_points_to_apparmor(tmp_path, monkeypatch):
    """Mosquitto says the same of a missing file as of a forbidden one."""
    monkeypatch.setattr(mosquitto, "write_private", lambda *_: None)
    message = start_fails(tmp_path)
    assert f'"{tmp_path}/*" r,' in message
    assert "/etc/apparmor.d/local/mosquitto" in message


def test_a_mosquitto_that_has_dropped_an_option_is_named_by_its_version(tmp_path):
    assert "Install Mosquitto 2" in start_fails(tmp_path, "option_of_another_version true")
