"""A power cut in the middle of an upgrade, by either way of installing."""

import shutil

import pytest

RUNNING = "sleep 5"  # The new version has started, and has converted the data.


@pytest.fixture
def before(pi):
    """The files of a used handheld whose upgrade would change its data and config.txt."""
    pi.install()
    pi.reboot()
    for name in ("/state.db", "/state.db-wal", "/decks/Mine.toml", "/logo.png", "-host/room.db"):
        path = pi.root / f"var/lib/four-of-eight{name}"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"the old {name}")
    pi.config.write_text('[display]\nbus = "i2c"\n[tv]\nenabled = false\n')
    pi.set("converts")
    pi.fetch_new_version()
    return pi.files()


def cut_power(pi, moment):
    pi.set("cut", moment)
    assert pi.run("install.sh").returncode < 0


@pytest.mark.parametrize("moment", ["sync*-host.service.new", "udevadm trigger*", RUNNING])
def test_the_next_boot_puts_everything_back(pi, before, moment):
    cut_power(pi, moment)
    assert pi.files() != before
    assert "The old version is back" in pi.undo_at_boot().stdout
    assert pi.files() == before and pi.has("active")


def test_so_does_the_boot_after_a_second_cut(pi, before):
    cut_power(pi, RUNNING)
    assert (pi.state / "state.db").read_text() == "newer\n"
    pi.set("cut", "sync*var/lib/four-of-eight")
    assert pi.undo_at_boot().returncode < 0
    pi.undo_at_boot()
    assert pi.files() == before


def test_an_installer_that_follows_a_killed_one_starts_from_the_old_data(pi, before):
    cut_power(pi, RUNNING)
    pi.unset("converts")
    assert "was cut short" in pi.install()
    assert (pi.state / "state.db").read_text() == "the old /state.db"


def test_what_the_maker_has_since_written_in_config_txt_stays(pi, before):
    cut_power(pi, RUNNING)
    pi.config_txt.write_text("# mine\n" + pi.config_txt.read_text())
    pi.undo_at_boot()
    assert pi.config_txt.read_bytes() == b"# mine\n" + before["boot/firmware/config.txt"]


def test_a_card_too_full_for_the_snapshot_keeps_the_old_version_running(pi, before):
    tar = pi.programs / "tar"
    tar.write_text(f'#!/bin/sh\n[ "$2" != --file ] && exec {shutil.which("tar")} "$@"\n')
    tar.chmod(0o755)
    assert "Is the SD card full?" in pi.refusal()
    assert pi.files() == before and pi.has("active")


def test_an_upgrade_that_has_ended_is_not_undone(pi, before):
    pi.install()
    assert pi.undo_at_boot() is None and (pi.state / "state.db").read_text() == "newer\n"
    assert "systemctl --quiet enable four-of-eight-undo.service" in pi.calls
