"""The first installation from the SD card, and the maker's config and decks."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from firmware.config import Config, load_config
from firmware.decks.library import Library
from tests.systemd.card import NUMBER

DECK = "".join(f"word {number},Wort {number}\r\n" for number in range(40))
I2C = '\ufeff[display]\r\nbus = "i2c"\r\n'
RECORDS_1 = Path(__file__).with_name("fixtures") / "records-1.json"
REFUSAL = "systemctl start four-of-eight-notice@refused.service"


def add_deck(card, name, text=DECK):
    (card.top / "decks").mkdir(exist_ok=True)
    (card.top / "decks" / name).write_text(text)


def test_it_installs_with_no_network_restarts_once_and_then_keeps_still(pi, card):
    (pi.root / "usr/sbin/mosquitto").unlink()
    pi.set("apt-busy")
    assert f"Installed {NUMBER} (first)" in card.boot()
    assert (pi.root / "usr/sbin/mosquitto").exists()
    assert pi.has("rebooting") and not pi.called("apt-get")
    assert pi.called("dpkg")[0].endswith("packages/trixie/mosquitto.deb")
    assert "systemctl --quiet disable --now mosquitto.service" in pi.calls
    assert card.led.read_text() == "actpwr" and (pi.state / "offer-selftest").exists()
    assert card.boot() == "The game is running.\n" and pi.has("active")
    assert card.is_left_alone()
    assert {path.name[:7] for path in pi.current.parent.iterdir()} == {
        *("buses", "card", "current", "release")
    }


@pytest.mark.parametrize(
    ("job", "first", "last"), [("waiting", 120, 0), ("running", 600, 600)], ids=["dialog", "apt"]
)
def test_cloud_init_is_let_finish_but_cannot_hold_it_up_for_ever(pi, card, job, first, last):
    pi.set("jobs", f"81 cloud-final.service start {job}")
    assert "Installed" in card.boot() and pi.has("rebooting")
    began = pi.calls.index("systemd-sysusers -")
    ended = pi.calls.index("systemctl --quiet enable four-of-eight-card.service")
    waits = [5 * calls.count("sleep 5") for calls in (pi.calls[:began], pi.calls[ended:])]
    assert waits == [first, last]


def test_on_another_debian_the_log_says_what_a_room_lacks(pi, card):
    (pi.root / "usr/sbin/mosquitto").unlink()
    (pi.root / "etc/os-release").write_text("VERSION_CODENAME=bookworm\n")
    assert "needs mosquitto, which the card could not bring" in card.boot()
    assert not pi.called("dpkg") and not pi.called("apt-get") and card.installed == "first"


def test_a_system_that_lacks_a_package_is_explained_once_and_apt_is_not_asked(pi, card):
    pi.unset("has-lgpio")
    assert "lacks python3-lgpio. Flash 64-bit" in card.boot()
    assert not pi.called("apt-get") and card.led.read_text() == "timer"
    assert not card.boot()


@pytest.mark.parametrize(
    "moment",
    [
        "systemctl*enable four-of-eight-card.service",  # in vendor-data
        "python*pip install*",
        "sync*config.txt.new",
        "systemctl*restart four-of-eight.service",
    ],
)
def test_a_first_installation_goes_on_after_a_power_cut(pi, card, moment):
    pi.set("cut", moment)
    assert "Installed" not in card.boot() and not pi.has("cut")
    assert "The game is running" in card.switch_on()
    assert card.installed == "first" and (pi.state / "offer-selftest").exists()
    assert "dtparam=spi=on" in pi.config_txt.read_text()
    assert len(list(pi.current.parent.glob("release-*"))) == 1


def test_a_missing_folder_is_named_and_installed_once_it_is_there(card):
    shutil.rmtree(card.folder)
    assert "PROBLEM: The folder four-of-eight is missing" in card.boot()
    card.unpack(100, "first")
    assert "Installed" in card.switch_on()


def test_notepads_config_and_a_macs_decks_are_taken_in_before_the_one_restart(pi, card):
    (card.top / "Config.toml.txt").write_bytes(I2C.encode())
    for name in ("Wörter.csv", "._Wörter.csv", ".DS_Store", "Thumbs.db", "~$Wörter.xlsx"):
        add_deck(card, name, DECK if name == "Wörter.csv" else "\0")
    said = card.switch_on()
    assert "Took in Config.toml.txt" in said and "Took in decks/Wörter.csv" in said
    assert "PROBLEM" not in said and said.count("Restarting") == 1
    assert "SDA" in said and "dtparam=i2c_arm=on" in pi.config_txt.read_text()
    assert "/dev/i2c-1" in pi.current.with_name("buses").read_text()
    assert Library(pi.state).names() == ["Wörter"]


def test_an_edited_example_a_doubled_ending_and_a_loose_deck_are_taken_in(pi, card):
    example = (card.folder / "config-example.toml").read_text()
    (card.top / "config-example.toml").write_text(example)
    assert "Reading" not in card.switch_on()  # nor the Pi's own config.txt and cmdline.txt
    for seconds, name in enumerate(["four-of-eight/config-example.toml", "config.toml.toml"], 33):
        (card.top / name).write_text(example.replace("# dim_after = 60", f" dim_after = {seconds}"))
        assert f"Took in {name}." in card.boot()
        assert load_config(pi.config).game.dim_after == seconds
    (card.top / "Words.CSV").write_text(DECK)
    assert "Took in Words.CSV" in card.boot() and Library(pi.state).names() == ["Words"]


def test_a_deck_whose_name_has_lost_its_accents_is_taken_in_with_a_hint(pi, card):
    add_deck(card, "W?rter.csv")
    assert "only plain letters" in card.boot() and len(Library(pi.state).names()) == 1


def test_what_was_changed_on_the_handheld_stays_until_the_cards_file_changes(pi, card):
    (card.top / "config.toml").write_text('[game]\nlanguage = "de"\n')
    add_deck(card, "Words.csv")
    card.switch_on()
    pi.config.write_text("")
    Library(pi.state).remove("Words")
    assert card.is_left_alone()
    (card.top / "config.toml").write_text("[game]\ndim_after = 33\n")
    add_deck(card, "Words.csv", DECK + "one more,noch eins\n")
    assert "Restarting" not in card.boot() and pi.has("active")
    assert load_config(pi.config).game.dim_after == 33 and Library(pi.state).names() == ["Words"]


def test_records_of_format_1_are_read_and_a_later_format_is_left_alone(pi, used_card):
    records = pi.root / "var/lib/four-of-eight-card/records.json"
    assert json.loads(records.read_text()).keys() == json.loads(RECORDS_1.read_text()).keys()
    shutil.rmtree(used_card.folder)
    shutil.copy(RECORDS_1, records)
    (used_card.top / "config.toml").write_text('[game]\nlanguage = "de"\n')
    add_deck(used_card, "Empty.csv", "")
    assert used_card.is_left_alone()
    add_deck(used_card, "Words.csv")
    records.write_text('{"format": 2}')
    done = pi.execute(sys.executable, "-B", pi.current.with_name("card"))
    assert "from a newer version" in done.stderr and records.read_text() == '{"format": 2}'


def test_a_bad_config_or_deck_is_explained_once_and_the_game_runs_without_it(pi, card):
    (card.top / "config.toml").write_text("[display]\nbuss = 'i2c'\n")
    add_deck(card, "Empty.csv", "")
    add_deck(card, "Words.csv")
    said = card.switch_on()
    assert "display.buss is not a key" in said and "PROBLEM: config.toml was not taken in" in said
    assert "PROBLEM: decks/Empty.csv" in said and Library(pi.state).names() == ["Words"]
    assert REFUSAL in pi.calls and pi.has("active") and load_config(pi.config) == Config()
    assert card.is_left_alone()


def test_a_game_that_does_not_start_is_explained_once(pi, used_card):
    pi.set("broken", "start")
    said = used_card.boot()
    assert "PROBLEM: The game does not start" in said and "cannot open SPI0" in said
    assert not used_card.boot() and used_card.led.read_text() == "timer"
    pi.unset("broken")
    assert used_card.boot() == "The game is running.\n"


def test_the_log_keeps_its_newest_lines_within_a_limit(card):
    card.log.write_text("an old line\n" * 20_000)
    card.switch_on()
    assert card.log.stat().st_size < 66_000 and "Installed" in card.log.read_text()


def test_vendor_data_does_not_bring_back_what_was_uninstalled(pi, used_card):
    pi.install("--uninstall")
    assert not used_card.boot() and not pi.current.parent.exists()
    assert not list((pi.root / "etc/systemd/system").iterdir())
