"""A handheld that joined after the backup shares its seat with nobody, and can join again."""

import shutil

import pytest

from firmware.config.link import BrokerConfig
from firmware.host.app import export_accounts, room_file
from firmware.host.mqtt.mosquitto import Mosquitto
from firmware.host.room.backup import restore, write_backup
from firmware.link.joining import ask_to_join
from firmware.link.messages import Role
from firmware.link.session import Status
from tests.support.school import School, free_port, is_online


def copy_by_hand(room, backup):
    shutil.copy(backup, room)


def restore_on_a_new_computer(room, backup):
    shutil.rmtree(room.parent)
    restore(room, backup)


def join_again(school, player):
    player.tap(2)
    for button in school.host.code:
        player.tap(int(button))
    school.until(lambda: is_online(player))


@pytest.mark.parametrize("bring_back", [copy_by_hand, restore_on_a_new_computer])
def test_its_password_does_not_fit_when_its_number_is_given_again(tmp_path, bring_back):
    room, backup, port = room_file(tmp_path), tmp_path / "backup.db", free_port()
    with School(tmp_path) as school:
        (old,) = school.open(port=port).seat(1)
        write_backup(room, backup)
        school.shut()
        bring_back(room, backup)
        (since,) = school.open(port=port).seat(1)
        lost = since.handheld.membership.seat.ticket
        school.shut()

        bring_back(room, backup)
        newcomer = ask_to_join(school.open(port=port).host.code)
        assert newcomer.seat == lost.seat
        assert newcomer.account.password != lost.account.password
        school.until(lambda: since.handheld.membership.status is Status.REFUSED)
        join_again(school, since)
        school.until(lambda: is_online(old))
        assert [player.handheld.membership.team for player in (old, since)] == ["Team 1", "Team 3"]


def test_on_an_existing_broker_it_is_told_and_its_number_is_passed_over(tmp_path):
    room, backup = room_file(tmp_path), tmp_path / "backup.db"
    config = BrokerConfig("127.0.0.1", free_port())
    with School(tmp_path) as school:
        export_accounts(tmp_path, config, tmp_path / "broker")
        school.callback(Mosquitto(tmp_path / "broker", ["127.0.0.1"], config.port).stop)
        write_backup(room, backup)
        (since,) = school.open(config).seat(1)
        school.shut()

        copy_by_hand(room, backup)
        school.open(config).until(lambda: since.handheld.membership.was_removed)
        assert ask_to_join(school.host.code).seat == 2
        join_again(school, since)


def test_a_seat_keeps_its_password_when_it_becomes_a_kiosk_and_the_host_restarts(school):
    ticket = ask_to_join(school.host.code)
    roster = school.host.room.roster
    school.host.call(lambda: roster.set_role(roster.seats[ticket.seat], Role.KIOSK))
    school.shut()
    assert ask_to_join(school.open().host.code, ticket) == ticket
