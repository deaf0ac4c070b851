"""One handheld's life, from installing to uninstalling, then an upgrade from release 1.

Each test carries on from the last."""

import re

import pytest

from firmware.base.service import USB_ROOT
from firmware.base.words import say
from firmware.display.views import demo
from firmware.handheld.runtime.screen import ONWARD
from firmware.handheld.screens.menu import Confirm
from tests.hardware.models.leds import DARK
from tests.support.oversized import OVERSIZED_TOML
from tests.vm import image
from tests.vm.installed import (
    CLONE,
    CONFIG,
    DECK,
    INSTALL,
    PLAY_GREEN,
    PLAY_ON,
    RELEASE,
    STATE,
    carry_on,
    journal_of,
    saved_game,
    unit,
    wait_until_ready,
    wrong_slots,
)
from tests.vm.machine import PATIENCE, eventually

NETWORK_UP = (  # A dummy device: nothing leaves the guest.
    "ip link add lan up type dummy; ip address add 192.168.4.2/24 dev lan;"
    "ip route add default dev lan"
)
RELEASE_1_TUTORIAL_STEPS = 4


@pytest.fixture(scope="module")
def machine(new_machine):
    return new_machine(is_installed=False)


def capped_child(machine):
    """The service's process whose memory is capped, if there is one."""
    return machine.run(
        f"for pid in $(cat /sys/fs/cgroup{unit(machine, 'ControlGroup')}/cgroup.procs); do"
        " grep -qs '^Max data size  *[0-9]' /proc/$pid/limits && echo $pid; done; true"
    )


def at_the_main_menu(machine, handheld):
    machine.run("systemctl restart four-of-eight")
    handheld.choose("menu.new_game")
    handheld.wait_for(PLAY_GREEN)


def test_the_installer_works_from_a_private_home_and_asks_for_a_reboot(machine):
    machine.run(f"runuser -u maker -- cp -r /srv/four-of-eight {CLONE}")
    said = machine.run(INSTALL)
    assert "cannot start yet" in said and "sudo reboot" in said
    # The undo unit's program is there only during an update.
    units = "$(ls four-of-eight*.{service,path} | grep -v undo)"
    assert machine.run(f"cd /etc/systemd/system; systemd-analyze verify {units}") == ""


def test_after_a_pulled_plug_it_boots_into_the_menu_with_no_network(machine, handheld):
    machine.boot()
    wait_until_ready(machine)
    handheld.wait_for(PLAY_GREEN)
    assert machine.run("ls /sys/class/net") == "lo"
    assert (unit(machine, "NRestarts"), journal_of(machine)) == ("0", "")


def test_it_runs_unprivileged_and_sandboxed(machine):
    pid = unit(machine, "MainPID")
    status = dict(line.split(":\t") for line in machine.run(f"cat /proc/{pid}/status").split("\n"))
    assert machine.run(f"stat -c %U /proc/{pid}") == "four-of-eight"
    assert (int(status["CapBnd"], 16), status["NoNewPrivs"], status["Seccomp"]) == (0, "1", "2")
    assert machine.run(f"findmnt --task {pid} -no VFS-OPTIONS /").startswith("ro")
    machine.run("systemd-analyze security --threshold=20 four-of-eight")


def test_the_game_resumes_after_the_machine_is_killed(machine, handheld):
    handheld.pick(PLAY_GREEN)
    handheld.tap(*[ONWARD] * demo.STEPS)
    machine.run("sleep 2; systemctl restart four-of-eight")
    wrong = wrong_slots(saved_game(machine))
    carry_on(handheld)
    handheld.tap(*wrong)
    handheld.hold(min(set(range(1, 9)) - set(wrong)))
    eventually(lambda: handheld.bird() == 4, "the bird on space 4")
    machine.run("sleep 1")
    handheld.tap(1)
    if handheld.shows(say("en", "play.press")):
        handheld.tap(1)
    handheld.tap(2, 7)
    before = handheld.still_picture()
    machine.run("sleep 1")  # As long as markers may lag.

    machine.boot()
    wait_until_ready(machine)
    game = saved_game(machine)
    assert (game["card"], game["score"], game["out"]) == (2, 4, [2, 7])
    carry_on(handheld)
    assert handheld.still_picture() == before
    assert handheld.bird() == 4


