"""Flash, copy, boot: a handheld that never sees a network or a terminal, and runs on a battery.

The plug is pulled whenever the card comes out. Each test carries on from the last."""

from types import SimpleNamespace

import pytest

from firmware.base.words import say
from firmware.display.views import demo
from firmware.handheld.runtime.screen import ONWARD
from firmware.handheld.screens.menu import Confirm
from tests.systemd.card import NUMBER
from tests.vm import sd_card
from tests.vm.installed import (
    CONFIG,
    DECK,
    HOST,
    PLAY_GREEN,
    PLAY_ON,
    RELEASE,
    STATE,
    carry_on,
    journal_of,
    open_the_first_room,
    saved_game,
    unit,
    wait_until_ready,
)
from tests.vm.machine import PATIENCE, Machine, eventually

LOG = "four-of-eight.log"
CARD_UNIT = "four-of-eight-card"
AN_INSTALL = 3 * PATIENCE
A_DAY, FIRST_BUILT = 86_400, 1_800_000_000
MAKERS_CONFIG = b"\xef\xbb\xbf[game]\r\nsleep_after = 3600\r\n"  # As Notepad may save it.
QUESTION = "Which are tools?"
MIGRATED = "/run/four-of-eight/migrated"
# A release that changes the database's format and then does not start: it hangs until it is told
# to fail, so that the plug can be pulled at the worst moment.
BAD_START = f"""

def run(args):
    import os, sqlite3, time
    with closing(sqlite3.connect("{STATE}/state.db")) as database:
        database.executescript("ALTER TABLE documents RENAME TO papers; PRAGMA user_version = 99")
    os.sync()
    Path("{MIGRATED}").touch()
    while not Path("/run/fail-now").exists():
        time.sleep(1)
    raise SystemExit("a bad release")
"""


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    card = sd_card.BootPartition(tmp_path_factory.mktemp("vm") / "boot.img")
    card.flash()
    return card


@pytest.fixture(scope="module")
def machine(card):
    machine = Machine(card.disk.parent, sd_card.root_disk(), card.disk)
    machine.fitted.add("battery")
    yield machine
    machine.cut_power()


@pytest.fixture(scope="module")
def kept():
    """The `game` that no update may lose."""
    return SimpleNamespace()


def named(build):
    return f"{NUMBER} ({build})"


def log_of(machine):
    return machine.run(f"cat /boot/firmware/{LOG}")


def wait_for_the_card(machine, last_words):
    """Until the card's unit has ended, with these words in the log."""

    def has_ended():
        return last_words in log_of(machine) and unit(machine, "MainPID", CARD_UNIT) == "0"

    eventually(has_ended, f"{last_words!r} in the card's log", AN_INSTALL)


def running_build(machine):
    """That of the game's process, wherever the link may point."""
    wait_until_ready(machine)
    program = machine.run(f"tr '\\0' '\\n' </proc/{unit(machine, 'MainPID')}/cmdline | head -1")
    return machine.run(f"{program} -Ic 'from firmware.base.version import *; print(version())'")


def look_at_the_version(handheld, build):
    """From the main menu, and back to it."""
    handheld.choose("menu.settings", "menu.more", "menu.version")
    handheld.wait_for(named(build))
    handheld.choose("menu.back", "menu.back", "menu.back")


def drain(machine, percent):
    machine.run(f"python3 /usr/local/lib/vm/battery.py {percent}")


def test_the_first_boot_installs_with_no_network_and_restarts(machine, card):
    card.unpack(sd_card.build_zip(machine.scratch, "first", FIRST_BUILT))
    card.write("config.toml", MAKERS_CONFIG)
    card.write("decks/Tools.csv", DECK.encode())
    machine.boot()
    assert machine.run("ls /sys/class/net") == "lo"
    assert "restart" in machine.wait_until_off(AN_INSTALL)

    log = card.read(LOG).decode()
    assert f"Installed {named('first')}." in log and "PROBLEM" not in log, log
    assert "Took in config.toml." in log and "Took in decks/Tools.csv." in log, log
    assert "\x1b" not in log and "Traceback" not in log, log


def test_it_offers_the_self_test_and_then_the_menu_with_its_version(machine, handheld):
    machine.fitted.add("radios")
    machine.boot()
    machine.fitted.remove("radios")
    handheld.wait_for(say("en", "selftest.offer"))
    handheld.hold(1)
    handheld.wait_for(PLAY_GREEN)
    look_at_the_version(handheld, "first")
    machine.run(f"test ! -e {STATE}/offer-selftest")
    wait_for_the_card(machine, "The game is running.")
    assert unit(machine, "NRestarts") == "0"
    assert "ordering cycle" not in machine.run("journalctl --boot")


def test_the_makers_settings_from_imager_and_from_the_card_hold(machine):
    machine.run(f"test -e {sd_card.RUNCMD_RAN}; id teacher")
    assert machine.run("hostname; systemctl is-enabled ssh").split() == ["quiz-3", "enabled"]
    assert "\nsleep_after = 3600" in machine.run(f"cat {CONFIG}")
    assert machine.run(f"find {STATE} ! -user four-of-eight") == ""


