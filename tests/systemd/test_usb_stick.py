import pytest

from firmware.base.service import USB_ROOT

RELOAD = "systemctl --no-block try-reload-or-restart four-of-eight.service"


def folder(pi):
    return pi.root / USB_ROOT.relative_to("/") / "sda1"


@pytest.mark.parametrize(("kind", "option"), [("vfat", "utf8"), ("ext4", "noload"), ("ntfs", "ro")])
def test_a_stick_is_mounted_read_only_where_the_firmware_looks(pi, kind, option):
    pi.set("stick-type", kind)
    assert pi.run("usb-stick.sh", "mount", "sda1").returncode == 0
    mount, last = pi.calls[-2:]
    assert {"ro", "nosuid", "nodev", "noexec", option} <= set(mount.split()[2].split(","))
    assert mount.endswith(f" /dev/sda1 {folder(pi)}")
    assert last == RELOAD


@pytest.mark.parametrize("was_mounted", [True, False])
def test_a_stick_that_is_gone_leaves_no_folder(pi, was_mounted):
    folder(pi).mkdir(parents=True)
    if was_mounted:
        pi.set("mounted")
    assert pi.run("usb-stick.sh", "unmount", "sda1").returncode == 0
    assert not folder(pi).exists() and not pi.has("mounted")
    assert pi.calls[-1] == RELOAD


def test_a_disk_that_the_system_uses_is_left_alone(pi):
    assert pi.run("usb-stick.sh", "is-free", "sda1").returncode == 0
    pi.set("in-use")
    assert pi.run("usb-stick.sh", "is-free", "sda1").returncode == 1
    pi.run("usb-stick.sh", "unmount", "sda1")
    assert not pi.calls
