"""Takes each gesture to the screen that it was meant for, or to none."""

import logging
from collections.abc import Mapping
from math import inf

from firmware.handheld.runtime.gestures import Gesture
from firmware.handheld.runtime.navigator import Navigator
from firmware.handheld.runtime.screen import Screen
from firmware.handheld.runtime.ui import Ui
from firmware.hardware.interfaces import Clock

log = logging.getLogger(__name__)
DOUBLE_TAP_SECONDS = 0.35


class Presses:
    """A hold or a release belongs to the screen that got the press.

    A button that has just changed the screen, or turned its page, is ignored for a moment: that
    is the second half of a double tap. Any other button counts at once.
    """

    def __init__(self, ui: Ui, navigator: Navigator, clock: Clock, pins: Mapping[int, int]) -> None:
        """`pins` are the buttons', for the log."""
        self._ui, self._navigator, self._clock, self._pins = ui, navigator, clock, pins
        self._pressed_on: dict[int, Screen] = {}
        self._ignored_until: dict[int, float] = {}

    def forget_last(self) -> None:
        self._ignored_until.clear()

    def deliver(self, gesture: Gesture) -> None:
        kind, button, at = gesture
        navigator, ui = self._navigator, self._ui
        screen, pages = navigator.front, ui.pages_turned
        if kind == "stuck":
            pin = self._pins.get(button)
            log.warning("Buttons: button %d (GPIO %s) is stuck. Free its cap.", button, pin)
            ui.report("stuck", button=button)
        elif kind == "press":
            self._press(screen, button, at)
        elif self._pressed_on.get(button) is screen:
            navigator.go(screen.hold(button) if kind == "hold" else screen.release(button))
        if kind == "freed":
            ui.withdraw("stuck", button=button)
        if navigator.front is not screen or ui.pages_turned != pages:
            # From now, not from the press: the next screen may have taken a while to make.
            self._ignored_until = {button: self._clock.now() + DOUBLE_TAP_SECONDS}

    def _press(self, screen: Screen, button: int, at: float) -> None:
        if at < self._ignored_until.get(button, -inf):
            self._pressed_on.pop(button, None)
            return
        self.forget_last()
        self._pressed_on[button] = screen
        self._ui.clear_notice()
        self._navigator.wake()
        self._navigator.go(screen.press(button))
