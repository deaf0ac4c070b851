"""Runs inside the process whose start is measured, so it imports nothing ahead of the firmware."""

import threading
from contextlib import suppress

from firmware.errors import Fault
from firmware.hardware import gpio, pi
from tests.bench.handheld.meter import MeteredWire


def rig_up(report_time, report_memory, then=lambda handheld, wire: None):
    wire, open_buttons = MeteredWire("spi"), pi.open_buttons

    def open_wire():
        with suppress(Fault):  # where lgpio is installed, its import counts
            gpio._import_lgpio()
        return wire

    def after_the_splash(*arguments):
        assert wire.display.bytes > 1024
        report_time("frame")
        buttons = open_buttons(*arguments)
        from firmware.handheld.app import Handheld

        def run(handheld, play=Handheld.run):
            handheld.scheduler.sleep_until = lambda deadline: when_ready(handheld)
            play(handheld)

        Handheld.run = run
        return buttons

    def when_ready(handheld):
        """The loop is about to wait for its first press."""
        report_time("menu")
        assert handheld.navigator.screen.name in ("menu", "who-plays", "attract")
        handheld.loop.turn()
        for thread in threading.enumerate():
            if "warm_up" in thread.name:
                thread.join()
        handheld.store.wait()
        report_time("deck")
        then(handheld, wire)
        report_memory()
        handheld.loop.stop()

    pi.Wire, pi.open_buttons = open_wire, after_the_splash


def play_a_game(handheld, wire):
    clock = handheld.loop.hardware.clock
    pins, now = handheld.config.buttons.by_number(), clock.now()
    clock.now = lambda: now
    handheld.preferences.change(lesson_seen=True)
    for button in [1, *[1, 2, 7, 8, 9, 9, 9] * 10]:
        pin = wire.pins.pin(pins[button])
        handheld.loop.forget_presses()
        for edge in (pin.drive_low, pin.drive_high):
            edge()
            for _ in range(2):
                handheld.loop.turn()
                handheld.store.wait()
                now += 0.05
    assert handheld.navigator.screen.name == "result"