def test_a_room_opens_on_the_broker_from_the_card(machine, handheld):
    open_the_first_room(handheld)
    eventually(lambda: unit(machine, "SubState", HOST) == "running", "the host")
    assert machine.run("ps -o user:32= -C mosquitto") == HOST  # And none for the whole system.
    handheld.tap(ONWARD)
    address = handheld.scan("http://").split("#")[0]
    machine.run(f"python3 -c 'import urllib.request as web; web.urlopen(\"{address}\")'")
    handheld.tap(ONWARD, ONWARD)
    handheld.choose("wifi.close_room")
    handheld.tap(Confirm.YES)
    eventually(lambda: unit(machine, "ActiveState", HOST) == "inactive", "the room to close")


def test_the_deck_from_the_card_is_played(machine, handheld, kept):
    machine.run("systemctl restart four-of-eight")
    handheld.choose("menu.deck")
    handheld.pick("Tools")
    handheld.pick(PLAY_GREEN)
    handheld.tap(*[ONWARD] * demo.STEPS)
    handheld.wait_for(QUESTION)
    handheld.tap(2, 7)
    machine.run("sleep 1")  # As long as markers may lag.
    kept.game = saved_game(machine)
    assert kept.game["out"] == [2, 7]


def test_a_damaged_folder_is_refused(machine, card, handheld):
    machine.cut_power()
    card.unpack(sd_card.build_zip(machine.scratch, "second", FIRST_BUILT + A_DAY))
    wheel = next(name for name in card.names() if "/wheels/gpiozero" in name)
    card.write(wheel, card.read(wheel)[:-1000])  # The card came out too soon.
    machine.boot()
    wait_for_the_card(machine, f"PROBLEM: {wheel} is damaged.")
    assert handheld.has_shown(say("en", "install.refused"))
    handheld.wait_for(PLAY_ON)
    assert running_build(machine) == named("first")


def test_a_whole_copy_updates_it_and_keeps_the_users_data(machine, card, handheld, kept):
    machine.cut_power()
    card.unpack(machine.scratch / "second.zip")
    machine.boot()
    wait_for_the_card(machine, f"Installed {named('second')}.")
    assert handheld.has_shown(say("en", "install.updating"))
    assert saved_game(machine) == kept.game
    assert "Tools" in machine.run("four-of-eight deck list")
    assert "\nsleep_after = 3600" in machine.run(f"cat {CONFIG}")
    handheld.wait_for(PLAY_ON)  # And no second offer of the self-test.
    handheld.choose("menu.main_menu")
    look_at_the_version(handheld, "second")


def test_the_plug_is_pulled_once_an_update_has_changed_the_database(machine, card):
    machine.cut_power()
    card.unpack(sd_card.build_zip(machine.scratch, "third", FIRST_BUILT + 2 * A_DAY, BAD_START))
    machine.boot()
    eventually(lambda: machine.attempt(f"test -e {MIGRATED}")[0] == 0, "the switch", AN_INSTALL)
    machine.run(f"grep -q 'a bad release' {RELEASE}/source/firmware/cli/run.py")
    machine.cut_power()


def test_the_first_frame_does_not_wait_for_cloud_init(machine, card, handheld):
    card.write(sd_card.HOLD_UP, b"")
    machine.boot()
    eventually(lambda: machine.attempt(f"test -e {sd_card.HELD_UP}")[0] == 0, "cloud-init")
    handheld.wait_for(PLAY_ON)
    assert unit(machine, "ActiveState", "sysinit.target") == "inactive"


def test_the_old_version_and_its_data_are_back(machine, handheld, kept):
    assert running_build(machine) == named("second")
    assert saved_game(machine) == kept.game
    carry_on(handheld)
    handheld.wait_for(QUESTION)
    handheld.tap(2)
    machine.run("sleep 1")
    kept.game = saved_game(machine)
    assert kept.game["out"] == [7] and unit(machine, "NRestarts") == "0"


def test_the_next_try_fails_and_is_undone_too(machine, handheld, kept):
    machine.run(f"touch /run/fail-now; rm /boot/firmware/{sd_card.HOLD_UP}")
    wait_for_the_card(machine, f"PROBLEM: {named('third')} was not installed")
    assert "was cut short" in log_of(machine) and "a bad release" in log_of(machine)
    handheld.wait_for(PLAY_ON)
    assert running_build(machine) == named("second")
    assert saved_game(machine) == kept.game


def test_a_draining_battery_warns_and_switches_the_machine_off(machine, handheld):
    assert "Battery: found sbs-" in eventually(lambda: journal_of(machine), "the battery")
    carry_on(handheld)
    handheld.tap(4)
    drain(machine, 12)
    warning = say("en", "menu.battery_low", percent=12)
    eventually(lambda: handheld.has_shown(warning), "the warning")
    drain(machine, 4)
    handheld.wait_for(say("en", "menu.battery_empty"))
    assert "Power down" in machine.wait_until_off()


def test_the_game_is_there_on_a_full_battery(machine, handheld):
    machine.boot()
    handheld.wait_for(PLAY_ON)
    assert saved_game(machine)["out"] == [4, 7]
    machine.run("systemctl is-system-running --wait || true")
    eventually(lambda: unit(machine, "MainPID", CARD_UNIT) == "0", "the card's unit to end")
    assert log_of(machine).count(f"Installing {named('third')}.") == 2  # Not at every boot.
    assert running_build(machine) == named("second")