def test_an_idle_loop_is_left_alone_and_a_hung_one_is_restarted(machine, handheld):
    # Python runs signal handlers on the loop's thread, so the other threads live on.
    trap = "import signal, time; signal.signal(10, lambda *_, wait=time.sleep: wait(3600))"
    hook = f"$(echo {RELEASE}/venv/lib/python3*/site-packages)/hang.pth"
    machine.run(f"echo '{trap}' >{hook}; systemctl restart four-of-eight; rm {hook}")
    pid = unit(machine, "MainPID")
    machine.run("sleep 20")
    assert unit(machine, "MainPID") == pid

    machine.run(f"kill -10 {pid}")
    eventually(lambda: unit(machine, "NRestarts") == "1", "the restart")
    wait_until_ready(machine)
    log = machine.run("journalctl --boot --unit four-of-eight")
    assert "Watchdog timeout" in log and "firmware/handheld/runtime/loop.py" in log
    handheld.wait_for(PLAY_ON)
    assert handheld.bird() == 4


def test_stopping_blanks_display_and_track(machine, handheld):
    """mpd_oled 6: the display stays lit after shutdown."""
    assert handheld.picture().getbbox()
    machine.run("systemctl stop four-of-eight")
    assert unit(machine, "Result") == "success"
    assert not handheld.picture().getbbox() and set(handheld.track().light()) == {DARK}


def test_a_deck_added_from_a_shell_reaches_the_running_game(machine, handheld):
    at_the_main_menu(machine, handheld)
    pid = unit(machine, "MainPID")
    as_maker = "cd /home/maker; runuser -u maker -- /usr/local/bin/four-of-eight"
    machine.run(f"printf '{DECK}' >/home/maker/Tools.csv; {as_maker} deck add Tools.csv")
    assert "Tools" in machine.run(f"{as_maker} deck list")
    assert machine.run(f"find {STATE} ! -user four-of-eight") == ""
    handheld.choose("menu.deck")
    handheld.wait_for("Tools")
    assert unit(machine, "MainPID") == pid


@pytest.mark.parametrize(("kind", "deck"), [("vfat", "Bäume"), ("ext4", "Hölzer")])
def test_a_usb_stick_is_offered_and_never_written_to(machine, handheld, tmp_path, kind, deck):
    stick = image.stick(tmp_path, kind, f"{deck}.csv", DECK)
    before = stick.read_bytes()
    at_the_main_menu(machine, handheld)
    machine.plug_in(stick)
    handheld.pick(f"{deck}.csv")
    handheld.wait_for("is ready to play.")
    assert machine.run(f"findmnt -no OPTIONS {USB_ROOT}/sd?").startswith("ro,nosuid,nodev,noexec")

    machine.pull_out()
    eventually(lambda: not machine.run(f"ls {USB_ROOT}"), "the stick to be unmounted")
    assert stick.read_bytes() == before
    assert deck in machine.run("four-of-eight deck list")


def test_an_oversized_import_is_refused_and_the_game_lives_on(machine, handheld, tmp_path):
    at_the_main_menu(machine, handheld)
    pid = unit(machine, "MainPID")
    machine.plug_in(image.stick(tmp_path, "vfat", "Huge.toml", OVERSIZED_TOML))
    handheld.pick("Huge.toml")
    child = eventually(lambda: capped_child(machine), "a child under its cap")
    victim, niceness, *files = machine.run(
        f"cd /proc/{child}; cat oom_score_adj; cut -d' ' -f19 stat; readlink fd/*; true"
    ).split("\n")
    assert child != pid and (victim, niceness) == ("1000", "5")
    assert not [file for file in files if re.search("gpio|spidev|i2c", file)]

    eventually(lambda: handheld.shows(say("en", "decks.too_large")), "the refusal", PATIENCE)
    assert "needs more than the limit of 200 MB of memory" in journal_of(machine)
    assert "Out of memory" not in machine.run("dmesg")
    handheld.choose("menu.back")
    handheld.wait_for("Huge.toml")
    machine.pull_out()
    handheld.wait_for(PLAY_GREEN)
    assert unit(machine, "MainPID") == pid


