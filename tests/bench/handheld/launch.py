"""Runs inside the process whose start is measured, so it imports nothing ahead of the firmware."""

import sys
from contextlib import suppress

from firmware.errors import Fault
from firmware.hardware import gpio, pi
from tests.bench.handheld.meter import MeteredWire


def rig_up(bus, report_time, report_memory):
    wire, open_buttons = MeteredWire(bus), pi.open_buttons

    def open_wire():
        with suppress(Fault):  # where lgpio is installed, its import counts
            gpio._import_lgpio()
        return wire

    def mark(name):
        reset = 2 * sys.modules["firmware.hardware.oled"].RESET_SECONDS
        report_time(f"{name}-cpu")
        report_time(name, reset + wire.display.seconds + wire.track.seconds)

    def after_the_splash(*arguments):
        assert wire.display.bytes > 1024
        mark("frame")
        buttons = open_buttons(*arguments)
        from firmware.handheld.runtime import loop

        loop.Loop._sleep = when_ready
        return buttons

    def when_ready(loop):
        from firmware.decks.builtin import builtin_deck

        builtin_deck(loop.device.language)
        assert loop.device.screen.name == "menu"
        mark("menu")
        _play_a_game(loop, wire)
        report_memory()
        loop.stop()

    pi.Wire, pi.open_buttons = open_wire, after_the_splash


def _play_a_game(loop, wire):
    device, clock = loop.device, loop.hardware.clock
    pins, now = device.config.buttons.by_number(), clock.now()
    clock.now = lambda: now
    device.change(lesson_seen=True)
    for button in [1, *[1, 2, 7, 8, 9, 9, 9] * 10]:
        pin = wire.pins.pin(pins[button])
        for edge in (pin.drive_low, pin.drive_high):
            edge()
            for _ in range(2):
                loop.turn()
                device.store.wait()
                now += 0.05
    assert device.screen.name == "result"
