"""The loop: what wakes it, what it waits for, and how it outlasts faults."""

import threading
import time
from math import inf

import pytest

from firmware.base import service
from firmware.config import Config
from firmware.errors import Fault
from firmware.handheld import on_pi
from firmware.handheld.state.store import database
from firmware.hardware import fakes
from firmware.hardware.clock import MonotonicClock
from firmware.hardware.interfaces import DARK, Hardware
from tests.support.player import Player


def fake_parts(clock):
    parts = fakes.FakeButtons(), fakes.FakeDisplay(), fakes.FakeTrack(), fakes.FakeBuzzer()
    return Hardware(*parts, clock)


def failing(message, calls):
    def fail(*_):
        calls.append(message)
        raise Fault(message)

    return fail


def test_idle_it_wakes_only_to_dim_and_to_sleep():
    player = Player(side="green")
    player.tap(1)
    player.wait(2)
    wakes = []
    while player.loop.deadline < inf:
        wakes.append(round(player.loop.deadline))
        player.wait(player.loop.deadline - player.clock.time)
    assert wakes == [60, 300]


def test_a_late_turn_does_not_take_a_tap_for_a_hold():
    player = Player(side="green")
    kept = player.cover()
    player.edge(kept, True)
    player.clock.time += 0.1
    player.buttons.edge(kept, False)
    player.clock.time += 5
    player.settle()
    assert player.screen == "card"


def test_a_stuck_button_is_named_and_the_others_play_on(caplog):
    player = Player(side="green")
    player.edge(3, True)
    player.wait(16)
    assert "Button 3 is stuck." in player.sees.text
    assert "button 3 (GPIO 13) is stuck" in caplog.text
    player.choose("Play on")
    for slot in (1, 2, 4, 5):
        player.tap(slot)
    player.hold(6)
    assert player.screen == "reveal"


@pytest.mark.parametrize(
    ("part", "method"), [("display", "show"), ("track", "show"), ("buzzer", "sound")]
)
def test_a_failed_part_is_reported_once_and_tried_until_it_is_back(part, method, caplog):
    caplog.set_level("INFO")
    player, calls = Player(side="green"), []
    setattr(getattr(player, part), method, failing(f"{part}: no answer", calls))
    player.play_card(3)
    player.wait(10)
    assert (player.sees.card, player.sees.score) == (2, 3)
    assert caplog.text.count("no answer") == 1
    assert 5 < len(calls) <= player.clock.time + 1
    delattr(getattr(player, part), method)
    player.wait(1)
    assert f"{part.capitalize()}: working again." in caplog.text
    assert player.display.picture == player.loop.frame.canvas.image
    assert (player.sees.bird, player.buzzer.hertz) == (3, 0)


def test_a_save_that_waits_for_the_disk_delays_no_press_but_keeps_the_holes_shut(
    tmp_path, monkeypatch
):
    player, disk, write = Player(tmp_path, side="green"), threading.Event(), database.write
    monkeypatch.setattr(database, "write", lambda *args: disk.wait(30) and write(*args))
    monkeypatch.setattr(player.handheld.store, "wait", lambda: None)
    player.tap(1)
    player.wait(1)
    player.tap(1)
    player.hold(player.cover(4))
    player.wait(1)
    assert (player.screen, player.sees.bird) == ("reveal", 0)
    shut = player.display.picture.crop((0, 24, 128, 64))
    player.tap(1, 0.01)
    assert player.display.picture.crop((0, 24, 128, 64)) == shut
    disk.set()
    monkeypatch.undo()
    player.wait(0.05)
    assert player.sees.bird == 4


def test_a_jump_in_wall_time_changes_nothing(monkeypatch):
    clock = MonotonicClock()
    before = clock.now()
    for name in ("time", "time_ns"):
        real = getattr(time, name)
        monkeypatch.setattr(time, name, lambda real=real: real() * 2)
    assert 0 <= clock.now() - before < 3600
    player = Player(side="green")
    monkeypatch.setattr(time, "time", lambda: pytest.fail("the firmware read the wall clock"))
    player.play_game(2)
    monkeypatch.undo()
    assert player.sees.score == 20


def test_start_up_warns_when_the_state_directory_will_not_last(tmp_path, monkeypatch, caplog):
    table = tmp_path / "mountinfo"
    table.write_text("20 1 0:18 / / rw - overlay overlayroot rw\n")
    monkeypatch.setattr(service, "MOUNT_TABLE", table)
    handheld = on_pi.start(Config(), fake_parts(fakes.FakeClock()), tmp_path)
    handheld.loop.turn()
    handheld.close()
    assert "lost at power-off" in caplog.text
    assert "lost at power-off" in " ".join(handheld.loop.frame.canvas.texts)


def test_the_running_loop_is_ready_after_a_frame_feeds_the_watchdog_and_blanks(
    tmp_path, monkeypatch
):
    parts, told = fake_parts(MonotonicClock()), []
    handheld = on_pi.start(Config(), parts, tmp_path)

    def listen(message):
        told.append((message, parts.display.picture.getbbox() is not None))
        if len(told) == 4:
            handheld.loop.stop()

    monkeypatch.setattr(service, "notify", listen)
    monkeypatch.setattr(service, "watchdog_interval", lambda: 0.01)
    handheld.run()
    assert told[:4] == [("READY=1", True)] + [("WATCHDOG=1", True)] * 3
    assert (parts.display.brightness, set(parts.track.colours)) == (0, {DARK})