def test_the_deck_page_is_served_on_a_network_that_comes_up_later(machine, handheld):
    at_the_main_menu(machine, handheld)
    machine.run(NETWORK_UP)
    handheld.choose("menu.settings", "decks.page", "decks.page_on")
    handheld.wait_for("192.168.4.2:8048")
    pid, code = unit(machine, "MainPID"), handheld.large_digits()
    machine.run(f"python3 {CLONE}/tests/vm/teacher.py 192.168.4.2:8048 {code} Tools")
    assert (unit(machine, "MainPID"), journal_of(machine)) == (pid, "")


def test_the_stall_s_page_takes_a_logo_and_makes_its_files_in_the_sandbox(machine, handheld):
    pid, code = unit(machine, "MainPID"), handheld.large_digits()
    logo = f"{CLONE}/tests/reference/tv/en/scores.png"
    machine.run(f"python3 {CLONE}/tests/vm/stallholder.py 192.168.4.2:8048 {code} {logo}")
    machine.run(f"test -s {STATE}/logo.png")
    assert (unit(machine, "MainPID"), journal_of(machine)) == (pid, "")


def test_the_self_test_borrows_the_pins_from_the_service(machine, handheld):
    machine.run("(cd /home/maker; yes | runuser -u maker -- four-of-eight selftest) &>/root/said &")
    for button in range(1, 9):
        handheld.wait_for(say("en", "selftest.press", button=button))
        handheld.tap(button)
    wait_until_ready(machine)
    said = machine.run("cat /root/said")
    assert len(re.findall(r"ok +Button [1-8]", said)) == 8 and "FAULT" not in said, said


def test_the_sandbox_lets_an_i2c_display_through(machine):
    machine.run("modprobe i2c-stub chip_addr=0x3c; udevadm settle")
    port = machine.run("grep -l stub /sys/class/i2c-dev/*/name").split("/")[-2][4:]
    machine.run(
        f"cp {CONFIG} /root; printf '[display]\nbus=\"i2c\"\ni2c_port={port}\n' >{CONFIG};"
        "systemctl restart four-of-eight; mv /root/config.toml /etc/four-of-eight"
    )
    assert f"/dev/i2c-{port}" in machine.run(f"ls -l /proc/{unit(machine, 'MainPID')}/fd")
    assert journal_of(machine) == ""


def test_a_second_run_verifies_and_an_upgrade_keeps_the_game(machine):
    game, old = saved_game(machine), machine.run(f"readlink {RELEASE}")
    said = machine.run(INSTALL)
    assert "already built" in said and "The game is running" in said and "reboot" not in said

    machine.run(f"echo '# newer' >>{CLONE}/firmware/handheld/app.py")
    assert "The game is running" in machine.run(INSTALL)
    assert machine.run(f"readlink {RELEASE}") != old
    assert saved_game(machine) == game


def test_an_upgrade_that_does_not_start_is_undone(machine, handheld):
    old = machine.run(f"readlink {RELEASE}")
    machine.run(f"echo 'raise SystemExit(\"a bad release\")' >>{CLONE}/firmware/cli/run.py")
    status, said = machine.attempt(INSTALL)
    assert status == 1 and "a bad release" in said and "old version is back" in said, said
    assert (machine.run(f"readlink {RELEASE}"), unit(machine, "SubState")) == (old, "running")
    handheld.wait_for(PLAY_ON)


