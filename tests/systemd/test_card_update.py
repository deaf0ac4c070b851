"""Updating by a copy onto the SD card."""

import shutil
import subprocess

import pytest

from tests.systemd.card import NUMBER, WHEEL, SdCard

UPDATING = "systemctl start four-of-eight-notice@updating.service"
TRYING = "systemctl*restart four-of-eight.service"


@pytest.fixture
def newer(pi, used_card):
    (pi.state / "offer-selftest").unlink()
    (pi.state / "state.db").write_text("a game")
    pi.fetch_new_version()
    used_card.unpack(200, "second")
    return used_card


def test_a_newer_zip_over_the_older_is_installed_from_its_own_files_alone(pi, newer):
    for litter in (".DS_Store", "wheels/._pillow.whl", "._SHA256SUMS"):
        (newer.folder / litter).write_text("\0")
    pi.set("cut", "python*pip install*")
    newer.boot()
    wheels = pi.current.with_name("incoming").glob("wheels/*")
    assert [f"wheels/{path.name}" for path in wheels] == [WHEEL.format(200)]
    assert f"Installed {NUMBER} (second)" in newer.boot() and UPDATING in pi.calls
    assert pi.has("active") and not pi.has("rebooting")
    assert [path.read_text() for path in pi.state.iterdir()] == ["a game"]
    assert newer.is_left_alone()


def test_a_folder_in_a_subfolder_is_found_and_the_newest_wins(pi, used_card):
    used_card.unpack(300, "third", into="four-of-eight-card (1)")
    used_card.unpack(200, "second", into="four-of-eight-card")
    said = used_card.boot()
    assert f"{NUMBER} (second), which is older than {NUMBER} (third)" in said
    assert said.count("Installing") == 1 and used_card.installed == "third"
    assert used_card.is_left_alone()


def test_a_higher_number_wins_over_a_later_build(pi, used_card):
    project = pi.source / "pyproject.toml"
    project.write_text(project.read_text().replace(f'version = "{NUMBER}"', 'version = "1.0.9"'))
    used_card.unpack(200, "second")
    assert f"1.0.9 (second), which is older than {NUMBER} (first)" in used_card.boot()
    project.write_text(project.read_text().replace('version = "1.0.9"', 'version = "10.0.0"'))
    used_card.unpack(50, "third")
    assert "Installed 10.0.0 (third)" in used_card.boot()


def test_a_zip_that_was_not_unpacked_is_pointed_out(used_card):
    shutil.copy(used_card.zip, used_card.top)
    assert "four-of-eight-card.zip is still packed" not in used_card.boot()  # it is unpacked too
    shutil.rmtree(used_card.folder)
    assert "four-of-eight-card.zip is still packed" in used_card.boot()


def test_so_is_a_newer_zip_beside_the_old_folder(used_card):
    (used_card.top / "four-of-eight-card (1).zip").write_text("half a download")
    used_card.unpack(200, "second", into="../../elsewhere")
    shutil.copy(used_card.zip, used_card.top)
    assert "PROBLEM: four-of-eight-card.zip is still packed" in used_card.boot()
    assert used_card.is_left_alone()
    used_card.unpack(200, "second")
    said = used_card.boot()
    assert f"Installed {NUMBER} (second)" in said and "PROBLEM" not in said


def test_a_usb_stick_installs_nothing(pi, used_card):
    used_card.unpack(200, "second", into="../../run/media/four-of-eight/sda1")
    assert used_card.is_left_alone()


def test_each_kind_of_damage_is_named_once_and_a_fresh_copy_is_installed(pi, newer):
    half = (newer.folder / "SHA256SUMS").read_bytes().splitlines(keepends=True)[0]
    for name, content, verdict in [
        (WHEEL.format(200), b"secone", "damaged"),
        (WHEEL.format(200), None, "missing"),
        ("source.tar.gz", b"", "damaged"),
        ("SHA256SUMS", half, "damaged"),
        ("SHA256SUMS", None, "missing"),
    ]:
        file = newer.folder / name
        file.unlink() if content is None else file.write_bytes(content)
        said = newer.boot()
        assert f"PROBLEM: four-of-eight/{name} is {verdict}." in said and "Unpack the zip" in said
        assert newer.installed == "first" and pi.has("active") and newer.is_left_alone()
        newer.unpack(200, "second")
    assert "Installed" in newer.boot()


def test_a_copy_that_stopped_before_the_checksums_is_noticed(used_card):
    old = (used_card.folder / "SHA256SUMS").read_bytes()
    used_card.unpack(200, "second")
    (used_card.folder / "SHA256SUMS").write_bytes(old)
    assert "PROBLEM: four-of-eight/version.txt is damaged" in used_card.boot()


def test_a_version_that_does_not_start_is_undone_and_tried_again_only_when_asked(pi, newer):
    pi.set("converts")
    pi.set("broken", "newer")
    said = newer.boot()
    assert "The old version is back" in said and f"PROBLEM: {NUMBER} (second) was not" in said
    assert newer.installed == "first" and pi.has("active") and not pi.has("rebooting")
    assert [path.read_text() for path in pi.state.iterdir()] == ["a game"]
    assert newer.is_left_alone()
    pi.unset("broken")
    newer.log.unlink()
    assert f"Installed {NUMBER} (second)" in newer.boot()


def test_a_version_that_keeps_bringing_the_pi_down_is_given_up(pi, newer):
    for _ in range(3):
        pi.set("cut", TRYING)
        assert f"Installing {NUMBER} (second)" in newer.boot() and newer.installed == "second"
    said = newer.boot()
    assert f"was cut short. The handheld has {NUMBER} (first)" in said and "3 times" in said
    assert pi.has("active") and newer.is_left_alone()


def test_an_installation_from_a_clone_takes_a_newer_folder_but_no_older_one(pi):
    git = ["git", "-C", pi.source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "LICENSE"], ["commit", "--no-gpg-sign", "-m", "Begin"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    pi.install()
    card = SdCard(pi)
    assert card.is_left_alone() and not card.log.exists()
    card.unpack(100, "first")
    assert "(first), which is older" in card.boot() and card.installed != "first"
    card.unpack(2**33, "future")
    assert f"Installed {NUMBER} (future)" in card.boot()
    assert not (pi.state / "offer-selftest").exists()
