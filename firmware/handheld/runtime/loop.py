"""The one loop. It owns all state, and sleeps until the next event or deadline."""

import logging
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import Empty

from firmware.base import service
from firmware.decks.builtin import builtin_deck
from firmware.display.canvas import Canvas
from firmware.display.views import lights, page
from firmware.handheld.app import Device
from firmware.handheld.runtime.gestures import Gesture, Gestures
from firmware.handheld.runtime.outputs import Frame, Outputs
from firmware.handheld.runtime.screen import Screen
from firmware.hardware.interfaces import Hardware

log = logging.getLogger(__name__)


class Loop:
    def __init__(self, hardware: Hardware, device: Device) -> None:
        self.hardware, self.device = hardware, device
        self.frame = Frame(Canvas(), 0.0, lights.OFF)
        self.after_turn: Callable[[], None] = lambda: None
        self._next_frame = inf
        self._gestures = Gestures(hardware.buttons.is_down)
        self._pressed_on: dict[int, Screen] = {}
        self._outputs = Outputs(hardware, device.report)
        self._is_running = True
        device.now = hardware.clock.now()
        hardware.buttons.listen(self._on_edge)

    @property
    def next_decision(self) -> float:
        """When something other than an animation next needs a turn."""
        return min(
            self._gestures.deadline,
            self.device.timers.deadline,
            self.device.store.due,
            self._outputs.deadline,
        )

    @property
    def deadline(self) -> float:
        return (
            self.device.now if self.device.is_dirty else min(self.next_decision, self._next_frame)
        )

    def run(self) -> None:
        """Play until `stop`, then save, and blank the display and the track."""
        try:
            self.turn()
            builtin_deck(self.device.language)  # behind the first frame, ahead of the first press
            service.notify("READY=1")
            if interval := service.watchdog_interval():
                self._feed_watchdog(interval)
            while self._is_running:
                self._sleep()
                self.turn()
        finally:
            service.notify("STOPPING=1")
            self.close()

    def stop(self) -> None:
        """Safe on any thread, and in a signal handler."""
        self._is_running = False
        self.device.post(lambda: None)

    def close(self) -> None:
        self.device.store.dispatch()
        self.hardware.close()
        self.device.closing.close()

    def turn(self, *, draw: bool = True) -> None:
        """Events, then deadlines, then the picture, and the disk last."""
        device = self.device
        device.now = now = self.hardware.clock.now()
        # Edges go before deadlines, or a late turn would take a tap for a hold.
        for _ in range(device.inbox.qsize()):
            device.inbox.get()()
        for gesture in self._gestures.due(now):
            self._deliver(gesture)
        device.timers.fire(now)
        if draw and (device.is_dirty or now >= self._next_frame):
            self._draw()
        self._outputs.send(self.frame, device.hertz, now)
        if now >= device.store.due:
            device.store.dispatch()
        self.after_turn()

    def _sleep(self) -> None:
        seconds = max(0.0, self.deadline - self.hardware.clock.now())
        with suppress(Empty):
            action = self.device.inbox.get(timeout=None if seconds == inf else seconds)
            self.device.now = self.hardware.clock.now()
            action()

    def _on_edge(self, button: int, down: bool) -> None:
        at = self.hardware.clock.now()

        def handle() -> None:
            for gesture in self._gestures.edge(button, down, at):
                self._deliver(gesture)

        self.device.post(handle)

    def _deliver(self, gesture: Gesture) -> None:
        device, (kind, button) = self.device, gesture
        screen = device.front
        if kind == "press":
            self._pressed_on[button] = screen
            device.notify("")
            device.wake()
            screen.press(button)
        elif kind == "stuck":
            pin = device.config.buttons.by_number().get(button)
            log.warning("Buttons: button %d (GPIO %s) is stuck. Free its cap.", button, pin)
            device.report("stuck", button=button)
        elif self._pressed_on.get(button) is screen:  # else it began on an earlier screen
            (screen.hold if kind == "hold" else screen.release)(button)

    def _draw(self) -> None:
        device, canvas = self.device, Canvas()
        screen = device.front
        device.is_dirty = False
        if not screen.is_dark:
            screen.draw(canvas)
            if device.notice:
                page.notice(canvas, device.notice)
        self.frame = Frame(canvas, device.brightness, screen.lights())
        self._next_frame = screen.next_frame()

    def _feed_watchdog(self, interval: float) -> None:
        service.notify("WATCHDOG=1")
        at = self.device.now + interval
        self.device.timers.set("watchdog", at, lambda: self._feed_watchdog(interval))