def test_the_menu_switches_the_machine_off(machine, handheld):
    at_the_main_menu(machine, handheld)
    handheld.choose("menu.switch_off")
    handheld.wait_for(say("en", "menu.really_switch_off"))
    handheld.push(Confirm.YES)
    assert "Power down" in machine.wait_until_off()


def test_a_stick_that_is_in_at_boot_is_offered(machine, handheld, tmp_path):
    machine.boot(image.stick(tmp_path, "vfat", "Early.csv", DECK))
    handheld.wait_for("Early.csv")
    machine.pull_out()
    handheld.wait_for(PLAY_ON)


def test_the_handheld_joins_a_room_and_reaches_its_broker(machine, handheld):
    machine.run(NETWORK_UP)
    machine.run("systemd-run -u teacher --uid maker four-of-eight host --no-browser --listen")
    announced = "journalctl -o cat -u teacher | sed -n 's/Join code://p'"
    code = eventually(lambda: machine.run(announced), "the join code")
    handheld.choose("menu.new_game", "menu.settings", "menu.room", "classroom.join")
    handheld.wait_for(say("en", "classroom.enter_code"))
    handheld.tap(*(int(digit) for digit in code if digit.isdigit()))
    handheld.wait_for(say("en", "classroom.wait_for_lesson"))
    assert f"pid={unit(machine, 'MainPID')}," in machine.run("ss -tnp dst 192.168.4.2:8409")
    machine.run("systemctl stop teacher")


def test_uninstalling_leaves_the_users_data_and_config_txt_as_it_was(machine):
    machine.run(f"{RELEASE}/source/systemd/install.sh --uninstall")
    assert machine.run("find /opt /etc/systemd /etc/udev /usr/local/bin -name '*of-eight*'") == ""
    assert machine.run("systemctl list-units --no-legend 'four-of-eight*'") == ""
    stock = image.FILES["boot/firmware/config.txt"]
    assert machine.run("cat /boot/firmware/config.txt") == stock + "[all]"
    assert machine.run(f"ls {STATE}; ls {CONFIG}").count("\n") >= 2


def test_an_upgrade_from_release_1_keeps_a_saved_game_and_a_deck(machine, handheld):
    machine.run(
        f"rm -rf {STATE} {CONFIG} {CLONE}; mkdir {CLONE}; tar -xf /srv/release-1.tar -C {CLONE};"
        f"chown -R maker {CLONE}; {INSTALL}"
    )
    machine.boot()
    wait_until_ready(machine)
    machine.run(f"test -e {RELEASE}/source/firmware/device.py")  # only release 1 has it
    machine.run(f"printf '{DECK}' >/root/Tools.csv; four-of-eight deck add /root/Tools.csv")
    handheld.pick(PLAY_GREEN)
    handheld.tap(*[ONWARD] * RELEASE_1_TUTORIAL_STEPS)
    machine.run("sleep 2; systemctl restart four-of-eight")
    carry_on(handheld)
    handheld.tap(2, 7)
    machine.run("sleep 2")
    game, deck = saved_game(machine), machine.run(f"cat {STATE}/decks/Tools.toml")
    assert game["out"] == [2, 7]

    machine.run(f"rm -rf {CLONE}; runuser -u maker -- cp -r /srv/four-of-eight {CLONE}")
    assert "The game is running" in machine.run(INSTALL)
    machine.run(f"test ! -e {RELEASE}/source/firmware/device.py")
    assert saved_game(machine).items() >= game.items()  # `replay` has gained keys since.
    assert machine.run(f"cat {STATE}/decks/Tools.toml") == deck
    carry_on(handheld)
    handheld.tap(2)
    machine.run("sleep 2")
    assert saved_game(machine)["out"] == [7]
    at_the_main_menu(machine, handheld)
    handheld.choose("menu.deck")
    handheld.pick("Tools")
    handheld.pick(PLAY_GREEN)
    handheld.wait_for("Which are tools?")
    assert journal_of(machine) == ""
